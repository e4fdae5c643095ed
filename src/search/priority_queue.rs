//! The priority queue of Dijkstra's search, A* and greedy search.
//!
//! A heap of the whole frontier would take most of their time. So an entry waits unsorted in a bucket
//! of nearly equal priorities, which is sorted when its time comes. By then many have been replaced,
//! and with whole costs Dijkstra's are in order already. Only what is pushed later needs a heap.

use super::rank::Rank;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Sorting a larger bucket could take longer than a frame, so it becomes the heap.
const MOST_SORTED: usize = 1 << 15;

#[derive(Default)]
pub struct PriorityQueue {
    /// The level of the bucket opened last, and what is left of that bucket, with its next at the end.
    level: u64,
    sorted: Vec<Rank>,
    /// What has been pushed since, at that level or below.
    heap: BinaryHeap<Rank>,
    /// It is ahead of all in the heap. A child is often the next to go, and then skips the heap.
    first: Option<Rank>,
    bucket_by_level: FxHashMap<u64, Vec<Rank>>,
    levels: BinaryHeap<Reverse<u64>>,
    /// Emptied buckets, for their memory.
    spares: Vec<Vec<Rank>>,
}

impl PriorityQueue {
    #[inline(always)]
    pub fn push(&mut self, new: Rank) {
        let level = new.level();
        if level <= self.level {
            let is_first = self.first.as_ref().or(self.heap.peek()).is_none_or(|best| *best <= new);
            if let Some(behind) = if is_first { self.first.replace(new) } else { Some(new) } {
                self.heap.push(behind);
            }
        } else if let Some(bucket) = self.bucket_by_level.get_mut(&level) {
            bucket.push(new);
        } else {
            self.add_bucket(new);
        }
    }

    #[inline(never)]
    fn add_bucket(&mut self, first: Rank) {
        let mut bucket = self.spares.pop().unwrap_or_default();
        bucket.push(first);
        self.bucket_by_level.insert(first.level(), bucket);
        self.levels.push(Reverse(first.level()));
    }

    /// The next entry that `is_waiting`. Those before it are dropped.
    #[inline(always)]
    pub fn pop(&mut self, is_waiting: impl Fn(u32) -> bool) -> Option<Rank> {
        loop {
            let next = match (self.sorted.last(), self.first.as_ref().or(self.heap.peek())) {
                (None, None) => {
                    self.open_next(&is_waiting)?;
                    continue;
                }
                (Some(sorted), pushed) if pushed.is_none_or(|pushed| pushed <= sorted) => self.sorted.pop(),
                _ => self.first.take().or_else(|| self.heap.pop()),
            }?;
            if is_waiting(next.id()) {
                return Some(next);
            }
        }
    }

    #[inline(always)]
    fn open_next(&mut self, is_waiting: impl Fn(u32) -> bool) -> Option<()> {
        self.level = self.levels.pop()?.0;
        let mut bucket = self.bucket_by_level.remove(&self.level)?;
        // Which have been replaced cannot be predicted, so this has no branch, as `retain` would.
        let mut kept = 0;
        for nth in 0..bucket.len() {
            bucket[kept] = bucket[nth];
            kept += usize::from(is_waiting(bucket[nth].id()));
        }
        bucket.truncate(kept);
        if bucket.len() > MOST_SORTED && !bucket.is_sorted_by(|ahead, behind| behind <= ahead) {
            self.heap = bucket.into();
        } else {
            bucket.sort_unstable();
            self.spares.push(std::mem::replace(&mut self.sorted, bucket));
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Cost, Priority};
    use std::collections::BTreeSet;

    #[test]
    fn what_waits_comes_out_in_order_however_the_priorities_are_spread() {
        let mut random = fastrand::Rng::with_seed(64);
        for (spread, at_first) in [(0.01, 10), (3.0, 4 * MOST_SORTED), (1e30, 100)] {
            let (mut queue, mut waiting) = (PriorityQueue::default(), BTreeSet::new());
            let is_waiting = |id: u32| !id.is_multiple_of(7);
            for id in 0..at_first as u32 + 5000 {
                let cost = Cost::nearest(1.0 + random.f64() * spread);
                let priority =
                    Priority(if at_first > MOST_SORTED { cost.floor() } else { cost }, random.u64(..3));
                queue.push(Rank::new(priority, id));
                waiting.extend(is_waiting(id).then_some((priority, id)));
                if id as usize > at_first && random.bool() {
                    assert_eq!(queue.pop(is_waiting).map(Rank::id), waiting.pop_first().map(|it| it.1));
                }
            }
            let rest = std::iter::from_fn(|| queue.pop(is_waiting).map(Rank::id));
            assert!(rest.eq(waiting.into_iter().map(|it| it.1)));
        }
    }
}
