//! Second thoughts about lines that touch a grid. Dropping a row would change the answer in
//! silence, so a blank line or a title that could be a row is taken as one.

use super::lines::{Kind, Line};
use super::words::LONGEST_WORD;
use super::{Options, legend};

pub fn rows(lines: &mut [Line], text: &str, options: &Options) {
    // In both directions, since each line reclaimed extends the grid.
    for index in (0..lines.len()).chain((0..lines.len()).rev()) {
        let line = lines[index];
        if !matches!(line.kind, Kind::Words | Kind::Gap) || line.start == line.end {
            continue;
        }
        let is_row = |line: &&Line| {
            line.kind == Kind::Row || (line.kind == Kind::Numbers && options.has_empty_cells())
        };
        let above = lines[..index].iter().rev().take(8).take_while(is_row);
        let beside: Vec<Line> =
            above.chain(lines[index + 1..].iter().take(8).take_while(is_row)).copied().collect();
        let rows: Vec<&str> = beside.iter().map(|row| row.of(text)).collect();
        let is_row = match line.kind {
            _ if rows.is_empty() => false,
            Kind::Gap => is_blank_row(line.of(text), &rows, options),
            _ => is_mistyped_row(line.of(text).trim(), &rows, beside.iter().any(|row| row.is_quoted)),
        };
        if is_row {
            lines[index].kind = Kind::Row;
        }
    }
}

/// Spaces as wide as a maze that has no other floor, or separators where empty cells have a meaning.
fn is_blank_row(line: &str, rows: &[&str], options: &Options) -> bool {
    if line.bytes().all(|byte| byte == b' ') {
        rows.iter().any(|row| row.len() == line.len())
            && !rows.iter().any(|row| legend::has_visible_floor(row))
    } else {
        options.has_empty_cells()
    }
}

fn is_mistyped_row(line: &str, rows: &[&str], are_quoted: bool) -> bool {
    let nearby: String = rows.iter().flat_map(|row| row.trim().chars().take(LONGEST_WORD)).collect();
    let symbols = || line.chars().filter(|&c| !c.is_whitespace() && !",;|\"".contains(c)).take(LONGEST_WORD);
    let is_shared = |c: char| nearby.contains(c);
    let (all, shared) = (symbols().count(), symbols().filter(|&c| is_shared(c)).count());
    let is_framed = line.starts_with(is_shared) && line.ends_with(is_shared);
    let fits = rows.iter().any(|row| row.trim().len() == line.len());
    let quotes_a_row = || {
        line.split(['"', '\''])
            .skip(1)
            .any(|it| it.len() > 1 && it.chars().take(2).all(|c| is_shared(c) || ".#".contains(c)))
    };
    2 * shared > all
        || (fits && (is_framed || (!line.contains(' ') && 4 * shared > all)))
        || (are_quoted && quotes_a_row())
}
