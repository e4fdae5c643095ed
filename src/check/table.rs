//! Tables of distances as text: reading someone's, and writing ours.

use super::precision::Precision;
use super::printed::printed_lines;
use super::truth::Truth;
use crate::puzzles::{Puzzle, TableForm};
use crate::read::{ReadError, announces_answers, normal, quote, reads_as_words};
use crate::work::Meter;

/// Programs mark "not reached" with a negative distance or a huge one.
const UNREACHED: f64 = 999_999_999.0;

/// One state's line, or one cell of a matrix.
#[derive(Clone, Copy)]
pub struct Claim {
    pub place: [i64; 2],
    /// The pose as it is printed, or the setting. `None` if there can be no such thing.
    pub variant: Option<u64>,
    pub distance: f64,
    pub line: usize,
}

pub struct Table {
    /// By distance, and then as printed.
    pub claims: Vec<Claim>,
    pub is_matrix: bool,
    /// The program's table started out as zeros, and kept them wherever its search did not go.
    pub is_zero_filled: bool,
    /// It leaves out the settings, and has the least distance of each cell.
    pub is_by_cell: bool,
    pub form: TableForm,
    pub precision: Precision,
    pub answer: Option<StatedAnswer>,
}

/// An answer printed under a table.
#[derive(Clone, Copy)]
pub struct StatedAnswer {
    pub line: usize,
    /// `None` for "no route".
    pub value: Option<f64>,
    pub precision: Precision,
}

impl Table {
    /// `last_line` is the last of the text that has anything on it, with its number.
    fn new(
        mut claims: Vec<Claim>,
        precision: Precision,
        form: TableForm,
        last_line: (usize, &str),
    ) -> Option<Self> {
        let answer = (last_line.0 > claims.last()?.line).then(|| stated_answer(last_line)).flatten();
        claims.retain(|claim| (0.0..f64::INFINITY).contains(&claim.distance));
        claims.sort_unstable_by_key(|claim| (claim.distance.abs().to_bits(), claim.line));
        (claims.first()?.distance < UNREACHED).then_some(())?;
        Some(Self {
            claims,
            is_matrix: false,
            is_zero_filled: false,
            is_by_cell: false,
            form,
            precision,
            answer,
        })
    }

    /// Works out which values mean "not reached". With costs, a true one may be as small or as large.
    pub fn find_markers(&mut self, truth: &Truth) {
        let has_costs = truth.puzzle().properties().has_costs;
        let is_true = |value: f64| {
            has_costs && truth.turns_while(|it| it < value - 1.5) < truth.turns_while(|it| it <= value + 0.5)
        };
        let claims = &mut self.claims;
        let huge = claims.partition_point(|claim| claim.distance < UNREACHED);
        let real = huge + claims[huge..].partition_point(|claim| is_true(claim.distance));
        claims.truncate(real);
        // A last value far past the rest, such as 999, is a marker too.
        let last = claims.last().map_or(0.0, |claim| claim.distance);
        let real = claims.partition_point(|claim| claim.distance < last);
        let is_apart = claims[..real].last().is_some_and(|claim| last > 2.0 * claim.distance + 10.0);
        if last >= 99.0 && is_apart && !is_true(last) {
            claims.truncate(real);
        }
        // One zero too many is more likely a mistake.
        let zeros = claims.partition_point(|claim| claim.distance == 0.0);
        self.is_zero_filled = self.is_matrix || zeros > truth.turns_while(|it| it == 0.0) + 1;
    }
}

/// The answer on a line below the table.
fn stated_answer((line, last): (usize, &str)) -> Option<StatedAnswer> {
    let is_answer = parts(last).nth(1).is_none() || announces_answers(last) || last.starts_with("Case");
    let (says_no_route, mut precision) =
        (last.to_ascii_lowercase().contains("impossible"), Precision::default());
    let value = if says_no_route { None } else { Some(distance(parts(last).last()?, &mut precision)?) };
    let value = value.filter(|it| (0.0..i64::MAX as f64).contains(it));
    is_answer.then_some(StatedAnswer { line, value, precision })
}

/// Every way that the text can be read: a maze three cells wide may be lines or a matrix.
pub async fn read(puzzle: &Puzzle, text: &str, meter: &Meter) -> Result<Vec<Table>, ReadError> {
    let form = puzzle.table_form().map_err(|reason| ReadError::new(1, 1, reason))?;
    let (lines, is_by_cell) = (read_lines(puzzle, form, text, meter).await, !form.settings().is_empty());
    let (cells, mut others) = (TableForm { has_setting: [false; 4], ..form }, Vec::new());
    if is_by_cell && lines.is_err() {
        others.extend(read_lines(puzzle, cells, text, meter).await);
    }
    others.extend(read_matrix(cells, text, meter).await);
    match lines {
        Err(error) if others.is_empty() => Err(error),
        _ => Ok(lines.into_iter().chain(others.into_iter().map(|it| Table { is_by_cell, ..it })).collect()),
    }
}

fn distance(part: &str, precision: &mut Precision) -> Option<f64> {
    let value = number(part)?;
    precision.note(part, value);
    Some(value)
}

fn number(part: &str) -> Option<f64> {
    let is_infinite =
        || ["inf", "infinity", "nan", "none", "null", "∞"].iter().any(|word| part.eq_ignore_ascii_case(word));
    let value = if part.is_ascii() { part.parse() } else { normal(part).parse() }
        .ok()
        .filter(|it: &f64| !it.is_nan());
    value.or_else(|| is_infinite().then_some(f64::INFINITY))
}

/// A float would lose the low bits of a wide mask.
fn whole((part, value): (&str, f64)) -> i128 {
    part.parse().unwrap_or(if value.fract() == 0.0 { value as i128 } else { i128::MAX })
}

fn parts(line: &str) -> impl Iterator<Item = &str> {
    let is_between = |c: char| c.is_whitespace() || (c.is_ascii_punctuation() && !"-+.#*?_@".contains(c));
    line.split(is_between).filter(|part| !part.is_empty() && *part != "array")
}

/// Each line, or each item of a list or a dictionary printed on one line, with the line's number and text.
fn records(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    printed_lines(text).filter(|it| !it.1.trim().is_empty()).flat_map(|(number, line)| {
        let is_collection = line.len() > 16 && line.trim_start().starts_with(['[', '{']);
        let between = ["],", ", ("].into_iter().find(|it| is_collection && line.contains(it));
        let items = between.map(|between| line.split(between)).into_iter().flatten();
        items.chain(between.is_none().then_some(line)).map(move |record| (number, line, record))
    })
}

/// If a line names a table's columns, their places in the order that they are read: the cell, the rest, the distance.
fn column_order(heading: &str, wanted: usize) -> Option<Vec<usize>> {
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    enum Column {
        Axis,
        Other,
        Distance,
    }
    let column = |name: &str| match name.to_ascii_lowercase().as_str() {
        "row" | "col" | "column" | "r" | "c" | "x" | "y" | "i" | "j" => Column::Axis,
        "distance" | "dist" | "cost" | "g" | "depth" | "steps" | "moves" => Column::Distance,
        _ => Column::Other,
    };
    let columns: Vec<Column> = parts(heading).take(wanted + 1).map(column).collect();
    let count = |column| columns.iter().filter(|&&it| it == column).count();
    let mut order: Vec<usize> = (0..columns.len()).collect();
    order.sort_by_key(|&place| columns[place]);
    (columns.len() == wanted && count(Column::Axis) == 2 && count(Column::Distance) == 1).then_some(order)
}

async fn read_lines(
    puzzle: &Puzzle,
    table_form: TableForm,
    text: &str,
    meter: &Meter,
) -> Result<Table, ReadError> {
    let (variables, or_matrix) =
        (table_form.variables(), table_form.matrix.map(|_| " (or a matrix the size of the board)"));
    let (wanted, form) =
        (variables.len() + 1, format!("{} distance{}", variables.join(" "), or_matrix.unwrap_or_default()));
    let (mut claims, mut values, mut precision) = (Vec::new(), Vec::new(), Precision::default());
    let (mut order, mut last_line) = (None, (0, ""));
    for (line, whole_line, source) in records(text) {
        meter.spend(64).await;
        last_line = (line, whole_line);
        values.clear();
        values.extend(parts(source).filter_map(|part| Some((part, number(part)?))).take(wanted + 1));
        // The judge's answer, or the board's size above the table.
        let is_answer = (values.len() == 1 || (values.len() == 2 && claims.is_empty()))
            && parts(source).count() == values.len();
        if values.is_empty() && claims.is_empty() {
            order = column_order(source, wanted).or(order);
        } else if values.len() == wanted {
            if let Some(order) = &order {
                values = order.iter().map(|&place| values[place]).collect();
            }
            let place = [values[0], values[1]].map(|it| i64::try_from(whole(it)).unwrap_or(i64::MAX));
            let variant = match &values[2..wanted - 1] {
                [] => Some(0),
                &[pose] if !table_form.poses.is_empty() => u64::try_from(whole(pose)).ok(),
                numbers => puzzle.read_setting(&numbers.iter().copied().map(whole).collect::<Vec<_>>()),
            };
            let (part, distance) = values[wanted - 1];
            precision.note(part, distance);
            claims.push(Claim { place, variant, distance, line });
        } else if !(values.is_empty() || is_answer || (values.len() < 3 && reads_as_words(source))) {
            let message = format!("expected {wanted} numbers, {form}, but found {}", quote(source.trim()));
            return Err(ReadError::within(line, whole_line, source.trim_start(), message));
        }
    }
    Table::new(claims, precision, table_form, last_line)
        .ok_or_else(|| ReadError::new(1, 1, format!("there are no distances here: expected lines of {form}")))
}

/// A matrix's cells. In a row that a spreadsheet has saved with `width` of them, some may be empty.
fn cells(row: &str, width: usize) -> Vec<&str> {
    let filled: Vec<&str> = parts(row).collect();
    let is_saved = |&separator: &char| filled.len() < width && row.split(separator).count() == width;
    match [',', ';', '\t'].into_iter().find(is_saved) {
        Some(separator) => row.split(separator).map(|cell| parts(cell).next().unwrap_or_default()).collect(),
        None => filled,
    }
}

async fn read_matrix(form: TableForm, text: &str, meter: &Meter) -> Option<Table> {
    let [height, width] = form.matrix?;
    // The lines as wide as the board, and as wide as it is high.
    let (mut as_wide, mut last_line): ([Vec<(usize, &str)>; 2], _) = (Default::default(), (0, ""));
    for (line, whole_line, row) in records(text) {
        let count = cells(row, width).len();
        for (rows, _) in as_wide.iter_mut().zip([width, height]).filter(|it| it.1 == count) {
            rows.push((line, row));
        }
        last_line = (line, whole_line);
        meter.spend(8 * count).await;
    }
    let rows = as_wide.into_iter().zip([height, width]).find_map(|(mut rows, height)| {
        // A sheet's empty rows are no part of it, unless they are needed as rows of walls.
        if rows.len() > height {
            rows.retain(|row| parts(row.1).next().is_some());
        }
        // A title may have as many words as a row has cells.
        rows.drain(..usize::from(rows.len() == height + 1 && reads_as_words(rows[0].1)));
        (rows.len() == height).then_some(rows)
    })?;
    let (mut claims, mut precision) = (Vec::new(), Precision::default());
    for (row, &(line, source)) in (1..).zip(&rows) {
        meter.spend(8 * source.len()).await;
        for (col, part) in (1..).zip(cells(source, width)) {
            let distance = distance(part, &mut precision);
            claims.extend(distance.map(|distance| Claim {
                place: [row, col],
                variant: Some(0),
                distance,
                line,
            }));
        }
    }
    Some(Table { is_matrix: true, ..Table::new(claims, precision, form, last_line)? })
}

/// Writes a line for each state, cheapest first, in our convention.
#[cfg(feature = "command")]
pub fn write_distances(
    exploration: &crate::puzzles::Exploration,
    out: &mut impl std::io::Write,
) -> std::io::Result<()> {
    let run = exploration.run();
    for id in (0..super::truth::settled(run)).map(|turn| run.taken(turn)) {
        let ([a, b], numbers) = exploration.puzzle().printed(exploration.state(id));
        write!(out, "{a} {b} ")?;
        numbers.iter().try_for_each(|number| write!(out, "{number} "))?;
        writeln!(out, "{}", run.cost(id))?;
    }
    Ok(())
}
