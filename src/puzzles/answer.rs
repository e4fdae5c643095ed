//! A puzzle's answer, and the quickest way to it when no trace is wanted.

use super::dense::Dense;
use super::garden::{Query, Route};
use super::{Exploration, Puzzle};
use crate::search::{Outcome, STATE_BUDGET, Solver};

/// The answer to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The fewest moves on a board.
    Moves(usize),
    /// No moves win.
    Impossible,
    /// The length of the shortest path in a garden.
    Distance(u64),
}

/// The answer takes more states than [`STATE_BUDGET`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason} the limit of {} million states, so the answer is not known", STATE_BUDGET / 1_000_000)]
pub struct OverBudget {
    reason: &'static str,
}

impl OverBudget {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let reason = match puzzle.query().map(|query| (query.passes_origin(), query.is_out_of_reach())) {
            Some((true, _)) => "P and Q are in different regions, and the route round the origin lies beyond",
            Some((false, true)) => "P and Q are so far apart that the route lies beyond",
            _ => "the search stopped at",
        };
        Self { reason }
    }
}

impl Answer {
    pub(super) fn of(outcome: Outcome, puzzle: &Puzzle) -> Option<Result<Self, OverBudget>> {
        match outcome {
            Outcome::Running => None,
            Outcome::Found(moves) => Some(Ok(Self::Moves(moves))),
            Outcome::Impossible => Some(Ok(Self::Impossible)),
            Outcome::OverBudget => Some(Err(OverBudget::of(puzzle))),
        }
    }
}

/// As the page puts it: "10 moves", "Impossible" or "Distance 30".
impl std::fmt::Display for Answer {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Moves(1) => write!(out, "1 move"),
            Self::Moves(moves) => write!(out, "{moves} moves"),
            Self::Impossible => write!(out, "Impossible"),
            Self::Distance(length) => write!(out, "Distance {length}"),
        }
    }
}

/// Work towards an answer, which can be done a slice at a time.
pub struct Solving(Method);

enum Method {
    Known(Answer),
    Forgetful(Box<Solver<Dense>>, Puzzle),
    Traced(Box<Exploration>),
}

impl Solving {
    /// Does no searching yet.
    pub fn new(puzzle: Puzzle) -> Self {
        Self(if let Some(route) = puzzle.query().and_then(Query::far_route) {
            Method::Known(Answer::Distance(route.length()))
        } else if let Some(game) = puzzle.game().filter(|game| !game.board.has_rules()) {
            Method::Forgetful(Box::new(Solver::new(Dense::new(game.clone()))), puzzle)
        } else {
            Method::Traced(Box::new(Exploration::new(puzzle)))
        })
    }

    /// Works for about as long as `budget` states of a plain board take. `None` means call again.
    pub fn run(&mut self, budget: usize) -> Option<Result<Answer, OverBudget>> {
        match &mut self.0 {
            Method::Known(answer) => Some(Ok(*answer)),
            Method::Forgetful(solver, puzzle) => Answer::of(solver.run(budget), puzzle),
            Method::Traced(exploration) => exploration.advance(budget),
        }
    }
}

impl Puzzle {
    /// The answer, with no trace kept.
    ///
    /// # Errors
    /// If a level with switches or a dragon-garden query needs too many states.
    pub fn solve(self) -> Result<Answer, OverBudget> {
        let mut solving = Solving::new(self);
        loop {
            if let Some(answer) = solving.run(usize::MAX) {
                return answer;
            }
        }
    }

    /// The fewest moves that win, which in a garden are steps from cell to cell. `None` if none do.
    pub(crate) fn fewest_moves(self) -> Result<Option<u64>, OverBudget> {
        if self.query().is_none() {
            return self
                .solve()
                .map(|answer| if let Answer::Moves(moves) = answer { Some(moves as u64) } else { None });
        }
        let mut exploration = Exploration::new(self);
        exploration.solve()?;
        Ok(exploration.garden_route().map(Route::steps))
    }
}
