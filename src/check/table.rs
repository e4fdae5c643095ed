//! Tables of distances as text: reading someone's, and writing ours.

use crate::puzzles::{Exploration, Puzzle};
use crate::read::{ReadError, physical_lines, quote, reads_as_words};
use std::io::{self, Write};

/// Programs mark "not reached" with a negative distance or a huge one.
const UNREACHED: i64 = 999_999_999;

/// One state's line, or one cell of a matrix.
#[derive(Clone, Copy)]
pub struct Claim {
    pub place: [i64; 2],
    pub pose: i64,
    pub distance: i64,
    pub line: usize,
}

pub struct Table {
    /// By distance, and then as printed.
    pub claims: Vec<Claim>,
    pub is_matrix: bool,
    /// The program's table started out as zeros, and kept them wherever its search did not go.
    pub is_zero_filled: bool,
}

impl Table {
    fn new(mut claims: Vec<Claim>, is_matrix: bool) -> Option<Self> {
        claims.retain(|claim| (0..UNREACHED).contains(&claim.distance));
        claims.sort_unstable_by_key(|claim| (claim.distance, claim.line));
        // Distances have no gaps, so a last value far past the rest, such as 999, is a marker too.
        let last = claims.last()?.distance;
        let real = claims.partition_point(|claim| claim.distance < last);
        if last >= 99 && claims[..real].last().is_some_and(|claim| last > 2 * claim.distance + 10) {
            claims.truncate(real);
        }
        let is_zero_filled = is_matrix || claims.get(2).is_some_and(|claim| claim.distance == 0);
        Some(Self { claims, is_matrix, is_zero_filled })
    }
}

/// Every way that the text can be read: a maze three cells wide may be lines or a matrix.
pub fn read(puzzle: &Puzzle, text: &str) -> Result<Vec<Table>, ReadError> {
    match (read_lines(puzzle, text), read_matrix(puzzle, text)) {
        (Err(error), None) => Err(error),
        (lines, matrix) => Ok(lines.into_iter().chain(matrix).collect()),
    }
}

fn number(part: &str) -> Option<i64> {
    let whole = part.strip_suffix(".0").or(part.strip_suffix('.')).unwrap_or(part);
    let is_infinite =
        || ["inf", "infinity", "nan", "none", "null", "∞"].iter().any(|word| part.eq_ignore_ascii_case(word));
    let is_huge = || {
        whole.starts_with(|c: char| c.is_ascii_digit())
            && whole
                .bytes()
                .all(|byte| byte.is_ascii_digit() || (whole.contains('e') && b"e+.".contains(&byte)))
    };
    whole.parse().ok().or_else(|| (is_huge() || is_infinite()).then_some(i64::MAX))
}

fn parts(line: &str) -> impl Iterator<Item = &str> {
    let is_between = |c: char| c.is_whitespace() || (c.is_ascii_punctuation() && !"-+.#*?_@".contains(c));
    line.split(is_between).filter(|part| !part.is_empty() && *part != "array")
}

/// Each line, or each item of a list or a dictionary printed on one line, with the line's number and text.
fn records(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    physical_lines(text).flat_map(|(number, line)| {
        let is_collection = line.len() > 16 && line.trim_start().starts_with(['[', '{']);
        let between = ["],", ", ("].into_iter().find(|it| is_collection && line.contains(it));
        let items = between.map(|between| line.split(between)).into_iter().flatten();
        items.chain(between.is_none().then_some(line)).map(move |record| (number, line, record))
    })
}

fn read_lines(puzzle: &Puzzle, text: &str) -> Result<Table, ReadError> {
    let (wanted, form) = match puzzle {
        Puzzle::Garden(_) => (3, "x y distance"),
        _ if puzzle.has_block() => (4, "row col pose distance"),
        Puzzle::Board(_) => (3, "row col distance (or a matrix the size of the board)"),
    };
    let (mut claims, mut values) = (Vec::new(), Vec::new());
    for (line, whole, source) in records(text) {
        values.clear();
        values.extend(parts(source).filter_map(number).take(wanted + 1));
        // The judge's answer, or the board's size above the table.
        let is_answer = (values.len() == 1 || (values.len() == 2 && claims.is_empty()))
            && parts(source).count() == values.len();
        if values.len() == wanted {
            let pose = if wanted == 4 { values[2] } else { 0 };
            claims.push(Claim { place: [values[0], values[1]], pose, distance: values[wanted - 1], line });
        } else if !(values.is_empty() || is_answer || (values.len() < 3 && reads_as_words(source))) {
            let message = format!("expected {wanted} numbers, {form}, but found {}", quote(source.trim()));
            return Err(ReadError::within(line, whole, source.trim_start(), message));
        }
    }
    Table::new(claims, false)
        .ok_or_else(|| ReadError::new(1, 1, format!("there are no distances here: expected lines of {form}")))
}

fn read_matrix(puzzle: &Puzzle, text: &str) -> Option<Table> {
    let board = puzzle.game().filter(|_| !puzzle.has_block())?.board();
    let rows_of = |[height, width]: [usize; 2]| {
        let as_wide =
            records(text).filter(|it| parts(it.2).count() == width).map(|(line, _, row)| (line, row));
        let mut rows: Vec<(usize, &str)> = as_wide.collect();
        // A title may have as many words as a row has cells.
        rows.drain(..usize::from(rows.len() == height + 1 && reads_as_words(rows[0].1)));
        (rows.len() == height).then_some(rows)
    };
    let rows = rows_of([board.rows(), board.cols()]).or_else(|| rows_of([board.cols(), board.rows()]))?;
    let mut claims = Vec::new();
    for (row, &(line, source)) in (1..).zip(&rows) {
        for (col, part) in (1..).zip(parts(source)) {
            let distance = number(part);
            claims.extend(distance.map(|distance| Claim { place: [row, col], pose: 0, distance, line }));
        }
    }
    Table::new(claims, true)
}

/// Writes a line for each state found, in our convention: `row col pose distance` for the block,
/// `row col distance` for a walker and `x y distance` in a garden.
///
/// # Errors
/// If `out` fails, or the level has rule lines, whose states this form cannot name.
pub fn write_distances(exploration: &Exploration, out: &mut impl Write) -> io::Result<()> {
    let (puzzle, trace) = (exploration.puzzle(), exploration.trace());
    refuse_rules(puzzle).map_err(|error| io::Error::other(error.message))?;
    for distance in 0..=trace.distance(trace.found() - 1) {
        for state in trace.layer(distance).map(|rank| exploration.state(rank)) {
            let (row, col) = (state.first.row + 1, state.first.col + 1);
            match puzzle.query().map(|query| query.point(state.first)) {
                Some(point) => writeln!(out, "{} {} {distance}", point.x, point.y),
                None if puzzle.has_block() => writeln!(out, "{row} {col} {} {distance}", state.pose() as u8),
                None => writeln!(out, "{row} {col} {distance}"),
            }?;
        }
    }
    Ok(())
}

pub fn refuse_rules(puzzle: &Puzzle) -> Result<(), ReadError> {
    let message = "a table of distances cannot name bridges or cubes, so it needs a board with no rule lines";
    if puzzle.has_rules() { Err(ReadError::new(1, 1, message)) } else { Ok(()) }
}
