//! Pieces of wall, and the pen that follows a curve through a window.
//!
//! Coordinates here are halved: cell (a, b) is the point (2a, 2b), and post (i, j) is the point
//! (2i + 1, 2j + 1), north-east of cell (i, j).

use super::point::Point;

/// A rectangle that includes both corners.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub low: Point,
    pub high: Point,
}

/// One piece of wall, between neighbouring posts, in the direction it was laid.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
    /// Which of the dragon garden's four walls it belongs to, counted anticlockwise.
    pub wall: u8,
}

impl Segment {
    /// The two cells it parts: the south or west one first.
    pub fn parts(self) -> [Point; 2] {
        let (i, j) = (self.from.x.min(self.to.x), self.from.y.min(self.to.y));
        let first = if self.from.y == self.to.y { Point::new(i + 1, j) } else { Point::new(i, j + 1) };
        [first, Point::new(i + 1, j + 1)]
    }
}

/// Follows a curve in order, joining each post to the one before unless a stretch was skipped.
pub(super) struct WallPen<F> {
    window: Window,
    last: Option<Point>,
    wall: u8,
    visit: F,
}

impl<F: FnMut(Segment)> WallPen<F> {
    pub fn new(window: Window, visit: F) -> Self {
        let margin = Point::new(1, 1);
        let window = Window { low: window.low.plus(margin, -1), high: window.high.plus(margin, 1) };
        Self { window, last: None, wall: 0, visit }
    }

    /// Whether a stretch that stays within these corners is worth following. If not, lifts the pen.
    pub fn enters(&mut self, low: Point, high: Point) -> bool {
        let window = self.window;
        let meets = low.x <= window.high.x
            && high.x >= window.low.x
            && low.y <= window.high.y
            && high.y >= window.low.y;
        if !meets {
            self.last = None;
        }
        meets
    }

    pub fn reach(&mut self, to: Point) {
        if let Some(from) = self.last.replace(to) {
            (self.visit)(Segment { from, to, wall: self.wall });
        }
    }

    pub fn begin(&mut self, wall: u8) {
        (self.wall, self.last) = (wall, None);
    }
}
