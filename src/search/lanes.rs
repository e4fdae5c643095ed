//! The priority queue of Dijkstra's search: a plain queue for each cost that a move can have.
//!
//! States are expanded in order of cost, so what one kind of move adds is in order too. Only the
//! few heads of the queues need a heap.

use super::cost::Cost;
use super::rank::Rank;
use super::run::Priority;
use rustc_hash::FxHashMap;
use std::collections::binary_heap::PeekMut;
use std::collections::{BinaryHeap, VecDeque};

#[derive(Default)]
pub struct Lanes {
    /// What waits behind each lane's head, and whether it has one.
    queues: Vec<(VecDeque<Rank>, bool)>,
    lane_by_step: FxHashMap<Cost, u32>,
    heads: BinaryHeap<Rank>,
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
        let rank = Rank::new(Priority(cost, 0), id, lane);
        if std::mem::replace(has_head, true) {
            waiting.push_back(rank);
        } else {
            self.heads.push(rank);
        }
    }

    pub fn peek(&self) -> Option<u32> {
        self.heads.peek().map(|head| head.id())
    }

    /// The cheapest id, and of those the oldest.
    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        let mut head = self.heads.peek_mut()?;
        let (id, (waiting, has_head)) = (head.id(), &mut self.queues[head.lane()]);
        if let Some(next) = waiting.pop_front() {
            *head = next;
        } else {
            *has_head = false;
            PeekMut::pop(head);
        }
        Some(id)
    }
}
