//! Which blank lines, empty columns and spaces around a grid are part of it.

use super::layout::{Layout, unquoted};
use super::{Cells, Row};
use crate::read::ReadError;
use crate::read::lines::Kind;

impl Cells<'_> {
    /// Drops blank lines among the rows, unless they are rows themselves.
    pub(super) fn settle_gaps(&mut self, height: Option<usize>) -> Result<(), ReadError> {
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

    pub(super) fn trim_empty_columns(&mut self, separator: char) {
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
    pub(super) fn trim_margins(&mut self, width: Option<usize>) -> Result<(), ReadError> {
        let indent = |row: &Row| row.source.chars().take_while(|c| c.is_whitespace()).count();
        let length = |text: &str| if text.is_ascii() { text.len() } else { text.chars().count() };
        let is_margin = |row: &Row| row.source.trim().len() != row.source.len();
        if !self.rows.iter().any(is_margin) {
            return Ok(());
        }
        let inner = |row: &Row| length(row.source.trim());
        let first_inner = inner(&self.rows[0]);
        // A copied block often loses its first line's indentation.
        let is_block = first_inner > 0
            && self.filled().all(|row| inner(row) == first_inner)
            && (Some(first_inner) == width
                || (self.rows.len() > 2
                    && self.filled().skip(1).all(|row| indent(row) == indent(&self.rows[1]))));
        let mut left = self.filled().filter(|row| inner(row) > 0).map(indent).min().unwrap_or(0);
        let mut right = self.filled().map(|row| length(row.source.trim_end())).max().unwrap_or(0);
        let is_rectangle = self.rows.iter().all(|row| length(row.source) == length(self.rows[0].source));
        if is_block && !(is_rectangle && Some(length(self.rows[0].source)) == width) {
            self.rows
                .iter_mut()
                .filter(|row| row.line.kind != Kind::Gap)
                .for_each(|row| row.source = row.source.trim());
            return self.check_margins_are_no_floor(width, [left > 0, false], first_inner);
        }
        let is_stepped = self.filled().any(|row| inner(row) > 0 && indent(row) > left);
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
    pub(super) fn check_spaces_shift_no_row(&self) -> Result<(), ReadError> {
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
}
