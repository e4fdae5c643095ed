//! The fast path for a piece with four moves that can each be undone: every state is an index into
//! one padded table. The piece's rules come as a [`DensePose`] for each of its poses.
//!
//! The search is bound by its stores, so a queue entry also holds the move that reached it and the
//! move back is never tried, and a state's new neighbours are pushed in one write.

use super::poses::{DensePose, pose_of};
use super::tiles::{Board, Tile};
use crate::cell::{Cell, Footprint};
use crate::lanes::{LANES, lanes};
use crate::memory;
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::{Decode, record_each};
use crate::search::{Atlas, Failure, Id, MoveSet, Queue, Space};
use crate::unrolled::unrolled;
use std::mem::take;
use std::sync::Arc;
use wide::{u8x16, u32x4};

/// The farthest a move can reach past the edge.
const PAD: usize = 2;

/// A queue entry is `index << MOVE_BITS | move`.
const MOVE_BITS: u32 = 2;

/// How to go on from one pose, reached by one move. Arrays of eight are indexed by which of the
/// three onward moves lead somewhere new. Aligned so that finding one is a shift.
#[derive(Clone, Copy, Default)]
#[repr(align(256))]
struct Onward {
    index_jumps: [usize; 3],
    /// Packed to the front.
    entry_jumps: [u32x4; 8],
    counts: [u8; 8],
    moves: [MoveSet; 8],
}

pub struct Dense {
    board: Arc<Board>,
    poses: [DensePose; 4],
    pose_count: usize,
    pack: fn(Footprint) -> AnyState,
    stride: usize,
    /// An index is `cell << pose_bits | pose`. Three poses take four bytes, so that this is a shift.
    pose_bits: u32,
    /// 1 for a state that is legal and unseen. Filled row by row in `prepare`.
    open_by_index: Vec<u8>,
    /// Indexed by an entry's low bits.
    onward: Box<[Onward; 16]>,
    starts: Vec<u32>,
    /// In order.
    goals: Vec<u32>,
    /// The only goal, or with several an index in the margin, which is never open.
    watched: u32,
}

impl Dense {
    /// `ends` are the starts and the goals. `pack` makes the piece's own state of a footprint.
    pub fn new(
        board: Arc<Board>,
        poses: &[DensePose],
        ends: [&[Footprint]; 2],
        pack: fn(Footprint) -> AnyState,
    ) -> Self {
        let mut dense = Self {
            // One margin serves as the right of a row and the left of the next.
            stride: board.cols + PAD,
            poses: std::array::from_fn(|nth| poses[nth % poses.len()]),
            pose_count: poses.len(),
            pose_bits: if poses.len() > 1 { 2 } else { 0 },
            open_by_index: Vec::new(),
            onward: Box::default(),
            starts: Vec::new(),
            goals: Vec::new(),
            watched: 0,
            board,
            pack,
        };
        [dense.starts, dense.goals] = ends.map(|ends| ends.iter().map(|&end| dense.index(end)).collect());
        dense.goals.sort_unstable();
        dense.watched = if let [only] = dense.goals[..] { only } else { 0 };
        for (nth, pose) in dense.poses.into_iter().enumerate() {
            let from = dense.index(Footprint { first: Cell::default(), second: pose.extent });
            let jumps = pose.landings.map(|to| dense.index(to) as i32 - from as i32);
            (0..4).for_each(|came_by| dense.onward[4 * nth + came_by] = Onward::new(jumps, came_by));
        }
        dense
    }

    #[inline(always)]
    fn footprint(&self, entry: u32) -> Footprint {
        let (index, stride) = (entry >> MOVE_BITS, self.stride as u32);
        let (cell, pose) = (index >> self.pose_bits, index & ((1 << self.pose_bits) - 1));
        let first = Cell::new((cell / stride) as i32 - PAD as i32, (cell % stride) as i32);
        Footprint { first, second: first.plus(self.poses[pose as usize % 4].extent) }
    }

    fn index(&self, cells @ Footprint { first, .. }: Footprint) -> u32 {
        let cell = (first.row + PAD as i32) * self.stride as i32 + first.col;
        (cell as u32) << self.pose_bits | pose_of(&self.poses, cells) as u32
    }

    /// Appends a row of the board to the table, without its margin, and up to [`LANES`] closed cells after it.
    fn add_row(&mut self, row: usize) {
        let (bits, Self { board, poses, pose_count, open_by_index: table, .. }) = (self.pose_bits, self);
        let (first, here) = (table.len(), board.row(row));
        table.resize(first + (board.cols.next_multiple_of(LANES) << bits), 0);
        let seconds = poses.map(|DensePose { extent, .. }| {
            let row = row + extent.row as usize;
            if row < board.rows { &board.row(row)[extent.col as usize..] } else { &[] }
        });
        let bearing = poses.map(|pose| u8x16::splat(pose.tiles()));
        for (nth, open) in table[first..].chunks_exact_mut(LANES << bits).enumerate() {
            let (firsts, mut borne) = (tiles(here, nth), [u8x16::ZERO; 3]);
            unrolled!(pose in ..3 => if pose < *pose_count {
                let both = (firsts & bearing[pose]).min(tiles(seconds[pose], nth) & bearing[pose]);
                borne[pose] = both.min(u8x16::splat(1));
            });
            if let Some(open) = open.first_chunk_mut::<{ 4 * LANES }>() {
                let [a, b, c] = borne;
                let [ac, b0] = [interleaved(a, c), interleaved(b, u8x16::ZERO)];
                *open = bytemuck::cast([interleaved(ac[0], b0[0]), interleaved(ac[1], b0[1])]);
            } else if let Some(open) = open.first_chunk_mut() {
                *open = borne[0].to_array();
            }
        }
    }
}

/// The `nth` run of tiles in a row. Past its end they are 0, which bears nothing.
#[inline(always)]
fn tiles(row: &[Tile], nth: usize) -> u8x16 {
    lanes(bytemuck::cast_slice(row), nth * LANES, 0)
}

#[inline(always)]
fn interleaved(a: u8x16, b: u8x16) -> [u8x16; 2] {
    [u8x16::interleave_low(a, b), u8x16::interleave_high(a, b)]
}

impl Onward {
    /// `jumps` are the changes of index that the four moves make.
    fn new(jumps: [i32; 4], came_by: usize) -> Self {
        let mut onward = Self::default();
        for (nth, by) in (0..4).filter(|&by| by != came_by ^ 1).enumerate() {
            onward.index_jumps[nth] = jumps[by] as usize;
            for set in (0..8).filter(|set| set >> nth & 1 == 1) {
                let entry_jump = (jumps[by] << MOVE_BITS) + by as i32 - came_by as i32;
                onward.entry_jumps[set].as_mut_array()[usize::from(onward.counts[set])] = entry_jump as u32;
                onward.counts[set] += 1;
                onward.moves[set] |= 1 << by;
            }
        }
        onward
    }
}

impl Decode for Dense {
    const WEIGHT: usize = 1;

    fn decode(&self, entry: u32) -> AnyState {
        (self.pack)(self.footprint(entry))
    }

    fn record(&self, entries: &[u32], first: Id, atlas: &mut Atlas) -> bool {
        let footprints = entries.iter().map(
            #[inline(always)]
            |&entry| self.footprint(entry),
        );
        record_each(footprints, first, self.pose_count > 1, atlas)
    }
}

impl Space for Dense {
    type State = u32;

    fn starts(&self) -> Vec<u32> {
        self.starts.iter().map(|start| start << MOVE_BITS).collect()
    }

    fn prepare(&mut self, budget: usize) -> Result<bool, Failure> {
        let (rows, row_len) = (self.board.rows, self.stride << self.pose_bits);
        let (done, all) = (self.open_by_index.len() / row_len, rows + 2 * PAD);
        memory::reserve(&mut self.open_by_index, all * row_len + 4 * LANES)?;
        let until = all.min(done.saturating_add(1 + budget / self.stride));
        for row in done..until {
            if (PAD..rows + PAD).contains(&row) {
                self.add_row(row - PAD);
            }
            self.open_by_index.resize((row + 1) * row_len, 0);
        }
        if until == all {
            self.starts.iter().for_each(|&start| self.open_by_index[start as usize] = 0);
        }
        Ok(until == all)
    }

    fn most_states(&self) -> Option<usize> {
        Some(self.board.tiles.len() * self.pose_count)
    }

    fn expand_start(&mut self, from: u32, queue: &mut Queue<'_, u32>) -> MoveSet {
        let (index, mut moves) = (from >> MOVE_BITS, 0);
        let first = self.footprint(from).first;
        for (by, to) in (0..).zip(self.poses[(index & ((1 << self.pose_bits) - 1)) as usize].landings) {
            let to = self.index(Footprint { first: first.plus(to.first), second: first.plus(to.second) });
            if take(&mut self.open_by_index[to as usize]) == 1 {
                queue.push(to << MOVE_BITS | by);
                moves |= 1 << by;
            }
        }
        moves
    }

    #[inline(always)]
    fn expand(&mut self, from: u32, queue: &mut Queue<'_, u32>) -> MoveSet {
        let index = from >> MOVE_BITS;
        let (onward, open) = (&self.onward[from as usize & 15], &mut self.open_by_index[..]);
        // Spelled out, since a build for size does not inline `map`.
        let ([a, b, c], index) = (onward.index_jumps, index as usize);
        let (a, b, c) = (index.wrapping_add(a), index.wrapping_add(b), index.wrapping_add(c));
        let set = usize::from(open[a] + 2 * (open[b] + 2 * open[c])) & 7;
        (open[a], open[b], open[c]) = (0, 0, 0);
        let entries = onward.entry_jumps[set] + u32x4::splat(from);
        queue.push_first(entries.to_array(), onward.counts[set].into());
        onward.moves[set]
    }

    fn is_goal(&self, entry: u32) -> bool {
        self.goals.binary_search(&(entry >> MOVE_BITS)).is_ok()
    }

    #[inline(always)]
    fn may_have_seen_goal(&self) -> bool {
        self.open_by_index[self.watched as usize] == 0
    }
}
