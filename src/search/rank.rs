//! A place in a priority queue.

use super::cost::Cost;
use super::run::Priority;
use std::cmp::Ordering;

/// The least priority is the greatest rank, and then the oldest id, as a `BinaryHeap` needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rank {
    first: Cost,
    /// The rest of the priority, and below it the id.
    rest: u128,
}

impl Rank {
    #[inline(always)]
    pub fn new(Priority(first, second): Priority, id: u32) -> Self {
        Self { first, rest: u128::from(second) << 64 | u128::from(id) }
    }

    #[inline(always)]
    pub fn id(self) -> u32 {
        self.rest as u32
    }

    /// The priority in 64ths. With diagonal moves a wider bucket is slower to sort, and a narrower one too often empty.
    #[inline(always)]
    pub fn level(self) -> u64 {
        self.first.in_parts(6)
    }
}

impl Ord for Rank {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.first, other.rest).cmp(&(self.first, self.rest))
    }
}

impl PartialOrd for Rank {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    #[inline(always)]
    #[expect(clippy::needless_bitwise_bool, reason = "these comparisons cannot be predicted")]
    fn le(&self, other: &Self) -> bool {
        (other.first < self.first) | (other.first == self.first) & (other.rest <= self.rest)
    }

    #[inline(always)]
    fn ge(&self, other: &Self) -> bool {
        other.le(self)
    }

    #[inline(always)]
    fn lt(&self, other: &Self) -> bool {
        !other.le(self)
    }
}
