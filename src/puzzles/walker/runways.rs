//! How far a slide goes before there is anything to ask the rules about, read from a bit for each cell.

use crate::cell::Cell;
use crate::puzzles::board::Board;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The cells of a row or a column that share a word. Its top bit is set once it has been worked out.
const PIECE: usize = 63;

/// The words of the rows, and those of the columns. A bit is set where a slide may have to stop.
#[derive(Default)]
pub struct Runways([OnceLock<Vec<AtomicU64>>; 2]);

impl Runways {
    /// The last cell that steps from `from` come to, if they enter only cells whose index `is_clear`.
    /// It may stop sooner.
    #[inline(always)]
    pub fn skip(&self, board: &Board, from: Cell, step: Cell, is_clear: impl Fn(usize) -> bool) -> Cell {
        let (is_column, row, col) = (step.row != 0, from.row as usize, from.col as usize);
        let ([line, lines], [along, len], stride) = if is_column {
            ([col, board.cols], [row, board.rows], board.cols)
        } else {
            ([row, board.rows], [col, board.cols], 1)
        };
        let (pieces, nth) = (len.div_ceil(PIECE), along % PIECE);
        let words = self.0[usize::from(is_column)]
            .get_or_init(|| std::iter::repeat_with(AtomicU64::default).take(lines * pieces).collect());
        let word = &words[line * pieces + along / PIECE];
        let mut stops = word.load(Relaxed);
        if stops == 0 {
            let (first, count) = (row * board.cols + col - nth * stride, PIECE.min(len - (along - nth)));
            stops =
                (0..count).fold(!0, |stops, nth| stops ^ u64::from(is_clear(first + nth * stride)) << nth);
            word.store(stops, Relaxed);
        }
        let run = if step.row + step.col > 0 {
            (stops >> (nth + 1)).trailing_zeros()
        } else {
            (stops << (PIECE - nth) << 1).leading_zeros().min(nth as u32)
        } as i32;
        Cell::new(from.row + run * step.row, from.col + run * step.col)
    }
}
