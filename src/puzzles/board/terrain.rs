//! A board at every scale: which kinds of tile lie in each square of 2ⁿ cells.

use super::tiles::Board;
use std::sync::OnceLock;

/// Holds each level above the board's own as the `|` of its tiles, so no corridor or wall vanishes.
/// A level is made when a picture first needs it.
#[derive(Default)]
pub struct Terrain(OnceLock<(Vec<u8>, Box<Terrain>)>);

impl Terrain {
    /// Columns and rows.
    pub fn size(board: &Board, level: u32) -> [usize; 2] {
        [board.cols, board.rows].map(|side| side.div_ceil(1 << level))
    }

    /// The kinds in each square, row by row.
    pub fn level<'a>(&'a self, board: &'a Board, level: u32) -> &'a [u8] {
        let (mut kinds, mut above) = (bytemuck::cast_slice(&board.tiles), self);
        for finer in 0..level {
            let made = above.0.get_or_init(|| (halved(kinds, Self::size(board, finer)), Box::default()));
            (kinds, above) = (&made.0, &made.1);
        }
        kinds
    }
}

fn halved(fine: &[u8], [fine_cols, fine_rows]: [usize; 2]) -> Vec<u8> {
    let cols = fine_cols.div_ceil(2);
    let mut kinds = vec![0; cols * fine_rows.div_ceil(2)];
    for (row, tiles) in fine.chunks(fine_cols).enumerate() {
        let (coarse, (pairs, odd)) = (&mut kinds[row / 2 * cols..][..cols], tiles.as_chunks());
        // As one number a pair is vectorised in wasm, which as two bytes it is not.
        for (kinds, &pair) in coarse.iter_mut().zip(pairs) {
            let pair = u16::from_le_bytes(pair);
            *kinds |= (pair | pair >> 8) as u8;
        }
        coarse[cols - 1] |= odd.first().unwrap_or(&0);
    }
    kinds
}
