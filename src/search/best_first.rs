//! The one loop of Dijkstra's search, A*, greedy search and depth-first search. They differ only in
//! which state they take next, and in what they do with a state that is found again. It also runs
//! breadth-first search when someone else is to break the ties.

use super::algorithm::{Algorithm, OLDEST, Plan, Ties};
use super::cost::Cost;
use super::heuristic::Weight;
use super::lanes::Lanes;
use super::log::Log;
use super::logged::{Graph, Logged, Method};
use super::rank::Rank;
use super::rules::{Failure, Successor};
use super::run::{Cursor, Id, Priority};
use super::tables::Tabled;

use std::collections::BinaryHeap;

pub type BestFirst<P> = Logged<P, Frontier>;

impl<P: Tabled> BestFirst<P> {
    /// Dijkstra's search.
    pub fn new(rules: P) -> Self {
        Self::planned(rules, &Plan { algorithm: Algorithm::Dijkstra, ..Plan::default() })
    }

    pub fn planned(rules: P, &Plan { algorithm, weight, ties, .. }: &Plan) -> Self {
        let waiting = match algorithm {
            Algorithm::Bfs | Algorithm::Dijkstra => Waiting::Lanes(Lanes::default()),
            Algorithm::Dfs => Waiting::Stack(Vec::new()),
            _ => Waiting::Heap { heap: BinaryHeap::new(), first: None },
        };
        Self::by(rules, Frontier { algorithm, weight, ties, waiting, preferred: None, contour: Cost::ZERO })
    }
}

pub struct Frontier {
    algorithm: Algorithm,
    weight: Weight,
    ties: Ties,
    waiting: Waiting,
    preferred: Option<u32>,
    /// The greatest whole part of a priority that has been taken.
    contour: Cost,
}

/// It still holds the entries that have been replaced, and they are dropped as they come out.
enum Waiting {
    Lanes(Lanes),
    /// `first` is ahead of all in the heap. A child is often the next to go, and then skips the heap.
    Heap {
        heap: BinaryHeap<Rank>,
        first: Option<Rank>,
    },
    Stack(Vec<u32>),
}

impl Frontier {
    /// `step` is what the last move cost.
    #[inline(always)]
    fn push<P: Tabled>(&mut self, graph: &Graph<P>, id: u32, step: Cost) {
        let priority = self.priority(graph, id as usize);
        match &mut self.waiting {
            Waiting::Lanes(lanes) => lanes.push(step, priority.0, id),
            Waiting::Stack(stack) => stack.push(id),
            Waiting::Heap { heap, first } => {
                let (new, best) = (Rank::new(priority, id, 0), first.as_ref().or(heap.peek()));
                let behind =
                    if best.is_none_or(|best| *best <= new) { first.replace(new) } else { Some(new) };
                if let Some(behind) = behind {
                    heap.push(behind);
                }
            }
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        match &mut self.waiting {
            Waiting::Lanes(lanes) => lanes.pop(),
            Waiting::Stack(stack) => stack.pop(),
            Waiting::Heap { heap, first } => first.take().or_else(|| heap.pop()).map(Rank::id),
        }
    }

    fn peek(&self) -> Option<u32> {
        match &self.waiting {
            Waiting::Lanes(lanes) => lanes.peek(),
            Waiting::Stack(stack) => stack.last().copied(),
            Waiting::Heap { heap, first } => first.or(heap.peek().copied()).map(Rank::id),
        }
    }

    /// A bin is a contour of g or of f, or else a dive: a run of turns that each take a child of the last.
    #[inline(always)]
    fn opens_bin<P: Tabled>(&mut self, graph: &Graph<P>, id: Id) -> bool {
        let (log, so_far) = (&graph.log, graph.log.entries[id].cost);
        if matches!(self.algorithm, Algorithm::Dfs | Algorithm::Greedy) {
            return log.expanded() == 0 || log.entries[id].parent as usize != log.taken(log.expanded() - 1);
        }
        let level = self.estimate(graph, id).map_or(so_far, |rest| so_far.saturating_add(rest)).floor();
        let is_higher = level > self.contour;
        self.contour = self.contour.max(level);
        is_higher
    }
}

impl<P: Tabled> Method<P> for Frontier {
    fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    fn begin(&mut self, graph: &mut Graph<P>) -> Result<(), Failure> {
        let starts = graph.begin(std::iter::once(graph.rules.start()).chain(graph.rules.other_starts()))?;
        starts.for_each(|id| self.push(graph, id, Cost::ZERO));
        Ok(())
    }

    #[inline(always)]
    fn expand_next(
        &mut self,
        graph: &mut Graph<P>,
        successors: &mut Vec<Successor<P::State>>,
    ) -> Result<(), Failure> {
        let next = std::iter::from_fn(|| self.preferred.take().or_else(|| self.pop()))
            .find(|&id| graph.log.is_waiting(id as usize));
        let Some(id) = next.map(|id| id as usize) else { return Ok(()) };
        let wins = graph.goal.is_none() && graph.rules.is_goal(graph.state_by_id[id]);
        let tried = graph.try_moves(id, successors);
        // A goal counts even if the rules fail on its own moves.
        if tried.is_err() && (!wins || graph.make_room(0).is_err()) {
            return tried;
        }
        let opens_bin = self.opens_bin(graph, id);
        graph.log.take(id, opens_bin);
        if wins {
            graph.goal = Some((id, Cursor { taken: graph.log.expanded(), tried: 0 }));
        }
        tried?;
        let (so_far, algorithm) = (graph.log.entries[id].cost, self.algorithm);
        for &Successor { by, state, cost: step } in &*successors {
            let step = if algorithm.counts_moves() { Cost::ONE } else { step };
            let cost = so_far.checked_add(step)?;
            let goes_in_again = |log: &Log, known: Id| match algorithm {
                Algorithm::Greedy => false,
                Algorithm::Dfs => log.is_waiting(known),
                _ => log.is_waiting(known) && cost < log.entries[known].cost,
            };
            if let Some(child) = graph.offer(state, (id as u32, by), cost, goes_in_again)? {
                self.push(graph, child, step);
            }
        }
        Ok(())
    }

    /// On a stack, the states that one parent pushed tie: their order is only that of the moves.
    fn prefer(&mut self, graph: &Graph<P>, id: Id) -> bool {
        while self.peek().is_some_and(|next| !graph.log.is_waiting(next as usize)) {
            self.pop();
        }
        let rank = |id: Id| match self.algorithm {
            Algorithm::Dfs => Cost::whole(graph.log.entries[id].parent.into()),
            _ => self.priority(graph, id).0,
        };
        let is_tied = self.peek().is_some_and(|next| rank(next as usize) == rank(id));
        self.preferred = is_tied.then_some(id as u32);
        is_tied
    }

    #[inline(always)]
    fn is_exhausted(&self, graph: &Graph<P>) -> bool {
        graph.log.waiting() == 0
    }

    #[inline(always)]
    fn priority(&self, graph: &Graph<P>, id: Id) -> Priority {
        let (so_far, rest) = (graph.log.entries[id].cost, || graph.rules.heuristic(graph.state_by_id[id]));
        match self.algorithm {
            Algorithm::Dfs => Priority(Cost::ZERO, !(id as u64)),
            Algorithm::Greedy => Priority(self.weight.rank(Cost::ZERO, rest()), 0),
            // Of two states with one f, the one with the smaller h has come farther.
            Algorithm::Astar if self.ties == Ties::Nearest => {
                Priority(self.weight.rank(so_far, rest()), !so_far.as_f64().to_bits())
            }
            Algorithm::Astar => Priority(self.weight.rank(so_far, rest()), 0),
            _ => Priority(so_far, 0),
        }
    }

    #[inline(always)]
    fn estimate(&self, graph: &Graph<P>, id: Id) -> Option<Cost> {
        self.algorithm
            .uses_estimate()
            .then(|| self.weight.times(graph.rules.heuristic(graph.state_by_id[id])))
    }

    fn why(&self, graph: &Graph<P>, id: Id, rival: Option<Id>) -> String {
        let (g, h) = (graph.log.entries[id].cost, self.estimate(graph, id).unwrap_or_default());
        let measure = match self.algorithm {
            Algorithm::Bfs => return OLDEST.into(),
            Algorithm::Dfs => return "It is the newest, on top of the stack.".into(),
            Algorithm::Greedy => format!("Its estimate, h = {},", h.short()),
            Algorithm::Astar => {
                format!("Its f = g + h = {} + {} = {}", g.short(), h.short(), g.saturating_add(h).short())
            }
            _ => format!("Its cost so far, {},", g.short()),
        };
        let own = self.priority(graph, id);
        let verdict = match rival.map(|rival| self.priority(graph, rival)) {
            Some(other) if other == own => "ties for the least, and it is the oldest",
            Some(other) if other.0 == own.0 => "ties for the least, and its h is the smallest",
            _ => "is the least in the queue",
        };
        format!("{measure} {verdict}.")
    }
}
