//! Boxes in three dimensions, and how they are projected and shaded.

use crate::cell::{Direction, Footprint};
use crate::picture::{Colour, Grid, Mark, Painter, Stroke};
use std::f64::consts::FRAC_PI_2;

/// The sine and cosine of the board's turn: slight, so that right on the keyboard is still right on the screen.
const TURN: (f64, f64) = (0.375, 0.927);
/// How much depth and height shrink on the screen.
const TILT: (f64, f64) = (0.62, 0.785);
/// How far right and up a unit of height goes on a map, in cells.
const LEAN: [f64; 2] = [0.13, 0.27];
/// A board that would need smaller cells than this, in CSS pixels, scrolls with the piece.
const SMALLEST_CELL: f64 = 17.0;

/// Columns, rows and height.
type Vector = [f64; 3];

/// Eight corners; bit n of an index picks the far side along axis n.
#[derive(Clone, Copy)]
pub struct Cuboid([Vector; 8]);

impl Cuboid {
    pub fn on(cells: Footprint, height: f64) -> Self {
        Self::over(cells, 0.0, 0.0, height)
    }

    pub(super) fn over(Footprint { first, second }: Footprint, inset: f64, bottom: f64, top: f64) -> Self {
        let low = [f64::from(first.col) + inset, f64::from(first.row) + inset, bottom];
        let high = [f64::from(second.col + 1) - inset, f64::from(second.row + 1) - inset, top];
        Self(std::array::from_fn(|corner| {
            [0, 1, 2].map(|axis| if corner >> axis & 1 == 0 { low[axis] } else { high[axis] })
        }))
    }

    pub fn moved(self, by: Vector) -> Self {
        Self(self.0.map(|corner| [0, 1, 2].map(|axis| corner[axis] + by[axis])))
    }

    /// Turned about the ground-level edge on the side that `direction` points to.
    pub fn tipped(self, direction: Direction, quarters: f64) -> Self {
        let is_far_side = matches!(direction, Direction::Down | Direction::Right);
        self.turned(direction, self.0[if is_far_side { 7 } else { 0 }], quarters)
    }

    /// Turned towards `direction` about the ground-level line under `pivot`.
    pub fn turned(self, direction: Direction, pivot: Vector, quarters: f64) -> Self {
        let (down, across) = direction.delta();
        let (axis, sign) = (usize::from(across == 0), f64::from(down + across));
        let (edge, (sin, cos)) = (pivot[axis], (quarters * FRAC_PI_2).sin_cos());
        Self(self.0.map(|mut corner| {
            let (ahead, up) = ((corner[axis] - edge) * sign, corner[2]);
            (corner[axis], corner[2]) = (edge + sign * (ahead * cos + up * sin), up * cos - ahead * sin);
            corner
        }))
    }

    pub fn scaled(self, about: Vector, factor: f64) -> Self {
        Self(self.0.map(|corner| [0, 1, 2].map(|axis| about[axis] + (corner[axis] - about[axis]) * factor)))
    }

    /// Squeezed into a thin wall along one side of its cell.
    pub(super) fn plank(self, side: Direction) -> Self {
        let ([col, row, _], (down, across)) = (self.centre(), side.delta());
        let squeezed = |value: f64, middle: f64, way: i32| match way {
            0 => value,
            _ => middle + 0.5 * f64::from(way) + (value - middle) * 0.1,
        };
        Self(self.0.map(|[x, y, up]| [squeezed(x, col, across), squeezed(y, row, down), up]))
    }

    pub(super) fn is_below_ground(self) -> bool {
        self.0.iter().any(|corner| corner[2] < -0.05)
    }

    /// How far down the screen it is, which is the order to draw in.
    pub(super) fn depth(self) -> f64 {
        flatten(self.centre())[1]
    }

    pub fn centre(self) -> Vector {
        [0, 1, 2].map(|axis| self.0[0][axis].midpoint(self.0[7][axis]))
    }
}

fn flatten([col, row, up]: Vector) -> [f64; 2] {
    [col * TURN.1 - row * TURN.0, (col * TURN.0 + row * TURN.1) * TILT.0 - up * TILT.1]
}

#[derive(Clone, Copy)]
pub struct Projection {
    origin: [f64; 2],
    /// A cell's side, in pixels.
    pub(super) scale: f64,
    /// The ground is seen from straight above, as a map has it, and only what stands on it leans.
    is_map: bool,
}

impl Projection {
    pub fn over(grid: Grid) -> Self {
        Self { origin: grid.origin, scale: grid.cell, is_map: true }
    }

    /// Shows all of a board of this size, or else what is around `focus` and both of the `pieces`.
    pub(super) fn fitted(
        painter: &Painter,
        [cols, rows]: [f64; 2],
        [col, row]: [f64; 2],
        pieces: [&Cuboid; 2],
    ) -> Self {
        let extent = [cols * TURN.1 + rows * TURN.0 + 1.0, (cols * TURN.0 + rows * TURN.1) * TILT.0 + 2.6];
        let fitting = (painter.view.size[0] / extent[0]).min(painter.view.size[1] / extent[1]).min(84.0);
        let (scale, middle) = if fitting >= SMALLEST_CELL {
            (fitting, [cols / 2.0, rows / 2.0, 0.7])
        } else {
            let [a, b] = pieces.map(|piece| flatten(piece.centre()));
            let holding_both = |axis: usize| painter.view.size[axis] / ((a[axis] - b[axis]).abs() + 5.0);
            ((painter.view.size[0] / 18.0).min(holding_both(0)).min(holding_both(1)), [col, row, 0.7])
        };
        let (scale, flat) = (painter.px(scale), flatten(middle));
        let origin = [0, 1].map(|axis| painter.px(painter.view.size[axis] / 2.0) - flat[axis] * scale);
        Self { origin, scale, is_map: false }
    }

    /// More cells than can be seen to any side of the middle.
    pub(super) fn reach(self, painter: &Painter) -> f64 {
        (painter.picture.width as f64 + painter.picture.height as f64 / TILT.0) / self.scale
    }

    pub fn pixel(self, point @ [col, row, up]: Vector) -> [f64; 2] {
        let flat = if self.is_map { [col + up * LEAN[0], row - up * LEAN[1]] } else { flatten(point) };
        [0, 1].map(|axis| self.origin[axis] + flat[axis] * self.scale)
    }
}

/// Those of the first `count` faces that face the viewer, each with its pixels. The first is the top.
fn faces(
    projection: Projection,
    Cuboid(corners): Cuboid,
    count: usize,
) -> impl Iterator<Item = ([Vector; 4], [[f64; 2]; 4])> {
    const FACES: [[usize; 4]; 6] =
        [[4, 5, 7, 6], [6, 7, 3, 2], [5, 1, 3, 7], [0, 2, 3, 1], [0, 1, 5, 4], [0, 4, 6, 2]];
    let faces = FACES.into_iter().take(count).map(move |face| face.map(|corner| corners[corner]));
    faces.map(move |face| (face, face.map(|corner| projection.pixel(corner)))).filter(
        |(_, [at, next, _, last])| {
            (next[0] - at[0]) * (last[1] - at[1]) > (next[1] - at[1]) * (last[0] - at[0])
        },
    )
}

/// Strokes the edges that can be seen.
pub fn edges(painter: &mut Painter, projection: Projection, solid: Cuboid, stroke: Stroke) {
    for (_, [a, b, c, d]) in faces(projection, solid, 6) {
        painter.picture.marks.push(Mark::Line { points: vec![a, b, c, d, a], stroke });
    }
}

/// Fills the faces that can be seen.
pub fn cuboid(painter: &mut Painter, projection: Projection, solid: Cuboid, colour: Colour) {
    fill(painter, projection, solid, colour, 6);
}

/// Fills its top alone.
pub fn lid(painter: &mut Painter, projection: Projection, solid: Cuboid, colour: Colour) {
    fill(painter, projection, solid, colour, 1);
}

fn fill(painter: &mut Painter, projection: Projection, solid: Cuboid, colour: Colour, count: usize) {
    for (face, points) in faces(projection, solid, count).filter(|_| colour.alpha() > 0) {
        let (u, v) = (
            [0, 1, 2].map(|axis| face[1][axis] - face[0][axis]),
            [0, 1, 2].map(|axis| face[3][axis] - face[0][axis]),
        );
        let normal = [0, 1, 2]
            .map(|axis| u[(axis + 1) % 3] * v[(axis + 2) % 3] - u[(axis + 2) % 3] * v[(axis + 1) % 3]);
        let light = (0.45 * normal[1] + normal[2]) / normal.iter().map(|it| it * it).sum::<f64>().sqrt();
        let fill = colour.mix(Colour::CLEAR, 0.36 * (1.0 - light)).faded(colour.opacity());
        painter.picture.marks.push(Mark::Polygon { points: points.into(), fill });
    }
}
