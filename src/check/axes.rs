//! The ways in which a list of states may number its cells.

use super::convention::Assumptions;
use super::listed::WrittenState;
use crate::cell::{Cell, SharedNumbering};
use crate::puzzles::{Puzzle, Tile};

/// Enough of a list to tell how it numbers the cells.
const SAMPLE: usize = 1000;

/// One way to number the cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Axes {
    first: i64,
    is_swapped: bool,
    /// The number of rows, if they count up from the bottom, as Berkeley's Pacman has them.
    upwards: Option<i64>,
}

impl Axes {
    /// As the puzzle's own words have them.
    pub fn of(puzzle: &Puzzle) -> Self {
        let numbering = puzzle.numbering().map(SharedNumbering::get).unwrap_or_default();
        Self { first: numbering.first().into(), is_swapped: numbering.is_xy, upwards: None }
    }

    /// Those that put the most of the list on cells where the piece can be.
    pub fn likeliest(puzzle: &Puzzle, list: &[WrittenState], told: Assumptions) -> Vec<Self> {
        let Some(board) = puzzle.board() else { return vec![Self::of(puzzle)] };
        let axes = [(false, None), (true, None), (true, Some(board.rows as i64))];
        let firsts = told.count_from.map_or(vec![1, 0], |first| vec![first.into()]);
        let all = axes.into_iter().filter(|axes| told.swapped.is_none_or(|it| it == axes.0)).flat_map(
            |(is_swapped, upwards)| firsts.iter().map(move |&first| Self { first, is_swapped, upwards }),
        );
        let is_open =
            |at| Cell::from_counted(at).and_then(|cell| board.tile(cell)).is_some_and(|it| it != Tile::Hole);
        let misses = |way: Self| list.iter().take(SAMPLE).filter(|it| !is_open(way.own(it.cell))).count();
        // One slip of the pen must not rule out the right way.
        let (fewest, slips) = (all.clone().map(misses).min().unwrap_or(0), list.len().min(SAMPLE) / 8);
        let starts: Vec<[i64; 2]> =
            puzzle.starts().into_iter().flat_map(|it| puzzle.printed_cells(it)).collect();
        let misfit = |way: Self| (!starts.contains(&way.own(list[0].cell)), misses(way).max(fewest + slips));
        let least = all.clone().map(misfit).min();
        // A search from both ends may begin at the goal, and a walker that breaks walls stands on them.
        let mut ways: Vec<Self> = all
            .filter(|&way| Some(misfit(way)) == least || misses(way) == 0 || way == Self::of(puzzle))
            .collect();
        ways.sort_by_key(|&way| way != Self::of(puzzle));
        ways
    }

    pub fn own(self, [a, b]: [i64; 2]) -> [i64; 2] {
        let [row, col] =
            if self.is_swapped { [b, a] } else { [a, b] }.map(|it| it.saturating_add(1 - self.first));
        [self.upwards.map_or(row, |rows| (rows + 1).saturating_sub(row)), col]
    }

    pub fn written(self, [row, col]: [i64; 2]) -> [i64; 2] {
        let [row, col] = [self.upwards.map_or(row, |rows| rows + 1 - row), col].map(|it| it + self.first - 1);
        if self.is_swapped { [col, row] } else { [row, col] }
    }

    pub fn describe(self, puzzle: &Puzzle) -> String {
        match (puzzle.board(), self.is_swapped, self.upwards) {
            (None, ..) => "x and y".into(),
            (_, false, _) => format!("row and column, counted from {}", self.first),
            (_, true, None) => format!("x and y from the top left, counted from {}", self.first),
            (_, true, Some(_)) => format!("x and y from the bottom left, counted from {}", self.first),
        }
    }
}
