//! The priority queue of Dijkstra's search: a plain queue for each cost that a move can have.
//!
//! States are expanded in order of cost, so what one kind of move adds is in order too. Only the
//! few heads of the queues need a heap.

use super::cost::Cost;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::binary_heap::PeekMut;
use std::collections::{BinaryHeap, VecDeque};

#[derive(Default)]
pub struct Lanes {
    /// What waits behind each lane's head, and whether it has one.
    queues: Vec<(VecDeque<(Cost, u32)>, bool)>,
    lane_by_step: FxHashMap<Cost, u32>,
    /// A cost, an id and its lane.
    heads: BinaryHeap<Reverse<(Cost, u32, u32)>>,
}

impl Lanes {
    /// `step` is what the last move cost, and `cost` the whole route.
    #[inline]
    pub fn push(&mut self, step: Cost, cost: Cost, id: u32) {
        let lane = *self.lane_by_step.entry(step).or_insert_with(|| {
            self.queues.push(Default::default());
            self.queues.len() as u32 - 1
        });
        let (waiting, has_head) = &mut self.queues[lane as usize];
        if std::mem::replace(has_head, true) {
            waiting.push_back((cost, id));
        } else {
            self.heads.push(Reverse((cost, id, lane)));
        }
    }

    pub fn peek(&self) -> Option<u32> {
        self.heads.peek().map(|head| head.0.1)
    }

    /// The cheapest id, and of those the oldest.
    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        let mut head = self.heads.peek_mut()?;
        let Reverse((_, id, lane)) = *head;
        let (waiting, has_head) = &mut self.queues[lane as usize];
        if let Some((cost, next)) = waiting.pop_front() {
            *head = Reverse((cost, next, lane));
        } else {
            *has_head = false;
            PeekMut::pop(head);
        }
        Some(id)
    }
}
