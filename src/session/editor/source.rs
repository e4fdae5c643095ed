//! What the text was taken for, as the page tells it.

use super::choices::Choices;
use super::loading::Loaded;
use crate::prose::counted;
use crate::puzzles::Piece;
use crate::puzzles::garden::Garden;
use crate::read::{Format, Need};
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Source {
    /// Counts the changes to the text.
    pub revision: u32,
    /// Counts those, and each time that the text or a case has been read.
    pub generation: u32,
    /// Tells apart the texts that have been opened. Undo may return to an earlier one.
    pub text_id: u32,
    pub choices: Choices,
    /// The format that a rule line gives.
    pub format: Option<Format>,
    pub garden: Option<Garden>,
    pub piece: Option<Piece>,
    pub read_as: Option<String>,
    pub skipped: Option<String>,
    pub case: usize,
    /// The line on which the case begins, if there are several.
    pub case_line: Option<usize>,
    pub case_count: usize,
    pub answered: usize,
    pub bad_cases: usize,
    pub error: Option<TextError>,
    /// Whether there is a question that could be asked about the case.
    pub can_ask: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TextError {
    pub line: usize,
    pub column: usize,
    pub message: String,
    /// What the reader could be told, in place of a change to the grid.
    pub need: Option<Need>,
}

impl Source {
    /// The part that follows from what was read.
    pub(super) fn of(loaded: &Loaded, title: Option<&'static str>) -> Self {
        let (case_count, (named, more)) = (loaded.document.case_count(), &loaded.skipped);
        let title = loaded
            .reading
            .as_ref()
            .map(|it| title.or(it.format.map(Format::title)).unwrap_or("your own legend"));
        let skipped = (!named.is_empty()).then(|| {
            let numbers: Vec<String> = named.iter().map(usize::to_string).collect();
            let more = if *more > 0 { format!(" and {more} more") } else { String::new() };
            format!("Skipped line{} {}{more}", if named.len() == 1 { "" } else { "s" }, numbers.join(", "))
        });
        let (piece, error) = (loaded.reading.as_ref().and_then(|it| it.piece), loaded.error.as_ref());
        Self {
            format: loaded.format,
            garden: loaded.garden,
            piece,
            read_as: title.map(|title| format!("{title}, {}", counted(case_count as u64, "case"))),
            skipped,
            case_line: loaded.case_line,
            case_count,
            error: error.map(|it| TextError {
                line: it.line,
                column: it.column,
                message: it.message.clone(),
                need: it.need,
            }),
            can_ask: piece.is_some() || error.is_some_and(|it| it.need.is_some()),
            ..Self::default()
        }
    }
}
