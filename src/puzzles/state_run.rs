//! Pairs a search with the puzzle whose states it holds. This is the one place where their types are erased.

use super::state::AnyState;
use crate::cell::Footprint;
use crate::picture::spots;
use crate::search::{
    Algorithm, Atlas, BestFirst, GoalTest, Id, Logged, Method, Plan, Reordered, Rules, Run, Search, Seen,
    Space, Tabled, TwoWay, Visited,
};
use std::ops::Range;

/// A [`Run`] that can turn its ids back into states.
pub trait StateRun: Run + Send + Sync {
    /// How many states of a plain board take as long to search as one of these.
    fn weight(&self) -> usize;

    fn states(&self, ids: &[Id]) -> Vec<AnyState>;

    /// The id of a state, if the search itself keeps a table of them.
    fn find(&self, state: AnyState) -> Option<Id>;

    /// Notes each id at its state's spots, if there is a quicker way than through [`states`](Self::states).
    fn record(&self, ids: Range<Id>, atlas: &mut Atlas) -> bool;
}

/// A space whose entries stand for a puzzle's states.
pub trait Decode: Space<State: Send + Sync> + Send + Sync {
    /// See [`StateRun::weight`].
    const WEIGHT: usize;

    fn decode(&self, entry: Self::State) -> AnyState;

    fn find(&self, _found: &[Self::State], _state: AnyState) -> Option<Id> {
        None
    }

    /// See [`StateRun::record`]. `entries` begin with the id `first`.
    fn record(&self, _entries: &[Self::State], _first: Id, _atlas: &mut Atlas) -> bool {
        false
    }
}

/// The loop of [`Decode::record`], which sees every state of a search and so is inlined into each.
#[inline(always)]
pub fn record_each(
    footprints: impl Iterator<Item = Footprint>,
    first: Id,
    is_fine: bool,
    atlas: &mut Atlas,
) -> bool {
    for (nth, footprint) in footprints.enumerate() {
        atlas.record(spots(footprint, is_fine).0, first + nth);
    }
    true
}

/// Rules whose states can be erased.
pub trait Erasable: Rules<State: bytemuck::Pod + Send + Sync> + Send + Sync + 'static {}

impl<P: Rules<State: bytemuck::Pod + Send + Sync> + Send + Sync + 'static> Erasable for P {}

pub fn breadth_first(space: impl Decode + 'static, goal_test: GoalTest) -> Box<dyn StateRun> {
    Box::new(Search::new(space).with_goal_test(goal_test))
}

/// Any search of any rules. Breadth-first search remembers its states in an `M`.
pub fn planned<P, M>(rules: P, plan: &Plan) -> Box<dyn StateRun>
where
    P: Erasable + Tabled,
    M: Seen<Reordered<P>> + Send + Sync + 'static,
{
    let rules = Reordered { rules, place_by_move: plan.place_by_move.clone() };
    match plan.algorithm {
        Algorithm::Bfs if !plan.is_steered => breadth_first(Visited::<_, M>::new(rules), plan.goal_test),
        Algorithm::TwoWay => Box::new(TwoWay::new(rules)),
        _ => Box::new(BestFirst::planned(rules, plan)),
    }
}

impl<P: Erasable + Tabled, M: Method<P> + Send + Sync> StateRun for Logged<P, M> {
    fn weight(&self) -> usize {
        32
    }

    fn states(&self, ids: &[Id]) -> Vec<AnyState> {
        ids.iter().map(|&id| AnyState::pack(self.state(id))).collect()
    }

    fn find(&self, state: AnyState) -> Option<Id> {
        self.id(state.unpack())
    }

    fn record(&self, _ids: Range<Id>, _atlas: &mut Atlas) -> bool {
        false
    }
}

impl<P: Erasable, M: Seen<P> + Send + Sync> Decode for Visited<P, M> {
    const WEIGHT: usize = M::WEIGHT;

    fn decode(&self, state: P::State) -> AnyState {
        AnyState::pack(state)
    }

    fn find(&self, found: &[P::State], state: AnyState) -> Option<Id> {
        self.id(found, state.unpack())
    }
}

impl<S: Decode> StateRun for Search<S> {
    fn weight(&self) -> usize {
        S::WEIGHT
    }

    fn states(&self, ids: &[Id]) -> Vec<AnyState> {
        ids.iter().map(|&id| self.space().decode(self.states()[id])).collect()
    }

    fn find(&self, state: AnyState) -> Option<Id> {
        self.space().find(self.states(), state)
    }

    fn record(&self, ids: Range<Id>, atlas: &mut Atlas) -> bool {
        self.space().record(&self.states()[ids.clone()], ids.start, atlas)
    }
}
