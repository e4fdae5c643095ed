//! A board at every scale: which kinds of tile lie in each square of 2ⁿ cells.

use super::tiles::Board;
use crate::search::Atlas;
use std::sync::OnceLock;
use wide::u8x16;

/// Holds each level above the board's own as the `|` of its tiles, so no corridor or wall vanishes.
/// A level is made when a picture first needs it, straight from the board: making the finer ones on the way
/// would hold up the first picture of a large board.
#[derive(Default)]
pub struct Terrain([OnceLock<Vec<u8>>; Atlas::LEVELS as usize]);

impl Terrain {
    /// Columns and rows.
    pub fn size(board: &Board, level: u32) -> [usize; 2] {
        [board.cols, board.rows].map(|side| side.div_ceil(1 << level))
    }

    /// The kinds in each square, row by row.
    pub fn level<'a>(&'a self, board: &'a Board, level: u32) -> &'a [u8] {
        let tiles = bytemuck::cast_slice(&board.tiles);
        match level.checked_sub(1) {
            None => tiles,
            Some(nth) => self.0[nth as usize].get_or_init(|| merged(tiles, board.cols, 1 << level)),
        }
    }
}

/// Sixteen at a time by hand, since the wasm's build leaves the plain loop as it is.
fn merge_row(kinds: &mut [u8], tiles: &[u8]) {
    let ((kinds, last_kinds), (tiles, last_tiles)) = (kinds.as_chunks_mut(), tiles.as_chunks());
    for (kinds, &tiles) in kinds.iter_mut().zip(tiles) {
        *kinds = (u8x16::from_array(*kinds) | u8x16::from_array(tiles)).to_array();
    }
    last_kinds.iter_mut().zip(last_tiles).for_each(|(kinds, tile)| *kinds |= tile);
}

fn merged(tiles: &[u8], cols: usize, side: usize) -> Vec<u8> {
    let mut kinds = Vec::with_capacity(cols.div_ceil(side) * (tiles.len() / cols).div_ceil(side));
    let mut kinds_by_col = vec![0; cols];
    for band in tiles.chunks(cols.saturating_mul(side)) {
        kinds_by_col.fill(0);
        for row in band.chunks(cols) {
            merge_row(&mut kinds_by_col, row);
        }
        kinds.extend(kinds_by_col.chunks(side).map(|square| square.iter().fold(0, |all, it| all | it)));
    }
    kinds
}
