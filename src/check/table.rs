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
}

impl Table {
    fn new(mut claims: Vec<Claim>, is_matrix: bool) -> Self {
        claims.retain(|claim| (0..UNREACHED).contains(&claim.distance));
        claims.sort_unstable_by_key(|claim| (claim.distance, claim.line));
        Self { claims, is_matrix }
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
    let whole = part.strip_suffix(".0").unwrap_or(part);
    let is_infinite =
        || ["inf", "infinity", "none", "null", "∞"].iter().any(|word| part.eq_ignore_ascii_case(word));
    let is_huge = || !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit());
    whole.parse().ok().or_else(|| (is_huge() || is_infinite()).then_some(i64::MAX))
}

fn parts(line: &str) -> impl Iterator<Item = &str> {
    let is_between = |c: char| {
        matches!(c, ',' | ';' | ':' | '=' | '|' | '(' | ')' | '[' | ']' | '"' | '\'') || c.is_whitespace()
    };
    line.split(is_between).filter(|part| !part.is_empty())
}

fn read_lines(puzzle: &Puzzle, text: &str) -> Result<Table, ReadError> {
    let (wanted, form) = match puzzle {
        Puzzle::Garden(_) => (3, "x y distance"),
        _ if puzzle.has_block() => (4, "row col pose distance"),
        Puzzle::Board(_) => (3, "row col distance (or a matrix the size of the board)"),
    };
    let (mut claims, mut values) = (Vec::new(), Vec::new());
    for (line, source) in physical_lines(text) {
        values.clear();
        values.extend(parts(source).filter_map(number).take(wanted + 1));
        let is_answer = values.len() == 1 && parts(source).count() == 1;
        if values.len() == wanted {
            let pose = if wanted == 4 { values[2] } else { 0 };
            claims.push(Claim { place: [values[0], values[1]], pose, distance: values[wanted - 1], line });
        } else if !(values.is_empty() || is_answer || (values.len() < 3 && reads_as_words(source))) {
            let message = format!("expected {wanted} numbers, {form}, but found {}", quote(source.trim()));
            return Err(ReadError::within(line, source, source.trim_start(), message));
        }
    }
    if claims.is_empty() {
        return Err(ReadError::new(1, 1, format!("there are no distances here: expected lines of {form}")));
    }
    Ok(Table::new(claims, false))
}

fn read_matrix(puzzle: &Puzzle, text: &str) -> Option<Table> {
    let board = puzzle.game().filter(|_| !puzzle.has_block())?.board();
    let is_title = |source: &str| reads_as_words(source) && parts(source).filter_map(number).nth(1).is_none();
    let mut rows: Vec<(usize, &str)> =
        physical_lines(text).filter(|&(_, it)| parts(it).next().is_some() && !is_title(it)).collect();
    let width = rows.iter().map(|&(_, source)| parts(source).count()).max()?;
    rows.retain(|&(_, source)| width == 1 || parts(source).nth(1).is_some());
    let fits = [[board.rows(), board.cols()], [board.cols(), board.rows()]].contains(&[rows.len(), width]);
    if !fits || rows.iter().any(|&(_, source)| parts(source).count() != width) {
        return None;
    }
    let mut claims = Vec::new();
    for (row, &(line, source)) in (1..).zip(&rows) {
        for (col, part) in (1..).zip(parts(source)) {
            // No distance can pass the number of cells, so 999 on a small board means "not reached".
            let distance = number(part).filter(|&it| it < 99 || it <= (rows.len() * width) as i64);
            claims.extend(distance.map(|distance| Claim { place: [row, col], pose: 0, distance, line }));
        }
    }
    Some(Table::new(claims, true))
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
