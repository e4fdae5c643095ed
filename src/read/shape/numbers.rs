//! What lines of numbers turn out to be: a header, the first rows of a matrix, answers, or the end of the input.

use super::ahead::Ahead;
use super::fit::EVERY_WAY;
use super::header::{Header, Size};
use crate::read::strip::{Gap, Look, Strip};
use crate::read::symbol::{integer, narrow};
use crate::read::words::{fields, is_separator};
use std::ops::Range;

/// A count, a size on two lines and two ends on two lines each, or a matrix's first rows.
const MOST_LINES: usize = 7;
/// If this many rows and the last are as wide as some numbers say, those are the header. To measure all the rows of
/// a large board would hold up the page, and a wrong one is found when it is cut.
const MOST_MEASURED: usize = 64;

/// Where a header ends.
pub enum HeaderEnd {
    /// The index of the first row. It is the first line of numbers itself if there is no header.
    Rows(usize),
    /// No rows follow. This is the index after its last line.
    Nothing(usize),
}

impl Ahead<'_> {
    /// If the numbers from `start` hold the size of the rows below them, the first row and that size.
    pub fn sized(self, start: usize) -> Option<(usize, Size)> {
        let mut header = Header::default();
        for index in start..self.strips.len().min(start + 4 * MOST_LINES) {
            if let Some(size) = header.sizes().into_iter().find(|&size| self.is_filled(index, size)) {
                return Some((index, size));
            }
            let strip = self.strips[index];
            let is_spelled =
                || self.fit.fields(strip) > 2 && self.fit.vocabulary.spells(strip.of(self.fit.text));
            match strip.look {
                Look::Numbers
                    if is_spelled()
                        && self
                            .touching(index + 1)
                            .is_some_and(|below| self.fit.is_as_wide(strip, below)) =>
                {
                    break;
                }
                Look::Numbers if header.lines.len() < MOST_LINES => header.lines.push(self.numbers(index)),
                Look::Numbers | Look::Cells | Look::Junk => break,
                _ => {}
            }
        }
        None
    }

    /// Whether rows of this size begin at `first`.
    fn is_filled(self, first: usize, Size { rows, cols, .. }: Size) -> bool {
        let top = self.strips[first];
        let row = |index: usize| {
            if index == first { Some(top) } else { self.touching(index) }.filter(|it| it.look != Look::Rule)
        };
        let widths = |index: usize, ways| row(index).map_or(0, |row| self.fit.widths_of(row, cols, ways));
        let shared = |mut rows: Range<usize>| {
            let middle = first + MOST_MEASURED..rows.end - 1;
            rows.try_fold(EVERY_WAY, |ways, index| match row(index) {
                Some(row) if row.look == Look::Cells && middle.contains(&index) => Some(ways),
                _ => Some(widths(index, ways)).filter(|&it| it != 0),
            })
        };
        let end = first.saturating_add(rows.clamp(0, self.strips.len() as i64) as usize);
        // In a grid two wide, the next case's header is as wide as a row.
        let opens_next = || self.numbers(end).contains(&cols) && cols == 2 || self.numbers(end) == [0, 0];
        let is_title =
            |index: usize| self.look(index) == Some(Look::Words) && self.strips[index].look != top.look;
        rows.min(cols) > 0
            && rows.max(cols) > 1
            && (self.numbers(end - 1) != [0, 0] || top.of(self.fit.text).contains(char::is_numeric))
            && shared(first..end).is_some_and(|ways| widths(end, ways) == 0 || opens_next() || is_title(end))
            && !(rows == 1 && top.look == Look::Words && self.look(end) == Some(Look::Cells))
    }

    /// If these lines of numbers are a size that has lost its rows and then the next case's `size`, the line of that.
    pub fn later_header(self, lines: &[usize], size: Size) -> Option<usize> {
        let pairs: Vec<Vec<i64>> =
            lines.iter().map(|&line| self.numbers(line)).filter(|it| it.len() == 2).collect();
        let holds = |line: usize| {
            [[size.rows, size.cols], [size.cols, size.rows]].iter().any(|it| self.numbers(line) == it)
        };
        // The ends may come before the size, and after it the goal is often the same two numbers.
        let is_cell = |pair: &[i64]| pair.iter().all(|it| (0..=size.rows.max(size.cols)).contains(it));
        let has_ends = pairs.len() == 3 && is_cell(&pairs[0]) && is_cell(&pairs[1]);
        lines.last().copied().filter(|&last| pairs.len() > 1 && holds(last) && !has_ends)
    }

    /// Where the rows begin below numbers that hold no size. A count or a size may have a title under it.
    /// Only where no header has come may a matrix be as narrow as one.
    pub fn opening(self, start: usize, is_first: bool, follows_header: bool) -> HeaderEnd {
        let passes_titles = is_first || self.numbers(start).len() == 2;
        let is_passed = |look: Look| {
            matches!(look, Look::Blank | Look::Comment | Look::Decoration | Look::Rule)
                || (passes_titles && look == Look::Words)
        };
        let solid = (start..self.strips.len())
            .take(4 * MOST_LINES)
            .filter(|&index| !is_passed(self.strips[index].look));
        let lines: Vec<usize> = solid
            .clone()
            .take_while(|&index| self.look(index) == Some(Look::Numbers))
            .take(MOST_LINES)
            .collect();
        let is_wide = |index: usize| self.fit.cells(self.strips[index]) > 2;
        let goes_on = |index: usize| {
            let next = self
                .strips
                .get(index + 1)
                .filter(|it| it.gap != Gap::Edge && matches!(it.look, Look::Numbers | Look::Cells));
            next.is_some_and(|&next| self.fit.is_as_wide(self.strips[index], next))
        };
        let cells = solid
            .clone()
            .nth(lines.len())
            .filter(|&index| matches!(self.strips[index].look, Look::Cells | Look::Junk));
        // Without rows of symbols below them, only the numbers down to the first title belong together.
        let together = lines
            .iter()
            .copied()
            .take_while(|&index| (start..index).all(|it| self.look(it) != Some(Look::Words)));
        let last = together.last().unwrap_or(start);
        let could_be_narrow = !follows_header
            && (lines.len() > 1 || self.fit.vocabulary.spells(self.strips[start].of(self.fit.text)));
        let first = (lines.iter().copied().find(|&index| is_wide(index) && goes_on(index)))
            .or(cells)
            .or(lines.last().copied().filter(|&index| is_wide(index) && (is_first || index == last)))
            .or(Some(last).filter(|&index| could_be_narrow && (index == start || goes_on(index - 1))));
        let Some(mut first) = first else { return HeaderEnd::Nothing(last + 1) };
        // Where cases have headers, two numbers at the top are this one's.
        let (rows, top) =
            ([self.strips[first]], start + usize::from(follows_header && self.numbers(start).len() == 2));
        while first > top
            && matches!(self.strips[first - 1].look, Look::Numbers | Look::Blank)
            && self.strips[first].gap != Gap::Edge
            && self.fit.is_row_beside(self.strips[first - 1], &rows)
            && (self.strips[first - 1].look == Look::Numbers || self.strips[first].gap == Gap::None)
        {
            first -= 1;
        }
        HeaderEnd::Rows(first)
    }

    /// Whether a line is `0 0`, or after a header `-1 -1` or any other line of a few zeros.
    pub fn is_end(self, index: usize, is_first: bool, follows_header: bool) -> bool {
        let zeros = self.numbers(index);
        let is_digits =
            |strip: Strip| fields(strip.of(self.fit.text)).all(|cell| cell.chars().nth(1).is_none());
        let opens_matrix = || {
            self.touching(index + 1)
                .is_some_and(|next| self.fit.is_as_wide(self.strips[index], next) && is_digits(next))
        };
        let is_end = if follows_header {
            zeros.len() == 2
                || (zeros.len() <= 3 && !opens_matrix() && self.look(index + 1) != Some(Look::Cells))
        } else {
            zeros.len() == 2 && !opens_matrix() && !(is_first && self.sized(index).is_some())
        };
        (follows_header && zeros == [-1, -1])
            || is_end
                && !zeros.is_empty()
                && is_digits(self.strips[index])
                && zeros.iter().all(|&number| number == 0)
    }

    /// The end of the four numbers under a grid that could be its start and goal, if they come next.
    pub fn footer(self, start: usize, row: Strip) -> Option<usize> {
        let lines = [[4].as_slice(), &[2, 2]].into_iter().find(|counts| {
            counts.iter().enumerate().all(|(nth, &count)| self.numbers(start + nth).len() == count)
        })?;
        let end = start + lines.len();
        let is_last =
            self.touching(end).is_none_or(|next| matches!(next.look, Look::Words | Look::Rule | Look::Blank));
        (is_last
            && self.numbers(start + 1) != [0, 0]
            && !self.fit.is_as_wide(self.strips[start], row)
            && self.sized(start).is_none())
        .then_some(end)
    }

    /// The end of the expected answers that begin here, under a title. One that announces them may have a
    /// route or a table under it, and any other only small numbers.
    pub fn answers(self, start: usize, is_announced: bool) -> Option<usize> {
        let is_answer = |strip: Strip| {
            let line = strip.of(self.fit.text).trim();
            let is_in = |symbols: &str| line.chars().all(|c| is_separator(c) || symbols.contains(narrow(c)));
            if is_announced {
                strip.look != Look::Blank
                    && (is_in("0123456789-.") && line.contains(char::is_numeric) || is_in("UDLRS"))
            } else {
                integer(line).is_some()
                    && strip.look == Look::Numbers
                    && !(line.len() > 2 && (self.fit.vocabulary.spells(line) || is_in("01")))
            }
        };
        let is_next = |&index: &usize| {
            if index == start { Some(self.strips[start]) } else { self.touching(index) }
                .is_some_and(is_answer)
        };
        let end = (start..self.strips.len()).take_while(is_next).last()? + 1;
        let is_alone =
            self.touching(end).is_none_or(|next| !matches!(next.look, Look::Cells | Look::Numbers));
        (is_alone && (self.look(start) != Some(Look::Numbers) || self.sized(start).is_none())).then_some(end)
    }
}
