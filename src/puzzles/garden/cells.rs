//! A garden as a search space: square chunks of cells, whose walls are made when the search arrives.

use super::point::Point;
use super::query::Query;
use super::segment::Window;
use crate::cell::{Cell, Direction, Footprint};
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::{Decode, record_each};
use crate::search::{Atlas, Id, MoveSet, Queue, Space};
use rustc_hash::FxHashMap;

const SIDE: i32 = 64;
pub const AREA: u32 = (SIDE * SIDE) as u32;
/// The four bits below it are the moves that a wall blocks.
const SEEN: u8 = 1 << 4;

pub type Flags = Box<[u8; AREA as usize]>;

/// A state is `chunk * AREA + offset`, the chunks being numbered as they are made.
pub struct Cells {
    query: Query,
    flags_by_chunk: Vec<Flags>,
    corner_by_chunk: Vec<Cell>,
    chunk_by_corner: FxHashMap<Cell, u32>,
    start: u32,
    /// Known once the chunk that holds Q has been made.
    goal: Option<u32>,
}

/// The corner of a cell's chunk, and its offset there. P is in the middle of a chunk.
pub fn locate(cell: Cell) -> (Cell, u32) {
    let (row, col) = ((cell.row + SIDE / 2).rem_euclid(SIDE), (cell.col + SIDE / 2).rem_euclid(SIDE));
    (Cell::new(cell.row - row, cell.col - col), (row * SIDE + col) as u32)
}

impl Cells {
    pub fn new(query: Query, start: Cell) -> Self {
        let mut cells = Self {
            query,
            flags_by_chunk: Vec::new(),
            corner_by_chunk: Vec::new(),
            chunk_by_corner: FxHashMap::default(),
            start: 0,
            goal: None,
        };
        cells.start = cells.index(start);
        *cells.flags(cells.start) |= SEEN;
        cells
    }

    #[inline(always)]
    fn cell(&self, index: u32) -> Cell {
        let (corner, offset) = (self.corner_by_chunk[(index / AREA) as usize], (index % AREA) as i32);
        Cell::new(corner.row + offset / SIDE, corner.col + offset % SIDE)
    }

    #[inline(always)]
    fn flags(&mut self, index: u32) -> &mut u8 {
        &mut self.flags_by_chunk[(index / AREA) as usize][(index % AREA) as usize]
    }

    fn index(&mut self, cell: Cell) -> u32 {
        let (corner, offset) = locate(cell);
        let chunk = self.chunk_by_corner.get(&corner).copied().unwrap_or_else(|| self.add_chunk(corner));
        chunk * AREA + offset
    }

    #[cold]
    fn add_chunk(&mut self, corner: Cell) -> u32 {
        let chunk = self.corner_by_chunk.len() as u32;
        self.flags_by_chunk.push(walls(&self.query, corner));
        self.corner_by_chunk.push(corner);
        self.chunk_by_corner.insert(corner, chunk);
        if let Some((goal_corner, offset)) = self.query.cell(self.query.q).map(locate)
            && goal_corner == corner
        {
            self.goal = Some(chunk * AREA + offset);
        }
        chunk
    }
}

/// The moves that a wall blocks, for each cell of a chunk.
pub fn walls(query: &Query, corner: Cell) -> Flags {
    let (garden, side, north_west) = (query.garden, i64::from(SIDE), query.point(corner));
    let (west, north) = (north_west.x / 2, north_west.y / 2);
    let mut flags = Box::new([0; _]);
    let mut block = |cell: Point, direction: Direction| {
        let (row, col) = (north - cell.y, cell.x - west);
        if (0..side).contains(&row) && (0..side).contains(&col) {
            flags[(row * side + col) as usize] |= 1 << direction as u8;
        }
    };
    let window = Window { low: Point::new(west, north - side + 1), high: Point::new(west + side - 1, north) };
    garden.walk_wall(window, 0, |segment| {
        let [low, high] = segment.parts();
        block(low, if low.x == high.x { Direction::Up } else { Direction::Right });
        block(high, if low.x == high.x { Direction::Down } else { Direction::Left });
    });
    if !garden.contains(Point::new(-1, -1)) {
        for along in 0..side {
            block(Point::new(west + along, 0), Direction::Down);
            block(Point::new(0, north - along), Direction::Left);
        }
    }
    flags
}

impl Decode for Cells {
    const WEIGHT: usize = 8;

    fn decode(&self, index: u32) -> AnyState {
        AnyState::pack(self.cell(index))
    }

    fn record(&self, indices: &[u32], first: Id, atlas: &mut Atlas) -> bool {
        record_each(
            indices.iter().map(
                #[inline(always)]
                |&index| Footprint::at(self.cell(index)),
            ),
            first,
            false,
            atlas,
        )
    }
}

impl Space for Cells {
    type State = u32;

    fn starts(&self) -> Vec<u32> {
        vec![self.start]
    }

    #[inline(always)]
    fn expand(&mut self, from: u32, queue: &mut Queue<'_, u32>) -> MoveSet {
        let blocked = *self.flags(from);
        let (row, col) = ((from % AREA) as i32 / SIDE, (from % AREA) as i32 % SIDE);
        let mut new_moves = 0;
        for direction in Direction::ALL {
            let ((down, across), is_open) = (direction.delta(), !blocked >> direction as u8 & 1);
            let to = if (0..SIDE).contains(&(row + down)) && (0..SIDE).contains(&(col + across)) {
                from.wrapping_add_signed(down * SIDE + across)
            } else if is_open == 1 {
                self.index(self.cell(from).toward(direction))
            } else {
                continue;
            };
            // Walls are too irregular to branch on.
            let flags = self.flags(to);
            let is_new = is_open & u8::from(*flags < SEEN);
            *flags |= is_new * SEEN;
            queue.push_first([to], is_new.into());
            new_moves |= is_new << direction as u8;
        }
        new_moves
    }

    fn is_goal(&self, index: u32) -> bool {
        self.goal == Some(index)
    }

    fn may_have_seen_goal(&self) -> bool {
        self.goal
            .is_some_and(|goal| self.flags_by_chunk[(goal / AREA) as usize][(goal % AREA) as usize] >= SEEN)
    }
}
