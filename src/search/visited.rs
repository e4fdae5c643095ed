//! Makes a [`Space`] of any rules, given a way to remember their states.

use super::rules::{Failure, Move, Rules, Successor};
use super::run::{Id, STATE_BUDGET};
use super::space::{LateFind, MoveSet, Queue, Space, Stall};

/// A memory of the states that have been `found`, in that order.
pub trait Seen<P: Rules> {
    /// How many states of a plain board take as long to search as one that is remembered here.
    const WEIGHT: usize;

    fn new(rules: &P) -> Self;
    fn id(&self, rules: &P, found: &[P::State], state: P::State) -> Option<Id>;
    /// Says whether `state` is new. If so it is to be the next one found.
    fn insert(&mut self, rules: &P, found: &[P::State], state: P::State) -> Result<bool, Failure>;
}

/// A puzzle's [`Rules`] with the states seen.
pub struct Visited<P: Rules, M> {
    rules: P,
    starts: Vec<P::State>,
    seen: M,
    /// Left full when a state stalls for room, so that the rules are asked only once.
    successors: Vec<Successor<P::State>>,
    stall: Option<Stall>,
    expanded: u32,
    late_finds: Vec<LateFind>,
}

impl<P: Rules, M: Seen<P>> Visited<P, M> {
    /// A space in which only the puzzle's starts have been seen.
    pub fn new(rules: P) -> Self {
        let starts: Vec<P::State> = std::iter::once(rules.start()).chain(rules.other_starts()).collect();
        let mut seen = M::new(&rules);
        let failure = (0..starts.len()).find_map(|id| seen.insert(&rules, &starts[..id], starts[id]).err());
        let (stall, successors, late_finds) = (failure.map(Stall::Failed), Vec::new(), Vec::new());
        Self { rules, starts, seen, successors, stall, expanded: 0, late_finds }
    }

    /// The id of `state` among those `found`.
    pub(crate) fn id(&self, found: &[P::State], state: P::State) -> Option<Id> {
        self.seen.id(&self.rules, found, state)
    }

    #[inline(always)]
    fn try_moves(&mut self, from: P::State, queue: &mut Queue<'_, P::State>) -> Result<MoveSet, Stall> {
        // With many moves to a state, the search's own batches could overshoot the budget.
        let is_over_budget = queue.found().len() >= STATE_BUDGET;
        if self.successors.is_empty() && !is_over_budget {
            self.rules.successors(from, &mut self.successors).map_err(Stall::Failed)?;
        }
        if is_over_budget || self.successors.len() > queue.room() {
            return Err(Stall::Room(self.successors.len()));
        }
        let mut new_moves = 0;
        for &Successor { by, state, .. } in &self.successors {
            let id = queue.found().len() as u32;
            if self.seen.insert(&self.rules, queue.found(), state).map_err(Stall::Failed)? {
                queue.push(state);
                if by < MoveSet::BITS as Move {
                    new_moves |= 1 << by;
                } else {
                    self.late_finds.push(LateFind { id, parent: self.expanded, by });
                }
            }
        }
        self.successors.clear();
        self.expanded += 1;
        Ok(new_moves)
    }
}

impl<P: Rules, M: Seen<P>> Space for Visited<P, M> {
    type State = P::State;

    fn starts(&self) -> Vec<P::State> {
        self.starts.clone()
    }

    #[inline(always)]
    fn expand(&mut self, from: P::State, queue: &mut Queue<'_, P::State>) -> MoveSet {
        let (found, late) = (queue.found().len(), self.late_finds.len());
        self.try_moves(from, queue).unwrap_or_else(|stall| {
            // A state that was not expanded has no children.
            queue.take_back(queue.found().len() - found);
            self.late_finds.truncate(late);
            self.stall = Some(stall);
            0
        })
    }

    #[inline(always)]
    fn stall(&mut self) -> Option<&mut Option<Stall>> {
        Some(&mut self.stall)
    }

    fn take_late_finds(&mut self) -> Vec<LateFind> {
        std::mem::take(&mut self.late_finds)
    }

    fn is_goal(&self, state: P::State) -> bool {
        self.rules.is_goal(state)
    }
}
