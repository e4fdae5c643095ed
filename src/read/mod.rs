//! Text to puzzles, with errors that carry a line and a column. docs/formats.md has the formats.
//!
//! A grid passes through `dress` (source code and Markdown come off), `lines` (what each line is),
//! `sections` (which lines make a case), `cells` (rows to symbols), `legend` (symbols to meanings)
//! and `grid` (the board).

mod cells;
mod document;
mod dress;
mod error;
mod grid;
mod legend;
mod lines;
mod options;
mod queries;
mod reclaim;
mod rules;
mod sections;
mod words;
mod write;

pub use document::{Document, MOST_BYTES, Reading};
pub(crate) use error::quote;
pub use error::{Need, ReadError, Symbol};
pub(crate) use lines::physical_lines;
pub use options::{Format, Options, Role};
pub(crate) use words::reads_as_words;
pub use write::write_board;
