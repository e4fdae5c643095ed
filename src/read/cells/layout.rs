//! How a row is cut into cells: by grapheme, by spaces, by a separator or as a list.

use crate::puzzles::LONGEST_SIDE;
use crate::read::even::Even;
use crate::read::strip::{Strip, Wrap};
use crate::read::symbol::{EMPTY, graphemes, stand_alone};
use crate::read::unwrap::{items, unescaped};
use crate::read::words::fields;
use csv_core::ReadFieldResult;
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub struct GridRow<'a> {
    pub strip: Strip,
    /// The strip without its margins.
    pub source: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowLayout {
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
    layout: RowLayout,
    /// Built once for a grid, since that takes as long as cutting many rows.
    csv: Option<csv_core::Reader>,
}

/// Each cell's symbol, and the part of the row that it came from.
type CellVisitor<'v, 'a> = &'v mut dyn FnMut(&str, &'a str);

impl Cutter {
    pub fn new(layout: RowLayout) -> Self {
        let csv = match layout {
            RowLayout::Separated(separator) if separator.is_ascii() => {
                Some(csv_core::ReaderBuilder::new().delimiter(separator as u8).build())
            }
            _ => None,
        };
        Self { layout, csv }
    }

    /// The cells of a row, if each is one byte and they can be had without [`each_cell`](Self::each_cell).
    pub fn bytes<'a>(&self, GridRow { strip, source }: GridRow<'a>) -> Option<Cow<'a, [u8]>> {
        let even = match (strip.wrap, self.layout) {
            (Wrap::Listed, _) => Even::list(source),
            (Wrap::Escaped, _) => None,
            (_, RowLayout::Alternating) => {
                return source.is_ascii().then(|| source.bytes().step_by(2).collect());
            }
            (_, RowLayout::Packed) => {
                return (strip.is_plain || source.is_ascii()).then(|| source.as_bytes().into());
            }
            (_, RowLayout::Spaced) => Even::bare(source).filter(|even| even.separator == ' '),
            (_, RowLayout::Separated(separator)) => {
                Even::bare(source).filter(|even| even.separator == separator)
            }
        };
        even.map(|even| even.cells().into())
    }

    /// Whether each character of a row is a cell.
    pub fn is_by_character(&self, GridRow { strip, source }: GridRow) -> bool {
        self.layout == RowLayout::Packed
            && matches!(strip.wrap, Wrap::Bare | Wrap::Quoted)
            && stand_alone(source)
    }

    pub fn each_cell<'a>(&mut self, row: GridRow<'a>, visit: CellVisitor<'_, 'a>) {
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

    fn cut<'a>(&mut self, row: &'a str, visit: CellVisitor<'_, 'a>) {
        let is_seen = |symbol: &&str| !matches!(*symbol, "\u{200b}" | "\u{2060}" | "\u{feff}");
        let mut whole = |part: &'a str| match part {
            "…" => (0..3).for_each(|_| visit(".", part)),
            _ => visit(part, part),
        };
        match (self.layout, &mut self.csv) {
            (RowLayout::Packed, _) => graphemes(row).filter(is_seen).for_each(whole),
            (RowLayout::Alternating, _) => graphemes(row).filter(is_seen).step_by(2).for_each(whole),
            (RowLayout::Spaced, _) => row.split_whitespace().for_each(whole),
            (RowLayout::Separated(separator), None) => {
                row.split(separator).for_each(|field| whole(field.trim()));
            }
            (RowLayout::Separated(_), Some(csv)) => each_field(csv, row, visit),
        }
    }
}

fn each_field<'a>(csv: &mut csv_core::Reader, row: &'a str, visit: CellVisitor<'_, 'a>) {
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
pub fn unquoted(field: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| field.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(field)
}

/// No layout gives a row fewer cells than this.
pub fn least_width(row: Strip, text: &str) -> usize {
    if row.is_plain { row.range().len() } else { fields(row.of(text)).take(LONGEST_SIDE + 1).count().max(1) }
}

#[cfg(test)]
mod tests {
    use super::{Cutter, GridRow, RowLayout};
    use crate::read::strip::{Look, Strip, Wrap};

    #[test]
    fn cells_that_are_picked_out_are_those_that_cutting_finds() {
        let (mut rng, mut picked) = (fastrand::Rng::with_seed(19), 0);
        let ways = [
            (Wrap::Bare, RowLayout::Spaced, [" ", "  ", "\t"], ""),
            (Wrap::Bare, RowLayout::Separated(','), [",", ", ", " , "], ""),
            (Wrap::Quoted, RowLayout::Separated('\t'), ["\t", " \t", "|"], ""),
            (Wrap::Bare, RowLayout::Alternating, [" ", "   ", "\t"], ""),
            (Wrap::Listed, RowLayout::Spaced, [",", ", ", " "], ""),
            (Wrap::Listed, RowLayout::Spaced, ["\",\"", "\", \"", "', '"], "\""),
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
                GridRow { strip: Strip::new(&text, &text, Look::Cells, wrap), source: &text },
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
