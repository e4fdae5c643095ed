//! A whole text, outlined into cases. Each case is read only when asked for, so one bad case hides
//! no other and a long file opens at once.

use super::lines::{self, Kind, Line};
use super::sections::{self, Outline, Section};
use super::{Format, Options, ReadError, grid, queries};
use crate::puzzles::{Board, Gadgets, Piece, Puzzle};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

/// The longest text that is read, in bytes of UTF-8.
pub const MOST_BYTES: usize = 64 << 20;

/// What a case was taken for.
#[derive(Clone, Debug)]
pub struct Reading {
    /// `None` if the options gave every symbol its meaning.
    pub format: Option<Format>,
    pub(crate) board: Option<(Arc<Board>, Arc<Gadgets>, Piece)>,
}

/// A text of any number of cases.
pub struct Document<'a> {
    text: Cow<'a, str>,
    options: Options,
    is_garden: bool,
    /// In a garden, one for each case.
    lines: Vec<Line>,
    outline: Outline,
}

impl<'a> Document<'a> {
    /// Finds the cases in a text.
    pub fn new(text: impl Into<Cow<'a, str>>, options: Options) -> Self {
        let text = text.into();
        let is_long = text.len() > MOST_BYTES;
        let is_garden = match options.format {
            Some(format) => format == Format::Garden,
            None => !is_long && options.legend.is_empty() && queries::looks_like_them(&text),
        };
        let (lines, outline) = if is_long {
            (Vec::new(), Outline { fault: Some(ReadError::too_long()), ..Outline::default() })
        } else if is_garden {
            queries::outline(&text)
        } else {
            let mut lines = lines::split(&text, &options);
            let outline = sections::outline(&mut lines, &text);
            (lines, outline)
        };
        let mut document = Self { text, options, is_garden, lines, outline };
        document.join_broken_grids();
        document.outline.fault = document.outline.fault.take().or_else(|| document.check_count());
        document
    }

    /// The text as it was given.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The options it was given.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Whether the cases are garden queries, and not boards.
    pub fn is_garden(&self) -> bool {
        self.is_garden
    }

    /// The number of cases, good and bad.
    pub fn case_count(&self) -> usize {
        if self.is_garden { self.lines.len() } else { self.outline.sections.len() }
    }

    /// A fault of the text as a whole, such as a count that disagrees with the cases.
    pub fn fault(&self) -> Option<&ReadError> {
        self.outline.fault.as_ref()
    }

    /// The numbers of the lines that belong to no case, such as titles.
    pub fn skipped_lines(&self) -> &[usize] {
        &self.outline.skipped
    }

    /// The skipped lines between a case and the one before, and for the last case those below it too.
    pub fn skipped_near(&self, index: usize) -> &[usize] {
        let skipped_up_to = |index: usize| {
            let is_last = index + 1 >= self.case_count();
            let end = if is_last { usize::MAX } else { self.lines[self.span(index).1].number as usize };
            self.outline.skipped.partition_point(|&number| number <= end)
        };
        &self.outline.skipped[index.checked_sub(1).map_or(0, skipped_up_to)..skipped_up_to(index)]
    }

    /// Reads one case, counted from 0.
    ///
    /// # Errors
    /// Where the case is at fault, and why.
    pub fn case(&self, index: usize) -> Result<(Puzzle, Reading), ReadError> {
        if index >= self.case_count() {
            let absent = || {
                ReadError::new(
                    1,
                    1,
                    format!(
                        "there is no case {}: the text has {}",
                        index.saturating_add(1),
                        self.case_count()
                    ),
                )
            };
            Err(self.fault().cloned().unwrap_or_else(absent))
        } else if self.is_garden {
            let query = queries::read(&self.text, self.lines[index], self.options.garden)?;
            Ok((Puzzle::Garden(query), Reading { format: Some(Format::Garden), board: None }))
        } else {
            grid::read(&self.text, &self.lines, &self.outline.sections[index], &self.options)
        }
    }

    /// The bytes of the whole lines that a case takes up, and whether they open with a header.
    pub(crate) fn extent(&self, index: usize) -> (Range<usize>, bool) {
        let (first, last) = self.span(index);
        let has_header = self.outline.sections.get(index).is_some_and(|section| section.header.is_some());
        let end = self.lines[last].end as usize;
        let rest = self.text[end..].find(['\n', '\r']).unwrap_or(self.text.len() - end);
        (self.lines[first].origin as usize..end + rest, has_header)
    }

    /// A case's first and last line.
    fn span(&self, index: usize) -> (usize, usize) {
        self.outline.sections.get(index).map_or((index, index), |Section { header, rows, rules, .. }| {
            (header.map_or(rows.start, |header| header.line), rows.end.max(rules.end) - 1)
        })
    }

    /// Blank lines part cases, unless the parts make sense only as one grid.
    fn join_broken_grids(&mut self) {
        let sections = std::mem::take(&mut self.outline.sections);
        let read = |section: &Section| grid::read(&self.text, &self.lines, section, &self.options);
        for parts in sections.chunk_by(|_, next| next.may_continue) {
            let (first, last) = (&parts[0], &parts[parts.len() - 1]);
            let row_count = parts.iter().map(|part| part.row_count).sum();
            let whole = Section { rows: first.rows.start..last.rows.end, row_count, ..last.clone() };
            let is_placed = self.options.from.is_some() && self.options.to.is_some();
            let is_one = parts.len() > 1
                && (is_placed || parts.iter().take(2).any(|part| read(part).is_err()))
                && (read(&whole).is_ok() || parts.iter().all(|part| read(part).is_err()));
            if is_one {
                let gaps = self.lines[whole.rows.clone()]
                    .iter()
                    .filter(|line| line.kind == Kind::Gap && line.start == line.end);
                self.outline.skipped.extend(gaps.map(|line| line.number as usize));
                self.outline.sections.push(whole);
            } else {
                self.outline.sections.extend_from_slice(parts);
            }
        }
        self.outline.skipped.sort_unstable();
        self.outline.skipped.dedup();
    }

    fn check_count(&self) -> Option<ReadError> {
        let cases = self.case_count();
        let Some((line, count)) = self.outline.count else {
            // A judge's file may be nothing but `0 0`.
            let has_ended =
                self.outline.skipped.is_empty() && self.lines.iter().any(|line| line.kind == Kind::Numbers);
            let message = "there is no puzzle here: expected a grid, or a garden query Px Py Qx Qy";
            return (cases == 0 && !has_ended).then(|| ReadError::new(1, 1, message));
        };
        let is_height =
            |only: &Section| cases == 1 && only.header.is_none() && only.row_count as u64 == count;
        let agrees = count == cases as u64 || self.outline.sections.first().is_some_and(is_height);
        let noun = if self.is_garden { "queries" } else { "cases" };
        (!agrees).then(|| {
            line.error(&self.text, format!("the count says {count} {noun}, but the text has {cases}"))
        })
    }
}

impl ReadError {
    /// The refusal of a text longer than [`MOST_BYTES`].
    pub fn too_long() -> Self {
        Self::new(1, 1, format!("the text is longer than the limit of {} MB", MOST_BYTES >> 20))
    }
}
