//! What the second stage finds: the grids of a text, and a role for every strip.

use super::header::Header;
use crate::read::error::{TextFault, quote};
use crate::read::strip::{LineRole, Strip};
use std::ops::Range;

/// How a section is tied to the one before. Their symbols may yet show that the two are one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    None,
    /// Neither has a header, and only blank lines part them.
    Gap,
    /// Neither has a header, and one line of words touches both.
    Title,
    /// It goes on past the height that the other's header states.
    Surplus,
}

/// An optional header, rows, and the rule lines under them, as a range of strips.
#[derive(Clone, Copy, Debug)]
pub struct Section {
    pub start: u32,
    pub end: u32,
    pub link: Link,
}

impl Section {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Why a strip has no place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NotARow,
    Junk,
    PartedRule,
    RuleInHeader,
    NoHeader,
}

/// A strip that keeps a case from being answered.
#[derive(Clone, Copy, Debug)]
pub struct Flaw {
    /// Any strip of that case.
    pub owner: u32,
    pub at: u32,
    pub cause: Cause,
}

impl Flaw {
    pub fn fault(self, text: &str, strips: &[Strip]) -> TextFault {
        let strip = strips[self.at as usize];
        let line = quote(strip.of(text).trim());
        let message = match self.cause {
            Cause::NotARow => format!("expected a row of the grid, but found {line}"),
            Cause::Junk => format!("expected a row in quotes or brackets, but found {line}"),
            Cause::PartedRule => "a title or “0 0” parts this rule line from the grid above it: \
                put it straight under the grid that it is for"
                .into(),
            Cause::RuleInHeader => "rule lines go below the grid, not above it".into(),
            Cause::NoHeader => format!(
                "the case above is complete, so expected a header with the next one's rows and columns, but found {line}"
            ),
        };
        TextFault::new(strip.offset(text), message)
    }
}

#[derive(Default)]
pub struct Outline {
    /// One for each strip.
    pub roles: Vec<LineRole>,
    pub sections: Vec<Section>,
    pub flaws: Vec<Flaw>,
}

impl Outline {
    /// The strips of `range` that have this role.
    pub fn with_role<'a>(
        &'a self,
        strips: &'a [Strip],
        range: Range<usize>,
        role: LineRole,
    ) -> impl DoubleEndedIterator<Item = Strip> + Clone + 'a {
        strips[range.clone()].iter().zip(&self.roles[range]).filter(move |it| *it.1 == role).map(|it| *it.0)
    }

    /// The index of a section's first row, or its end if it has none.
    pub fn first_row(&self, section: Section) -> usize {
        section.range().find(|&index| self.roles[index] == LineRole::Row).unwrap_or(section.end as usize)
    }

    pub fn header(&self, text: &str, strips: &[Strip], section: Section) -> Header {
        Header::of(
            text,
            self.with_role(strips, section.start as usize..self.first_row(section), LineRole::Header),
        )
    }

    /// Marks a strip as an error of the case that holds `owner`.
    pub fn add_flaw(&mut self, owner: usize, at: usize, cause: Cause) {
        self.roles[at] = LineRole::Error;
        if self.flaws.last().is_none_or(|last| last.owner as usize != owner) {
            self.flaws.push(Flaw { owner: owner as u32, at: at as u32, cause });
        }
    }
}
