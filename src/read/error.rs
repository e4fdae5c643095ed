//! Why a text cannot be read, where, and what a person could supply to mend it.

use super::{Reading, Role};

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
    /// What would let the text be read as it stands.
    pub need: Option<Box<Need>>,
}

/// Something that [`Options`](super::Options) can supply.
#[derive(Clone, Debug)]
pub enum Need {
    /// A meaning for each of these symbols.
    Legend(Vec<Symbol>),
    /// A start or a goal for this board.
    Placing(Reading),
}

/// One of a grid's symbols.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Symbol {
    /// As `Options::legend` spells it.
    pub name: String,
    /// Its meaning, if the options or a nearly matching legend give one.
    pub role: Option<Role>,
}

impl ReadError {
    pub(crate) fn new(line: usize, column: usize, message: impl Into<String>) -> Self {
        Self { line, column, message: message.into(), need: None }
    }

    /// A fault at `part`, which is a slice of `whole_line`.
    pub(crate) fn within(line: usize, whole_line: &str, part: &str, message: impl Into<String>) -> Self {
        Self::new(line, whole_line[..offset_in(whole_line, part)].chars().count() + 1, message)
    }

    pub(super) fn needing(self, need: Need) -> Self {
        Self { need: Some(Box::new(need)), ..self }
    }
}

/// Where `part`, a slice of `whole`, begins in it.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Someone's text, short enough for a message and with nothing that a terminal would act on.
pub(crate) fn quote(text: &str) -> String {
    const MOST: usize = 24;
    let mut quoted = String::from('“');
    for symbol in text.chars().take(MOST) {
        match symbol {
            '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{feff}'
            | '\0'..' '
            | '\u{7f}'..='\u{9f}' => {
                quoted.extend(symbol.escape_unicode());
            }
            _ => quoted.push(symbol),
        }
    }
    quoted + if text.chars().nth(MOST).is_some() { "…”" } else { "”" }
}
