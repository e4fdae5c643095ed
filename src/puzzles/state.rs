//! Cells, directions and states, and the geometry of rolling.

/// A cell of a board, counted from 0. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// The four directions, in the order they are tried. In a garden, up is north.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// Every direction, in the order they are tried.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction of a move. Moves 0 to 3 are the upper or left cube's, 4 to 7 the other's.
    pub fn of_move(by: u8) -> Self {
        Self::ALL[usize::from(by & 3)]
    }

    /// The change in row and in column.
    pub fn delta(self) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }
}

/// How the block rests. A walker always stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    /// On one cell.
    Standing,
    /// Lying on two cells of a row.
    EastWest,
    /// Lying on two cells of a column.
    NorthSouth,
    /// As two cubes that do not touch.
    Split,
}

impl Pose {
    /// The poses of the whole block, in the order they are numbered.
    pub const WHOLE: [Self; 3] = [Self::Standing, Self::EastWest, Self::NorthSouth];

    /// The pose in words.
    pub fn name(self) -> &'static str {
        ["standing", "lying east–west", "lying north–south", "two cubes"][self as usize]
    }
}

/// A position in any of the puzzles: where the piece's two halves are, and how the bridges stand.
///
/// A standing block or a walker has both halves on one cell. The pose is not stored, so two cubes
/// side by side are a lying block without a rule that says so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    /// The upper or left half.
    pub first: Cell,
    /// The other half.
    pub second: Cell,
    /// A bit for each group of bridges that is not as it started.
    pub flipped: u64,
}

impl State {
    /// A piece with its halves on these cells, in either order.
    pub fn on(a: Cell, b: Cell) -> Self {
        Self { first: a.min(b), second: a.max(b), flipped: 0 }
    }

    /// A piece on one cell.
    pub fn standing(cell: Cell) -> Self {
        Self { first: cell, second: cell, flipped: 0 }
    }

    /// The whole block, with its upper or left half on `first`.
    #[inline(always)]
    pub fn posed(first: Cell, pose: Pose) -> Self {
        let (down, across) = (i32::from(pose == Pose::NorthSouth), i32::from(pose == Pose::EastWest));
        Self { first, second: Cell::new(first.row + down, first.col + across), flipped: 0 }
    }

    /// How the piece rests.
    pub fn pose(self) -> Pose {
        match (self.second.row - self.first.row, self.second.col - self.first.col) {
            (0, 0) => Pose::Standing,
            (0, 1) => Pose::EastWest,
            (1, 0) => Pose::NorthSouth,
            _ => Pose::Split,
        }
    }

    /// The part that makes move `by`: one of two cubes, or else the whole piece.
    pub(crate) fn mover(self, by: u8) -> Self {
        let cube = if by < 4 { self.first } else { self.second };
        if self.pose() == Pose::Split { Self { first: cube, second: cube, ..self } } else { self }
    }

    /// Where the whole block lands when it tips over its edge, whatever is there.
    pub(crate) fn rolled(self, direction: Direction) -> Self {
        let (first, second) = (self.first.toward(direction), self.second.toward(direction));
        let (a, b) = if first == second {
            (first, first.toward(direction))
        } else if first == self.second {
            (second, second)
        } else if second == self.first {
            (first, first)
        } else {
            (first, second)
        };
        Self { flipped: self.flipped, ..Self::on(a, b) }
    }
}
