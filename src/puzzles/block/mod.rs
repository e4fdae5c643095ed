//! The rolling block (Bloxorz), with its switches, bridges and split tiles.

mod map;
mod motion;
mod rules;
mod search;
mod state;
mod switches;
mod view;
mod words;

pub(super) use rules::bears;
pub(super) use state::rolled;
pub use switches::RuleIndex;
pub use view::Block;
