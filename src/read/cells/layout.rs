//! How a row is cut into cells: by grapheme, by spaces, by a separator or as a list.

use crate::puzzles::LONGEST_SIDE;
use crate::read::error::Fault;
use crate::read::even::Even;
use crate::read::position::span;
use crate::read::rules::Rules;
use crate::read::strip::{Strip, Wrap};
use crate::read::symbol::{
    EMPTY, SPACE, graphemes, has_space, integer, is_single, normal, stand_alone, width,
};
use crate::read::unwrap::{items, unescaped};
use crate::read::words::{fields, opening};
use csv_core::ReadFieldResult;
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub strip: Strip,
    /// The strip without its margins.
    pub source: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Each grapheme is a cell.
    Packed,
    /// Every other grapheme is a cell, and may be a space.
    Alternating,
    /// Cells have one or more spaces between them.
    Spaced,
    /// As a spreadsheet saves them.
    Separated(char),
}

/// Cuts the rows of one grid.
pub struct Cutter {
    layout: Layout,
    /// Built once for a grid, since that takes as long as cutting many rows.
    csv: Option<csv_core::Reader>,
}

/// Each cell's symbol, and the part of the row that it came from.
type Visit<'v, 'a> = &'v mut dyn FnMut(&str, &'a str);

impl Cutter {
    pub fn new(layout: Layout) -> Self {
        let csv = match layout {
            Layout::Separated(separator) if separator.is_ascii() => {
                Some(csv_core::ReaderBuilder::new().delimiter(separator as u8).build())
            }
            _ => None,
        };
        Self { layout, csv }
    }

    /// The cells of a row, if each is one byte and they can be had without [`each_cell`](Self::each_cell).
    pub fn bytes<'a>(&self, Row { strip, source }: Row<'a>) -> Option<Cow<'a, [u8]>> {
        let even = match (strip.wrap, self.layout) {
            (Wrap::Listed, _) => Even::list(source),
            (Wrap::Escaped, _) | (_, Layout::Alternating) => None,
            (_, Layout::Packed) => {
                return (strip.is_plain || source.is_ascii()).then(|| source.as_bytes().into());
            }
            (_, Layout::Spaced) => Even::bare(source).filter(|even| even.separator == ' '),
            (_, Layout::Separated(separator)) => {
                Even::bare(source).filter(|even| even.separator == separator)
            }
        };
        even.map(|even| even.cells().into())
    }

    /// Whether each character of a row is a cell.
    pub fn is_by_character(&self, Row { strip, source }: Row) -> bool {
        self.layout == Layout::Packed
            && matches!(strip.wrap, Wrap::Bare | Wrap::Quoted)
            && stand_alone(source)
    }

    pub fn each_cell<'a>(&mut self, row: Row<'a>, visit: Visit<'_, 'a>) {
        match row.strip.wrap {
            Wrap::Listed => {
                items(row.source).for_each(|(item, has_escapes)| visit(&unescaped(item, has_escapes), item));
            }
            Wrap::Escaped => {
                self.cut(&unescaped(row.source, true), &mut |symbol, _| visit(symbol, row.source));
            }
            Wrap::Bare | Wrap::Quoted => self.cut(row.source, visit),
        }
    }

    fn cut<'a>(&mut self, row: &'a str, visit: Visit<'_, 'a>) {
        let is_seen = |symbol: &&str| !matches!(*symbol, "\u{200b}" | "\u{2060}" | "\u{feff}");
        let mut whole = |part: &'a str| match part {
            "…" => (0..3).for_each(|_| visit(".", part)),
            _ => visit(part, part),
        };
        match (self.layout, &mut self.csv) {
            (Layout::Packed, _) => graphemes(row).filter(is_seen).for_each(whole),
            (Layout::Alternating, _) => graphemes(row).filter(is_seen).step_by(2).for_each(whole),
            (Layout::Spaced, _) => row.split_whitespace().for_each(whole),
            (Layout::Separated(separator), None) => {
                row.split(separator).for_each(|field| whole(field.trim()));
            }
            (Layout::Separated(_), Some(csv)) => each_field(csv, row, visit),
        }
    }
}

fn each_field<'a>(csv: &mut csv_core::Reader, row: &'a str, visit: Visit<'_, 'a>) {
    let (mut field, mut filled, mut start, mut at) = (vec![0; row.len() + 1], 0, 0, 0);
    csv.reset();
    loop {
        let (result, read, written) = csv.read_field(&row.as_bytes()[at..], &mut field[filled..]);
        (at, filled) = (at + read, filled + written);
        let ReadFieldResult::Field { record_end } = result else {
            if result == ReadFieldResult::InputEmpty {
                continue;
            }
            return visit(EMPTY, row);
        };
        let value = str::from_utf8(&field[..filled]).unwrap_or_default().trim();
        visit(unquoted(value), row[start..at].trim_start_matches(' '));
        (start, filled) = (at, 0);
        if record_end {
            return;
        }
    }
}

/// Quotes after a space, and apostrophes, are not CSV's own.
fn unquoted(field: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| field.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(field)
}

/// No layout gives a row fewer cells than this.
pub fn least_width(row: Strip, text: &str) -> usize {
    if row.is_plain { row.range().len() } else { fields(row.of(text)).take(LONGEST_SIDE + 1).count().max(1) }
}

/// Finds the layout, and trims a spreadsheet's unused columns. `widths` are those that the header could mean.
pub fn choose<'a>(
    text: &'a str,
    rows: &mut [Row<'a>],
    widths: &[usize],
    rules: Rules,
) -> Result<Layout, Fault> {
    if rows.iter().all(|row| row.strip.wrap == Wrap::Listed) {
        return Ok(Layout::Spaced);
    }
    trim_bars(rows, rules);
    for separator in ['\t', ',', ';', '|', '，'] {
        let with = rows.iter().filter(|row| row.source.contains(separator)).count();
        if 2 * with <= rows.len() || rules.role(&normal(&separator.to_string())).is_some() {
            continue;
        }
        let inner = |row: &Row<'a>| row.source.trim_matches(|c: char| c == separator || c.is_whitespace());
        let is_one_column = !rows.iter().any(|row| inner(row).contains(separator));
        if is_one_column && !rows.iter().all(|row| is_single(unquoted(inner(row)))) {
            // Whole rows in one column of a sheet, or a list with no quotes.
            if with + 1 >= rows.len() && separator != '\t' && (rows.len() > 1 || separator != '|') {
                trim_empty_columns(rows, separator);
            }
        } else if is_one_column || holds_cells(rows, separator) {
            if let Some(row) =
                rows.iter().find(|row| !row.source.contains(separator) && !is_single(inner(row)))
            {
                let message = "the other rows have separators between their cells, and this one has none";
                return Err(Fault::new(row.strip.offset(text), message));
            } else if rules.role(EMPTY).is_none() || separator == '|' {
                trim_empty_columns(rows, separator);
            }
            return Ok(Layout::Separated(separator));
        }
    }
    spacing(text, rows, widths, rules)
}

/// Scala's margin, pasted without its quotes.
fn trim_bars(rows: &mut [Row], rules: Rules) {
    let has_bar =
        |row: &Row| row.source.trim_start().strip_prefix('|').is_some_and(|rest| !rest.contains('|'));
    if rules.role("|").is_none() && rows.len() > 1 && rows[1..].iter().all(has_bar) {
        for row in rows {
            row.source = row.source.trim_start().strip_prefix('|').unwrap_or(row.source.trim_start());
        }
    }
}

/// Whether most of what the separator parts are cells. If not, it is one of a packed grid's symbols.
fn holds_cells(rows: &[Row], separator: char) -> bool {
    let parts = || {
        rows.iter()
            .take(16)
            .flat_map(|row| opening(row.source).split(separator))
            .map(|it| unquoted(it.trim()))
            .filter(|it| !it.is_empty())
    };
    let is_cell = |part: &&str| {
        is_single(part) || integer(&normal(part)).is_some() || part.chars().all(char::is_alphabetic)
    };
    4 * parts().filter(is_cell).count() >= 3 * parts().count()
        || 2 * parts().filter(|it| is_single(it)).count() > parts().count() + rows.len().min(16)
}

fn trim_empty_columns(rows: &mut [Row], separator: char) {
    let is_empty = |field: &&str| unquoted(field.trim()).is_empty();
    let leading = rows.iter().map(|row| row.source.split(separator).take_while(is_empty).count()).min();
    let ends_empty = |row: &Row| row.source.rsplit(separator).next().is_some_and(|field| is_empty(&field));
    if leading == Some(0) && !rows.iter().any(ends_empty) {
        return;
    }
    let used = |row: &Row| {
        row.source.matches(separator).count() + 1 - row.source.rsplit(separator).take_while(is_empty).count()
    };
    let (first, end) = (leading.unwrap_or(0), rows.iter().map(used).max().unwrap_or(0));
    for row in rows {
        let mut kept = row.source.split(separator).take(end).skip(first).map(|field| span(row.source, field));
        row.source = kept
            .next()
            .map_or(&row.source[..0], |left| &row.source[left.start..kept.last().unwrap_or(left).end]);
    }
}

fn spacing<'a>(text: &str, rows: &[Row<'a>], widths: &[usize], rules: Rules) -> Result<Layout, Fault> {
    let lines = || rows.iter().map(|row| row.source.trim());
    let fits =
        |&cols: &usize| rows.iter().all(|row| width(row.source) == cols || width(row.source.trim()) == cols);
    if !lines().any(has_space) || widths.iter().any(fits) {
        return Ok(Layout::Packed);
    }
    let even = |line| Even::bare(line).filter(|even| even.separator == ' ').map(Even::count);
    let count = |line| even(line).unwrap_or_else(|| line.split_whitespace().count());
    let is_word = |part: &str| {
        part.len() > 3 && rules.role(part).is_some() || ["True", "False", "true", "false"].contains(&part)
    };
    let is_cell = |part: &str| is_single(part) || integer(&normal(part)).is_some() || is_word(part);
    let is_spaced = |line| even(line).is_some() || line.split_whitespace().all(is_cell);
    let is_tight = |line: &'a str| !line.contains("  ") && is_spaced(line);
    let (first_count, shows_floor) = (lines().next().map(count), rules.show_floor(lines()));
    let is_even = || lines().all(|line| Some(count(line)) == first_count);
    let alternates = |line: &str| graphemes(line).skip(1).step_by(2).all(|it| it.trim().is_empty());
    // A sparse maze can have nothing in its odd columns by chance. So where its spaces are known to be cells,
    // only a long wall with a space after each stone, and some floor left over, shows that they also part them.
    let is_known = rules.role(SPACE).is_some() || rows.iter().any(|row| row.strip.wrap != Wrap::Bare);
    let is_wall = |line| is_tight(line) && count(line) > if is_known { 4 } else { 2 };
    let has_floor = || rules.role(SPACE).is_none() || !(lines().all(is_tight) && is_even());
    if shows_floor && lines().all(is_spaced) && (is_even() || lines().all(is_tight)) {
        Ok(Layout::Spaced)
    } else if lines().all(alternates) && lines().any(is_wall) && has_floor() && is_aligned(rows) {
        Ok(Layout::Alternating)
    } else if let Some(row) = rows.iter().find(|row| !is_tight(row.source.trim()))
        && shows_floor
        && rules.role(SPACE).is_none()
        && 2 * lines().filter(|line| is_tight(line) && count(line) > 1).count() >= rows.len()
    {
        Err(Fault::new(
            row.strip.offset(text),
            "the other rows have one space between cells, and this one does not",
        ))
    } else {
        Ok(Layout::Packed)
    }
}

/// Whether all rows begin on even columns, or all on odd ones.
fn is_aligned(rows: &[Row]) -> bool {
    let mut indents = rows.iter().filter_map(|row| row.source.chars().position(|c| !c.is_whitespace()));
    let first = indents.next().unwrap_or(0);
    indents.all(|indent| indent % 2 == first % 2)
}

#[cfg(test)]
mod tests {
    use super::{Cutter, Layout, Row};
    use crate::read::strip::{Look, Strip, Wrap};

    #[test]
    fn cells_that_are_picked_out_are_those_that_cutting_finds() {
        let (mut rng, mut picked) = (fastrand::Rng::with_seed(19), 0);
        let ways = [
            (Wrap::Bare, Layout::Spaced, [" ", "  ", "\t"], ""),
            (Wrap::Bare, Layout::Separated(','), [",", ", ", " , "], ""),
            (Wrap::Quoted, Layout::Separated('\t'), ["\t", " \t", "|"], ""),
            (Wrap::Listed, Layout::Spaced, [",", ", ", " "], ""),
            (Wrap::Listed, Layout::Spaced, ["\",\"", "\", \"", "', '"], "\""),
        ];
        for (wrap, layout, gaps, quote) in ways.into_iter().cycle().take(20_000) {
            let cells: Vec<&str> = (0..rng.usize(1..40))
                .map(|_| rng.usize(..12))
                .map(|nth| &"#.X0%/=:r@*-"[nth..=nth])
                .collect();
            let mut text = format!("{quote}{}{quote}", cells.join(gaps[rng.usize(..3)]));
            if rng.bool() {
                let at = rng.usize(..text.len());
                let damage = ["", " ", ",", "\"", "\\", "7", "é", "]", "\0"][rng.usize(..9)];
                text.replace_range(at..at + rng.usize(..2), damage);
            }
            let (row, mut cutter) = (
                Row { strip: Strip::new(&text, &text, Look::Cells, wrap), source: &text },
                Cutter::new(layout),
            );
            let Some(bytes) = cutter.bytes(row) else { continue };
            let mut cut = Vec::new();
            cutter.each_cell(row, &mut |symbol, _| cut.push(symbol.as_bytes().to_vec()));
            assert_eq!(bytes.chunks(1).collect::<Vec<_>>(), cut, "{text:?}");
            picked += 1;
        }
        assert!(picked > 5000, "{picked}");
    }
}
