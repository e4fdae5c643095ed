//! Works out the exits of a maze's cells, a span of a row at a time.
//!
//! A cell's _pattern_ has a bit for each move that comes to a cell with footing, and of a kind that can be
//! crossed to. Cells with one pattern have the same exits, so the rules are asked about only the first.

use super::gait::Gait;
use super::rules::{LOCKED, Maze};
use super::state::State;
use crate::cell::Cell;
use crate::puzzles::board::{Board, Tile};
use crate::search::Move;
use crate::unrolled::unrolled;
use wide::u8x16;

/// The cells of a row that are worked out together.
pub const SPAN: usize = u64::BITS as usize;

/// A cell's exits in the low byte, with the flags below above them.
pub type FlaggedExits = u16;
/// They have been worked out.
pub const KNOWN: FlaggedExits = 1 << 8;
/// To come here changes nothing and wins nothing.
pub const ORDINARY: FlaggedExits = 1 << 9;

pub struct Surveyor {
    /// In the order of the exits' bits.
    moves: Vec<(Move, Cell)>,
    /// The `|` of the tiles that give footing.
    bearing: u8x16,
    ways_by_pattern: [FlaggedExits; 256],
    /// [`ORDINARY`] or 0, unless every cell's kind is ordinary.
    flag_by_kind: Option<[FlaggedExits; 256]>,
    /// By the kind left and the kind entered, all ones if that is allowed. Empty if it always is.
    crossings: Vec<[u8; 256]>,
}

impl Surveyor {
    pub fn new(maze: &Maze, moves: &[Move]) -> Self {
        let features = &maze.board.features;
        let flag = |kind| ORDINARY * FlaggedExits::from(!Maze::concerns_setting(features.numbered(kind)));
        let kinds = if maze.has_crossings() { 0..features.kinds.len() + 1 } else { 0..0 };
        let crossings_from = |from| {
            let mut allowed = [0; 256];
            for (to, allowed) in kinds.clone().zip(&mut allowed) {
                let [from, to] = [from, to].map(|kind| features.numbered(kind));
                let heights = || [from, to].map(|kind| kind.height.unwrap_or(0));
                *allowed = u8::from(maze.cross(from, to, heights).is_ok()).wrapping_neg();
            }
            allowed
        };
        Self {
            moves: moves.iter().map(|&by| (by, maze.controls[by as usize].offset)).collect(),
            bearing: u8x16::splat(Tile::those(|tile| maze.bears(tile))),
            ways_by_pattern: [0; 256],
            flag_by_kind: features.present().any(Maze::concerns_setting).then(|| std::array::from_fn(flag)),
            crossings: kinds.clone().map(crossings_from).collect(),
        }
    }

    /// Fills the `ways` of a span that begins at `first`, and says about how much work that was.
    pub fn fill(&mut self, maze: &Maze, first: Cell, ways: &mut [FlaggedExits]) -> usize {
        let patterns = self.patterns(maze, first, ways.len());
        let mut in_all = KNOWN;
        for (ways, &pattern) in ways.iter_mut().zip(&patterns) {
            *ways = self.ways_by_pattern[usize::from(pattern)];
            in_all &= *ways;
        }
        let (exceptions, mut effort) = (self.exceptions(maze, first, ways.len()), ways.len() / 2);
        if in_all == 0 || exceptions != 0 {
            for (nth, (ways, &pattern)) in ways.iter_mut().zip(&patterns).enumerate() {
                let (cell, known) =
                    (first.plus(Cell::new(0, nth as i32)), self.ways_by_pattern[usize::from(pattern)]);
                if exceptions >> nth & 1 == 1 {
                    (*ways, effort) = (self.ask(maze, cell, u8::MAX), effort + 16);
                } else {
                    *ways = if known == 0 { self.ask(maze, cell, pattern) } else { known };
                    self.ways_by_pattern[usize::from(pattern)] = *ways;
                }
            }
        }
        self.flag_extraordinary(maze, first, ways);
        effort
    }

    /// Of these moves, those that the rules allow. With every key held, a door that is still locked is left
    /// to be refused when it is visited.
    fn ask(&self, maze: &Maze, cell: Cell, among: u8) -> FlaggedExits {
        let from = State { cell, setting: maze.fields.keys.with(0, u64::MAX) };
        let is_exit = |by| matches!(maze.attempt(from, by), Ok(_) | Err(LOCKED));
        let exits = self.moves.iter().rev().fold(0, |exits, &(by, _)| exits << 1 | u8::from(is_exit(by)));
        FlaggedExits::from(exits & among) | KNOWN | ORDINARY
    }

    fn patterns(&self, maze: &Maze, first: Cell, len: usize) -> [u8; SPAN] {
        let (board, mut lanes) = (&*maze.board, [u8x16::ZERO; SPAN / 16]);
        let (index, kinds) =
            (first.row as usize * board.cols + first.col as usize, &board.features.kind_by_cell);
        for (nth, &(_, offset)) in self.moves.iter().enumerate() {
            let (tiles, bit) = (tiles_from(board, first.plus(offset)), u8x16::splat(1 << nth));
            unrolled!(part in ..SPAN / 16 => lanes[part] |= bit & !(tiles[part] & self.bearing).simd_eq(u8x16::ZERO));
        }
        let mut patterns: [u8; SPAN] = bytemuck::cast(lanes);
        if !self.crossings.is_empty() && !kinds.is_empty() {
            for (nth, &(_, offset)) in self.moves.iter().enumerate() {
                let to = first.plus(offset);
                let off_board = to.col.min(0).unsigned_abs() as usize;
                if let Some(target) = board.index(Cell::new(to.row, to.col.max(0)))
                    && off_board < len
                {
                    let pairs = kinds[index + off_board..].iter().zip(&kinds[target..]);
                    for (pattern, (&from, &to)) in patterns[off_board..].iter_mut().zip(pairs) {
                        *pattern &= self.crossings[usize::from(from)][usize::from(to)] | !(1 << nth);
                    }
                }
            }
        }
        // Four moves leave room in a pattern for the thin walls, which are all that else can stop them.
        if maze.movement.gait == Gait::Four {
            for (pattern, walls) in
                patterns.iter_mut().zip(board.features.thin_walls.get(index..).unwrap_or_default())
            {
                *pattern |= walls << 4;
            }
        }
        patterns
    }

    /// A bit for each cell of a span whose pattern does not settle its exits.
    fn exceptions(&self, maze: &Maze, first: Cell, len: usize) -> u64 {
        if maze.movement.gait != Gait::Four && !maze.board.features.thin_walls.is_empty() {
            return u64::MAX;
        } else if maze.movement.climb.is_none() {
            return 0;
        }
        // A goal may be higher than its kind.
        let firsts = self.moves.iter().map(|&(_, offset)| first.plus(offset)).chain([first]);
        firsts.fold(0, |near, first| near | goals_in(maze, first, len))
    }

    fn flag_extraordinary(&self, maze: &Maze, first: Cell, ways: &mut [FlaggedExits]) {
        let (board, len) = (&*maze.board, ways.len());
        let index = first.row as usize * board.cols + first.col as usize;
        if let Some(flag_by_kind) = &self.flag_by_kind {
            for (ways, &kind) in ways.iter_mut().zip(&board.features.kind_by_cell[index..]) {
                *ways &= !ORDINARY | flag_by_kind[usize::from(kind)];
            }
        }
        if maze.bears(Tile::Hole) {
            for (ways, &tile) in ways.iter_mut().zip(&board.tiles[index..]) {
                *ways &= if Maze::is_wall(tile) { !ORDINARY } else { !0 };
            }
        }
        let mut goals = goals_in(maze, first, len);
        while goals != 0 {
            ways[goals.trailing_zeros() as usize] &= !ORDINARY;
            goals &= goals - 1;
        }
    }
}

/// The tiles of a span, with 0 for those off the board.
#[inline(always)]
fn tiles_from(board: &Board, Cell { row, col }: Cell) -> [u8x16; SPAN / 16] {
    let tiles: &[u8] =
        if (row as usize) < board.rows { bytemuck::cast_slice(board.row(row as usize)) } else { &[] };
    let (tiles, off_board) =
        (&tiles[tiles.len().min(col.max(0) as usize)..], SPAN.min(col.min(0).unsigned_abs() as usize));
    if let (0, Some(&whole)) = (off_board, tiles.first_chunk::<SPAN>()) {
        return bytemuck::cast(whole);
    }
    let (mut padded, len) = ([0; SPAN], tiles.len().min(SPAN - off_board));
    padded[off_board..][..len].copy_from_slice(&tiles[..len]);
    bytemuck::cast(padded)
}

/// A bit for each goal in a span.
fn goals_in(maze: &Maze, first: Cell, len: usize) -> u64 {
    let (goals, end) = (
        &maze.goals[maze.goals.partition_point(|&goal| goal < first)..],
        first.plus(Cell::new(0, len as i32)),
    );
    goals.iter().take_while(|&&goal| goal < end).fold(0, |bits, goal| bits | 1 << (goal.col - first.col))
}
