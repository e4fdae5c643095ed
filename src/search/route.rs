//! Any algorithm on any rules, when only the route is wanted.

use super::algorithm::{Algorithm, Plan};
use super::best_first::BestFirst;
use super::cost::Cost;
use super::logged::{Logged, Method};
use super::rules::{Failure, Rules, Successor};
use super::run::{Outcome, Run, STATE_BUDGET};
use super::tables::{Setting, Tabled};
use super::two_way::TwoWay;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const SLOTS: usize = 1 << 16;

/// Makes a table of any states, by numbering them as they are met.
struct Numbered<'a, P: Rules>(&'a P, RefCell<FxHashMap<P::State, usize>>);

impl<P: Rules> Rules for Numbered<'_, P> {
    type State = P::State;

    fn start(&self) -> P::State {
        self.0.start()
    }

    fn other_starts(&self) -> Vec<P::State> {
        self.0.other_starts()
    }

    fn is_goal(&self, state: P::State) -> bool {
        self.0.is_goal(state)
    }

    fn successors(&self, state: P::State, found: &mut Vec<Successor<P::State>>) -> Result<(), Failure> {
        self.0.successors(state, found)
    }

    fn heuristic(&self, state: P::State) -> Cost {
        self.0.heuristic(state)
    }

    fn goals(&self) -> Vec<P::State> {
        self.0.goals()
    }
}

impl<P: Rules> Tabled for Numbered<'_, P> {
    fn slot_count(&self) -> usize {
        SLOTS
    }

    fn slot(&self, state: P::State) -> (Setting, usize) {
        let mut numbers = self.1.borrow_mut();
        let next = numbers.len();
        let number = *numbers.entry(state).or_insert(next);
        ((0, (number / SLOTS) as u32), number % SLOTS)
    }
}

/// A way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found<State> {
    /// From the start to the goal, both included.
    pub states: Vec<State>,
    /// Breadth-first and two-way search count each move as 1.
    pub cost: Cost,
}

/// The route that an algorithm finds, or `None` if there is none.
///
/// Two-way search needs [`Rules::goals`], and moves that can all be undone.
///
/// # Errors
/// If the rules fail, or the search finds more than [`STATE_BUDGET`] states.
pub fn find_route<P: Rules>(rules: &P, algorithm: Algorithm) -> Result<Option<Found<P::State>>, Failure> {
    let numbered = Numbered(rules, RefCell::default());
    match algorithm {
        Algorithm::TwoWay if rules.goals().is_empty() => Err("two-way search needs Rules::goals".into()),
        Algorithm::TwoWay => finish(TwoWay::new(numbered)),
        _ => finish(BestFirst::planned(numbered, &Plan { algorithm, ..Plan::default() })),
    }
}

fn finish<P: Tabled>(mut search: Logged<P, impl Method<P>>) -> Result<Option<Found<P::State>>, Failure> {
    search.advance(usize::MAX);
    if let Some(goal) = search.goal() {
        let ids = std::iter::once(goal).chain(search.ancestors(goal).map(|it| it.0));
        let mut states: Vec<P::State> = ids.map(|id| search.state(id)).collect();
        states.reverse();
        return Ok(Some(Found { states, cost: search.cost(goal) }));
    } else if search.outcome() == Outcome::Impossible {
        return Ok(None);
    }
    Err(search
        .into_failure()
        .unwrap_or_else(|| format!("the search stopped at the limit of {STATE_BUDGET} states").into()))
}
