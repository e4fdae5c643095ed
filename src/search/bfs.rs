//! Breadth-first search as a value that you resume. The queue is never popped, so it is also the
//! record of the search.

use super::algorithm::{Algorithm, GoalTest, OLDEST, Pseudocode};
use super::cost::Cost;
use super::rules::{Failure, Move};
use super::run::{Cursor, Id, Outcome, Run, STATE_BUDGET};
use super::space::{MoveSet, Queue, ROOM, Space, Stall, take_stall};
use super::trace::Trace;
use crate::memory;
use std::ops::Range;

/// States expanded between two checks that the lists have room.
const BATCH: usize = 1024;

/// A breadth-first search that keeps its [`Trace`].
///
/// It stops at the end of the layer that finds a goal. However it is cut into steps and runs, it
/// finds the same states in the same order.
pub struct Search<S: Space> {
    space: S,
    prepared: bool,
    /// How many of the starts are still to be expanded.
    starts_left: usize,
    /// Longer than `trace.found`, so that a space can write before it knows what to keep.
    state_by_id: Vec<S::State>,
    trace: Trace,
    /// The first found, even if it does not count until it is taken.
    goal: Option<usize>,
    goal_test: GoalTest,
    past_goal: bool,
    limit: usize,
    /// Room that a state with many moves has asked for.
    extra_room: usize,
    failure: Option<Failure>,
}

impl<S: Space> Search<S> {
    /// A search with only the starts in its queue.
    pub fn new(space: S) -> Self {
        let starts = space.starts();
        Self {
            prepared: false,
            starts_left: starts.len(),
            trace: Trace::new(starts.len()),
            goal: starts.iter().position(|&start| space.is_goal(start)),
            state_by_id: starts,
            extra_room: 0,
            failure: None,

            goal_test: GoalTest::Found,
            past_goal: false,
            limit: space.most_states().map_or(STATE_BUDGET, |most| most + 1),
            space,
        }
    }

    /// The same search with the goal tested at another time. By default that is when a state is found.
    pub fn with_goal_test(self, goal_test: GoalTest) -> Self {
        Self { goal_test, ..self }
    }

    /// Whether to go on past the goal and search everything reachable.
    pub fn set_past_goal(&mut self, past_goal: bool) {
        self.past_goal = past_goal;
    }

    /// Expands one state. Returns false if there was none left to expand.
    pub fn step(&mut self) -> bool {
        self.prepare(usize::MAX);
        let could = !self.is_finished();
        self.run(1);
        could
    }

    /// Expands the rest of the current layer. Returns false if there was nothing left to expand.
    pub fn step_layer(&mut self) -> bool {
        let head = self.trace.expanded();
        let rest = self.trace.layer(self.trace.distance(head)).end - head;
        let could = self.step();
        self.run(rest.saturating_sub(1));
        could
    }

    /// Expands at most `budget` states.
    pub fn run(&mut self, budget: usize) -> Outcome {
        if self.prepare(budget) {
            self.expand(budget);
        }
        self.outcome()
    }

    fn prepare(&mut self, budget: usize) -> bool {
        if !self.prepared && self.failure.is_none() {
            self.prepared =
                self.space.prepare(budget).map_err(|failure| self.failure = Some(failure)) == Ok(true);
        }
        self.prepared
    }

    fn expand(&mut self, mut budget: usize) {
        while budget > 0 && !self.is_finished() {
            // Batches shrink near the limit so that it is met at the same state however runs are cut.
            let batch = budget.min(BATCH).min((self.limit - self.trace.found).div_ceil(ROOM));
            let before = self.trace.expanded();
            let batch =
                self.goal.filter(|_| !self.past_goal).map_or(batch, |goal| batch.min(goal + 1 - before));
            self.failure = self.expand_batch(batch).err();
            budget -= self.trace.expanded() - before;
        }
    }

    /// Runs until the search stops.
    pub fn finish(&mut self) -> Outcome {
        self.run(usize::MAX)
    }

    /// Whether running further would do nothing.
    pub fn is_finished(&self) -> bool {
        (self.goal().is_some() && !self.past_goal)
            || self.trace.expanded() == self.trace.found
            || self.trace.found >= self.limit
            || self.failure.is_some()
    }

    /// What the search has shown so far.
    pub fn outcome(&self) -> Outcome {
        match self.goal() {
            Some(id) => Outcome::Found(self.trace.distance(id)),
            None if self.failure.is_some() => Outcome::Failed,
            None if self.trace.expanded() == self.trace.found => Outcome::Impossible,
            None if self.trace.found >= self.limit => Outcome::OverBudget,
            None => Outcome::Running,
        }
    }

    /// Why the search has [`Failed`](Outcome::Failed).
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The id of the first goal found.
    pub fn goal(&self) -> Option<usize> {
        self.goal.filter(|&goal| self.goal_test == GoalTest::Found || goal < self.trace.expanded())
    }

    /// The moves of a shortest route to a goal, if one has been found.
    pub fn route(&self) -> Option<Vec<Move>> {
        self.goal().map(|id| self.trace.route(id))
    }

    /// The states found so far, by id.
    pub fn states(&self) -> &[S::State] {
        &self.state_by_id[..self.trace.found]
    }

    /// The layers and the tree of the search so far.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub(crate) fn space(&self) -> &S {
        &self.space
    }

    fn expand_batch(&mut self, batch: usize) -> Result<(), Failure> {
        let Trace { start_by_layer, new_moves_by_id, late_finds, found } = &mut self.trace;
        let mut head = new_moves_by_id.len();
        let most = self.limit + (BATCH + 1) * ROOM;
        lengthen(&mut self.state_by_id, *found + (batch + 1) * ROOM + self.extra_room, most)?;
        memory::make_room(new_moves_by_id, head + batch, most)?;
        new_moves_by_id.resize(head + batch, 0);
        let (mut queue, mut stall) = (Queue { slots: &mut self.state_by_id, tail: *found }, None);
        while self.starts_left > 0 && head < new_moves_by_id.len() && stall.is_none() {
            new_moves_by_id[head] = self.space.expand_start(queue.slots[head], &mut queue);
            stall = take_stall(&mut self.space);
            let step = usize::from(stall.is_none());
            (head, self.starts_left) = (head + step, self.starts_left - step);
        }
        let swept = match stall {
            Some(_) => Swept { head, tail: queue.tail, goal: None, stall },
            None => sweep(&mut self.space, queue, head, new_moves_by_id, start_by_layer, self.goal.is_none()),
        };
        new_moves_by_id.truncate(swept.head);
        late_finds.append(&mut self.space.take_late_finds());
        *found = swept.tail;
        self.goal = self.goal.or(swept.goal);
        if self.goal.is_none() && (*found >= self.limit || matches!(swept.stall, Some(Stall::Failed(_)))) {
            self.goal = self.states().iter().position(|&state| self.space.is_goal(state));
        }
        match swept.stall {
            Some(Stall::Failed(failure)) => return Err(failure),
            Some(Stall::Room(room)) => self.extra_room = self.extra_room.max(2 * room),
            None => {}
        }
        Ok(())
    }
}

/// With copies of what it holds, since in wasm one copy is much quicker than a loop of stores.
fn lengthen<T: Copy>(list: &mut Vec<T>, len: usize, most: usize) -> Result<(), Failure> {
    memory::make_room(list, len, most)?;
    while list.len() < len {
        list.extend_from_within(..list.len().min(len - list.len()));
    }
    Ok(())
}

struct Swept {
    stall: Option<Stall>,
    head: usize,
    tail: usize,
    goal: Option<usize>,
}

/// The hot loop: expands states until `new_moves_by_id` is full, the queue is empty or a whole
/// layer holds a goal. As separate arguments the lists cannot alias, so they stay in registers.
#[inline(never)]
fn sweep<S: Space>(
    space: &mut S,
    queue: Queue<'_, S::State>,
    mut head: usize,
    new_moves_by_id: &mut [MoveSet],
    start_by_layer: &mut Vec<u32>,
    watch_goal: bool,
) -> Swept {
    let mut queue = Queue { ..queue };
    let mut layer_end = start_by_layer[start_by_layer.len() - 1] as usize;
    let mut goal = None;
    while goal.is_none() {
        let end = layer_end.min(new_moves_by_id.len()).min(queue.slots.len());
        while head < end {
            let new_moves = space.expand(queue.slots[head], &mut queue);
            // Binding the whole option would leave a call to drop it in the wasm's loop.
            if let Some(stall) = take_stall(space) {
                return Swept { head, tail: queue.tail, goal, stall: Some(stall) };
            }
            new_moves_by_id[head] = new_moves;
            head += 1;
        }
        if head < layer_end || head == queue.tail {
            break;
        }
        layer_end = queue.tail;
        start_by_layer.push(layer_end as u32);
        if space.may_have_seen_goal() && watch_goal {
            goal = (head..layer_end).find(|&id| space.is_goal(queue.slots[id]));
        }
    }
    Swept { head, tail: queue.tail, goal, stall: None }
}

impl<S: Space> Run for Search<S> {
    fn advance(&mut self, budget: usize) {
        self.run(budget);
    }

    fn set_past_goal(&mut self, past_goal: bool) {
        self.past_goal = past_goal;
    }

    fn keep_only_the_answer(&mut self) {
        self.goal_test = GoalTest::Found;
    }

    fn is_finished(&self) -> bool {
        self.is_finished()
    }

    fn outcome(&self) -> Outcome {
        self.outcome()
    }

    fn failure(&self) -> Option<&Failure> {
        self.failure()
    }

    fn goal(&self) -> Option<Id> {
        self.goal()
    }

    fn best(&self) -> Option<Cost> {
        if let Outcome::Found(moves) = self.outcome() { Some(Cost::whole(moves as u64)) } else { None }
    }

    fn goal_moment(&self) -> Option<Cursor> {
        self.goal().map(|goal| match self.goal_test {
            GoalTest::Found => self.discovery(goal),
            GoalTest::Taken => Cursor { taken: goal + 1, tried: 0 },
        })
    }

    fn most_states(&self) -> usize {
        self.limit
    }

    fn found(&self) -> usize {
        self.trace.found
    }

    fn expanded(&self) -> usize {
        self.trace.expanded()
    }

    fn algorithm(&self) -> Algorithm {
        Algorithm::Bfs
    }

    fn is_first_in_first_out(&self) -> bool {
        true
    }

    fn pseudocode(&self) -> Pseudocode {
        Algorithm::Bfs.pseudocode(self.goal_test)
    }

    fn why(&self, _turn: usize) -> String {
        OLDEST.into()
    }

    fn dearest(&self, past_goal: bool) -> Cost {
        self.bin_cost(self.last_bin(past_goal))
    }

    fn taken(&self, turn: usize) -> Id {
        turn
    }

    fn turn(&self, id: Id) -> Option<usize> {
        (id < self.trace.expanded()).then_some(id)
    }

    fn cost(&self, id: Id) -> Cost {
        Cost::whole(self.trace.distance(id) as u64)
    }

    fn ancestors(&self, id: Id) -> Box<dyn Iterator<Item = (Id, Move)> + '_> {
        Box::new(self.trace.ancestors(id))
    }

    fn route_to(&self, id: Id) -> (Id, Vec<Move>) {
        self.trace.rooted_route(id)
    }

    fn children(&self, turn: usize) -> Vec<(Move, Id)> {
        self.trace.new_moves(turn).zip(self.found_by(Cursor::after(turn))..).collect()
    }

    fn new_moves(&self, turn: usize) -> Vec<Move> {
        self.trace.new_moves(turn).collect()
    }

    fn found_by(&self, cursor: Cursor) -> usize {
        self.trace.queue(cursor).end
    }

    fn frontier_len(&self, cursor: Cursor) -> usize {
        self.trace.queue(cursor).len()
    }

    fn frontier_lens(&self, turns: Range<usize>) -> Vec<usize> {
        let mut len = self.frontier_len(Cursor::after(turns.start));
        let after = |turn| {
            len = len + self.trace.new_count(turn) - 1;
            len
        };
        turns.map(after).collect()
    }

    fn frontier(&self, cursor: Cursor, places: Range<usize>) -> Vec<Id> {
        self.trace.queue(cursor).take(places.end).skip(places.start).collect()
    }

    fn sample_frontier(&self, cursor: Cursor, most: usize) -> Vec<Id> {
        let queue = self.trace.queue(cursor);
        queue.clone().step_by(queue.len() / most + 1).collect()
    }

    fn place_in_frontier(&self, cursor: Cursor, id: Id) -> Option<usize> {
        self.trace.queue(cursor).contains(&id).then(|| id - cursor.taken)
    }

    fn bin(&self, index: usize) -> Range<usize> {
        self.trace.layer(index)
    }

    fn bin_at(&self, turn: usize) -> usize {
        self.trace.distance(turn)
    }

    fn bin_cost(&self, index: usize) -> Cost {
        Cost::whole(index as u64)
    }

    fn last_bin(&self, past_goal: bool) -> usize {
        self.trace.distance(self.goal().filter(|_| !past_goal).unwrap_or(self.trace.found - 1))
    }
}
