//! The one face that every search shows to the rest of the crate.

use super::algorithm::{Algorithm, Pseudocode};
use super::cost::Cost;
use super::rules::{Failure, Move};
use std::ops::Range;

/// The search of a space with no bound gives up once it has found this many states.
pub const STATE_BUDGET: usize = 20_000_000;

/// Names a state by its place in the order found. A parent's id is less than its child's.
pub type Id = usize;

/// What a search has shown so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No answer yet.
    Running,
    /// The route found to a goal has this many moves.
    Found(usize),
    /// Every reachable state has been seen, and none is a goal.
    Impossible,
    /// The search spent [`STATE_BUDGET`]. A goal may still exist.
    OverBudget,
    /// The rules returned an error, or memory ran out. A goal may still exist.
    Failed,
}

/// A moment in a search. Later moments compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    /// How many states have left the frontier.
    pub taken: usize,
    /// How many moves of the last of them have been tried.
    pub tried: Move,
}

impl Cursor {
    /// Only the starts are in the frontier.
    pub const START: Self = Self::after(0);

    /// The moment when `taken` states have had all their moves tried.
    pub const fn after(taken: usize) -> Self {
        Self { taken, tried: Move::MAX }
    }

    /// How many states have had any move tried. A goal that ends the search as it is taken has not.
    pub fn expanded(self) -> usize {
        self.taken.saturating_sub((self.tried == 0).into())
    }

    /// The place, in the order taken, of the state last taken.
    pub fn current(self) -> Option<usize> {
        self.taken.checked_sub(1)
    }
}

/// The frontier is in order of this, and then of age. The first part is what the algorithm itself
/// compares, and the second is a convention for its ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(pub Cost, pub u64);

/// A search that can be advanced, and read at any moment that it has reached.
///
/// States are found in one order and taken in another; only in breadth-first search are the two
/// the same. An [`Id`] is a place in the first, and a `turn` a place in the second.
pub trait Run {
    /// Expands at most `budget` states.
    fn advance(&mut self, budget: usize);
    /// Whether to go on past the goal and search everything reachable.
    fn set_past_goal(&mut self, past_goal: bool);
    /// Lets it skip what the [`outcome`](Self::outcome) and [`best`](Self::best) do not need.
    fn keep_only_the_answer(&mut self) {}

    /// Has a waiting state go next, if it ties with the one that would. Only a steered search can.
    fn prefer(&mut self, _id: Id) -> bool {
        false
    }

    /// Whether advancing would do nothing.
    fn is_finished(&self) -> bool;
    fn outcome(&self) -> Outcome;
    fn failure(&self) -> Option<&Failure>;
    fn goal(&self) -> Option<Id>;
    /// The cost of the route to the goal.
    fn best(&self) -> Option<Cost>;
    /// The moment at which the goal ended the search.
    fn goal_moment(&self) -> Option<Cursor>;
    /// The most states that it could find.
    fn most_states(&self) -> usize;

    fn found(&self) -> usize;
    fn expanded(&self) -> usize;
    fn algorithm(&self) -> Algorithm;
    /// Whether states are taken in the order found, so that a turn is an id.
    fn is_first_in_first_out(&self) -> bool {
        false
    }
    fn pseudocode(&self) -> Pseudocode;
    /// A sentence on why the state taken at `turn` was next.
    fn why(&self, turn: usize) -> String;
    fn taken(&self, turn: usize) -> Id;
    /// The turn of a state, if it has been taken.
    fn turn(&self, id: Id) -> Option<usize>;

    fn cost(&self, id: Id) -> Cost;
    /// The cost of the state taken at each turn, unless those only rise.
    fn costs_by_turn(&self) -> Option<&[f32]> {
        None
    }
    /// About the greatest cost up to the goal, or in all.
    fn dearest(&self, past_goal: bool) -> Cost;
    /// Of the cost still to come, with its weight, if the search makes one.
    fn estimate(&self, _id: Id) -> Option<Cost> {
        None
    }
    fn priority(&self, id: Id) -> Priority {
        Priority(self.cost(id), 0)
    }
    /// Whether a state was found from the goal. Its cost and its ancestors then lead there.
    fn is_backward(&self, _id: Id) -> bool {
        false
    }
    /// The neighbours that joined the start's side and the goal's. The route goes on from the first
    /// by ids of its own, which come after all those [`found`](Self::found).
    fn meeting(&self) -> Option<[Id; 2]> {
        None
    }
    /// The id that the same state had by another way, if it had been found before.
    fn replaced(&self, _id: Id) -> Option<Id> {
        None
    }
    /// A state's parent with the move from there, then the parent's, and so on back to a start.
    fn ancestors(&self, id: Id) -> Box<dyn Iterator<Item = (Id, Move)> + '_>;
    /// The start that a state was found from, and the moves from there.
    fn route_to(&self, id: Id) -> (Id, Vec<Move>) {
        let mut start = id;
        let mut moves: Vec<Move> = self.ancestors(id).inspect(|it| start = it.0).map(|it| it.1).collect();
        moves.reverse();
        (start, moves)
    }
    /// The moves of the state taken at `turn` that added to the frontier, with what each added.
    fn children(&self, turn: usize) -> Vec<(Move, Id)>;
    /// Just those moves, which may be quicker to tell.
    fn new_moves(&self, turn: usize) -> Vec<Move> {
        self.children(turn).into_iter().map(|(by, _)| by).collect()
    }

    /// How many states had been found by a moment.
    fn found_by(&self, cursor: Cursor) -> usize;
    fn frontier_len(&self, cursor: Cursor) -> usize;
    /// Its length after each of these turns.
    fn frontier_lens(&self, turns: Range<usize>) -> Vec<usize> {
        turns.map(|turn| self.frontier_len(Cursor::after(turn + 1))).collect()
    }
    /// Part of the frontier, next out first. Of two queues, the start's comes first.
    fn frontier(&self, cursor: Cursor, places: Range<usize>) -> Vec<Id>;
    /// About `most` states from all over the frontier, or else all of it.
    fn sample_frontier(&self, cursor: Cursor, most: usize) -> Vec<Id>;
    /// A state's place in the frontier, if it is there.
    fn place_in_frontier(&self, cursor: Cursor, id: Id) -> Option<usize>;

    /// The turns in one bin of the timeline, such as a layer. They may not all have come yet.
    fn bin(&self, index: usize) -> Range<usize>;
    fn bin_at(&self, turn: usize) -> usize;
    fn bin_cost(&self, index: usize) -> Cost;
    /// The last bin up to the goal, or in all.
    fn last_bin(&self, past_goal: bool) -> usize;

    fn parent(&self, id: Id) -> Option<(Id, Move)> {
        self.ancestors(id).next()
    }

    /// The moment at which a state joined the frontier.
    fn discovery(&self, id: Id) -> Cursor {
        let moment = |(parent, by): (Id, Move)| Some(Cursor { taken: self.turn(parent)? + 1, tried: by + 1 });
        self.parent(id).and_then(moment).unwrap_or(Cursor::START)
    }

    /// The state last taken.
    fn current(&self, cursor: Cursor) -> Option<Id> {
        cursor.current().map(|turn| self.taken(turn))
    }
}
