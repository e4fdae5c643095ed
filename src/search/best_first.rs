//! The one loop of Dijkstra's search, A*, greedy search and depth-first search. They differ only in
//! which state they take next, and in what they do with a state that is found again. It also runs
//! breadth-first search when someone else is to break the ties.

use super::algorithm::{Algorithm, OLDEST, Plan, Ties};
use super::cost::Cost;
use super::heuristic::Weight;
use super::log::Log;
use super::logged::{Graph, Logged, Method};
use super::priority_queue::PriorityQueue;
use super::rank::Rank;
use super::rules::{Failure, Successor};
use super::run::{Cursor, Id, Priority};
use super::tables::{Reentry, Tabled};

pub type BestFirst<P> = Logged<P, Frontier>;

impl<P: Tabled> BestFirst<P> {
    /// Dijkstra's search.
    pub fn new(rules: P) -> Self {
        Self::planned(rules, &Plan { algorithm: Algorithm::Dijkstra, ..Plan::default() })
    }

    pub fn planned(rules: P, &Plan { algorithm, weight, ties, .. }: &Plan) -> Self {
        let (waiting, reentry) = match algorithm {
            Algorithm::Dfs => (Waiting::Stack(Vec::new()), Reentry::IfWaiting),
            Algorithm::Bfs | Algorithm::Greedy => (Waiting::Queue(Box::default()), Reentry::Never),
            _ => (Waiting::Queue(Box::default()), Reentry::IfCheaper),
        };
        Self::by(
            rules,
            Frontier { algorithm, weight, ties, reentry, waiting, preferred: None, contour: Cost::ZERO },
        )
    }
}

pub struct Frontier {
    algorithm: Algorithm,
    weight: Weight,
    ties: Ties,
    reentry: Reentry,
    waiting: Waiting,
    preferred: Option<u32>,
    /// The greatest whole part of a priority that has been taken.
    contour: Cost,
}

/// It still holds the entries that have been replaced, and they are dropped as they come out.
enum Waiting {
    Queue(Box<PriorityQueue>),
    Stack(Vec<u32>),
}

impl Frontier {
    #[inline(always)]
    fn push(&mut self, id: u32, priority: Priority) {
        match &mut self.waiting {
            Waiting::Queue(queue) => queue.push(Rank::new(priority, id)),
            Waiting::Stack(stack) => stack.push(id),
        }
    }

    #[inline(always)]
    fn pop(&mut self, log: &Log) -> Option<u32> {
        match &mut self.waiting {
            Waiting::Queue(queue) => queue
                .pop(
                    #[inline(always)]
                    |id| log.is_waiting(id as usize),
                )
                .map(Rank::id),
            Waiting::Stack(stack) => loop {
                let top = stack.pop()?;
                if log.is_waiting(top as usize) {
                    return Some(top);
                }
            },
        }
    }

    #[inline(always)]
    fn priority_of<P: Tabled>(&self, rules: &P, id: Id, state: P::State, so_far: Cost) -> Priority {
        if self.algorithm == Algorithm::Dfs {
            return Priority(Cost::ZERO, !(id as u64));
        } else if !self.algorithm.uses_estimate() {
            return Priority(so_far, 0);
        }
        let rest = rules.heuristic(state);
        match (self.algorithm, self.ties) {
            (Algorithm::Greedy, _) => Priority(self.weight.rank(Cost::ZERO, rest), 0),
            // Of two states with one f, the one with the smaller h has come farther.
            (_, Ties::Nearest) => Priority(self.weight.rank(so_far, rest), !so_far.as_f64().to_bits()),
            (_, Ties::Oldest) => Priority(self.weight.rank(so_far, rest), 0),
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
        starts.for_each(|id| self.push(id, self.priority(graph, id as usize)));
        Ok(())
    }

    #[inline(always)]
    fn expand_next(
        &mut self,
        graph: &mut Graph<P>,
        successors: &mut Vec<Successor<P::State>>,
    ) -> Result<(), Failure> {
        let next = if self.preferred.is_some() { self.preferred.take() } else { self.pop(&graph.log) };
        let Some(id) = next.map(|id| id as usize) else { return Ok(()) };
        let (from, so_far) = (graph.state_by_id[id], graph.log.entries[id].cost);
        let wins = graph.goal.is_none() && graph.rules.is_goal(from);
        successors.clear();
        let mut tried = graph.rules.promising(from, so_far, self.reentry, successors);
        if tried.is_ok()
            && let Err(shortage) = graph.make_room(successors.len())
        {
            tried = Err(shortage.into());
        }
        // A goal counts even if the rules fail on its own moves.
        if tried.is_err() && !wins {
            return tried;
        }
        let opens_bin = self.opens_bin(graph, id);
        graph.log.take(id, opens_bin);
        if wins {
            graph.goal = Some((id, Cursor { taken: graph.log.expanded(), tried: 0 }));
        }
        tried?;
        let Self { algorithm, reentry, .. } = *self;
        for &Successor { by, state, cost: step } in &*successors {
            let step = if algorithm.counts_moves() { Cost::ONE } else { step };
            let cost = so_far.checked_add(step)?;
            let goes_in_again = |log: &Log, known: Id| match reentry {
                Reentry::Never => false,
                Reentry::IfWaiting => log.is_waiting(known),
                Reentry::IfCheaper => log.is_waiting(known) && cost < log.entries[known].cost,
            };
            if let Some(child) = graph.offer(state, (id as u32, by), cost, goes_in_again)? {
                self.push(child, self.priority_of(&graph.rules, child as usize, state, cost));
            }
        }
        Ok(())
    }

    /// On a stack, the states that one parent pushed tie: their order is only that of the moves.
    fn prefer(&mut self, graph: &Graph<P>, id: Id) -> bool {
        let Some(next) = self.pop(&graph.log) else { return false };
        self.push(next, self.priority(graph, next as usize));
        let rank = |id: Id| match self.algorithm {
            Algorithm::Dfs => Cost::whole(graph.log.entries[id].parent.into()),
            _ => self.priority(graph, id).0,
        };
        let is_tied = rank(next as usize) == rank(id);
        self.preferred = is_tied.then_some(id as u32);
        is_tied
    }

    #[inline(always)]
    fn is_exhausted(&self, graph: &Graph<P>) -> bool {
        graph.log.waiting() == 0
    }

    fn priority(&self, graph: &Graph<P>, id: Id) -> Priority {
        self.priority_of(&graph.rules, id, graph.state_by_id[id], graph.log.entries[id].cost)
    }

    #[inline(always)]
    fn estimate(&self, graph: &Graph<P>, id: Id) -> Option<Cost> {
        if !self.algorithm.uses_estimate() {
            return None;
        }
        Some(self.weight.times(graph.rules.heuristic(graph.state_by_id[id])))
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
