//! The page with the browser left out: one open text, its searches, and all that a viewer does with them.
//!
//! Each part owns its state and knows none of the others. [`Session`] holds them and passes events
//! between them; `input`, `link`, `scene` and `report` are its four faces, and
//! `searches`, `predict` and `stage` are those faces' parts for choosing, quizzing and racing searches.

mod clock;
#[cfg(test)]
mod digests;
mod editor;
mod events;
#[cfg(test)]
mod frog;
mod frontier;
mod input;
mod link;
mod pane;
mod pane_rows;
mod panes;
mod pointer;
mod predict;
mod report;
mod scenarios;
mod scene;
mod searches;
mod stage;
mod tiling;
pub use scenarios::ScenarioRow;
mod state;
#[cfg(test)]
mod tests;
mod tool;
mod viewport;

pub use clock::{Stride, Track};
pub use editor::{CaseRow, Choices};
pub use events::{StateRecord, TurnRecord};
pub use link::StoredView;
pub use pane::{Contender, Explainer, Playback, StateRow, Until, Views};
pub use pane_rows::SearchChoices;
pub use report::Report;
pub use scene::Rulers;
pub use stage::Placed;
pub use state::Session;
pub use tool::{Key, Mode};
