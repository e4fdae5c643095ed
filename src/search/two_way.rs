//! Breadth-first search from both ends, a whole layer of the smaller side at a time.
//!
//! It needs rules whose every move can be undone, so that both sides make the same moves. The first
//! meeting gives a shortest route: had there been a shorter one, the sides would have met a layer ago.

use super::algorithm::Algorithm;
use super::cost::Cost;
use super::log::{Entry, Log, NONE};
use super::logged::{Graph, Logged, Method};
use super::rules::{Failure, Successor};
use super::run::{Cursor, Id, Priority};
use super::tables::Tabled;
use std::collections::VecDeque;

pub type TwoWay<P> = Logged<P, Sides>;

impl<P: Tabled> TwoWay<P> {
    pub fn new(rules: P) -> Self {
        Self::by(rules, Sides::default())
    }
}

#[derive(Default)]
pub struct Sides {
    /// The start's, and the goal's.
    queues: [VecDeque<u32>; 2],
    is_backward_by_id: Vec<bool>,
    /// The side whose layer is being expanded, and how much of that is left.
    side: usize,
    left: usize,
    /// The side that goes first when the queues are equally long.
    favoured: usize,
    meeting: Option<[Id; 2]>,
}

impl Sides {
    fn push(&mut self, side: usize, id: u32) {
        self.queues[side].push_back(id);
        self.is_backward_by_id.push(side == 1);
    }

    /// The side that goes next, and how much of its layer is left.
    #[inline(always)]
    fn next_layer(&self, favoured: usize) -> (usize, usize) {
        let is_other_shorter = self.queues[1 - favoured].len() < self.queues[favoured].len();
        let side = favoured ^ usize::from(is_other_shorter);
        if self.left > 0 { (self.side, self.left) } else { (side, self.queues[side].len()) }
    }
}

/// Adds entries that lead on from the start's side along the goal's, and gives the last of them.
fn join<P: Tabled>(graph: &mut Graph<P>, [mut end, backward]: [Id; 2]) -> Result<Id, Failure> {
    let (mut next, mut successors) = (Some(backward), Vec::new());
    while let Some(id) = next {
        graph.try_moves(end, &mut successors)?;
        let state = graph.state_by_id[id];
        let by = successors.iter().find(|it| it.state == state).ok_or("a move cannot be undone")?.by;
        let cost = graph.log.entries[end].cost.checked_add(Cost::ONE)?;
        graph.log.entries.push(Entry { cost, parent: end as u32, by, replaces: NONE });
        graph.state_by_id.push(state);
        (end, next) = (graph.state_by_id.len() - 1, graph.log.parent(id).map(|it| it.0));
    }
    Ok(end)
}

impl<P: Tabled> Method<P> for Sides {
    fn algorithm(&self) -> Algorithm {
        Algorithm::TwoWay
    }

    fn begin(&mut self, graph: &mut Graph<P>) -> Result<(), Failure> {
        let starts = graph.begin(std::iter::once(graph.rules.start()).chain(graph.rules.other_starts()))?;
        let goal = (0..graph.log.found()).find(|&id| graph.rules.is_goal(graph.state_by_id[id]));
        graph.goal = goal.map(|id| (id, Cursor::START));
        starts.for_each(|id| self.push(0, id));
        graph.begin(graph.rules.goals())?.for_each(|id| self.push(1, id));
        Ok(())
    }

    #[inline(always)]
    fn expand_next(
        &mut self,
        graph: &mut Graph<P>,
        successors: &mut Vec<Successor<P::State>>,
    ) -> Result<(), Failure> {
        let opens_layer = self.left == 0;
        let favoured = std::mem::take(&mut self.favoured);
        (self.side, self.left) = self.next_layer(favoured);
        let Some(id) = self.queues[self.side].pop_front() else { return Ok(()) };
        self.left -= 1;
        graph.try_moves(id as usize, successors)?;
        graph.log.take(id as usize, opens_layer);
        let cost = graph.log.entries[id as usize].cost.checked_add(Cost::ONE)?;
        for &Successor { by, state, .. } in &*successors {
            let mut met = None;
            let note_meeting = |_: &Log, known: Id| {
                met = (usize::from(self.is_backward_by_id[known]) != self.side).then_some(known);
                false
            };
            if let Some(child) = graph.offer(state, (id, by), cost, note_meeting)? {
                self.push(self.side, child);
            } else if let Some(other) = met {
                let meeting = if self.side == 0 { [id as usize, other] } else { [other, id as usize] };
                let moment = Cursor { taken: graph.log.expanded(), tried: by + 1 };
                (graph.goal, self.meeting) = (Some((join(graph, meeting)?, moment)), Some(meeting));
                break;
            }
        }
        Ok(())
    }

    fn prefer(&mut self, _: &Graph<P>, id: Id) -> bool {
        let own = usize::from(self.is_backward_by_id[id]);
        let (side, left) = self.next_layer(own);
        let place = self.queues[side].iter().take(left).position(|&it| it as usize == id);
        place.inspect(|&place| self.queues[side].swap(0, place)).inspect(|_| self.favoured = own).is_some()
    }

    /// Once the sides have met there is nothing more for them to find.
    #[inline(always)]
    fn is_exhausted(&self, graph: &Graph<P>) -> bool {
        graph.goal.is_some() || self.queues.iter().any(VecDeque::is_empty)
    }

    fn priority(&self, _: &Graph<P>, id: Id) -> Priority {
        Priority(Cost::ZERO, self.is_backward_by_id.get(id).map_or(0, |&it| it.into()))
    }

    fn is_backward(&self, id: Id) -> bool {
        self.is_backward_by_id.get(id) == Some(&true)
    }

    fn meeting(&self) -> Option<[Id; 2]> {
        self.meeting
    }

    fn why(&self, graph: &Graph<P>, id: Id, _: Option<Id>) -> String {
        let (log, side) = (&graph.log, if self.is_backward_by_id[id] { "goal" } else { "start" });
        let (turn, layer) = (log.turn(id).unwrap_or(0) as u32, log.entries[id].cost);
        if turn == 0 || log.bin_ends.binary_search(&turn).is_ok() {
            format!("The {side}'s queue is no longer than the other, so its layer {layer} goes next.")
        } else {
            format!("It is next in layer {layer} of the {side}'s queue, and a layer goes whole.")
        }
    }
}
