//! A garden route through cell centres, and the same route pulled tight.

use super::point::Point;
use super::tally::Tally;

/// A route through cell centres, held as its corners.
///
/// Pulling it tight slides the stretch between two turns the same way, a U-turn, by 1 until it
/// touches the wall, which shortens the stretch before and the stretch after by 1 each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Polyline {
    corners: Vec<Point>,
}

impl Polyline {
    /// The route through `points`, each of which is due north, east, south or west of the last.
    pub(crate) fn through(points: impl Iterator<Item = Point>) -> Self {
        let mut route = Self { corners: Vec::with_capacity(points.size_hint().0.min(512)) };
        points.for_each(|point| route.go_on_to(point));
        route
    }

    #[inline(always)]
    pub(crate) fn go_on_to(&mut self, point: Point) {
        match self.corners[..] {
            [.., last] if last == point => {}
            [.., before, ref mut last] if before.x == point.x || before.y == point.y => *last = point,
            _ => self.corners.push(point),
        }
    }

    /// P, each turn, and Q.
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    /// Its counts. It is a whole route, so its outermost turns are left out.
    pub fn tally(&self) -> Tally {
        let steps: u64 = self.corners.array_windows().map(|[from, to]| from.length_to(*to) / 2).sum();
        let u_turns: u64 = self.corners.array_windows().map(|corners| u64::from(is_u_turn(corners))).sum();
        Tally { steps: steps.into(), u_turns: u_turns.into(), ..Tally::default() }
    }

    /// The corners of the route pulled tight.
    pub fn tight(&self) -> impl Iterator<Item = Point> {
        self.corners.iter().enumerate().map(|(index, &corner)| {
            let pulls = [self.pull(index.wrapping_sub(1)), self.pull(index)];
            pulls.into_iter().flatten().fold(corner, |corner, pull| corner.plus(pull, 1))
        })
    }

    /// Which way the stretch after corner `stretch` slides, if it is a U-turn.
    pub(crate) fn pull(&self, stretch: usize) -> Option<Point> {
        let corners = self.corners.get(stretch.checked_sub(1)?..)?.first_chunk()?;
        is_u_turn(corners).then(|| corners[2].way_to(corners[3]))
    }
}

/// Whether the first and last of three stretches run opposite ways. Both lie along one axis.
#[inline(always)]
fn is_u_turn([a, b, c, d]: &[Point; 4]) -> bool {
    (a.x + a.y > b.x + b.y) == (d.x + d.y > c.x + c.y)
}
