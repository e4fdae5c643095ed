//! Makes a [`Run`] of any search that writes its pushes and pops in a [`Log`].

use super::algorithm::{Algorithm, GoalTest, Pseudocode};
use super::cost::Cost;
use super::log::{Entry, Log, NONE};
use super::paged::Paged;
use super::rules::{Failure, Move, Successor};
use super::run::{Cursor, Id, Outcome, Priority, Run, STATE_BUDGET};
use super::tables::{Tabled, Tables, UNSEEN};
use crate::memory::OutOfMemory;
use std::ops::Range;

/// What a search knows so far.
pub struct Graph<P: Tabled> {
    pub rules: P,
    pub log: Log,
    pub state_by_id: Paged<P::State>,
    /// The latest entry for each state.
    pub ids: Tables,
    /// The first goal reached, and when.
    pub goal: Option<(Id, Cursor)>,
}

impl<P: Tabled> Graph<P> {
    /// Puts all the moves of a state in `successors`, and makes room for what they may add.
    #[inline(always)]
    pub fn try_moves(&mut self, id: Id, successors: &mut Vec<Successor<P::State>>) -> Result<(), Failure> {
        successors.clear();
        self.rules.successors(self.state_by_id[id], successors)?;
        Ok(self.make_room(successors.len())?)
    }

    /// For this many more entries, and for the turns of all.
    #[inline(always)]
    pub fn make_room(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        if self.state_by_id.len() + entries <= self.state_by_id.room() { Ok(()) } else { self.grow(entries) }
    }

    #[cold]
    fn grow(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        let room = Paged::<P::State>::room_for(self.state_by_id.len() + entries);
        self.log.reserve(room)?;
        self.state_by_id.reserve(room)
    }

    /// Pushes a state if it is new, or if the new entry is to replace the one that `is_better` is given.
    #[inline(always)]
    pub fn offer(
        &mut self,
        state: P::State,
        (parent, by): (u32, Move),
        cost: Cost,
        is_better: impl FnOnce(&Log, Id) -> bool,
    ) -> Result<Option<u32>, Failure> {
        let known = self.ids.entry(self.rules.slot(state))?;
        if *known != UNSEEN && !is_better(&self.log, *known as usize) {
            return Ok(None);
        }
        let id = self.log.found() as u32;
        self.log.push(Entry { cost, parent, by, replaces: std::mem::replace(known, id) });
        self.state_by_id.push(state);
        Ok(Some(id))
    }

    /// Pushes the states that a search begins with, and gives the ids of those that are new.
    pub fn begin(&mut self, states: impl IntoIterator<Item = P::State>) -> Result<Range<u32>, Failure> {
        let first = self.log.found() as u32;
        for state in states {
            self.make_room(1)?;
            self.offer(state, (NONE, 0), Cost::ZERO, |_, _| false)?;
        }
        Ok(first..self.log.found() as u32)
    }
}

/// How a search chooses what to take next.
pub trait Method<P: Tabled> {
    fn algorithm(&self) -> Algorithm;
    fn begin(&mut self, graph: &mut Graph<P>) -> Result<(), Failure>;
    /// `successors` is only lent, for its memory.
    fn expand_next(
        &mut self,
        graph: &mut Graph<P>,
        successors: &mut Vec<Successor<P::State>>,
    ) -> Result<(), Failure>;
    /// See [`Run::prefer`].
    fn prefer(&mut self, graph: &Graph<P>, id: Id) -> bool;
    fn is_exhausted(&self, graph: &Graph<P>) -> bool;
    fn priority(&self, graph: &Graph<P>, id: Id) -> Priority;
    /// See [`Run::why`]. `rival` is the state that would have been taken otherwise.
    fn why(&self, graph: &Graph<P>, id: Id, rival: Option<Id>) -> String;

    fn estimate(&self, _graph: &Graph<P>, _id: Id) -> Option<Cost> {
        None
    }

    fn is_backward(&self, _id: Id) -> bool {
        false
    }

    fn meeting(&self) -> Option<[Id; 2]> {
        None
    }
}

pub struct Logged<P: Tabled, M> {
    graph: Graph<P>,
    method: M,
    past_goal: bool,
    failure: Option<Failure>,
    /// The greatest cost taken up to the goal, and in all.
    dearest: [f32; 2],
}

impl<P: Tabled, M: Method<P>> Logged<P, M> {
    pub(super) fn by(rules: P, mut method: M) -> Self {
        let ids = Tables::with_slots(rules.slot_count());
        let mut graph = Graph { rules, log: Log::default(), state_by_id: Paged::default(), ids, goal: None };
        let failure = method.begin(&mut graph).err();
        Self { graph, method, past_goal: false, failure, dearest: [0.0; 2] }
    }

    pub(super) fn into_failure(self) -> Option<Failure> {
        self.failure
    }

    pub fn state(&self, id: Id) -> P::State {
        self.graph.state_by_id[id]
    }

    /// The latest entry for a state.
    pub fn id(&self, state: P::State) -> Option<Id> {
        self.graph.ids.get(self.graph.rules.slot(state))
    }
}

/// The ids at some places among these, from the least priority up.
fn ranked(mut waiting: Vec<(Priority, Id)>, places: Range<usize>) -> Vec<Id> {
    if places.end < waiting.len() {
        waiting.select_nth_unstable(places.end);
        waiting.truncate(places.end);
    }
    waiting.sort_unstable();
    waiting.into_iter().skip(places.start).map(|it| it.1).collect()
}

impl<P: Tabled, M: Method<P>> Run for Logged<P, M> {
    fn advance(&mut self, budget: usize) {
        let (mut successors, first) = (Vec::new(), self.expanded());
        for _ in 0..budget {
            if self.is_finished() {
                break;
            }

            if let Err(failure) = self.method.expand_next(&mut self.graph, &mut successors) {
                self.failure = Some(failure);
            }
        }
        let ends = [self.goal_moment().map_or(self.expanded(), |moment| moment.taken), self.expanded()];
        for (dearest, end) in self.dearest.iter_mut().zip(ends) {
            let costs = self.graph.log.cost_by_turn.get(first..end).unwrap_or_default();
            // Floats that are not negative are in the order of their bits, which are quicker to compare.
            *dearest =
                f32::from_bits(costs.iter().fold(dearest.to_bits(), |most, it| most.max(it.to_bits())));
        }
    }

    fn prefer(&mut self, id: Id) -> bool {
        self.graph.log.is_waiting(id) && self.method.prefer(&self.graph, id)
    }

    fn set_past_goal(&mut self, past_goal: bool) {
        self.past_goal = past_goal;
    }

    #[inline(always)]
    fn is_finished(&self) -> bool {
        (self.graph.goal.is_some() && !self.past_goal)
            || self.failure.is_some()
            || self.method.is_exhausted(&self.graph)
            || self.graph.log.found() >= STATE_BUDGET
    }

    fn outcome(&self) -> Outcome {
        match self.goal() {
            Some(goal) => Outcome::Found(self.ancestors(goal).count()),
            None if self.failure.is_some() => Outcome::Failed,
            None if self.method.is_exhausted(&self.graph) => Outcome::Impossible,
            None if self.found() >= STATE_BUDGET => Outcome::OverBudget,
            None => Outcome::Running,
        }
    }

    fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    fn goal(&self) -> Option<Id> {
        self.graph.goal.map(|goal| goal.0)
    }

    fn best(&self) -> Option<Cost> {
        self.goal().map(|goal| self.cost(goal))
    }

    fn goal_moment(&self) -> Option<Cursor> {
        self.graph.goal.map(|goal| goal.1)
    }

    fn most_states(&self) -> usize {
        STATE_BUDGET
    }

    fn found(&self) -> usize {
        self.graph.log.found()
    }

    fn expanded(&self) -> usize {
        self.graph.log.expanded()
    }

    fn algorithm(&self) -> Algorithm {
        self.method.algorithm()
    }

    fn pseudocode(&self) -> Pseudocode {
        self.algorithm().pseudocode(GoalTest::Taken)
    }

    fn why(&self, turn: usize) -> String {
        let rival = self.frontier(Cursor { taken: turn + 1, tried: 0 }, 0..1).pop();
        self.method.why(&self.graph, self.taken(turn), rival)
    }

    fn taken(&self, turn: usize) -> Id {
        self.graph.log.taken(turn)
    }

    fn turn(&self, id: Id) -> Option<usize> {
        self.graph.log.turn(id)
    }

    fn cost(&self, id: Id) -> Cost {
        self.graph.log.entries[id].cost
    }

    fn costs_by_turn(&self) -> Option<&[f32]> {
        (!self.algorithm().is_layered()).then_some(&self.graph.log.cost_by_turn)
    }

    fn dearest(&self, past_goal: bool) -> Cost {
        Cost::whole(self.dearest[usize::from(past_goal)] as u64)
    }

    fn estimate(&self, id: Id) -> Option<Cost> {
        self.method.estimate(&self.graph, id)
    }

    fn priority(&self, id: Id) -> Priority {
        self.method.priority(&self.graph, id)
    }

    fn is_backward(&self, id: Id) -> bool {
        self.method.is_backward(id)
    }

    fn meeting(&self) -> Option<[Id; 2]> {
        self.method.meeting()
    }

    fn replaced(&self, id: Id) -> Option<Id> {
        Some(self.graph.log.entries[id].replaces).filter(|&id| id != NONE).map(|id| id as usize)
    }

    fn ancestors(&self, id: Id) -> Box<dyn Iterator<Item = (Id, Move)> + '_> {
        let log = &self.graph.log;
        Box::new(std::iter::successors(log.parent(id), |&(id, _)| log.parent(id)))
    }

    fn children(&self, turn: usize) -> Vec<(Move, Id)> {
        self.graph.log.children(turn).map(|id| (self.graph.log.entries[id].by, id)).collect()
    }

    fn found_by(&self, cursor: Cursor) -> usize {
        self.graph.log.found_by(cursor)
    }

    fn frontier_len(&self, cursor: Cursor) -> usize {
        self.graph.log.frontier_len(cursor)
    }

    fn frontier(&self, cursor: Cursor, places: Range<usize>) -> Vec<Id> {
        let waiting = self.graph.log.frontier(cursor, 1);
        // A stack is in order already, and may be too long to rank in a frame.
        if self.algorithm() == Algorithm::Dfs {
            return waiting.take(places.end).skip(places.start).collect();
        }
        ranked(waiting.map(|id| (self.priority(id), id)).collect(), places)
    }

    fn sample_frontier(&self, cursor: Cursor, most: usize) -> Vec<Id> {
        let mut ids: Vec<Id> =
            self.graph.log.frontier(cursor, self.frontier_len(cursor) / most + 1).collect();
        ids.reverse();
        ids
    }

    fn place_in_frontier(&self, cursor: Cursor, id: Id) -> Option<usize> {
        let (mut ahead, mut is_there, own) = (0, false, (self.priority(id), id));
        for other in self.graph.log.frontier(cursor, 1) {
            ahead += usize::from((self.priority(other), other) < own);
            is_there |= other == id;
        }
        is_there.then_some(ahead)
    }

    /// Until the search has finished, its last bin has a turn still to come.
    fn bin(&self, index: usize) -> Range<usize> {
        let last = self.expanded() + usize::from(!self.is_finished());
        let end = |index: usize| self.graph.log.bin_ends.get(index).map_or(last, |&turn| turn as usize);
        index.checked_sub(1).map_or(0, end)..end(index)
    }

    fn bin_at(&self, turn: usize) -> usize {
        self.graph.log.bin_ends.partition_point(|&end| end as usize <= turn)
    }

    fn bin_cost(&self, index: usize) -> Cost {
        let turn = self.bin(index.min(self.graph.log.bin_ends.len())).start;
        if turn < self.expanded() { self.cost(self.taken(turn)).floor() } else { Cost::ZERO }
    }

    fn last_bin(&self, past_goal: bool) -> usize {
        let goal = self.goal_moment().filter(|_| !past_goal).and_then(Cursor::current);
        self.bin_at(goal.unwrap_or(self.expanded()))
    }
}
