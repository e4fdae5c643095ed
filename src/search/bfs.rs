//! Breadth-first search as a value that you resume. The queue is never popped, so it is also the
//! record of the search.

use super::{MOST_MOVES, MoveSet, Queue, STATE_BUDGET, Space, Trace};

/// States expanded between two checks that the lists have room.
const BATCH: usize = 1024;
/// Past this many states a list takes all the room it may ever need, since moving it would stall.
/// It does so from the first if that is not much more.
const LARGE: usize = 1 << 18;

/// What a search has shown so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No answer yet.
    Running,
    /// A goal is this many moves away, and none is nearer.
    Found(usize),
    /// Every reachable state has been seen, and none is a goal.
    Impossible,
    /// The search spent [`STATE_BUDGET`]. A goal may still exist.
    OverBudget,
}

/// A breadth-first search that keeps its [`Trace`].
///
/// It stops at the end of the layer that finds a goal. However it is cut into steps and runs, it
/// finds the same states in the same order.
pub struct Search<S: Space> {
    space: S,
    prepared: bool,
    started: bool,
    /// Longer than `trace.found`, so that a space can write before it knows what to keep.
    state_by_rank: Vec<S::State>,
    trace: Trace,
    goal: Option<usize>,
    past_goal: bool,
    limit: usize,
}

impl<S: Space> Search<S> {
    /// A search with only the start in its queue.
    pub fn new(space: S) -> Self {
        let start = space.start();
        Self {
            prepared: false,
            started: false,
            state_by_rank: vec![start],
            trace: Trace::new(),
            goal: space.is_goal(start).then_some(0),
            past_goal: false,
            limit: space.most_states().map_or(STATE_BUDGET, |most| most + 1),
            space,
        }
    }

    /// Whether to go on past the goal and search everything reachable.
    pub fn set_past_goal(&mut self, past_goal: bool) {
        self.past_goal = past_goal;
    }

    /// Expands one state. Returns false if there was none left to expand.
    pub fn step(&mut self) -> bool {
        self.prepared = self.prepared || self.space.prepare(usize::MAX);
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
        self.advance::<true>(budget)
    }

    fn advance<const KEEP_TREE: bool>(&mut self, mut budget: usize) -> Outcome {
        self.prepared = self.prepared || self.space.prepare(budget);
        while self.prepared && budget > 0 && !self.is_finished() {
            // Batches shrink near the limit so that it is met at the same state however runs are cut.
            let batch = budget.min(BATCH).min((self.limit - self.trace.found).div_ceil(MOST_MOVES));
            self.expand_batch::<KEEP_TREE>(batch);
            budget -= batch;
        }
        self.outcome()
    }

    /// Runs until the search stops.
    pub fn finish(&mut self) -> Outcome {
        self.run(usize::MAX)
    }

    /// Whether running further would do nothing.
    pub fn is_finished(&self) -> bool {
        (self.goal.is_some() && !self.past_goal)
            || self.trace.expanded() == self.trace.found
            || self.trace.found >= self.limit
    }

    /// What the search has shown so far.
    pub fn outcome(&self) -> Outcome {
        match self.goal {
            Some(rank) => Outcome::Found(self.trace.distance(rank)),
            None if self.trace.expanded() == self.trace.found => Outcome::Impossible,
            None if self.trace.found >= self.limit => Outcome::OverBudget,
            None => Outcome::Running,
        }
    }

    /// The rank of the first goal found.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The moves of a shortest route to a goal, if one has been found.
    pub fn route(&self) -> Option<Vec<u8>> {
        self.goal.map(|rank| self.trace.route(rank))
    }

    /// The states found so far, by rank.
    pub fn states(&self) -> &[S::State] {
        &self.state_by_rank[..self.trace.found]
    }

    /// The layers and the tree of the search so far.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// The space being searched.
    pub fn space(&self) -> &S {
        &self.space
    }

    fn expand_batch<const KEEP_TREE: bool>(&mut self, batch: usize) {
        let Trace { start_by_layer, new_moves_by_rank, found } = &mut self.trace;
        let mut first = new_moves_by_rank.len();
        let most = self.limit + (BATCH + 1) * MOST_MOVES;
        lengthen(&mut self.state_by_rank, *found + (batch + 1) * MOST_MOVES, most, self.space.start());
        lengthen(new_moves_by_rank, first + batch, most, 0);

        let watch_goal = self.goal.is_none();
        let mut queue = Queue { slots: &mut self.state_by_rank, tail: *found };
        if !std::mem::replace(&mut self.started, true) {
            new_moves_by_rank[0] = self.space.expand_start(&mut queue);
            first = 1;
        }
        let swept = sweep::<S, KEEP_TREE>(
            &mut self.space,
            queue,
            first,
            new_moves_by_rank,
            start_by_layer,
            watch_goal,
        );
        new_moves_by_rank.truncate(swept.head);
        *found = swept.tail;
        self.goal = self.goal.or(swept.goal);
        if self.goal.is_none() && *found >= self.limit {
            self.goal = self.states().iter().position(|&state| self.space.is_goal(state));
        }
    }
}

fn lengthen<T: Copy>(list: &mut Vec<T>, len: usize, most: usize, filler: T) {
    if len > list.capacity() && (len > LARGE || most <= 4 * LARGE) {
        list.reserve_exact(most.max(len) - list.len());
    }
    list.resize(len.max(list.len()), filler);
}

struct Swept {
    head: usize,
    tail: usize,
    goal: Option<usize>,
}

/// The hot loop: expands states until `new_moves_by_rank` is full, the queue is empty or a whole
/// layer holds a goal. As separate arguments the lists cannot alias, so they stay in registers.
#[inline(never)]
fn sweep<S: Space, const KEEP_TREE: bool>(
    space: &mut S,
    queue: Queue<'_, S::State>,
    mut head: usize,
    new_moves_by_rank: &mut [MoveSet],
    start_by_layer: &mut Vec<u32>,
    watch_goal: bool,
) -> Swept {
    let mut queue = Queue { ..queue };
    let mut layer_end = start_by_layer[start_by_layer.len() - 1] as usize;
    let mut goal = None;
    while goal.is_none() {
        let end = layer_end.min(new_moves_by_rank.len()).min(queue.slots.len());
        while head < end {
            let new_moves = space.expand(queue.slots[head], &mut queue);
            if KEEP_TREE {
                new_moves_by_rank[head] = new_moves;
            }
            head += 1;
        }
        if head < layer_end || head == queue.tail {
            break;
        }
        layer_end = queue.tail;
        start_by_layer.push(layer_end as u32);
        if space.may_have_seen_goal() && watch_goal {
            goal = (head..layer_end).find(|&rank| space.is_goal(queue.slots[rank]));
        }
    }
    Swept { head, tail: queue.tail, goal }
}

/// A search for the answer alone. It forgets each state it has finished with, which keeps the
/// queue in cache and the memory small. Only for spaces that never read [`Queue::found`].
pub(crate) struct Solver<S: Space> {
    search: Search<S>,
    forgotten_layers: usize,
}

impl<S: Space> Solver<S> {
    pub fn new(space: S) -> Self {
        Self { search: Search::new(space), forgotten_layers: 0 }
    }

    /// Expands at most `budget` states.
    pub fn run(&mut self, mut budget: usize) -> Outcome {
        self.search.prepared = self.search.prepared || self.search.space.prepare(budget);
        while self.search.prepared && budget > 0 && !self.search.is_finished() {
            self.forget_expanded();
            // Forgetting moves the queue, so do many queues' worth of work in between.
            let slice = budget.min(8 * (self.search.trace.found + BATCH));
            self.search.advance::<false>(slice);
            budget -= slice;
        }
        match self.search.outcome() {
            Outcome::Found(distance) => Outcome::Found(self.forgotten_layers + distance),
            other => other,
        }
    }

    fn forget_expanded(&mut self) {
        let Search { state_by_rank, trace, limit, .. } = &mut self.search;
        let (head, current_layer) = (trace.expanded(), trace.start_by_layer.len() - 2);
        state_by_rank.copy_within(head..trace.found, 0);
        trace.start_by_layer.drain(..current_layer);
        for start in &mut trace.start_by_layer {
            *start = start.saturating_sub(head as u32);
        }
        trace.new_moves_by_rank.clear();
        trace.found -= head;
        *limit -= head;
        self.forgotten_layers += current_layer;
    }
}
