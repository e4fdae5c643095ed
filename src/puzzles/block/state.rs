//! Where the block can be, and the geometry of rolling.

use crate::cell::{Cell, Direction, Footprint};
use crate::puzzles::controls::COMPASS;
use crate::search::Move;

/// How the block rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Standing,
    EastWest,
    NorthSouth,
    /// As two cubes that do not touch.
    Split,
}

impl Pose {
    /// The poses of the whole block in the order they are numbered, each with its second cell's offset.
    pub const WHOLE: [(&str, Cell); 3] =
        [("standing", Cell::new(0, 0)), ("east–west", Cell::new(0, 1)), ("north–south", Cell::new(1, 0))];

    pub const NAMES: [&str; 3] = ["standing", "lying east–west", "lying north–south"];

    #[inline(always)]
    pub fn of(Footprint { first, second }: Footprint) -> Self {
        match (second.row - first.row, second.col - first.col) {
            (0, 0) => Self::Standing,
            (0, 1) => Self::EastWest,
            (1, 0) => Self::NorthSouth,
            _ => Self::Split,
        }
    }
}

/// The pose is not stored, so two cubes side by side are a lying block without a rule that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct State {
    pub cells: Footprint,
    /// A bit for each group of bridges that is not as it started.
    pub flipped: u64,
}

impl State {
    pub fn on(cells: Footprint) -> Self {
        Self { cells, flipped: 0 }
    }

    #[inline(always)]
    pub fn is_split(self) -> bool {
        self.cells.is_parted()
    }

    #[inline(always)]
    pub fn is_standing(self) -> bool {
        self.cells.first == self.cells.second
    }

    /// The part that makes a move: one of two cubes, or else the whole block. Moves 0 to 3 are the
    /// upper or left cube's, and 4 to 7 the other's.
    pub fn mover(self, by: Move) -> Self {
        let cube = if by < 4 { self.cells.first } else { self.cells.second };
        if self.is_split() { Self { cells: Footprint::at(cube), ..self } } else { self }
    }

    /// Where the part that moves would come down, whatever is there.
    #[inline(always)]
    pub fn landing(self, by: Move) -> Self {
        let cells = if self.is_split() {
            Footprint::at(self.mover(by).cells.first.toward(direction(by)))
        } else {
            rolled(self.cells, direction(by))
        };
        Self { cells, ..self }
    }
}

pub fn direction(by: Move) -> Direction {
    Direction::ALL[by as usize % 4]
}

/// Where the whole block lands when it tips over its edge.
#[inline(always)]
pub const fn rolled(from: Footprint, direction: Direction) -> Footprint {
    let step = COMPASS[direction as usize].offset;
    let is_standing = from.first.row == from.second.row && from.first.col == from.second.col;
    let [top, bottom] = tipped([from.first.row, from.second.row], step.row, is_standing);
    let [left, right] = tipped([from.first.col, from.second.col], step.col, is_standing);
    Footprint { first: Cell::new(top, left), second: Cell::new(bottom, right) }
}

/// The block's first and last cell along one axis. It comes down just past its edge, as long as it was high.
#[inline(always)]
const fn tipped([first, last]: [i32; 2], step: i32, is_standing: bool) -> [i32; 2] {
    let height = if is_standing { 2 } else { 1 };
    match step {
        0 => [first, last],
        1.. => [last + 1, last + height],
        _ => [first - height, first - 1],
    }
}
