//! A board at every scale: which kinds of tile lie in each square of 2ⁿ cells.

use crate::puzzles::Board;

/// Holds each level above the board's own as the `|` of its tiles, so no corridor or wall vanishes.
#[derive(Default)]
pub struct Terrain {
    kinds_by_level: Vec<Vec<u8>>,
}

impl Terrain {
    pub fn size(board: &Board, level: u32) -> [usize; 2] {
        [board.cols, board.rows].map(|side| side.div_ceil(1 << level))
    }

    /// Makes the levels up to `level`, if they are not there yet.
    pub fn prepare(&mut self, board: &Board, level: u32) {
        for finer in self.kinds_by_level.len() as u32..level {
            let ([_, finer_rows], [cols, rows]) = (Self::size(board, finer), Self::size(board, finer + 1));
            let mut kinds = vec![0; cols * rows];
            for row in 0..finer_rows {
                let (coarse, (pairs, odd)) =
                    (&mut kinds[row / 2 * cols..][..cols], self.row(board, finer, row).as_chunks());
                coarse.iter_mut().zip(pairs).for_each(|(kinds, [a, b])| *kinds |= a | b);
                coarse[cols - 1] |= odd.first().unwrap_or(&0);
            }
            self.kinds_by_level.push(kinds);
        }
    }

    pub fn row<'a>(&'a self, board: &'a Board, level: u32, row: usize) -> &'a [u8] {
        let [cols, _] = Self::size(board, level);
        match level.checked_sub(1) {
            Some(index) => &self.kinds_by_level[index as usize][row * cols..][..cols],
            None => bytemuck::cast_slice(board.row(row)),
        }
    }
}
