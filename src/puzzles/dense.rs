//! The fast path for boards without rule lines: every state is an index into one padded table.
//!
//! The geometry comes from [`Game`], which is asked once for each pose. The search is bound by
//! its stores, so a queue entry also holds the move that reached it and the move back is never
//! tried, and a state's new neighbours are pushed in one write.

use super::{Cell, Game, Piece, Pose, State, Tile};
use crate::search::{MoveSet, Queue, Space};
use std::mem::take;
use wide::u32x4;

/// The farthest a move can reach past the edge.
const PAD: usize = 2;
/// One byte for each of three poses and one spare, so that the pose is an index's low bits.
const BLOCK_SHIFT: u32 = 2;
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
    game: Game,
    stride: usize,
    /// An index is `cell << pose_bits | pose`.
    pose_bits: u32,
    /// 1 for a state that is legal and unseen. Filled row by row in `prepare`.
    open_by_index: Vec<u8>,
    /// Indexed by an entry's low bits.
    onward: Box<[Onward; 16]>,
    start: u32,
    goal: u32,
}

impl Dense {
    pub fn new(game: Game) -> Self {
        let mut dense = Self {
            // One margin serves as the right of a row and the left of the next.
            stride: game.board.cols + PAD,
            pose_bits: if game.piece == Piece::Block { BLOCK_SHIFT } else { 0 },
            open_by_index: Vec::new(),
            onward: Box::default(),
            start: 0,
            goal: 0,
            game,
        };
        dense.start = dense.index(dense.game.start);
        dense.goal = dense.index(State::standing(dense.game.goal));
        for low_bits in 0..16 {
            let pose = dense.poses()[usize::from(low_bits >> MOVE_BITS) % dense.poses().len()];
            dense.onward[usize::from(low_bits)] = dense.onward_from(pose, low_bits & 3);
        }
        dense
    }

    #[inline(always)]
    pub fn state(&self, entry: u32) -> State {
        let (index, stride) = (entry >> MOVE_BITS, self.stride as u32);
        let (cell, pose) = (index >> self.pose_bits, index & ((1 << self.pose_bits) - 1));
        let first = Cell::new((cell / stride) as i32 - PAD as i32, (cell % stride) as i32);
        State::posed(first, Pose::WHOLE[pose as usize])
    }

    fn onward_from(&self, pose: Pose, came_by: u8) -> Onward {
        let (from, mut onward) = (State::posed(Cell::default(), pose), Onward::default());
        // Opposite directions differ in their lowest bit.
        for (nth, by) in (0..4).filter(|&by| by != came_by ^ 1).enumerate() {
            let jump = self.index(self.game.landing(from, by)) as i32 - self.index(from) as i32;
            onward.index_jumps[nth] = jump as usize;
            for set in (0..8).filter(|set| set >> nth & 1 == 1) {
                let entry_jump = (jump << MOVE_BITS) + i32::from(by) - i32::from(came_by);
                onward.entry_jumps[set].as_mut_array()[usize::from(onward.counts[set])] = entry_jump as u32;
                onward.counts[set] += 1;
                onward.moves[set] |= 1 << by;
            }
        }
        onward
    }

    fn poses(&self) -> &'static [Pose] {
        if self.game.piece == Piece::Block { &Pose::WHOLE } else { &[Pose::Standing] }
    }

    fn index(&self, state: State) -> u32 {
        let cell = (state.first.row + PAD as i32) * self.stride as i32 + state.first.col;
        (cell as u32) << self.pose_bits | state.pose() as u32
    }

    fn fill_row(&mut self, row: usize, open: std::ops::Range<usize>) {
        let board = &self.game.board;
        let (here, open) = (board.row(row), &mut self.open_by_index[open]);
        if self.game.piece == Piece::Walker {
            for (open, tile) in open.iter_mut().zip(here) {
                *open = u8::from(tile.bears(false));
            }
            return;
        }
        let poses = |tile: Tile, east: Tile, south: Tile| {
            let lies_with = |other: Tile| u32::from(tile.bears(false) & other.bears(false));
            (u32::from(tile.bears(true)) | lies_with(east) << 8 | lies_with(south) << 16).to_le_bytes()
        };
        let off_board;
        let below = if row + 1 < board.rows {
            board.row(row + 1)
        } else {
            off_board = vec![Tile::Hole; board.cols];
            &off_board
        };
        let (open, last) = (open.as_chunks_mut().0, board.cols - 1);
        for (((open, &tile), &east), &south) in open.iter_mut().zip(here).zip(&here[1..]).zip(below) {
            *open = poses(tile, east, south);
        }
        open[last] = poses(here[last], Tile::Hole, below[last]);
    }
}

impl Space for Dense {
    type State = u32;

    fn start(&self) -> u32 {
        self.start << MOVE_BITS
    }

    fn prepare(&mut self, budget: usize) -> bool {
        let (rows, row_len) = (self.game.board.rows, self.stride << self.pose_bits);
        let (done, all) = (self.open_by_index.len() / row_len, rows + 2 * PAD);
        self.open_by_index.reserve_exact((all - done) * row_len);
        let until = all.min(done.saturating_add(1 + budget / self.stride));
        for row in done..until {
            self.open_by_index.resize((row + 1) * row_len, 0);
            if (PAD..rows + PAD).contains(&row) {
                self.fill_row(row - PAD, row * row_len..(row + 1) * row_len);
            }
        }
        if until == all {
            self.open_by_index[self.start as usize] = 0;
        }
        until == all
    }

    fn most_states(&self) -> Option<usize> {
        Some(self.game.board.tiles.len() * self.poses().len())
    }

    fn expand_start(&mut self, queue: &mut Queue<'_, u32>) -> MoveSet {
        let mut moves = 0;
        for by in 0..4 {
            let index = self.index(self.game.landing(self.game.start, by));
            if take(&mut self.open_by_index[index as usize]) == 1 {
                queue.push(index << MOVE_BITS | u32::from(by));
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
        entry >> MOVE_BITS == self.goal
    }

    #[inline(always)]
    fn may_have_seen_goal(&self) -> bool {
        self.open_by_index[self.goal as usize] == 0
    }
}
