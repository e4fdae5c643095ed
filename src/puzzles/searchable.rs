//! How a puzzle is searched.

use super::answer::{Answer, Unanswered};
use super::state::AnyState;
use super::state_run::StateRun;
use crate::search::{Cost, Heuristic, Plan};
use crate::work::Task;

/// Work towards an answer that leaves no trace.
pub type Answering = Task<Result<Answer, Unanswered>>;

/// A search that leaves no trace, and may find that the puzzle is too much for it.
pub type Sprint = Task<Sprinted>;

#[derive(Clone, Copy)]
pub enum Sprinted {
    Reached(Cost),
    Impossible,
    GaveUp,
}

pub trait Searchable {
    /// A search from these states, in whichever space suits the puzzle and the plan best.
    fn search_by(&self, starts: &[AnyState], plan: &Plan) -> Box<dyn StateRun>;

    /// The best answer from these states, if there is a quicker way to it than any search that can be stepped.
    fn answer_alone(&self, _starts: &[AnyState]) -> Option<Answering> {
        None
    }

    /// A try at the cost that [`search_by`](Self::search_by) would come to, if that can be had much sooner.
    fn sprint(&self, _starts: &[AnyState], _plan: &Plan) -> Option<Sprint> {
        None
    }

    /// A search from the goals that ends at `to`, if every move can be undone.
    fn search_backwards(&self, _to: AnyState) -> Option<Box<dyn StateRun>> {
        None
    }

    /// What keeps a search from going back from the goal, such as "with keys, which cannot be put back".
    fn one_way(&self) -> Option<&'static str> {
        Some("on this puzzle")
    }

    /// The part of a state's setting that outlasts a move, such as the bridges or the keys, if it has one.
    fn holdings(&self, _state: AnyState) -> Option<u64> {
        None
    }

    fn estimate(&self, _heuristic: Heuristic) -> Estimate {
        Estimate::NONE
    }
}

/// What a choice of estimate comes to under a puzzle's rules.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub name: &'static str,
    /// The most that it can fall in one move, as a multiple of that move's cost. Up to 1 it never overshoots.
    pub stretch: f64,
}

impl Estimate {
    pub const NONE: Self = Self { name: "0", stretch: 0.0 };

    /// One of the usual measures, for a piece whose moves have these gaps and least costs.
    pub fn measured(heuristic: Heuristic, moves: impl Iterator<Item = ([u64; 2], f64)>) -> Self {
        let stretch = moves.map(|(gap, cost)| heuristic.measure(gap).as_f64() / cost).fold(0.0, f64::max);
        if heuristic == Heuristic::None { Self::NONE } else { Self { name: heuristic.name(), stretch } }
    }
}
