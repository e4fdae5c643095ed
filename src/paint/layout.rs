//! Where each state goes on the page, and the shape of its mark.

use super::{Grid, Rect};
use crate::puzzles::{Board, Cell, Pose, State, spots};
use crate::search::Spot;

/// Where states go on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One to a cell.
    Cells,
    /// Where the block's centre is.
    Centres,
    /// A copy of the board for each pose, with its first cell here.
    Poses([Cell; 3]),
}

impl Layout {
    /// A cell is `1 << spot_bits` spots wide.
    pub fn spot_bits(self) -> u32 {
        u32::from(self == Self::Centres)
    }

    /// Three copies in a row, or for a wide board two above and one below, which leaves them larger.
    pub fn poses(board: &Board) -> Self {
        let gap = 1 + board.rows.max(board.cols) as i32 / 12;
        let (down, across) = (board.rows as i32 + gap, board.cols as i32 + gap);
        let third =
            if board.cols > board.rows { Cell::new(down, across / 2) } else { Cell::new(0, 2 * across) };
        Self::Poses([Cell::default(), Cell::new(0, across), third])
    }

    /// The first cell of each copy of the board.
    pub fn shifts(self) -> impl Iterator<Item = Cell> {
        let (corners, copies) =
            if let Self::Poses(corners) = self { (corners, 3) } else { ([Cell::default(); 3], 1) };
        corners.into_iter().take(copies)
    }

    /// Two cubes go on the first copy.
    fn shift(self, state: State) -> Cell {
        if let Self::Poses(corners) = self { corners[state.pose() as usize % 3] } else { Cell::default() }
    }

    pub fn grid_for(self, grid: Grid, state: State) -> Grid {
        grid.shifted(self.shift(state))
    }

    pub fn spots(self, state: State) -> impl Iterator<Item = Spot> {
        let (spot, other) = spots(state, self == Self::Centres);
        let cube = (self != Self::Centres && state.pose() == Pose::Split)
            .then_some((state.second.col, state.second.row));
        let shift = self.shift(state);
        std::iter::once((spot.0 + shift.col, spot.1 + shift.row)).chain(other.or(cube))
    }

    /// A state's mark at one of its spots, and its corner radius.
    pub(super) fn mark(self, grid: Grid, state: State, (x, y): Spot) -> (Rect, f64) {
        let sized =
            |centre, width: f64, height: f64| Rect::around(centre, width * grid.cell, height * grid.cell);
        let (own, middle) =
            (self.grid_for(grid, state).footprint(state).centre(), grid.square(Cell::new(y, x)).centre());
        match (self, state.pose()) {
            (Self::Centres, Pose::Standing) => (sized(own, 0.42, 0.42), 0.06),
            (Self::Centres, Pose::EastWest) => (sized(own, 0.47, 0.27), 0.06),
            (Self::Centres, Pose::NorthSouth) => (sized(own, 0.27, 0.47), 0.06),
            (Self::Centres, Pose::Split) => {
                let centre = grid.square(Cell::new(y >> 1, x >> 1)).centre().map(|it| it + 0.3 * grid.cell);
                (sized(centre, 0.3, 0.3), 0.15)
            }
            (_, Pose::Standing) => (sized(middle, 0.64, 0.64), 0.12),
            (_, Pose::EastWest) => (sized(own, 0.84, 0.52), 0.12),
            (_, Pose::NorthSouth) => (sized(own, 0.52, 0.84), 0.12),
            (_, Pose::Split) => (sized(middle, 0.56, 0.56), 0.28),
        }
    }
}
