//! What a puzzle tells the searches.

use super::cost::Cost;
use std::hash::Hash;

/// A state's moves are numbered from 0, in the order they are tried.
pub type Move = u32;

/// Why a state's moves could not be tried. It ends the search.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Where one move leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Successor<State> {
    /// Which move.
    pub by: Move,
    /// The state at its other end.
    pub state: State,
    /// Breadth-first search takes no notice of it.
    pub cost: Cost,
}

impl<State> Successor<State> {
    /// A move that costs 1.
    pub fn new(by: Move, state: State) -> Self {
        Self { by, state, cost: Cost::ONE }
    }
}

/// The rules of a puzzle. The crate's front page has an example.
///
/// Give the moves through [`move_count`](Self::move_count) and [`apply`](Self::apply), or through
/// [`successors`](Self::successors) if they have costs, are many, or can fail.
pub trait Rules {
    /// One position of the puzzle.
    type State: Copy + Eq + Hash;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Any more states that are at distance 0. None may be given twice.
    fn other_starts(&self) -> Vec<Self::State> {
        Vec::new()
    }

    /// Whether `state` wins.
    fn is_goal(&self, state: Self::State) -> bool;

    /// How many moves to try from `state`.
    ///
    /// # Panics
    /// By default, so that rules with no moves are not taken for an impossible puzzle.
    fn move_count(&self, _state: Self::State) -> u8 {
        panic!("rules need either move_count and apply, or successors")
    }

    /// Where move number `by` leads, or `None` if it is not allowed.
    fn apply(&self, _state: Self::State, _by: u8) -> Option<Self::State> {
        None
    }

    /// Appends where each allowed move leads, in order.
    ///
    /// # Errors
    /// Any error ends the search as [`Failed`](super::Outcome::Failed).
    fn successors(&self, state: Self::State, found: &mut Vec<Successor<Self::State>>) -> Result<(), Failure> {
        let successor = |by: u8| Some(Successor::new(by.into(), self.apply(state, by)?));
        found.extend((0..self.move_count(state)).filter_map(successor));
        Ok(())
    }

    /// A cost that no route from `state` to a goal is cheaper than.
    fn heuristic(&self, _state: Self::State) -> Cost {
        Cost::ZERO
    }

    /// Every state that wins, for a search that also goes back from them.
    fn goals(&self) -> Vec<Self::State> {
        Vec::new()
    }
}
