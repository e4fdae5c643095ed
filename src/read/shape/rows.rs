//! Where a grid's rows begin, and how far down they go.

use super::ahead::Ahead;
use super::header::{Header, Size};
use crate::read::strip::{Gap, Look, Strip};

/// How many rows a doubtful line is compared with.
pub const SAMPLE: usize = 8;

/// The height that a header states.
#[derive(Clone, Copy)]
pub struct Height {
    pub rows: i64,
    /// The rows have the width that goes with it, so any more of them are not this grid's.
    pub is_sure: bool,
}

impl<'a> Ahead<'a> {
    /// Three lines of one width with no spaces are no title, and nor is a line of named symbols.
    pub fn opens_grid_of_letters(self, index: usize) -> bool {
        let (fit, strip) = (self.fit, self.strips[index]);
        let is_like = |other: Strip| {
            other.look == Look::Words
                && !other.of(fit.text).trim().contains(' ')
                && fit.is_as_wide(strip, other)
        };
        let below = self.touching(index + 1).filter(|it| it.look != Look::Rule);
        // A whole alphabet spells most titles.
        let could_stand_alone =
            fit.vocabulary.is_small() || self.touching(index + 1).is_some() || index + 1 == self.strips.len();
        (is_like(strip) && (1..3).all(|nth| self.touching(index + nth).is_some_and(is_like)))
            || (fit.vocabulary.spells(strip.of(fit.text))
                && below.map_or(could_stand_alone, |below| fit.is_as_wide(strip, below)))
    }

    /// The rows from `first` on that are rows beyond doubt, or else `first` alone.
    pub fn sample(self, first: usize) -> &'a [Strip] {
        let is_sure = |index: &usize| self.touching(*index).is_some_and(|it| it.look == Look::Cells);
        &self.strips[first.min(self.strips.len())
            ..(first + 1 + (first + 1..).take(SAMPLE).take_while(is_sure).count()).min(self.strips.len())]
    }

    /// `size` is what the header is known to state, and `is_first` means that no grid is above it.
    pub fn height(self, header: &Header, first: usize, size: Option<Size>, is_first: bool) -> Option<Height> {
        if header.is_empty() {
            return None;
        } else if let Some(size) = size {
            return Some(Height { rows: size.rows, is_sure: true });
        }
        // A lone number above the first grid may be the count of cases.
        let sizes = Some(header.sizes()).filter(|_| !is_first || header.numbers().len() > 1)?;
        let rows = &self.strips[first.min(self.strips.len())..(first + 3).min(self.strips.len())];
        let is_row =
            |(nth, row): &(usize, &Strip)| *nth == 0 || (row.gap == Gap::None && row.look == Look::Cells);
        let fits =
            |cols| rows.iter().enumerate().take_while(is_row).any(|(_, &row)| self.fit.has_width(row, cols));
        let sure = sizes.iter().find(|size| size.rows > 0 && fits(size.cols));
        sure.or(sizes.first()).map(|size| Height { rows: size.rows, is_sure: sure.is_some() })
    }

    /// Whether the strip under these rows is another. `is_short` means that their header asks for more.
    pub fn goes_on(self, index: usize, rows: &[Strip], is_short: bool) -> bool {
        let (fit, strip, above) = (self.fit, self.strips[index], rows[rows.len() - 1]);
        match strip.look {
            Look::Cells | Look::Junk => true,
            Look::Numbers
                if fit.is_as_wide(strip, above)
                    && (is_short || self.numbers(index).len() != 2 || above.look == Look::Numbers) =>
            {
                true
            }
            Look::Numbers => {
                let is_inside = || {
                    self.touching(index + 1)
                        .is_some_and(|below| below.look != Look::Words && fit.is_as_wide(below, above))
                };
                let is_like = || {
                    fit.is_row_beside(strip, rows)
                        || (is_inside() && (is_short || fit.shares_digits(strip, above, 1)))
                };
                is_like() && self.sized(index).is_none()
            }
            Look::Words if is_short && strip.is_plain && fit.is_as_wide(strip, above) => true,
            _ => fit.is_row_beside(strip, rows),
        }
    }

    /// Whether the line under some rows is words, or numbers that begin no other case.
    pub fn is_stray(self, index: usize) -> bool {
        let is_header =
            || self.sized(index).is_some_and(|(_, size)| size.numbers.0 < self.numbers(index).len());
        match self.touching(index).map(|strip| strip.look) {
            Some(Look::Numbers) => !self.is_end(index, false, true) && !is_header(),
            look => matches!(look, Some(Look::Words | Look::Decoration)),
        }
    }

    /// The row after the blank lines or comments that begin at `index`.
    pub fn resumption(self, index: usize, rows: &[Strip]) -> Option<usize> {
        let next = (index..self.strips.len())
            .find(|&it| !matches!(self.strips[it].look, Look::Blank | Look::Comment))?;
        let is_header = || self.strips[next].look == Look::Numbers && self.sized(next).is_some();
        let is_row = matches!(self.strips[next].look, Look::Cells | Look::Numbers)
            && self.fit.is_row_beside(self.strips[next], rows);
        (self.strips[next].gap != Gap::Edge && is_row && !is_header()).then_some(next)
    }
}
