//! Two even points of a garden, and the one statement of how to move between them. A state is a
//! cell, counted from P, so it stays small however far out P is.

use super::dragon::region;
use super::point::Point;
use super::segment::Window;
use super::wall::Garden;
use crate::cell::{Cell, Direction};
use crate::puzzles::controls::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    pub garden: Garden,
    pub p: Point,
    pub q: Point,
}

impl Query {
    /// The point at the centre of a cell.
    pub fn point(&self, cell: Cell) -> Point {
        self.p.plus(Point::new(cell.col.into(), (-cell.row).into()), 2)
    }

    /// The cell at an even point, unless it is too far from P for any search to reach.
    pub(super) fn cell(&self, point: Point) -> Option<Cell> {
        let offset = |to: i64, from: i64| {
            let cells = to.checked_sub(from)? / 2;
            (cells.unsigned_abs() < 1 << 29).then_some(cells as i32)
        };
        Some(Cell::new(offset(self.p.y, point.y)?, offset(point.x, self.p.x)?))
    }

    pub(super) fn step(&self, from: Cell, direction: Direction) -> Result<Cell, Fault> {
        let to = from.toward(direction);
        let (here, there) = (self.point(from), self.point(to));
        if !self.garden.contains(there) {
            return Err(Fault::EDGE);
        }
        let (here, there) = (Point::new(here.x / 2, here.y / 2), Point::new(there.x / 2, there.y / 2));
        let mut is_blocked = false;
        self.garden.walk_wall(Window { low: here, high: here }, 0, |segment| {
            is_blocked |= [[here, there], [there, here]].contains(&segment.parts());
        });
        if is_blocked { Err(Fault::WALL) } else { Ok(to) }
    }

    /// The dragon garden's regions of P and Q, from 0 to 3. The origin is in none.
    pub(super) fn regions(&self) -> Option<[Option<u8>; 2]> {
        (self.garden == Garden::Dragon).then(|| [region(self.p), region(self.q)])
    }

    #[cfg(test)]
    pub fn passes_origin(&self) -> bool {
        self.regions().is_some_and(|[p, q]| p != q)
    }
}
