//! Turns rows of text into rows of symbols: finds the separator and the indentation, if any.

use super::lines::{Kind, Line};
use super::{Options, ReadError};
use crate::puzzles::LONGEST_SIDE;
use std::borrow::Cow;

/// A symbol's code is its ASCII value, or this plus its place among the longer names.
const FIRST_NAMED: u8 = 128;
const EMPTY: &str = "empty";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// Each character is a cell.
    Packed,
    /// Every other character is a cell, and may be a space.
    Alternating,
    /// Cells have one or more spaces between them.
    Spaced,
    /// As a spreadsheet saves them.
    Separated(char),
}

impl Layout {
    /// Calls `visit` with each cell's symbol and the part of `row` that it came from.
    fn each_cell<'a>(self, row: &'a str, mut visit: impl FnMut(&'a str, &'a str)) {
        let mut tidied = |part: &'a str| match part {
            "…" => (0..3).for_each(|_| visit(".", part)),
            "‐" | "‑" | "‒" | "–" | "—" | "―" | "−" => visit("-", part),
            "\u{a0}" => visit(" ", part),
            "" => visit(EMPTY, part),
            _ => visit(part, part),
        };
        let characters = row.split_inclusive(|_| true);
        match self {
            Self::Packed => characters.for_each(tidied),
            Self::Alternating => characters.step_by(2).for_each(tidied),
            Self::Spaced => row.split_whitespace().for_each(tidied),
            Self::Separated(separator) => {
                row.split(separator).for_each(|field| tidied(unquoted(field.trim())));
            }
        }
    }
}

fn unquoted(field: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| field.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(field)
}

pub struct Row<'a> {
    pub line: Line,
    pub codes: Cow<'a, [u8]>,
    source: &'a str,
}

/// One case's rows as symbols.
pub struct Cells<'a> {
    pub rows: Vec<Row<'a>>,
    /// Spaces are cells here, so a short row has only lost its trailing ones.
    pub has_spaces: bool,
    text: &'a str,
    layout: Layout,
    names: Vec<&'a str>,
}

impl<'a> Cells<'a> {
    /// `size` is the rows and columns that a header claims.
    pub fn read(
        text: &'a str,
        lines: &[Line],
        size: Option<[usize; 2]>,
        options: &Options,
    ) -> Result<Self, ReadError> {
        let rows = lines
            .iter()
            .map(|&line| Row { line, codes: Cow::Borrowed(&[]), source: line.of(text) })
            .collect();
        let mut cells = Self { rows, has_spaces: false, text, layout: Layout::Packed, names: Vec::new() };
        let width = size.map(|[_, cols]| cols);
        cells.layout = match cells.separator(options)? {
            Some(separator) => Layout::Separated(separator),
            None => cells.spacing(width)?,
        };
        let is_inner_space = |row: &Row| row.source.trim().contains([' ', '\u{a0}']);
        cells.has_spaces = match cells.layout {
            Layout::Packed => cells.filled().any(|row| has_space(row.source) && is_inner_space(row)),
            layout => layout == Layout::Alternating,
        };
        cells.settle_gaps(size.map(|[rows, _]| rows))?;
        match cells.layout {
            Layout::Separated(separator) => cells.trim_empty_columns(separator),
            Layout::Spaced => {}
            Layout::Packed | Layout::Alternating => cells.trim_margins(width)?,
        }
        cells.encode()?;
        cells.check_spaces_shift_no_row()?;
        Ok(cells)
    }

    /// A symbol as `Options::legend` spells it.
    pub fn name(&self, code: u8) -> String {
        match code.checked_sub(FIRST_NAMED) {
            Some(nth) => self.names[usize::from(nth)].into(),
            None if code == b' ' => "space".into(),
            None => char::from(code).into(),
        }
    }

    /// A fault at a cell, or at the end of its row if the row is shorter.
    pub fn error(&self, row: usize, col: usize, message: impl Into<String>) -> ReadError {
        let Row { line, source, .. } = self.rows[row];
        let (mut nth, mut place) = (0, &source[source.len()..]);
        self.layout.each_cell(source, |_, part| {
            place = if nth == col { part } else { place };
            nth += 1;
        });
        line.error_at(self.text, place, message)
    }

    /// The row and column of the first cell with this code.
    pub fn find(&self, code: u8) -> Option<(usize, usize)> {
        self.rows.iter().enumerate().find_map(|(row, it)| Some((row, memchr::memchr(code, &it.codes)?)))
    }

    /// Whether a word processor may have joined or replaced cells.
    pub fn has_typography(&self) -> bool {
        self.rows.iter().any(|row| !row.source.is_ascii() && row.source.contains(['–', '—', '―', '…']))
    }

    fn filled(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        self.rows.iter().filter(|row| row.line.kind != Kind::Gap)
    }

    fn separator(&mut self, options: &Options) -> Result<Option<char>, ReadError> {
        for separator in ['\t', ',', ';', '|'] {
            let has_it = |row: &&Row| memchr::memchr(separator as u8, row.source.as_bytes()).is_some();
            let (with, all) = (self.filled().filter(has_it).count(), self.filled().count());
            if 2 * with <= all || options.legend.contains_key(&separator.to_string()) {
                continue;
            }
            let is_edge = |c: char| c == separator || c.is_whitespace();
            let inner = |row: &Row<'a>| row.source.trim_matches(is_edge);
            if self.filled().any(|row| inner(row).contains(separator))
                || self.filled().all(|row| inner(row).len() == 1)
            {
                let irregular = self.filled().find(|row| !has_it(row) && inner(row).chars().nth(1).is_some());
                let message = "the other rows have separators between their cells, and this one has none";
                return irregular.map_or(Ok(Some(separator)), |row| Err(row.line.error(self.text, message)));
            }
            if with + 1 >= all && all > 1 && separator != '\t' {
                // Whole rows in one column of a sheet, or a list with no quotes.
                self.trim_empty_columns(separator);
            }
        }
        Ok(None)
    }

    fn spacing(&self, width: Option<usize>) -> Result<Layout, ReadError> {
        let rows = self.filled().map(|row| row.source.trim());
        if !rows.clone().any(has_space) || rows.clone().all(|row| Some(row.chars().count()) == width) {
            return Ok(Layout::Packed);
        }
        let is_cell = |part: &str| part.chars().nth(1).is_none() || part.parse::<i32>().is_ok();
        let is_spaced = |row: &str| row.split_whitespace().all(is_cell);
        let is_tight = |row: &str| is_spaced(row) && !row.contains("  ");
        let has_own_floor =
            rows.clone().any(|row| row.contains(|c: char| !"#SGETAB ".contains(c.to_ascii_uppercase())));
        let count = |row: &str| row.split_whitespace().count();
        let first_count = rows.clone().next().map(count);
        let is_even = rows.clone().all(|row| Some(count(row)) == first_count);
        let alternates = |row: &str| row.chars().skip(1).step_by(2).all(char::is_whitespace);
        if has_own_floor && rows.clone().all(is_spaced) && (is_even || rows.clone().all(is_tight)) {
            Ok(Layout::Spaced)
        } else if rows.clone().all(alternates) && rows.clone().any(|row| is_tight(row) && count(row) > 2) {
            Ok(Layout::Alternating)
        } else if has_own_floor
            && 2 * rows.clone().filter(|row| is_tight(row) && count(row) > 1).count() >= rows.count()
        {
            let irregular = self.filled().find(|row| !is_tight(row.source.trim())).unwrap_or(&self.rows[0]);
            Err(irregular
                .line
                .error(self.text, "the other rows have one space between cells, and this one does not"))
        } else {
            Ok(Layout::Packed)
        }
    }

    /// Drops blank lines among the rows, unless they are rows themselves.
    fn settle_gaps(&mut self, height: Option<usize>) -> Result<(), ReadError> {
        let filled = self.filled().count();
        let is_double_spaced = filled > 2 && self.rows.len() + 1 >= 2 * filled;
        let (keeps, layout) = (height != Some(filled) && !is_double_spaced, self.layout);
        if keeps
            && self.has_spaces
            && let Some(row) = self.rows.iter().find(|row| row.source.is_empty())
        {
            let message =
                "spaces are floor here, so this empty line may or may not be a row: fill it or delete it";
            return Err(row.line.error(self.text, message));
        }
        let is_row = |source: &str| match layout {
            Layout::Separated(separator) => source.contains(separator),
            _ => self.has_spaces,
        };
        self.rows.retain(|row| row.line.kind != Kind::Gap || (keeps && is_row(row.source)));
        Ok(())
    }

    fn trim_empty_columns(&mut self, separator: char) {
        let is_empty = |field: &&str| unquoted(field.trim()).is_empty();
        let leading = self.filled().map(|row| row.source.split(separator).take_while(is_empty).count()).min();
        let used = |row: &Row| {
            row.source.split(separator).count() - row.source.rsplit(separator).take_while(is_empty).count()
        };
        let (first, end) = (leading.unwrap_or(0), self.filled().map(used).max().unwrap_or(0));
        for row in &mut self.rows {
            let offset = |nth| row.source.split_inclusive(separator).take(nth).map(str::len).sum::<usize>();
            let kept = &row.source[offset(first.min(end))..offset(end)];
            let has_more = row.source.split(separator).nth(end).is_some();
            row.source = kept.strip_suffix(separator).filter(|_| has_more).unwrap_or(kept);
        }
    }

    /// Removes indentation and trailing spaces, but not spaces that are floor.
    fn trim_margins(&mut self, width: Option<usize>) -> Result<(), ReadError> {
        let indent = |row: &Row| row.source.chars().take_while(|c| c.is_whitespace()).count();
        let length = |text: &str| if text.is_ascii() { text.len() } else { text.chars().count() };
        let is_margin = |row: &Row| row.source.trim().len() != row.source.len();
        if !self.rows.iter().any(is_margin) {
            return Ok(());
        }
        let inner = |row: &Row| length(row.source.trim());
        let first_inner = inner(&self.rows[0]);
        // A copied block often loses its first line's indentation.
        let is_block = self.filled().all(|row| inner(row) == first_inner)
            && (Some(first_inner) == width
                || (self.rows.len() > 2
                    && self.filled().skip(1).all(|row| indent(row) == indent(&self.rows[1]))));
        let mut left = self.filled().map(indent).min().unwrap_or(0);
        let mut right = self.filled().map(|row| length(row.source.trim_end())).max().unwrap_or(0);
        let is_rectangle = self.rows.iter().all(|row| length(row.source) == length(self.rows[0].source));
        if is_block && !(is_rectangle && Some(length(self.rows[0].source)) == width) {
            self.rows
                .iter_mut()
                .filter(|row| row.line.kind != Kind::Gap)
                .for_each(|row| row.source = row.source.trim());
            return self.check_margins_are_no_floor(width, [left > 0, false], first_inner);
        }
        let is_stepped = self.filled().any(|row| indent(row) > left);
        self.has_spaces |= is_stepped;
        let spaces_count = self.has_spaces || is_rectangle;
        if let Some(width) =
            width.filter(|&width| spaces_count && self.layout == Layout::Packed && width > right - left)
        {
            left = right
                .max(if is_rectangle { length(self.rows[0].source) } else { 0 })
                .saturating_sub(width)
                .min(left);
            right = left + width;
        }
        let trailing = self.filled().all(|row| length(row.source) > right);
        for row in &mut self.rows {
            let offset = |nth| row.source.char_indices().nth(nth).map_or(row.source.len(), |(at, _)| at);
            let kept = &row.source[offset(left)..offset(right)];
            row.source = if spaces_count { kept } else { kept.trim_end() };
        }
        self.check_margins_are_no_floor(width, [left > 0, trailing], right - left)
    }

    /// A column of spaces beside a maze is a corridor if two openings lead to it, so it cannot be cut off unasked.
    fn check_margins_are_no_floor(
        &self,
        header: Option<usize>,
        cut: [bool; 2],
        width: usize,
    ) -> Result<(), ReadError> {
        for (was_cut, col) in cut.into_iter().zip([0, width.saturating_sub(1)]) {
            let is_open = |row: &Row| row.source.chars().nth(col) != Some('#');
            let openings = self.rows.chunk_by(|a, b| is_open(a) == is_open(b)).filter(|run| is_open(&run[0]));
            if self.has_spaces && header.is_none() && was_cut && openings.count() > 1 {
                let message = "the spaces beside this maze could be floor or only a margin: \
                    remove them, or put a header with the rows and columns above it";
                return Err(self.rows[0].line.error(self.text, message));
            }
        }
        Ok(())
    }

    /// Rows that differ in length only by their spaces have had one typed by mistake.
    fn check_spaces_shift_no_row(&self) -> Result<(), ReadError> {
        let solid = |row: &Row| row.codes.iter().filter(|&&code| code != b' ').count();
        if self.has_spaces
            && self.rows.iter().all(|row| solid(row) == solid(&self.rows[0]))
            && self.rows.iter().any(|row| row.codes.len() == solid(row))
            && let Some((row, col)) = self.find(b' ')
        {
            return Err(self.error(row, col, "a space here shifts this row against the others"));
        }
        Ok(())
    }

    fn encode(&mut self) -> Result<(), ReadError> {
        for index in 0..self.rows.len() {
            let source = self.rows[index].source;
            if self.layout == Layout::Packed && source.is_ascii() {
                self.rows[index].codes = Cow::Borrowed(source.as_bytes());
                continue;
            }
            let (mut codes, mut overflow) = (Vec::new(), None);
            self.layout.each_cell(source, |symbol, _| match *symbol.as_bytes() {
                _ if codes.len() > LONGEST_SIDE => {}
                [ascii] => codes.push(ascii),
                _ => {
                    let nth = self.names.iter().position(|&name| name == symbol).unwrap_or(self.names.len());
                    if nth == usize::from(FIRST_NAMED) {
                        overflow = overflow.or(Some(codes.len()));
                    } else {
                        self.names.extend((nth == self.names.len()).then_some(symbol));
                        codes.push(FIRST_NAMED + nth as u8);
                    }
                }
            });
            if let Some(col) = overflow {
                return Err(self.error(index, col, "this has too many different symbols to be a grid"));
            }
            self.rows[index].codes = Cow::Owned(codes);
        }
        Ok(())
    }
}

fn has_space(text: &str) -> bool {
    // The second byte is the end of a no-break space.
    memchr::memchr2(b' ', 0xa0, text.as_bytes()).is_some()
}
