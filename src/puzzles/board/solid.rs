//! A board in three dimensions, with cuboids on it.

use super::shading::Scale;
use super::tiles::{Board, Tile};
use crate::cell::{Cell, Direction, Footprint};
use crate::picture::{Colour, Grid, Mark, Painter, Rect, Stroke, ring};
use std::f64::consts::FRAC_PI_2;

/// The sine and cosine of the board's turn: slight, so that right on the keyboard is still right on the screen.
const TURN: (f64, f64) = (0.375, 0.927);
/// How much depth and height shrink on the screen.
const TILT: (f64, f64) = (0.62, 0.785);
/// How far right and up a unit of height goes on a map, in cells.
const LEAN: [f64; 2] = [0.13, 0.27];
const THICKNESS: f64 = 0.2;
/// A board that would need smaller cells than this, in CSS pixels, scrolls with the piece.
const SMALLEST_CELL: f64 = 17.0;

const MOST_TILES_ACROSS: usize = 160;

/// Columns, rows and height.
type Vector = [f64; 3];

/// What a cell shows besides its tile.
pub enum Slab {
    Plain,
    /// Strokes on its top, in cells from its middle.
    Marked(Vec<Vec<[f64; 2]>>),
    /// How far it has swung up, from 0 to 1.
    Bridge(f64),
    Gone,
    Built {
        colour: Colour,
        /// How far above the floor its top is, in cells.
        rise: f64,
        thing: Option<Thing>,
        /// On each side, in the order of [`Direction::ALL`].
        thin_walls: [bool; 4],
    },
}

/// A box that stands on the middle of a cell.
pub struct Thing {
    pub colour: Colour,
    /// Its width and height, in cells.
    pub size: [f64; 2],
}

/// Eight corners; bit n of an index picks the far side along axis n.
#[derive(Clone, Copy)]
pub struct Cuboid([Vector; 8]);

impl Cuboid {
    pub fn on(cells: Footprint, height: f64) -> Self {
        Self::over(cells, 0.0, 0.0, height)
    }

    fn over(Footprint { first, second }: Footprint, inset: f64, bottom: f64, top: f64) -> Self {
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
    scale: f64,
    /// The ground is seen from straight above, as a map has it, and only what stands on it leans.
    is_map: bool,
}

impl Projection {
    pub fn over(grid: Grid) -> Self {
        Self { origin: grid.origin, scale: grid.cell, is_map: true }
    }

    pub fn pixel(self, point @ [col, row, up]: Vector) -> [f64; 2] {
        let flat = if self.is_map { [col + up * LEAN[0], row - up * LEAN[1]] } else { flatten(point) };
        [0, 1].map(|axis| self.origin[axis] + flat[axis] * self.scale)
    }
}

/// Draws the board, and one or two pieces on it.
pub fn paint(
    painter: &mut Painter,
    board: &Board,
    mut pieces: Vec<(Cuboid, Colour)>,
    slab_at: &dyn Fn(&Painter, Cell) -> Slab,
) {
    let count = pieces.len() as f64;
    let focus = [0, 1].map(|axis| pieces.iter().map(|it| it.0.centre()[axis]).sum::<f64>() / count);
    let projection = projection(painter, board, focus, &pieces);
    let reach = (painter.picture.width as f64 / 2.0 + painter.picture.height as f64 / TILT.0 / 2.0)
        / projection.scale
        * 2.0;
    let around = |axis: usize, side: usize| {
        ((focus[axis] - reach) as i32).max(0)..((focus[axis] + reach) as i32 + 1).min(side as i32)
    };

    let scale = Scale::of(&board.features);
    // Pulled back to hold two cubes, a large board has more tiles in view than a frame can draw.
    let stride = 1 + around(0, board.cols).len().min(around(1, board.rows).len()) / MOST_TILES_ACROSS;
    // A piece below the floor is hidden by the tiles in front of it.
    let mut sunk = pieces
        .iter()
        .position(|it| it.0.0.iter().any(|corner| corner[2] < -0.05))
        .map(|nth| pieces.remove(nth));
    for cell in around(1, board.rows)
        .step_by(stride)
        .flat_map(|row| around(0, board.cols).step_by(stride).map(move |col| Cell::new(row, col)))
    {
        let is_in_front = |piece: &mut (Cuboid, Colour)| {
            (cell.row, cell.col) >= (piece.0.centre()[1].floor() as i32, piece.0.centre()[0].floor() as i32)
        };
        if let Some((piece, colour)) = sunk.take_if(is_in_front) {
            cuboid(painter, projection, piece, colour, 6);
        }
        slab(painter, projection, board, scale, cell, slab_at);
    }
    if pieces.len() == 2 && flatten(pieces[0].0.centre())[1] > flatten(pieces[1].0.centre())[1] {
        pieces.reverse();
    }
    sunk.into_iter().chain(pieces).for_each(|(piece, colour)| cuboid(painter, projection, piece, colour, 6));
}

fn projection(
    painter: &Painter,
    board: &Board,
    [col, row]: [f64; 2],
    pieces: &[(Cuboid, Colour)],
) -> Projection {
    let (cols, rows) = (board.cols as f64, board.rows as f64);
    let extent = [cols * TURN.1 + rows * TURN.0 + 1.0, (cols * TURN.0 + rows * TURN.1) * TILT.0 + 2.6];
    let fitting = (painter.view.size[0] / extent[0]).min(painter.view.size[1] / extent[1]).min(84.0);
    let (scale, middle) = if fitting >= SMALLEST_CELL {
        (fitting, [cols / 2.0, rows / 2.0, 0.7])
    } else {
        // Two cubes far apart must both stay in view.
        let [a, b] = [pieces[0].0, pieces[pieces.len() - 1].0].map(|piece| flatten(piece.centre()));
        let holding_both = |axis: usize| painter.view.size[axis] / ((a[axis] - b[axis]).abs() + 5.0);
        ((painter.view.size[0] / 18.0).min(holding_both(0)).min(holding_both(1)), [col, row, 0.7])
    };
    let (scale, flat) = (painter.px(scale), flatten(middle));
    Projection {
        origin: [0, 1].map(|axis| painter.px(painter.view.size[axis] / 2.0) - flat[axis] * scale),
        scale,
        is_map: false,
    }
}

fn slab(
    painter: &mut Painter,
    projection: Projection,
    board: &Board,
    scale: Scale,
    cell: Cell,
    slab_at: &dyn Fn(&Painter, Cell) -> Slab,
) {
    let (palette, middle) = (painter.palette, [f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5]);
    let on_top = |[across, down]: [f64; 2]| projection.pixel([middle[0] + across, middle[1] + down, 0.0]);
    if !painter.picture.shows(Rect::around(on_top([0.0; 2]), 2.0 * projection.scale, 2.0 * projection.scale))
    {
        return;
    }
    let slab = Cuboid::over(Footprint::at(cell), 0.025, -THICKNESS, 0.0);
    let stroke = painter.stroke(palette.mechanism, (projection.scale / painter.px(22.0)).max(1.5));
    let look = slab_at(painter, cell);
    if let Slab::Built { colour, rise, thing, thin_walls } = look {
        let at = Footprint::at(cell);
        let wall = |side: Direction| {
            let (down, across) = side.delta();
            let plank = Cuboid::over(at, 0.0, rise, rise + 0.3).0.map(|[x, y, up]| {
                let squeezed = |value: f64, axis: usize, way: i32| match way {
                    0 => value,
                    _ => middle[axis] + 0.5 * f64::from(way) + (value - middle[axis]) * 0.1,
                };
                [squeezed(x, 0, across), squeezed(y, 1, down), up]
            });
            thin_walls[side as usize].then_some((Cuboid(plank), palette.wall))
        };
        let thing = thing.map(|Thing { colour, size: [width, height] }| {
            (Cuboid::over(at, (1.0 - width) / 2.0, rise, rise + height), colour)
        });
        let ground = Some((Cuboid::over(at, 0.025, -THICKNESS, rise), colour));
        // From the back to the front.
        let parts = [
            ground,
            wall(Direction::Up),
            wall(Direction::Left),
            thing,
            wall(Direction::Right),
            wall(Direction::Down),
        ];
        parts.into_iter().flatten().for_each(|(part, colour)| cuboid(painter, projection, part, colour, 6));
        if board.is_goal(cell) {
            let on_top =
                |[across, down]: [f64; 2]| projection.pixel([middle[0] + across, middle[1] + down, rise]);
            let points = ring(0.34).into_iter().map(on_top).collect();
            painter
                .picture
                .marks
                .push(Mark::Line { points, stroke: Stroke { colour: palette.goal, ..stroke } });
        }
        return;
    }
    if let Slab::Bridge(presence) = look {
        let points =
            [[-0.44, -0.44], [0.44, -0.44], [0.44, 0.44], [-0.44, 0.44], [-0.44, -0.44]].map(on_top).into();
        painter
            .picture
            .marks
            .push(Mark::Line { points, stroke: painter.stroke(palette.mechanism.faded(0.5), 1.0).dashed() });
        let colour = palette.bridge.mix(palette.mechanism, 0.35).faded(presence * 3.0);
        return cuboid(painter, projection, slab.tipped(Direction::Left, presence - 1.0), colour, 6);
    }
    let colour = match board.tile(cell).filter(|_| !matches!(look, Slab::Gone)) {
        Some(Tile::Floor) if board.is_goal(cell) => palette.far_floor.mix(palette.goal, 0.3),
        Some(Tile::Floor) => {
            scale.colour(palette, board.kind(cell), palette.far_floor.mix(palette.wall, 0.18))
        }
        Some(Tile::Fragile) => palette.hatch,
        _ => return,
    };
    // Between two tiles the sides are hidden, and a large board has many.
    let is_covered = |way| {
        board.tile(cell.toward(way)).is_some_and(|tile| match slab_at(painter, cell.toward(way)) {
            Slab::Plain => tile != Tile::Hole,
            Slab::Built { .. } => true,
            _ => false,
        })
    };
    let faces = if is_covered(Direction::Down) && is_covered(Direction::Right) { 1 } else { 6 };
    cuboid(painter, projection, slab, colour, faces);
    for sign in if let Slab::Marked(signs) = look { signs } else { Vec::new() } {
        painter.picture.marks.push(Mark::Line { points: sign.into_iter().map(on_top).collect(), stroke });
    }
    if board.is_goal(cell) {
        let stroke = Stroke { colour: palette.goal, ..stroke };
        painter
            .picture
            .marks
            .push(Mark::Line { points: ring(0.34).into_iter().map(on_top).collect(), stroke });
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

/// Draws those of its first `count` faces that can be seen.
pub fn cuboid(painter: &mut Painter, projection: Projection, solid: Cuboid, colour: Colour, count: usize) {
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
