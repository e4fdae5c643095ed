//! Why a text cannot be read, and where.

use super::position::{LineColumn, Positions, physical_lines, span};
use super::symbol::is_invisible;

/// A fault in a text.
#[derive(Clone, Debug, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The cause.
    pub message: String,
    /// What a rule line could supply, so that the text is read as it stands.
    pub need: Option<Need>,
}

/// What a reader has to be told. [`Document::question`](super::Document::question) has the choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Need {
    /// What the grid's symbols mean.
    Symbols,
    /// Where the start or the goal is.
    Ends,
}

impl ReadError {
    pub(crate) fn new(line: usize, column: usize, message: impl Into<String>) -> Self {
        Self { line, column, message: message.into(), need: None }
    }

    /// A fault at `part`, which is a slice of `lines`. The first of those has the number `first`.
    pub(crate) fn within(first: usize, lines: &str, part: &str, message: impl Into<String>) -> Self {
        let (nth, before) = physical_lines(&lines[..span(lines, part).start]).last().unwrap_or((1, ""));
        Self::new(first + nth - 1, before.chars().count() + 1, message)
    }
}

/// A [`ReadError`] whose place is still a byte of the text. The stages work in bytes alone.
#[derive(Clone, Debug)]
pub struct TextFault {
    pub offset: usize,
    pub message: String,
    pub need: Option<Need>,
}

impl TextFault {
    pub fn new(offset: usize, message: impl Into<String>) -> Self {
        Self { offset, message: message.into(), need: None }
    }

    /// A fault at `part`, which is a slice of `text`.
    pub fn at(text: &str, part: &str, message: impl Into<String>) -> Self {
        Self::new(span(text, part).start, message)
    }

    pub fn needing(self, need: Need) -> Self {
        Self { need: Some(need), ..self }
    }

    pub fn located(self, text: &str, positions: &Positions) -> ReadError {
        let LineColumn { line, column } = match self.offset {
            0 => LineColumn { line: 1, column: 1 },
            offset => positions.of(text, offset),
        };
        ReadError { need: self.need, ..ReadError::new(line as usize, column as usize, self.message) }
    }
}

/// Someone's text with nothing left in it that a terminal would act on, or that a reader would miss.
pub fn escape(text: &str) -> String {
    let shown = |c: char| if is_invisible(c) { c.escape_unicode().to_string() } else { c.into() };
    text.chars().map(shown).collect()
}

/// Someone's text in quotes, escaped and short enough for a message.
pub fn quote(text: &str) -> String {
    const MOST: usize = 24;
    let kept = &text[..text.char_indices().nth(MOST).map_or(text.len(), |(at, _)| at)];
    format!("“{}{}”", escape(kept), if kept.len() < text.len() { "…" } else { "" })
}
