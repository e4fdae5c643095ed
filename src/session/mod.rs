//! The page with the browser left out: one open text, its searches, and all that a viewer does with them.
//!
//! Each part owns its state and knows none of the others. [`Session`] holds them and passes events
//! between them (`state`). The other files here each add one face to it: what comes in (`input`, `transport`,
//! `searches`, `predict`, `additions`), what goes out (`report`, `conclusion`, `pane_rows`, `scene`, `stage`,
//! `filming`), and `link`, which does both.

mod additions;
mod clock;
mod conclusion;
#[cfg(test)]
mod digests;
mod editor;
mod events;
mod filming;
#[cfg(test)]
mod frog;
mod input;
mod link;
mod pane;
mod pane_rows;
mod panes;
mod pointer;
mod predict;
mod report;
mod rulers;
mod scenarios;
mod scene;
mod searches;
mod stage;
mod state;
#[cfg(test)]
mod tests;
mod tiling;
mod tool;
mod transport;
mod viewport;

pub use clock::{Stride, Track};
pub use editor::{CaseRow, Choices};
pub use events::{StateRecord, TurnRecord};
pub use link::StoredView;
pub use pane::{Contender, Explainer, Playback, StateRow, Until, Views};
pub use pane_rows::SearchChoices;
pub use report::Report;
pub use rulers::Rulers;
pub use scenarios::ScenarioRow;
pub use stage::PlacedPicture;
pub use state::Session;
pub use tool::{Mode, PlayKey};
