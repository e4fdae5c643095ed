//! Where the view is. World coordinates run right and down: cells on a board, and in a garden
//! its own units with y negated.
//!
//! A float cannot tell cells apart 10¹⁷ from the origin, so the camera holds a whole-number anchor
//! and floats only ever measure from it.

use super::raster::Rect;
use crate::cell::{Cell, Footprint};
use std::ops::Range;

/// In CSS pixels. Fitting a tiny puzzle to the view stops here.
pub const LARGEST_FITTED_CELL: f64 = 76.0;

/// Where a puzzle's cells lie in the world.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// The upper left corner of cell (0, 0).
    pub corner: [i64; 2],
    /// A cell's side.
    pub side: i64,
}

impl Origin {
    pub const BOARD: Self = Self { corner: [0, 0], side: 1 };

    /// The middle of a footprint, in halves of the world's units.
    pub fn doubled_centre(self, Footprint { first, second }: Footprint) -> [i64; 2] {
        let sums = [first.col + second.col, first.row + second.row];
        [0, 1].map(|axis| 2 * self.corner[axis] + i64::from(sums[axis] + 1) * self.side)
    }
}

/// A rectangle of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: [i64; 2],
    pub high: [i64; 2],
}

impl Bounds {
    pub fn at(point: [i64; 2]) -> Self {
        Self { low: point, high: point }
    }

    pub fn join(self, other: Self) -> Self {
        let low = [0, 1].map(|axis| self.low[axis].min(other.low[axis]));
        Self { low, high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])) }
    }

    pub fn longer_side(self) -> i64 {
        (self.high[0] - self.low[0]).max(self.high[1] - self.low[1])
    }

    pub fn grown(self, by: i64) -> Self {
        Self {
            low: self.low.map(|it| it.saturating_sub(by)),
            high: self.high.map(|it| it.saturating_add(by)),
        }
    }

    pub fn meets(self, other: Self) -> bool {
        (0..2).all(|axis| self.low[axis] <= other.high[axis] && other.low[axis] <= self.high[axis])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The world point `anchor + fraction` is shown at `pin`.
    pub anchor: [i64; 2],
    pub fraction: [f64; 2],
    /// In CSS pixels from the middle of the view.
    pub pin: [f64; 2],
    /// CSS pixels to a unit of the world.
    pub scale: f64,
}

impl Camera {
    /// Shows all of `bounds` in a view of `size` CSS pixels.
    pub fn fitting(bounds: Bounds, size: [f64; 2], largest_scale: f64) -> Self {
        let extent = [0, 1].map(|axis| bounds.high[axis] - bounds.low[axis]);
        let room = size.map(|side| (side - 0.04 * size[0].min(size[1]) - 8.0).max(1.0));
        Self {
            anchor: [0, 1].map(|axis| bounds.low[axis] + extent[axis] / 2),
            fraction: extent.map(|extent| (extent % 2) as f64 / 2.0),
            pin: [0.0; 2],
            scale: (room[0] / extent[0] as f64).min(room[1] / extent[1] as f64).min(largest_scale),
        }
    }

    /// The whole and fractional parts of the world point shown at `pin`.
    pub fn world(self, pin: [f64; 2]) -> ([i64; 2], [f64; 2]) {
        let offset = [0, 1].map(|axis| self.fraction[axis] + (pin[axis] - self.pin[axis]) / self.scale);
        let whole = [0, 1].map(|axis| self.anchor[axis].saturating_add(offset[axis].floor() as i64));
        (whole, offset.map(|offset| offset - offset.floor()))
    }

    /// The same view, held at `pin`. While the pin stays put, zooming out and in again loses nothing.
    pub fn pinned(self, pin: [f64; 2]) -> Self {
        let (anchor, fraction) = self.world(pin);
        Self { anchor, fraction, pin, ..self }
    }

    /// The nearest view that still has part of `bounds` within `reach` of its middle.
    pub fn kept_near(self, bounds: Bounds, reach: [f64; 2]) -> Self {
        let mut kept = self;
        for axis in 0..2 {
            let pin_of = |world: i64| {
                self.pin[axis]
                    + (world.saturating_sub(self.anchor[axis]) as f64 - self.fraction[axis]) * self.scale
            };
            let strays = [
                (pin_of(bounds.low[axis]) > reach[axis], bounds.low, 1.0),
                (pin_of(bounds.high[axis]) < -reach[axis], bounds.high, -1.0),
            ];
            if let Some((_, edge, side)) = strays.into_iter().find(|stray| stray.0) {
                (kept.anchor[axis], kept.fraction[axis], kept.pin[axis]) =
                    (edge[axis], 0.0, side * reach[axis]);
            }
        }
        kept
    }
}

/// A camera, and the pixels it is drawn on.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub camera: Camera,
    /// In CSS pixels.
    pub size: [f64; 2],
    /// The picture's pixels to a CSS pixel.
    pub density: f64,
}

impl View {
    /// The picture's pixels to a unit of the world.
    pub fn scale(self) -> f64 {
        self.camera.scale * self.density
    }

    #[inline(always)]
    pub fn pixel(self, [x, y]: [i64; 2]) -> [f64; 2] {
        [self.pixel_along(0, x), self.pixel_along(1, y)]
    }

    #[inline(always)]
    fn pixel_along(&self, axis: usize, world: i64) -> f64 {
        let Camera { anchor, fraction, pin, scale } = &self.camera;
        let offset = match world.checked_sub(anchor[axis]) {
            Some(exact) => exact as f64,
            None => world as f64 - anchor[axis] as f64,
        };
        (self.size[axis] / 2.0 + pin[axis] + (offset - fraction[axis]) * scale) * self.density
    }

    pub fn visible(self) -> Bounds {
        let corner = |side: f64| self.camera.world(self.size.map(|size| side * size / 2.0)).0;
        Bounds { low: corner(-1.0), high: corner(1.0) }
    }

    pub fn grid(self, origin: Origin) -> Grid {
        Grid {
            origin: self.pixel(origin.corner),
            cell: origin.side as f64 * self.scale(),
            extent: self.size.map(|size| size * self.density),
        }
    }
}

/// Where cells fall in the picture.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub origin: [f64; 2],
    /// A cell's side, in pixels.
    pub cell: f64,
    extent: [f64; 2],
}

impl Grid {
    /// Farther than any search reaches, and small enough to double.
    pub const REACH: i32 = 1 << 29;

    /// The grid whose first cell is this one's `corner`.
    pub fn shifted(self, corner: Cell) -> Self {
        let Rect { left, top, .. } = self.square(corner);
        Self { origin: [left, top], ..self }
    }

    /// The cells that a piece covers.
    pub fn footprint(self, Footprint { first, second }: Footprint) -> Rect {
        let edge = |axis: usize, index: i32| self.origin[axis] + f64::from(index) * self.cell;

        Rect {
            left: edge(0, first.col),
            top: edge(1, first.row),
            right: edge(0, second.col + 1),
            bottom: edge(1, second.row + 1),
        }
    }

    pub fn square(self, cell: Cell) -> Rect {
        self.footprint(Footprint::at(cell))
    }

    /// The columns and the rows in view, with `margin` more on each side.
    pub fn visible(self, margin: i32) -> [Range<i32>; 2] {
        [0, 1].map(|axis| {
            let index = |pixel: f64| {
                (((pixel - self.origin[axis]) / self.cell).floor() as i32).clamp(-Self::REACH, Self::REACH)
            };
            index(0.0) - margin..index(self.extent[axis]) + 1 + margin
        })
    }
}
