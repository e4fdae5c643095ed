//! Turns rows of text into rows of symbols.

mod layout;
mod margins;

use super::lines::{Kind, Line};
use super::{Options, ReadError, legend};
use crate::puzzles::LONGEST_SIDE;
use layout::{Layout, has_space};
use std::borrow::Cow;

/// A symbol's code is its ASCII value, or this plus its place among the longer names.
const FIRST_NAMED: u8 = 128;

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
        let is_inner_space = |row: &Row| has_space(row.source) && row.source.trim().contains([' ', '\u{a0}']);
        let is_quoted = cells.filled().all(|row| row.line.is_quoted);
        let has_only_spaces_for_floor = || !cells.filled().any(|row| legend::has_visible_floor(row.source));
        cells.has_spaces = match cells.layout {
            Layout::Packed if cells.rows.iter().any(|row| has_space(row.source)) => {
                is_quoted || cells.filled().any(is_inner_space) || has_only_spaces_for_floor()
            }
            layout => layout == Layout::Alternating,
        };
        cells.settle_gaps(size.map(|[rows, _]| rows))?;
        match cells.layout {
            Layout::Separated(separator) if !options.has_empty_cells() => cells.trim_empty_columns(separator),
            Layout::Packed | Layout::Alternating if !is_quoted => cells.trim_margins(width)?,
            _ => {}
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
