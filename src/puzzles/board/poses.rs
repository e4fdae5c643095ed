//! The rules of a plain board, in the form that its fast searches take them.

use super::tiles::Tile;
use crate::cell::{Cell, Footprint};

/// A piece with at most three poses, and four moves that each go along a row or a column and can be undone.
/// Its poses are constants, so that the compiler can turn each move into a shift.
pub trait DenseRules<const POSES: usize>: 'static {
    const POSES: [DensePose; POSES];
}

/// One pose, as the piece's own rules describe it.
#[derive(Clone, Copy)]
pub struct DensePose {
    /// From its first cell to its second: the same cell, or the next to the east or south.
    pub extent: Cell,
    pub is_borne_by: fn(Tile) -> bool,
    /// Where each move takes it from cell (0, 0). Opposite moves differ in their lowest bit.
    pub landings: [Footprint; 4],
}

impl DensePose {
    /// The `|` of the tiles that bear it.
    pub(super) fn tiles(self) -> u8 {
        Tile::those(self.is_borne_by)
    }
}

/// Which of the poses covers these cells.
pub(super) const fn pose_of(poses: &[DensePose], Footprint { first, second }: Footprint) -> usize {
    let mut nth = 0;
    while poses[nth].extent.row != second.row - first.row || poses[nth].extent.col != second.col - first.col {
        nth += 1;
    }
    nth
}
