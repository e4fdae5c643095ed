//! The search that a user asks for, and what comes of that on one puzzle.

use super::answer::{Answer, Unanswered};
use super::order::MoveOrder;
use super::puzzle::Puzzle;
use crate::search::{Algorithm, GoalTest, Heuristic, Plan, Ties, Weight};
use serde::{Deserialize, Serialize};

/// An algorithm and its conventions. One that means nothing to the algorithm has no effect.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Strategy {
    /// Unsaid, it is breadth-first search, or Dijkstra's where moves differ in cost.
    pub algorithm: Option<Algorithm>,
    /// The estimate of A* and of greedy search.
    pub heuristic: Heuristic,
    /// What the estimate is multiplied by.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub weight: Weight,
    /// The order in which moves are tried, such as "UDRL".
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub order: MoveOrder,
    /// Whether breadth-first search tests for the goal when a state is found or when it is taken.
    pub goal_test: GoalTest,
    /// Whether a tie in A* goes to the nearest state or to the oldest.
    pub ties: Ties,
}

/// The algorithm cannot run under a puzzle's rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{algorithm} cannot run {obstacle}")]
pub struct Refusal {
    algorithm: &'static str,
    obstacle: &'static str,
}

impl From<Refusal> for Unanswered {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.to_string())
    }
}

/// What to add to an answer that need not be the best, such as "the shortest is 68". `None` if there is no route.
pub(crate) fn caveat(found: Answer, best: &Result<Answer, Unanswered>) -> Option<String> {
    let (cost, least) = (found.cost()?, best.as_ref().ok().and_then(|best| best.cost()));
    let best = if matches!(found, Answer::Moves(_)) { "shortest" } else { "cheapest" };
    Some(match (found, least) {
        (_, None) => format!("it need not be the {best}, which lies past the limit"),
        (Answer::Farthest(_), Some(least)) => format!("by the best routes it is {}", least.short()),
        (_, Some(least)) if least == cost => format!("the {best} this time, but not always"),
        (_, Some(least)) => format!("the {best} is {}", least.short()),
    })
}

impl Strategy {
    pub(crate) fn algorithm_on(&self, puzzle: &Puzzle) -> Algorithm {
        self.algorithm.unwrap_or(Algorithm::usual(puzzle.properties().has_costs))
    }

    pub(crate) fn refusal(&self, puzzle: &Puzzle) -> Option<Refusal> {
        let algorithm = self.algorithm.filter(|it| it.has_two_sides())?.words().title;
        let with_costs = puzzle.properties().has_costs.then_some("where moves differ in cost");
        with_costs.or_else(|| puzzle.one_way()).map(|obstacle| Refusal { algorithm, obstacle })
    }

    /// The puzzle with its moves in this order, and the plan for it.
    pub(super) fn apply(&self, puzzle: &Puzzle) -> Result<(Puzzle, Plan), Refusal> {
        self.refusal(puzzle).map_or(Ok(()), Err)?;
        let (&Self { heuristic, weight, goal_test, ties, .. }, puzzle) = (self, puzzle.in_order(&self.order));
        let plan = Plan {
            algorithm: self.algorithm_on(&puzzle),
            heuristic,
            weight,
            goal_test,
            ties,
            ..puzzle.plan()
        };
        Ok((puzzle, plan))
    }

    /// Whether the estimate, if one is used, may be more than the cost that is still to come.
    pub(crate) fn can_overshoot(&self, puzzle: &Puzzle) -> bool {
        let overshoots = || puzzle.estimate(self.heuristic).stretch * f64::from(self.weight) > 1.0 + 1e-12;
        self.algorithm_on(puzzle).uses_estimate() && overshoots()
    }

    /// Whether the route found is sure to be a cheapest one.
    pub(crate) fn is_optimal(&self, puzzle: &Puzzle) -> bool {
        let properties = puzzle.properties();
        properties.is_tree
            || self.algorithm_on(puzzle).is_optimal(properties.has_costs, self.can_overshoot(puzzle))
    }
}
