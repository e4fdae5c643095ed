//! Text to puzzles, with errors that carry a line and a column. docs/formats.md has the formats.
//!
//! A grid passes through stages, and none goes back on an earlier one:
//!
//! | Stage | Its job |
//! | --- | --- |
//! | `unwrap` | takes off code and markup, leaving strips of text |
//! | `shape` | finds the grids by their shape, and gives each strip a role |
//! | `cases` | joins the parts of a grid that blank lines divide |
//! | `cells` | cuts a case's rows into symbols |
//! | `meaning` | applies rule lines and legends |
//! | `build` | makes the board |
//!
//! `document` runs the first three on the whole text, and `reading` the rest on one case.

mod amend;
mod binary;
mod bitmap;
mod build;
mod bytes;
mod cases;
mod cells;
mod document;
mod error;
mod even;
mod legend;
mod lines;
mod meaning;
mod modifiers;
mod position;
mod queries;
mod question;
mod reading;
mod rewrite;
mod rules;
mod scenarios;
mod shape;
mod strip;
mod symbol;
mod unwrap;
mod upgrade;
mod words;
mod write;

pub(crate) use amend::Reach;
pub(crate) use binary::refusal as binary_refusal;
pub(crate) use bitmap::{Bitmap, Tracing};
pub use document::Document;
pub(crate) use document::MOST_BYTES;
#[cfg(feature = "command")]
pub(crate) use error::escape;
pub(crate) use error::quote;
pub use error::{Need, ReadError};
pub use legend::{Format, Role};
pub(crate) use position::{physical_lines, span};
pub use question::{Offer, Question, Symbol};
pub use reading::Reading;
pub(crate) use rewrite::Answers;
pub use rules::Options;
pub(crate) use rules::{RULE_HELP, Rule, RuleHelp, given_rule};
pub(crate) use scenarios::{Scenario, are_scenarios, read_scenarios};
pub use strip::LineRole;
pub(crate) use symbol::{normal, whole_number};
pub(crate) use upgrade::upgrade;
pub(crate) use words::{announces_answers, is_fence, reads_as_words};
pub(crate) use write::write_board;
