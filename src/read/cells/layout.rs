//! How a row is cut into cells: by character, by spaces or by a separator.

use super::{Cells, Row};
use crate::read::{Options, ReadError, legend};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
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
    pub(super) fn each_cell<'a>(self, row: &'a str, mut visit: impl FnMut(&'a str, &'a str)) {
        let mut tidied = |part: &'a str| match part {
            "…" => (0..3).for_each(|_| visit(".", part)),
            "‐" | "‑" | "‒" | "–" | "—" | "―" | "−" => visit("-", part),
            "\u{a0}" => visit(" ", part),
            "" => visit("empty", part),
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

pub(super) fn unquoted(field: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| field.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(field)
}

pub(super) fn has_space(text: &str) -> bool {
    // The second byte is the end of a no-break space.
    memchr::memchr2(b' ', 0xa0, text.as_bytes()).is_some()
}

impl<'a> Cells<'a> {
    pub(super) fn separator(&mut self, options: &Options) -> Result<Option<char>, ReadError> {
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

    pub(super) fn spacing(&self, width: Option<usize>) -> Result<Layout, ReadError> {
        let rows = self.filled().map(|row| row.source.trim());
        let is_as_wide = |row: &str| Some(row.chars().count()) == width;
        if !rows.clone().any(has_space)
            || self.filled().all(|row| is_as_wide(row.source) || is_as_wide(row.source.trim()))
        {
            return Ok(Layout::Packed);
        }
        let is_cell = |part: &str| part.chars().nth(1).is_none() || part.parse::<i32>().is_ok();
        let is_spaced = |row: &str| row.split_whitespace().all(is_cell);
        let is_tight = |row: &str| is_spaced(row) && !row.contains("  ");
        let has_own_floor = rows.clone().any(legend::has_visible_floor);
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
}
