//! What each line of a text was taken for, and which lines a case has.

use super::document::Document;
use super::position::{physical_lines, span};
use super::strip::LineRole;
use std::ops::Range;

impl Document<'_> {
    /// The number and the role of each line from `first` on, counted from 1.
    pub fn roles(&self, first: usize) -> impl Iterator<Item = (usize, LineRole)> {
        let start = if first > 1 { self.positions.line_start(self.text(), first) } else { 0 };
        let (strips, rest) = (&self.unwrapped.strips, &self.text()[start..]);
        let mut next = strips.partition_point(|strip| strip.range().end <= start);
        physical_lines(rest).map(move |(nth, line)| {
            let range = span(self.text(), line);
            next += strips[next..].iter().take_while(|strip| strip.range().end <= range.start).count();
            let on_line = strips[next..]
                .iter()
                .zip(&self.outline.roles[next..])
                .take_while(|it| it.0.range().start < range.end);
            let unplaced = if line.trim().is_empty() { LineRole::Blank } else { LineRole::Skipped };
            (first.max(1) + nth - 1, on_line.map(|it| *it.1).max().unwrap_or(unplaced))
        })
    }

    /// The numbers of the lines that belong to no case, such as titles.
    pub fn skipped_lines(&self) -> impl Iterator<Item = usize> {
        self.roles(1).filter(|it| it.1 == LineRole::Skipped).map(|it| it.0)
    }

    /// The skipped lines between a case and the one before, and for the last case those below it too.
    pub fn skipped_near(&self, index: usize) -> Vec<usize> {
        let last_line = |index: usize| {
            if index + 1 >= self.case_count() { usize::MAX } else { self.lines_of(index).end - 1 }
        };
        let (first, last) = (index.checked_sub(1).map_or(0, last_line).saturating_add(1), last_line(index));
        let lines = (first <= last && first < usize::MAX).then(|| self.roles(first)).into_iter().flatten();
        lines.take_while(|it| it.0 <= last).filter(|it| it.1 == LineRole::Skipped).map(|it| it.0).collect()
    }

    /// The numbers of the lines from a case's header to its last rule line.
    ///
    /// # Panics
    /// If there is no such case.
    pub fn lines_of(&self, index: usize) -> Range<usize> {
        let (Range { start, end }, line) =
            (self.extent(index), |offset| self.positions.of(self.text(), offset).line as usize);
        line(start)..line(end) + 1
    }

    /// The bytes from a case's header to its last rule line.
    pub(crate) fn extent(&self, index: usize) -> Range<usize> {
        let section = self.section(index);
        let is_own = |index: &usize| {
            matches!(self.outline.roles[*index], LineRole::Header | LineRole::Row | LineRole::Error)
        };
        let first = section.range().find(is_own).unwrap_or(section.start as usize);
        let last = section
            .range()
            .rfind(|index| is_own(index) || self.outline.roles[*index] == LineRole::Rule)
            .unwrap_or(first);
        self.unwrapped.strips[first].range().start..self.unwrapped.strips[last].range().end
    }
}
