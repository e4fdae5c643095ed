//! How far the walker must still go, walls aside.

use super::gait::Gait;
use super::rules::Maze;
use super::state::State;
use crate::cell::Cell;
use crate::puzzles::board::Targets;
use crate::puzzles::searchable::Estimate;
use crate::search::{Cost, Heuristic};

/// Turns a gap of rows and columns into a number of moves.
#[derive(Clone, Copy)]
enum Measure {
    Usual(Heuristic),
    /// The most rows, columns and both together that one jump covers.
    Jumps([u64; 3]),
    /// One slide for the rows and one for the columns.
    Slides,
}

fn span(offset: Cell) -> [u64; 2] {
    [offset.row, offset.col].map(|it| it.unsigned_abs().into())
}

impl Measure {
    fn best_for(maze: &Maze) -> Self {
        match maze.movement.gait {
            Gait::Four => Self::Usual(Heuristic::Manhattan),
            Gait::Eight => Self::Usual(Heuristic::Chebyshev),
            Gait::Octile => Self::Usual(Heuristic::Octile),
            Gait::Slide => Self::Slides,
            Gait::Knight | Gait::Jumps(_) => {
                let spans = maze.controls.iter().map(|it| span(it.offset));
                Self::Jumps(
                    spans.fold([1; 3], |[a, b, c], [rows, cols]| {
                        [a.max(rows), b.max(cols), c.max(rows + cols)]
                    }),
                )
            }
        }
    }

    #[inline(always)]
    fn of(self, gap @ [rows, cols]: [u64; 2]) -> Cost {
        match self {
            Self::Usual(heuristic) => heuristic.measure(gap),
            Self::Jumps([a, b, c]) => {
                Cost::whole(rows.div_ceil(a).max(cols.div_ceil(b)).max((rows + cols).div_ceil(c)))
            }
            Self::Slides => Cost::whole(rows.min(1) + cols.min(1)),
        }
    }
}

pub struct Estimator {
    measure: Measure,
    goals: Targets,
    /// Each item, and how far it is from a goal.
    items: Vec<(Cell, Cost)>,
}

impl Estimator {
    pub fn new(maze: &Maze, heuristic: Heuristic) -> Self {
        let measure = match heuristic {
            Heuristic::Auto if maze.board.features.has_free_cells() => Measure::Usual(Heuristic::None),
            Heuristic::Auto => Measure::best_for(maze),
            usual => Measure::Usual(usual),
        };
        let is_used = !matches!(measure, Measure::Usual(Heuristic::None));
        let goals = Targets::new(if is_used { maze.goals.clone() } else { Vec::new() });
        // One slide may pass over an item and on to the goal, so the two ways do not add up.
        let onward = |item| match maze.movement.gait {
            Gait::Slide => Cost::ZERO,
            _ => goals.nearest(item, |gap| measure.of(gap)),
        };
        Self { measure, items: maze.items.iter().map(|&item| (item, onward(item))).collect(), goals }
    }

    /// The goal and what a straight and a diagonal step count for, if the estimate is just their sum.
    pub fn as_steps(&self) -> Option<(Cell, [Cost; 2])> {
        let is_sum = matches!(self.measure, Measure::Usual(usual) if usual != Heuristic::Euclidean);
        let goal = self.goals.only().filter(|_| is_sum && self.items.is_empty())?;
        Some((goal, [[0, 1], [1, 1]].map(|gap| self.measure.of(gap))))
    }

    /// The way to the nearest goal, by way of the item left that lengthens it most.
    #[inline(always)]
    pub fn at(&self, maze: &Maze, State { cell, setting }: State) -> Cost {
        let mut most = self.goals.nearest(
            cell,
            #[inline(always)]
            |gap| self.measure.of(gap),
        );
        for (nth, &(item, onward)) in self.items.iter().enumerate() {
            if maze.fields.items.of(setting) >> nth & 1 == 0 {
                let gap = span(Cell::new(item.row - cell.row, item.col - cell.col));
                most = most.max(self.measure.of(gap).saturating_add(onward));
            }
        }
        most
    }
}

pub fn describe(maze: &Maze, heuristic: Heuristic) -> Estimate {
    let is_free = maze.board.features.has_free_cells();
    if (maze.goals.is_empty() && maze.items.is_empty()) || (heuristic == Heuristic::Auto && is_free) {
        return Estimate::NONE;
    } else if heuristic == Heuristic::Auto {
        let name = match Measure::best_for(maze) {
            Measure::Usual(usual) => usual.name(),
            Measure::Jumps(_) => "the fewest jumps",
            Measure::Slides => "the fewest slides",
        };
        return Estimate { name, stretch: 1.0 };
    }
    let (gait, longest) = (&maze.movement.gait, maze.board.rows.max(maze.board.cols) as u64 - 1);
    let moves = maze.controls.iter().map(|control| {
        let gap = span(control.offset).map(|it| it * if *gait == Gait::Slide { longest } else { 1 });
        let cost = if *gait == Gait::Octile { Heuristic::Octile.measure(gap).as_f64() } else { 1.0 };
        (gap, if is_free { 0.0 } else { cost })
    });
    Estimate::measured(heuristic, moves)
}
