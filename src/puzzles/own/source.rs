//! What is asked of whoever holds the puzzle's states.

use crate::cell::Cell;
use crate::search::Failure;

/// Names a state. The start is 0, the goals that are listed follow it, and then each other state as it is met.
pub type Node = u32;

/// It remembers what it has worked out, so asking again is quick and gives the same answer.
pub trait StateSource: Send + Sync {
    /// How many neighbours a state has. Only this may fail, and the others are asked only of what it has met.
    fn expand(&self, node: Node) -> Result<u32, Failure>;
    fn neighbour(&self, node: Node, nth: u32) -> Node;
    /// Finite, and not negative.
    fn cost(&self, node: Node, nth: u32) -> f64;
    fn is_goal(&self, node: Node) -> bool;
    fn estimate(&self, node: Node) -> f64;
    fn label(&self, node: Node) -> String;
    /// Only if there is a grid.
    fn cell(&self, node: Node) -> Cell;
}

/// What the user has given besides the neighbours.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Traits {
    pub has_costs: bool,
    pub has_estimate: bool,
    /// Listed only if every move can be undone.
    pub goals: Vec<u32>,
    /// The symbols of the grid to draw on, row by row. Empty if there is none.
    pub grid: Vec<Vec<String>>,
}
