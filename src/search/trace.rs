//! The shape of a search, readable at any earlier moment.
//!
//! States are named by rank, the order in which they were found. One byte for each expanded state
//! says which of its moves found something new. Parents, routes and the queue at any moment all
//! follow from counting those bits, so no puzzle has to reverse its moves or store a parent.

use super::{MOST_MOVES, MoveSet};
use std::ops::Range;

/// A moment in a search. Later moments compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    /// How many states have left the queue.
    pub taken: usize,
    /// How many moves of the last of them have been tried.
    pub tried: u8,
}

impl Cursor {
    /// Only the start is in the queue.
    pub const START: Self = Self::after(0);

    /// The moment when `taken` states have had all their moves tried.
    pub const fn after(taken: usize) -> Self {
        Self { taken, tried: MOST_MOVES as u8 }
    }

    /// The rank of the state last taken from the queue.
    pub fn current(self) -> Option<usize> {
        self.taken.checked_sub(1)
    }
}

/// The layers and the tree of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The first rank at each distance. The last entry opens the layer that is being found.
    pub(super) start_by_layer: Vec<u32>,
    pub(super) new_moves_by_rank: Vec<MoveSet>,
    pub(super) found: usize,
}

impl Trace {
    pub(super) fn new() -> Self {
        Self { start_by_layer: vec![0, 1], new_moves_by_rank: Vec::new(), found: 1 }
    }

    /// How many states have been found.
    pub fn found(&self) -> usize {
        self.found
    }

    /// How many states have had their moves tried.
    pub fn expanded(&self) -> usize {
        self.new_moves_by_rank.len()
    }

    /// The fewest moves from the start to the state of this rank.
    pub fn distance(&self, rank: usize) -> usize {
        self.start_by_layer.partition_point(|&start| start as usize <= rank) - 1
    }

    /// The ranks found so far at `distance`.
    pub fn layer(&self, distance: usize) -> Range<usize> {
        let start = |layer| self.start_by_layer.get(layer).map_or(self.found, |&rank| rank as usize);
        start(distance)..start(distance.saturating_add(1))
    }

    /// The moves of this state that found a new one.
    pub fn new_moves(&self, rank: usize) -> MoveSet {
        self.new_moves_by_rank.get(rank).copied().unwrap_or(0)
    }

    /// The ranks that were in the queue at `cursor`.
    ///
    /// # Panics
    /// If the search has not reached `cursor`.
    pub fn queue(&self, cursor: Cursor) -> Range<usize> {
        let Some(current) = cursor.current() else { return 0..1 };
        let layer = self.layer(self.distance(current));
        let earlier = count_moves(&self.new_moves_by_rank[layer.start..current]);
        let tried = u32::from(self.new_moves_by_rank[current]) & ((1 << cursor.tried) - 1);
        cursor.taken..layer.end + earlier + tried.count_ones() as usize
    }

    /// The rank of the state that found this one, and the move that did. `None` for the start.
    pub fn parent(&self, rank: usize) -> Option<(usize, u8)> {
        self.ancestors(rank).next()
    }

    /// [`parent`](Self::parent), then its parent, and so on back to the start.
    pub fn ancestors(&self, mut rank: usize) -> impl Iterator<Item = (usize, u8)> {
        (0..self.distance(rank)).rev().map(move |distance| {
            let layer = self.layer(distance);
            let (offset, by) = nth_move(&self.new_moves_by_rank[layer.start..], rank - layer.end);
            rank = layer.start + offset;
            (rank, by)
        })
    }

    /// The moves of a shortest route from the start to the state of this rank.
    pub fn route(&self, rank: usize) -> Vec<u8> {
        let mut moves: Vec<u8> = self.ancestors(rank).map(|(_, by)| by).collect();
        moves.reverse();
        moves
    }

    /// The moment at which the state of this rank joined the queue.
    pub fn discovery(&self, rank: usize) -> Cursor {
        self.parent(rank).map_or(Cursor::START, |(parent, by)| Cursor { taken: parent + 1, tried: by + 1 })
    }
}

fn count_moves(sets: &[MoveSet]) -> usize {
    let (words, rest) = sets.as_chunks();
    let in_words = words.iter().map(|&word| u64::from_ne_bytes(word).count_ones());
    in_words.chain(rest.iter().map(|set| set.count_ones())).sum::<u32>() as usize
}

/// The index of the set that holds the move with `before` moves ahead of it, and that move.
fn nth_move(sets: &[MoveSet], mut before: usize) -> (usize, u8) {
    let mut index = 0;
    for stride in [64, 8, 1] {
        // Sets hold about one move each, so a run longer than `before` is not worth counting.
        while before + 1 >= stride
            && let Some(held) = sets.get(index..index + stride).map(count_moves)
            && held <= before
        {
            before -= held;
            index += stride;
        }
    }
    let rest = (0..before).fold(sets[index], |set, _| set & (set - 1));
    (index, rest.trailing_zeros() as u8)
}
