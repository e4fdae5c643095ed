//! Rows whose cells are one byte each, with the same gap between each two: `a b`, `a,b` or `"a", "b"`.
//!
//! Nearly every large grid that is not packed is written so, and its cells can be picked out with no cutting.

use super::bytes::{between, equal};
use crate::lanes::{LANES, lanes};
use wide::u8x16;

/// A shorter row is cut like any other.
const LEAST_CELLS: usize = 8;

#[derive(Clone, Copy)]
pub struct Even<'a> {
    /// From the first cell to the last.
    bytes: &'a [u8],
    /// From one cell to the next.
    period: usize,
    /// The length of the quote that is on each side of every cell.
    quote: usize,
    /// What is in a gap besides quotes and spaces, or else a space.
    pub separator: char,
}

/// Sets the lanes that could be a cell in any layout, and could be nothing else.
#[inline(always)]
fn are_cells(it: u8x16) -> u8x16 {
    let quotes = equal(it, b'"') | between(it, b'\'', b')') | equal(it, b'`');
    let others = equal(it, b',') | equal(it, b';') | between(it, b'[', b']') | between(it, b'{', b'}');
    between(it, b'!', b'~') & !(quotes | others)
}

impl<'a> Even<'a> {
    /// A row that is nothing else, but for spaces round it.
    fn row(row: &'a str) -> Option<Self> {
        let row = row.trim_matches(' ');
        Self::opening(row).filter(|even| even.len() == row.len())
    }

    /// A whole row with no quotes.
    pub fn bare(row: &'a str) -> Option<Self> {
        Self::row(row).filter(|even| even.quote == 0)
    }

    /// All that is between a list's brackets.
    pub fn list(row: &'a str) -> Option<Self> {
        Self::row(row).filter(|even| even.separator == ',')
    }

    /// As many such cells as the text begins with.
    pub fn opening(text: &'a str) -> Option<Self> {
        let quote = text.get(..usize::from(text.starts_with(['"', '\''])))?;
        let bytes = &text.as_bytes()[quote.len()..];
        let cell_lanes = are_cells(lanes(bytes, 0, 0));
        let head = cell_lanes.to_bitmask();
        let period = 1 + (head >> 1).trailing_zeros() as usize;
        let gap = text
            .get(quote.len() + 1..quote.len() + period)
            .filter(|_| head & 1 == 1 && (2..LANES).contains(&period))?;
        let separator = match (gap.strip_prefix(quote)?.strip_suffix(quote)?.trim_matches(' '), quote) {
            (",", _) => ',',
            ("", "") => ' ',
            (only @ (";" | "|" | "\t"), "") => only.chars().next()?,
            _ => return None,
        };
        // With whole periods in a step, the cells stay in their lanes.
        let (mut at, step) = (0, LANES / period * period);
        let length = loop {
            let (here, next) = (lanes(bytes, at, 0), lanes(bytes, at + period, 0));
            // The padding repeats too, but only after a cell has met it.
            let repeats = (here.simd_eq(next) | (cell_lanes & are_cells(next))).to_bitmask();
            if repeats != 0xffff {
                break at + period + repeats.trailing_ones() as usize;
            }
            at += step;
        };
        let cells = (length - quote.len()).div_ceil(period);
        let bytes = &bytes[..=(cells - 1) * period];
        (cells >= LEAST_CELLS).then_some(Self { bytes, period, quote: quote.len(), separator })
    }

    /// In bytes, with the outer quotes.
    pub fn len(self) -> usize {
        self.bytes.len() + 2 * self.quote
    }

    pub fn count(self) -> usize {
        self.bytes.len().div_ceil(self.period)
    }

    /// The bytes that all but the last `kept` cells take, with their gaps.
    pub fn len_before_last(self, kept: usize) -> usize {
        (self.count() - kept) * self.period
    }

    pub fn cells(self) -> Vec<u8> {
        let mut cells = vec![self.bytes[self.bytes.len() - 1]; self.count()];
        for (cell, with_gap) in cells.iter_mut().zip(self.bytes.chunks_exact(self.period)) {
            *cell = with_gap[0];
        }
        cells
    }
}
