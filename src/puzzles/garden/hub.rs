//! Routes in the dragon garden with no search, in a stretch or so for each bit of the coordinates.
//!
//! Read as Gaussian integers, the garden's cells are their own image under multiplication by 1 + i,
//! so every cell has a parent in a garden that is one size coarser. Where the ancestors of P and Q
//! meet is the hub, which the route passes. The digits that were dropped on the way up spell out
//! each half of the route from there.

use super::point::Point;
use super::stretch::{Form, LEVELS, Stretch};
use super::tally::Tally;

const ZERO: Point = Point::new(0, 0);

/// The place that a route is grown from, in both directions.
pub struct Hub {
    /// The common ancestor in cells, or 0 if there is none.
    ancestor: Point,
    /// How many generations up that is.
    height: usize,
    /// Whether the ends have a common ancestor. If not, they are joined only at the origin.
    is_shared: bool,
    /// Towards P and towards Q: the way to set out, and the digits from the lowest.
    ways: [Point; 2],
    digits: [[[i8; 2]; LEVELS]; 2],
}

/// Replaces a cell by its parent, and returns what was dropped.
#[inline(always)]
fn climb(cell: &mut Point) -> [i8; 2] {
    let sign = [0, 1, 0, -1][((cell.x + cell.y) & 3) as usize];
    let is_odd = cell.x & 1;
    let digit = Point::new(sign * (1 - is_odd), -sign * is_odd);
    let Point { x, y } = cell.plus(digit, -1);
    *cell = Point::new((x + y) >> 1, (y - x) >> 1);
    [digit.x as i8, digit.y as i8]
}

/// The origin and its four neighbours are their own parents.
#[inline(always)]
fn is_root(cell: Point) -> bool {
    cell.length_to(ZERO) <= 1
}

/// The point at the centre of the cell `cell` × (1 + i)ⁿ.
#[inline(always)]
fn magnified(cell: Point, n: usize) -> Point {
    let cell = if n % 2 == 1 { cell.plus(cell.turned_left(), 1) } else { cell };
    // (1 + i)² is 2i.
    let cell = if n & 2 == 0 { cell } else { cell.turned_left() };
    ZERO.plus(cell, if n & 4 == 0 { 2 << (n / 2) } else { -2 << (n / 2) })
}

fn widened([x, y]: [i8; 2]) -> Point {
    Point::new(x.into(), y.into())
}

impl Hub {
    pub fn between(p: Point, q: Point) -> Self {
        let [mut p, mut q] = [p, q].map(|end| Point::new(end.x / 2, end.y / 2));
        let (mut digits, mut height) = ([[[0; 2]; LEVELS]; 2], 0);
        while p != q && !(is_root(p) && is_root(q)) {
            digits[0][height] = climb(&mut p);
            digits[1][height] = climb(&mut q);
            height += 1;
        }
        if p != q {
            return Self { ancestor: ZERO, height, is_shared: false, ways: [p, q], digits };
        }
        let ways = [0, 1].map(|end| height.checked_sub(1).map_or(ZERO, |top| widened(digits[end][top])));
        Self { ancestor: p, height, is_shared: true, ways, digits }
    }

    /// The turn that the route makes here. It makes none wherever else two stretches meet.
    fn turn(&self) -> i8 {
        if self.is_shared { 0 } else { self.ways[1].cross(self.ways[0]) as i8 }
    }

    /// Gives `visit` the stretches from here to P (0) or to Q (1).
    #[inline(always)]
    fn follow(&self, end: usize, mut visit: impl FnMut(Stretch)) {
        let (mut way, mut is_fresh) = (self.ways[end], self.is_shared);
        if way == ZERO {
            return;
        }
        let mut from = magnified(self.ancestor, self.height);
        for level in (0..self.height - usize::from(self.is_shared)).rev() {
            let digit = widened(self.digits[end][level]);
            let (enter, cross) = if is_fresh { (way.turned_left(), way) } else { (way, way.turned_left()) };
            if digit.plus(cross, 1) == ZERO {
                (way, is_fresh) = (enter, false);
                continue;
            }
            let to = from.plus(magnified(way, level + 1), 1);
            visit(Stretch {
                form: if is_fresh { Form::LateRight } else { Form::Left },
                level: level as u8,
                from,
                to,
            });
            if digit == ZERO {
                return;
            }
            (from, way, is_fresh) = (to, cross, true);
        }
        visit(Stretch { form: Form::Run, level: 0, from, to: from.plus(way, 2) });
    }

    /// Of the whole route.
    pub fn tally(&self) -> Tally {
        let [to_p, to_q] = [0, 1].map(|end| {
            let mut sum = Tally::default();
            self.follow(end, |stretch| sum = sum.then(stretch.tally()));
            sum
        });
        to_p.reversed().then(Tally::of(0, self.turn())).then(to_q)
    }

    /// The route from P to Q.
    pub fn stretches(&self) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        self.follow(0, |stretch| stretches.push(stretch.reversed()));
        stretches.reverse();
        self.follow(1, |stretch| stretches.push(stretch));
        stretches
    }
}
