//! Routes in the contest garden with no search, in a few corners for each bit of the coordinates.
//!
//! A cell off the axes lies on the cross of corridors that cuts one Hilbert square into four. Three
//! arms of the cross leave by the square's open side and the fourth by the opposite side. Either
//! way out lands on a larger cross or on an axis, and the axes run clear to the origin.

use super::hilbert::{ORDER, Square};
use super::point::Point;
use super::polyline::Polyline;

/// Each end has two for each bit at most, and the route's own ends and its fork are corners too.
pub const MOST_CORNERS: usize = 4 * ORDER as usize + 3;

/// The one route between two even points.
pub fn route(p: Point, q: Point) -> Polyline {
    let (mut from_p, mut from_q) = (turns_to_origin(p), turns_to_origin(q));
    // Walk out from the origin for as long as both routes share a corridor.
    let mut fork = Point::default();
    loop {
        for turns in [&mut from_p, &mut from_q] {
            while turns.pop_if(|turn| *turn == fork).is_some() {}
        }
        match (from_p.last(), from_q.last()) {
            (Some(&a), Some(&b)) if fork.way_to(a) == fork.way_to(b) => {
                fork = if fork.length_to(a) < fork.length_to(b) { a } else { b };
            }
            _ => return Polyline::through(from_p.into_iter().chain([fork]).chain(from_q.into_iter().rev())),
        }
    }
}

/// `point` and each place after it where the way to the origin may turn.
fn turns_to_origin(point: Point) -> Vec<Point> {
    let post = Point::new(point.x / 2, point.y / 2);
    let (mut inward_by_order, mut square) = ([Point::default(); ORDER as usize + 1], Square::outermost(0));
    for inward in inward_by_order[1..].iter_mut().rev() {
        *inward = square.inward;
        square = square.quarter_at(post);
    }

    let (mut turns, mut here) = (Vec::with_capacity(4 * ORDER as usize), point);
    turns.push(here);
    while here.x > 0 && here.y > 0 {
        let order = here.x.trailing_zeros().max(here.y.trailing_zeros());
        let (half, inward) = (1 << order, inward_by_order[order as usize]);
        let centre = Point::new(here.x & !(2 * half - 1) | half, here.y & !(2 * half - 1) | half);
        if centre.way_to(here) == inward {
            here = centre.plus(inward, half);
        } else {
            if centre.way_to(here).cross(inward) != 0 {
                turns.push(centre);
            }
            here = centre.plus(inward, -half);
        }
        turns.push(here);
    }
    turns
}
