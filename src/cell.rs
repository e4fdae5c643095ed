//! Cells, directions, and the cells that a piece covers.

use std::sync::atomic::{AtomicBool, Ordering};

/// A cell of a board, counted from 0. Cells sort in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, bytemuck::Pod, bytemuck::Zeroable,
)]
#[repr(C)]
pub struct Cell {
    /// Rows grow downwards.
    pub row: i32,
    /// Columns grow to the right.
    pub col: i32,
}

impl Cell {
    /// The cell at `row` and `col`, both counted from 0.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The neighbour in a direction.
    pub fn toward(self, direction: Direction) -> Self {
        let (rows, cols) = direction.delta();
        Self::new(self.row + rows, self.col + cols)
    }

    /// The cell that is `offset` away.
    #[inline(always)]
    pub fn plus(self, offset: Self) -> Self {
        Self::new(self.row + offset.row, self.col + offset.col)
    }

    pub fn counted_from_one(self) -> [i64; 2] {
        [self.row + 1, self.col + 1].map(i64::from)
    }

    /// The reverse of [`counted_from_one`](Self::counted_from_one), unless it is absurdly far out.
    pub fn from_counted([row, col]: [i64; 2]) -> Option<Self> {
        (row.unsigned_abs().max(col.unsigned_abs()) < 1 << 28)
            .then(|| Self::new(row as i32 - 1, col as i32 - 1))
    }

    /// Whether `other` is this cell or one of the eight round it.
    pub fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col)) <= 1
    }

    /// The number of steps to `other` on an open board.
    #[inline(always)]
    pub fn steps_to(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// As level files write it: `row,column`, counted from 1.
impl std::fmt::Display for Cell {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{},{}", self.row + 1, self.col + 1)
    }
}

/// How a person counts and names rows and columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    pub is_from_zero: bool,
    /// The column comes first, as x, and the row is y.
    pub is_xy: bool,
}

impl Numbering {
    /// The number of the top row, and of the leftmost column.
    pub fn first(self) -> i32 {
        i32::from(!self.is_from_zero)
    }

    fn numbers(self, cell: Cell) -> [i32; 2] {
        if self.is_xy { [cell.col, cell.row] } else { [cell.row, cell.col] }.map(|it| it + self.first())
    }

    /// Such as "row 8, col 4".
    pub fn words(self, cell: Cell) -> String {
        let ([a, b], [first, second]) =
            (self.numbers(cell), if self.is_xy { ["x", "y"] } else { ["row", "col"] });
        format!("{first} {a}, {second} {b}")
    }

    /// Such as "8,4".
    pub fn pair(self, cell: Cell) -> String {
        let [a, b] = self.numbers(cell);
        format!("{a},{b}")
    }
}

/// The numbering of one puzzle's words. The search, the checker and a game share the puzzle, so all follow a change.
#[derive(Default)]
pub struct SharedNumbering([AtomicBool; 2]);

impl SharedNumbering {
    pub fn get(&self) -> Numbering {
        let [is_from_zero, is_xy] = self.0.each_ref().map(|it| it.load(Ordering::Relaxed));
        Numbering { is_from_zero, is_xy }
    }

    pub fn set(&self, numbering: Numbering) {
        self.0[0].store(numbering.is_from_zero, Ordering::Relaxed);
        self.0[1].store(numbering.is_xy, Ordering::Relaxed);
    }
}

/// The four directions, in the order they are tried. In a garden, up is north.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// Every direction, in the order they are tried.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change in row and in column.
    pub fn delta(self) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}

/// The cells under a piece's two halves. They may be one cell, side by side, or apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Footprint {
    /// The upper or left one.
    pub first: Cell,
    pub second: Cell,
}

impl Footprint {
    /// Takes the cells in either order.
    pub fn on(a: Cell, b: Cell) -> Self {
        Self { first: a.min(b), second: a.max(b) }
    }

    #[inline(always)]
    pub fn at(cell: Cell) -> Self {
        Self { first: cell, second: cell }
    }

    pub fn cells(self) -> [Cell; 2] {
        [self.first, self.second]
    }

    #[inline(always)]
    pub fn is_parted(self) -> bool {
        self.first.steps_to(self.second) > 1
    }
}
