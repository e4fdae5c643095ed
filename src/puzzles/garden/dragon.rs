//! The dragon garden's four walls, found by folding, and the four regions between them.

use super::point::Point;
use super::segment::{Segment, WallPen, Window};

/// Where the first wall has got to after 125 folds: far enough that the four walls cover all that a
/// route between points up to 10¹⁸ can reach, and as far as 64 bits go.
const FIRST_WALL_END: Point = Point::new(-(1 << 62), -(1 << 62));
/// The box round a stretch this long could overflow, so it is followed without one.
const LONGEST_BOXED: i64 = 1 << 61;

pub(super) fn walk(level: u32, pen: &mut WallPen<impl FnMut(Segment)>) {
    let mut end = FIRST_WALL_END;
    for turns in 0..4 {
        // Two folds double the curve's size and give it a quarter turn.
        pen.begin((turns + 3 * level) as u8 % 4);
        fold(Point::default(), end, 1, pen);
        end = end.turned_left();
    }
}

/// Follows the dragon from `a` to `b`, whose middle crease is to the right (1) or left (-1).
fn fold(a: Point, b: Point, side: i64, pen: &mut WallPen<impl FnMut(Segment)>) {
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    let (long, short) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
    if long == 1 {
        return pen.reach(Point::new(a.x.min(b.x), a.y.min(b.y)));
    }
    // A dragon stays within 5/6 of its chord from the chord's middle, and 2/3 of it to either side.
    let (middle, reach) = (Point::new(a.x + dx / 2, a.y + dy / 2), long + short / 2);
    if long >= LONGEST_BOXED
        || pen.enters(middle.plus(Point::new(1, 1), -reach), middle.plus(Point::new(1, 1), reach))
    {
        let crease = Point::new(a.x + i64::midpoint(dx, side * dy), a.y + i64::midpoint(dy, -side * dx));
        fold(a, crease, 1, pen);
        fold(crease, b, -1, pen);
    }
}

impl Segment {
    /// The regions of the two cells in [`parts`](Self::parts). Region n is to the left of wall n.
    pub fn regions(self) -> [u8; 2] {
        let (left, right, way) = (self.wall, (self.wall + 3) % 4, self.from.way_to(self.to));
        if way.x < 0 || way.y > 0 { [left, right] } else { [right, left] }
    }
}

/// The region of an even point, from 0 to 3. The origin joins all four and is in none.
pub fn region(point: Point) -> Option<u8> {
    let cell = Point::new(point.x / 2, point.y / 2);
    if cell == Point::default() {
        return None;
    }
    // A crossroads touches no wall, but then nothing parts it from its eastern neighbour, which does.
    let (east, mut own, mut eastern) = (Point::new(cell.x + 1, cell.y), None, None);
    let visit = |segment: Segment| {
        for (part, region) in segment.parts().into_iter().zip(segment.regions()) {
            own = own.or((part == cell).then_some(region));
            eastern = eastern.or((part == east).then_some(region));
        }
    };
    walk(0, &mut WallPen::new(Window { low: cell, high: east }, visit));
    own.or(eastern)
}

/// Whether each turn of the dragon, in order, is to the left.
pub fn fold_turns() -> impl Iterator<Item = bool> {
    (1u64..).map(|turn| (turn >> turn.trailing_zeros()) % 4 == 1)
}
