//! Costs and estimates as whole numbers of ticks.

use super::estimate::Estimator;
use super::gait::Gait;
use super::rules::Maze;
use crate::cell::Cell;
use crate::search::Cost;

/// The ticks in 1 and in √2. They solve p² = 2q² + 1, so no fraction with a smaller denominator lies
/// between theirs and √2. A sum that fits in 32 bits has fewer than q diagonals, so it compares exactly.
const STRAIGHT: u32 = 80_782;
const DIAGONAL: u32 = 114_243;

#[derive(Clone, Copy)]
pub struct TickScale {
    /// The ticks in a cost of 1.
    pub unit: u32,
}

impl TickScale {
    pub fn of(maze: &Maze) -> Self {
        Self { unit: if maze.movement.gait == Gait::Octile { STRAIGHT } else { 1 } }
    }

    /// Of one move. `None` if they are too many, or the scale has no such fraction.
    pub fn ticks(self, cost: Cost) -> Option<u32> {
        Some(self.nearest(cost)).filter(|&ticks| self.cost(ticks) == cost)
    }

    /// Exact for any sum of moves that fits, since all its diagonals together are off by under a fifth of a tick.
    #[inline(always)]
    pub fn nearest(self, cost: Cost) -> u32 {
        let scaled = cost.in_parts(31).wrapping_mul(self.unit.into());
        (scaled >> 30).div_ceil(2) as u32
    }

    pub fn cost(self, ticks: u32) -> Cost {
        let [ticks, unit, diagonal] = [ticks, self.unit, DIAGONAL].map(u64::from);
        // Modulo q the straight moves vanish, and p is its own inverse.
        let diagonals = ticks * diagonal % unit;
        Cost::whole(ticks.saturating_sub(diagonals * diagonal) / unit)
            .saturating_add(Cost::diagonal(diagonals))
    }

    pub fn gauge(self, estimator: &Estimator) -> Option<Gauge> {
        let (goal, [straight, diagonal]) = estimator.as_steps()?;
        Some(Gauge { goal, straight: self.ticks(straight)?, diagonal: self.ticks(diagonal)? })
    }
}

/// An estimate that goes diagonally and then straight to one goal.
#[derive(Clone, Copy)]
pub struct Gauge {
    goal: Cell,
    straight: u32,
    diagonal: u32,
}

impl Gauge {
    #[inline(always)]
    pub fn at(self, cell: Cell) -> u64 {
        self.across(Cell::new(cell.row - self.goal.row, cell.col - self.goal.col))
    }

    #[inline(always)]
    pub fn across(self, offset: Cell) -> u64 {
        let (rows, cols) = (offset.row.unsigned_abs(), offset.col.unsigned_abs());
        u64::from(rows.max(cols)) * u64::from(self.straight)
            + u64::from(rows.min(cols)) * u64::from(self.diagonal - self.straight)
    }
}
