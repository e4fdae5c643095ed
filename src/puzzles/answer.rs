//! A puzzle's answer, or why it has none yet.

use crate::search::{Cost, STATE_BUDGET};

/// The answer to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The fewest moves on a board.
    Moves(usize),
    /// The least total cost, on a board whose moves do not all cost 1.
    Cost(Cost),
    /// The greatest distance to any cell, on a board with no goal.
    Farthest(Cost),
    /// No moves win.
    Impossible,
    /// The length of the shortest path in a garden.
    Distance(u128),
}

impl Answer {
    /// The number, if it is a board's.
    pub fn cost(self) -> Option<Cost> {
        match self {
            Self::Moves(moves) => Some(Cost::whole(moves as u64)),
            Self::Cost(cost) | Self::Farthest(cost) => Some(cost),
            Self::Impossible | Self::Distance(_) => None,
        }
    }
}

/// As the page puts it: "10 moves", "Cost 14", "Impossible" or "Distance 30".
impl std::fmt::Display for Answer {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Moves(1) => write!(out, "1 move"),
            Self::Moves(moves) => write!(out, "{moves} moves"),
            Self::Cost(cost) => write!(out, "Cost {cost}"),
            Self::Farthest(cost) => write!(out, "Farthest {cost}"),
            Self::Impossible => write!(out, "Impossible"),
            Self::Distance(length) => write!(out, "Distance {length}"),
        }
    }
}

/// The search met a limit, so the answer is not known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unanswered(pub(crate) String);

impl Unanswered {
    /// `reason` is what comes before "the limit".
    pub(crate) fn over_budget(reason: &str) -> Self {
        Self(format!(
            "{reason} the limit of {} million states, so the answer is not known",
            STATE_BUDGET / 1_000_000
        ))
    }
}
