//! The table of algorithms, and the conventions that a course may set for them.

use super::cost::Cost;
use super::heuristic::{Heuristic, Weight};
use super::rules::Move;
use serde::{Deserialize, Serialize};

/// A way to choose the state that is taken next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    /// The oldest.
    #[default]
    Bfs,
    /// The least cost so far, g.
    Dijkstra,
    /// The least g + h, h being the estimate.
    #[serde(alias = "a*", alias = "a-star")]
    Astar,
    /// The least h.
    Greedy,
    /// The newest.
    Dfs,
    /// A whole layer from the start or from the goal, whichever has the smaller queue.
    #[serde(alias = "bidirectional")]
    TwoWay,
}

/// When breadth-first search tests for the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum GoalTest {
    /// As a state joins the queue.
    #[default]
    Found,
    /// As it leaves.
    Taken,
}

/// Which of two states with the same g + h goes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ties {
    /// The one with the smaller h, and then the older.
    #[default]
    #[serde(alias = "h")]
    Nearest,
    /// The older.
    Oldest,
}

/// All that decides how one search goes.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub weight: Weight,
    pub goal_test: GoalTest,
    pub ties: Ties,
    /// Where each of the rules' moves comes in the order tried. Empty for their own order.
    pub place_by_move: Vec<Move>,
    /// Someone else is to break its ties, through [`Run::prefer`](super::Run::prefer).
    pub is_steered: bool,
}

impl Plan {
    /// Whether a puzzle's own quick space can run it.
    pub fn is_plain_bfs(&self) -> bool {
        self.algorithm == Algorithm::Bfs && self.place_by_move.is_empty() && !self.is_steered
    }

    pub fn heuristic_used(&self) -> Heuristic {
        if self.algorithm.uses_estimate() { self.heuristic } else { Heuristic::None }
    }
}

/// Lines of pseudocode, each with a name by which to light it. The puzzle's words go in the braces.
pub type Pseudocode = &'static [CodeLine];
type CodeLine = (&'static str, &'static str);

const START: CodeLine = ("start", "queue = [{start}]");
const REPEAT: CodeLine = ("loop", "while queue is not empty:");
const FRONT: CodeLine = ("pop", "  s = queue.pop_front()");
const STOP: CodeLine = ("stop", "  if s {wins}: stop");
const EACH: CodeLine = ("", "  for move in {moves}:");
const MAKE: CodeLine = ("", "    t = {verb}(s, move)");
const PRICE: CodeLine = ("", "    t, price = {verb}(s, move)");
const ILLEGAL: CodeLine = ("fail", "    if t {fails}: skip");
const UNSEEN: CodeLine = ("skip", "    if t {fails} or seen: skip");
const COUNT: CodeLine = ("push", "    dist[t] = dist[s] + 1");
const BACK: CodeLine = ("push", "    queue.push_back(t)");

/// Why breadth-first search takes a state.
pub const OLDEST: &str = "It has waited longest in the queue.";

/// How an algorithm is told.
pub struct Wording {
    pub name: &'static str,
    /// As a menu has it.
    pub long_name: &'static str,
    /// Its name in a sentence.
    pub title: &'static str,
    pub frontier: &'static str,
    /// The heading of each list that makes up its frontier.
    pub lists: &'static [&'static str],
    /// What becomes of a state that goes in again.
    pub again: &'static str,
    /// What one bin of its turns is.
    pub bin: &'static str,
    /// What it does, in one line.
    pub summary: &'static str,
}

impl Algorithm {
    /// In the order that the page offers them.
    pub const ALL: [Self; 6] =
        [Self::Bfs, Self::Dijkstra, Self::Astar, Self::Greedy, Self::Dfs, Self::TwoWay];

    /// The quickest that finds a cheapest route.
    pub(crate) fn usual(has_costs: bool) -> Self {
        if has_costs { Self::Dijkstra } else { Self::Bfs }
    }

    pub(crate) fn words(self) -> Wording {
        let [name, title, frontier, bin, summary] = match self {
            Self::Bfs => [
                "BFS",
                "breadth-first search",
                "queue",
                "layer",
                "Takes the oldest state, so it spreads a layer at a time.",
            ],
            Self::Dijkstra => [
                "Dijkstra",
                "Dijkstra's search",
                "queue",
                "cost",
                "Takes the state with the least cost so far, g.",
            ],
            Self::Astar => [
                "A*",
                "A*",
                "queue",
                "contour",
                "Takes the least f: the cost so far, g, plus an estimate of the rest, h.",
            ],
            Self::Greedy => [
                "Greedy",
                "greedy search",
                "queue",
                "dive",
                "Takes the state that looks nearest to the goal: the least h.",
            ],
            Self::Dfs => [
                "DFS",
                "depth-first search",
                "stack",
                "dive",
                "Takes the newest state, so it dives until it is stuck.",
            ],
            Self::TwoWay => [
                "Two-way",
                "two-way search",
                "queue",
                "layer",
                "Spreads from the start and from the goal, until the two meet.",
            ],
        };
        let lists: &[&str] = match self {
            Self::Bfs => &["Queue"],
            Self::Dijkstra | Self::Astar | Self::Greedy => &["Priority queue"],
            Self::Dfs => &["Stack, top first"],
            Self::TwoWay => &["From the start", "From the goal"],
        };
        let again = if self == Self::Dfs { "moves to the top" } else { "cheaper" };
        let long_name = match self {
            Self::Bfs => "Breadth-first (BFS)",
            Self::Dfs => "Depth-first (DFS)",
            Self::Greedy => "Greedy best-first",
            Self::TwoWay => "Two-way BFS",
            Self::Dijkstra | Self::Astar => name,
        };
        Wording { name, long_name, title, frontier, lists, again, bin, summary }
    }

    /// The number that a state waits by, with its letter, if there is one.
    pub(crate) fn rank(self, so_far: Cost, estimate: Option<Cost>) -> Option<(char, Cost)> {
        match self {
            Self::Dijkstra => Some(('g', so_far)),
            Self::Astar => Some(('f', so_far.saturating_add(estimate?))),
            Self::Greedy => Some(('h', estimate?)),
            Self::Bfs | Self::Dfs | Self::TwoWay => None,
        }
    }

    pub(crate) fn uses_estimate(self) -> bool {
        matches!(self, Self::Astar | Self::Greedy)
    }

    pub(crate) fn uses_goal_test(self) -> bool {
        self == Self::Bfs
    }

    pub(crate) fn uses_ties(self) -> bool {
        self == Self::Astar
    }

    /// Whether it takes states in order of their cost from the start, so that its bins are layers.
    pub(crate) fn is_layered(self) -> bool {
        matches!(self, Self::Bfs | Self::Dijkstra)
    }

    /// Whether it also goes back from the goal.
    pub(crate) fn has_two_sides(self) -> bool {
        self == Self::TwoWay
    }

    /// Whether it counts moves, and takes no notice of what they cost.
    pub(crate) fn counts_moves(self) -> bool {
        matches!(self, Self::Bfs | Self::TwoWay)
    }

    /// What the number on a state's mark is called, if it is not the state's true distance or cost.
    pub(crate) fn unit(self, has_costs: bool) -> Option<&'static str> {
        let is_depth = if has_costs { self.counts_moves() } else { matches!(self, Self::Dfs | Self::Greedy) };
        is_depth.then_some("depth")
    }

    /// Whether its route is sure to be a cheapest one.
    pub(crate) fn is_optimal(self, has_costs: bool, can_overshoot: bool) -> bool {
        match self {
            Self::Bfs | Self::TwoWay => !has_costs,
            Self::Dijkstra => true,
            Self::Astar => !can_overshoot,
            Self::Greedy | Self::Dfs => false,
        }
    }

    pub(crate) fn pseudocode(self, goal_test: GoalTest) -> Pseudocode {
        match self {
            Self::Bfs if goal_test == GoalTest::Taken => {
                &[START, REPEAT, FRONT, STOP, EACH, MAKE, UNSEEN, COUNT, BACK]
            }
            Self::Bfs => {
                &[START, REPEAT, FRONT, EACH, MAKE, UNSEEN, COUNT, BACK, ("stop", "    if t {wins}: stop")]
            }
            Self::Dijkstra => &[
                START,
                REPEAT,
                ("pop", "  s = queue.pop_cheapest()"),
                STOP,
                EACH,
                PRICE,
                ILLEGAL,
                ("", "    c = cost[s] + price"),
                ("skip", "    if c ≥ cost[t]: skip"),
                ("push", "    cost[t] = c; queue.push(t)"),
            ],
            Self::Astar => &[
                START,
                REPEAT,
                ("pop", "  s = queue.pop_least(g + h)"),
                STOP,
                EACH,
                PRICE,
                ILLEGAL,
                ("", "    c = g[s] + price"),
                ("skip", "    if taken or c ≥ g[t]: skip"),
                ("push", "    g[t] = c; queue.push(t)"),
            ],
            Self::Greedy => &[
                START,
                REPEAT,
                ("pop", "  s = queue.pop_least(h)"),
                STOP,
                EACH,
                MAKE,
                UNSEEN,
                ("push", "    queue.push(t)"),
            ],
            Self::Dfs => &[
                ("start", "stack = [{start}]"),
                ("loop", "while stack is not empty:"),
                ("pop", "  s = stack.pop()"),
                STOP,
                EACH,
                MAKE,
                ("skip", "    if t {fails} or taken: skip"),
                ("push", "    stack.put_on_top(t)"),
            ],
            Self::TwoWay => &[
                ("start", "a, b = [{start}], [goal]"),
                ("loop", "while neither is empty:"),
                ("", "  q = the shorter of a, b"),
                ("pop", "  for s in q's next layer:"),
                ("", "    for move in {moves}:"),
                ("", "      t = {verb}(s, move)"),
                ("stop", "      if the other saw t: stop"),
                ("skip", "      if t {fails} or seen: skip"),
                ("push", "      q.push_back(t)"),
            ],
        }
    }
}
