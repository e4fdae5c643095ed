//! The true distances as a matrix.

use super::truth::{NOT_WHOLE, is_whole};
use crate::puzzles::Exploration;

/// The least cost at which any part of the piece is on each cell of a board, row by row, from a search of it all.
pub fn least_costs(search: &Exploration) -> Result<Vec<f64>, &'static str> {
    let (run, board) = (search.run(), search.puzzle().board().filter(|_| is_whole(search.run())));
    let board = board.ok_or(NOT_WHOLE)?;
    let mut costs = vec![f64::INFINITY; board.rows * board.cols];
    for bin in (0..=run.last_bin(true)).map(|index| run.bin(index)) {
        let ids: Vec<_> = bin.map(|turn| run.taken(turn)).collect();
        for (&id, place) in ids.iter().zip(search.places(&ids)) {
            for index in place.footprint.cells().into_iter().filter_map(|cell| board.index(cell)) {
                if costs[index].is_infinite() {
                    costs[index] = run.cost(id).rounded();
                }
            }
        }
    }
    Ok(costs)
}
