//! The shape of a search, readable at any earlier moment.
//!
//! States are named by id, the order in which they were found. One byte for each expanded state
//! says which of its first eight moves found something new. Parents, routes and the queue at any
//! moment all follow from counting those bits, so no puzzle has to reverse its moves or store a
//! parent. What later moves find is listed one by one.

use super::rules::Move;
use super::run::Cursor;
use super::space::{LateFind, MoveSet};
use std::ops::Range;

/// The layers and the tree of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// The first id at each distance. The last entry opens the layer that is being found.
    pub(super) start_by_layer: Vec<u32>,
    pub(super) new_moves_by_id: Vec<MoveSet>,
    pub(super) late_finds: Vec<LateFind>,
    pub(super) found: usize,
}

impl Trace {
    pub(super) fn new(starts: usize) -> Self {
        Self {
            start_by_layer: vec![0, starts as u32],
            new_moves_by_id: Vec::new(),
            late_finds: Vec::new(),
            found: starts,
        }
    }

    /// How many states have been found.
    pub fn found(&self) -> usize {
        self.found
    }

    /// How many states have had their moves tried.
    pub fn expanded(&self) -> usize {
        self.new_moves_by_id.len()
    }

    /// The fewest moves from the start to the state of this id.
    pub fn distance(&self, id: usize) -> usize {
        self.start_by_layer.partition_point(|&start| start as usize <= id) - 1
    }

    /// The ids found so far at `distance`.
    pub fn layer(&self, distance: usize) -> Range<usize> {
        let start = |layer| self.start_by_layer.get(layer).map_or(self.found, |&id| id as usize);
        start(distance)..start(distance.saturating_add(1))
    }

    /// The moves of this state that found a new one.
    pub fn new_moves(&self, id: usize) -> impl Iterator<Item = Move> {
        let set = self.new_moves_by_id.get(id).copied().unwrap_or(0);
        let late = &self.late_finds[self.late_before(id, 0)..self.late_before(id + 1, 0)];
        (0..MoveSet::BITS).filter(move |by| set >> by & 1 == 1).chain(late.iter().map(|find| find.by))
    }

    pub(super) fn new_count(&self, id: usize) -> usize {
        self.new_moves_by_id[id].count_ones() as usize + self.late_before(id + 1, 0) - self.late_before(id, 0)
    }

    /// How many late finds came before move `by` of `parent` was tried.
    fn late_before(&self, parent: usize, by: Move) -> usize {
        self.late_finds.partition_point(|find| (find.parent as usize, find.by) < (parent, by))
    }

    /// The ids that were in the queue at `cursor`.
    ///
    /// # Panics
    /// If the search has not reached `cursor`.
    pub fn queue(&self, cursor: Cursor) -> Range<usize> {
        let Some(current) = cursor.current() else { return self.layer(0) };
        let layer = self.layer(self.distance(current));
        let earlier = count_moves(&self.new_moves_by_id[layer.start..current]);
        let tried = u32::from(self.new_moves_by_id[current]) & ((1 << cursor.tried.min(MoveSet::BITS)) - 1);
        let late = self.late_before(current, cursor.tried) - self.late_before(layer.start, 0);
        cursor.taken..layer.end + earlier + late + tried.count_ones() as usize
    }

    /// The id of the state that found this one, and the move that did. `None` for the start.
    pub fn parent(&self, id: usize) -> Option<(usize, Move)> {
        self.ancestors(id).next()
    }

    /// [`parent`](Self::parent), then its parent, and so on back to the start.
    pub fn ancestors(&self, mut id: usize) -> impl Iterator<Item = (usize, Move)> {
        (0..self.distance(id)).rev().map(move |distance| {
            let parent = self.parent_at(distance, id);
            id = parent.0;
            parent
        })
    }

    /// The moves of a shortest route from the start to the state of this id.
    pub fn route(&self, id: usize) -> Vec<Move> {
        self.rooted_route(id).1
    }

    /// The same, after the id of the start that it leaves from.
    pub(super) fn rooted_route(&self, id: usize) -> (usize, Vec<Move>) {
        let (mut start, mut moves) = (id, vec![0; self.distance(id)]);
        for (distance, by) in moves.iter_mut().enumerate().rev() {
            (start, *by) = self.parent_at(distance, start);
        }
        (start, moves)
    }

    /// The parent of a state whose distance is one more than this.
    #[inline(always)]
    fn parent_at(&self, distance: usize, id: usize) -> (usize, Move) {
        let layer = self.start_by_layer[distance] as usize..self.start_by_layer[distance + 1] as usize;
        let mut before = id - layer.end;
        if !self.late_finds.is_empty() {
            let late = self.late_finds.partition_point(|find| (find.id as usize) < id);
            if let Some(find) = self.late_finds.get(late).filter(|find| find.id as usize == id) {
                return (find.parent as usize, find.by);
            }
            before -= late - self.late_before(layer.start, 0);
        }
        let (offset, by) = nth_move(&self.new_moves_by_id[layer.start..], before);
        (layer.start + offset, by)
    }
}

fn count_moves(sets: &[MoveSet]) -> usize {
    let (words, rest) = sets.as_chunks();
    let in_words = words.iter().map(|&word| u64::from_ne_bytes(word).count_ones());
    in_words.chain(rest.iter().map(|set| set.count_ones())).sum::<u32>() as usize
}

/// The index of the set that holds the move with `before` moves ahead of it, and that move.
#[inline(always)]
fn nth_move(sets: &[MoveSet], mut before: usize) -> (usize, Move) {
    let mut index = 0;
    // Sets hold about one move each, so a run longer than `before` is not worth counting.
    if before >= 8 {
        for stride in [64, 8] {
            while before >= stride
                && let Some(held) = sets.get(index..index + stride).map(count_moves)
                && held <= before
            {
                before -= held;
                index += stride;
            }
        }
    }
    let mut rest = word_at(sets, index);
    while rest == 0 || before > 0 {
        if rest == 0 {
            index += 8;
            rest = word_at(sets, index);
        } else {
            (rest, before) = (rest & (rest - 1), before - 1);
        }
    }
    (index + rest.trailing_zeros() as usize / 8, rest.trailing_zeros() % 8)
}

/// Eight sets, or as many as there are, from the low byte up.
#[inline(always)]
fn word_at(sets: &[MoveSet], index: usize) -> u64 {
    match sets[index..].first_chunk() {
        Some(&word) => u64::from_le_bytes(word),
        None => sets[index..].iter().rev().fold(0, |word, &set| word << 8 | u64::from(set)),
    }
}
