//! The contest garden's wall in closed form: a Hilbert curve, as squares within squares.

use super::point::Point;
use super::segment::{Segment, WallPen};

/// The outermost square is 2⁶¹ posts wide, which holds every route between points up to 10¹⁸.
pub const ORDER: u32 = 61;

/// A square of posts that the wall fills in one go.
#[derive(Clone, Copy)]
pub struct Square {
    /// The corner post where the wall comes in.
    entry: Point,
    /// From there towards the corner where it leaves, along the square's open side.
    along: Point,
    /// From the open side into the square.
    pub inward: Point,
    width: i64,
}

impl Square {
    /// The square at the origin. Each doubling of scale mirrors the curve in the diagonal.
    pub fn outermost(level: u32) -> Self {
        let (east, north) = (Point::new(1, 0), Point::new(0, 1));
        let (along, inward) = if level.is_multiple_of(2) { (east, north) } else { (north, east) };
        Self { entry: Point::default(), along, inward, width: 1 << ORDER }
    }

    /// The quarter that the wall fills `nth`.
    #[inline(always)]
    pub fn quarter(self, nth: usize) -> Self {
        let Self { entry, along, inward, width } = self;
        let (half, back) = (width / 2, |way| Point::default().plus(way, -1));
        let (entry, along, inward) = match nth {
            0 => (entry, inward, along),
            1 => (entry.plus(inward, half), along, inward),
            2 => (entry.plus(inward, half).plus(along, half), along, inward),
            _ => (entry.plus(inward, half - 1).plus(along, width - 1), back(inward), back(along)),
        };
        Self { entry, along, inward, width: half }
    }

    /// The quarter that holds `post`.
    #[inline(always)]
    pub fn quarter_at(self, post: Point) -> Self {
        let offset = post.plus(self.entry, -1);
        let is_far = |way: Point| offset.x * way.x + offset.y * way.y >= self.width / 2;
        let (far_along, far_inward) = (usize::from(is_far(self.along)), usize::from(is_far(self.inward)));
        self.quarter((3 * far_along) ^ far_inward)
    }
}

pub(super) fn walk(level: u32, pen: &mut WallPen<impl FnMut(Segment)>) {
    fill(Square::outermost(level), pen);
}

fn fill(square: Square, pen: &mut WallPen<impl FnMut(Segment)>) {
    let a = square.entry;
    let b = a.plus(square.along, square.width - 1).plus(square.inward, square.width - 1);
    if !pen.enters(Point::new(a.x.min(b.x), a.y.min(b.y)), Point::new(a.x.max(b.x), a.y.max(b.y))) {
        return;
    }
    for nth in 0..4 {
        let quarter = square.quarter(nth);
        if quarter.width == 1 { pen.reach(quarter.entry) } else { fill(quarter, pen) }
    }
}
