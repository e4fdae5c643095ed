//! How a puzzle is searched.

use super::state::AnyState;
use super::state_run::StateRun;

pub trait Searchable {
    /// A search from these states, in whichever space suits the puzzle best.
    fn search(&self, starts: &[AnyState]) -> Box<dyn StateRun>;

    /// A search from the goals that ends at `to`, if every move can be undone.
    fn search_backwards(&self, _to: AnyState) -> Option<Box<dyn StateRun>> {
        None
    }
}
