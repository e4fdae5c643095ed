//! The viewer's choice of rulers, and of how rows and columns are counted.

use crate::cell::{Cell, Numbering};
use crate::paint::paint_rulers;
use crate::picture::{Layout, Painter, Place, ruler_room};
use crate::puzzles::Puzzle;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Rulers {
    pub is_hidden: bool,
    pub is_from_zero: bool,
    pub is_xy: bool,
}

impl Rulers {
    pub fn numbering(self) -> Numbering {
        Numbering { is_from_zero: self.is_from_zero, is_xy: self.is_xy }
    }

    /// They light the cell `under` the pointer, or else the first cell of the state that is `pointed` at.
    /// Of several copies of the board only one has them: the one with that cell.
    pub(super) fn paint(
        self,
        painter: &mut Painter,
        puzzle: &Puzzle,
        layout: &Layout,
        under: Option<Cell>,
        pointed: Option<Place>,
    ) {
        let Some(board) = puzzle.board().filter(|_| !self.is_hidden && ruler_room(painter.view.size) > 0.0)
        else {
            return;
        };
        let under = under.and_then(|under| {
            let on_copy =
                |(corner, _): (Cell, _)| (corner, Cell::new(under.row - corner.row, under.col - corner.col));
            layout.copies().map(on_copy).find(|&(_, cell)| board.tile(cell).is_some())
        });
        let (corner, cell) =
            under.or(pointed.map(|place| (layout.shift(place), place.footprint.first))).unzip();
        let corner = corner.or(layout.copies().next().map(|copy| copy.0)).unwrap_or_default();
        let grid = painter.view.grid(puzzle.origin()).shifted(corner);
        paint_rulers(painter, grid, ([board.rows, board.cols], !layout.is_single()), self.numbering(), cell);
    }
}
