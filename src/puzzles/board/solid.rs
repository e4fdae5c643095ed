//! A board in three dimensions, with cuboids on it.

use super::cuboid::{Cuboid, Projection, cuboid, lid};
use super::shading::Scale;
use super::tiles::{Board, Tile};
use crate::cell::{Cell, Direction, Footprint};
use crate::picture::{Colour, Mark, Painter, Rect, Stroke, ring};

const THICKNESS: f64 = 0.2;
const MOST_TILES_ACROSS: usize = 160;

/// What a cell shows.
pub enum Slab {
    /// With any strokes on its top, in cells from its middle.
    Tile(Vec<Vec<[f64; 2]>>),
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

/// Draws the board, and one or two pieces on it.
pub fn paint(
    painter: &mut Painter,
    board: &Board,
    mut pieces: Vec<(Cuboid, Colour)>,
    slab_at: &dyn Fn(&Painter, Cell) -> Slab,
) {
    let count = pieces.len() as f64;
    let focus = [0, 1].map(|axis| pieces.iter().map(|it| it.0.centre()[axis]).sum::<f64>() / count);
    let ends = [&pieces[0].0, &pieces[pieces.len() - 1].0];
    let projection = Projection::fitted(painter, [board.cols as f64, board.rows as f64], focus, ends);
    let reach = projection.reach(painter);
    let around = |axis: usize, side: usize| {
        ((focus[axis] - reach) as i32).max(0)..((focus[axis] + reach) as i32 + 1).min(side as i32)
    };

    let scale = Scale::of(&board.features);
    // Pulled back to hold two cubes, a large board has more tiles in view than a frame can draw.
    let stride = 1 + around(0, board.cols).len().min(around(1, board.rows).len()) / MOST_TILES_ACROSS;
    // A piece below the floor is hidden by the tiles in front of it.
    let mut sunk = pieces.iter().position(|it| it.0.is_below_ground()).map(|nth| pieces.remove(nth));
    for cell in around(1, board.rows)
        .step_by(stride)
        .flat_map(|row| around(0, board.cols).step_by(stride).map(move |col| Cell::new(row, col)))
    {
        let is_in_front = |piece: &mut (Cuboid, Colour)| {
            (cell.row, cell.col) >= (piece.0.centre()[1].floor() as i32, piece.0.centre()[0].floor() as i32)
        };
        if let Some((piece, colour)) = sunk.take_if(is_in_front) {
            cuboid(painter, projection, piece, colour);
        }
        slab(painter, projection, board, scale, cell, slab_at);
    }
    if pieces.len() == 2 && pieces[0].0.depth() > pieces[1].0.depth() {
        pieces.reverse();
    }
    sunk.into_iter().chain(pieces).for_each(|(piece, colour)| cuboid(painter, projection, piece, colour));
}

fn slab(
    painter: &mut Painter,
    projection: Projection,
    board: &Board,
    scale: Scale,
    cell: Cell,
    slab_at: &dyn Fn(&Painter, Cell) -> Slab,
) {
    let (palette, at) = (painter.palette, Footprint::at(cell));
    let middle = projection.pixel(Cuboid::on(at, 0.0).centre());
    if !painter.picture.shows(Rect::around(middle, 2.0 * projection.scale, 2.0 * projection.scale)) {
        return;
    }
    let line = |painter: &mut Painter, points: &[[f64; 2]], up: f64, stroke: Stroke| {
        let [col, row] = [cell.col, cell.row].map(|it| f64::from(it) + 0.5);
        let points = points.iter().map(|[across, down]| projection.pixel([col + across, row + down, up]));
        painter.picture.marks.push(Mark::Line { points: points.collect(), stroke });
    };
    let stroke = painter.stroke(palette.mechanism, (projection.scale / painter.px(22.0)).max(1.5));
    let (slab, mut top) = (Cuboid::over(at, 0.025, -THICKNESS, 0.0), 0.0);
    match slab_at(painter, cell) {
        Slab::Gone => return,
        Slab::Built { colour, rise, thing, thin_walls } => {
            let plank = |side: Direction| (Cuboid::over(at, 0.0, rise, rise + 0.3).plank(side), palette.wall);
            let [up, down, left, right] =
                Direction::ALL.map(|side| thin_walls[side as usize].then(|| plank(side)));
            let thing = thing.map(|Thing { colour, size: [width, height] }| {
                (Cuboid::over(at, (1.0 - width) / 2.0, rise, rise + height), colour)
            });
            let ground = Some((Cuboid::over(at, 0.025, -THICKNESS, rise), colour));
            let back_to_front = [ground, up, left, thing, right, down].into_iter().flatten();
            back_to_front.for_each(|(part, colour)| cuboid(painter, projection, part, colour));
            top = rise;
        }
        Slab::Bridge(presence) => {
            let frame = [[-0.44, -0.44], [0.44, -0.44], [0.44, 0.44], [-0.44, 0.44], [-0.44, -0.44]];
            line(painter, &frame, 0.0, painter.stroke(palette.mechanism.faded(0.5), 1.0).dashed());
            let colour = palette.bridge.mix(palette.mechanism, 0.35).faded(presence * 3.0);
            cuboid(painter, projection, slab.tipped(Direction::Left, presence - 1.0), colour);
        }
        Slab::Tile(signs) => {
            let colour = match board.tile(cell) {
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
                    Slab::Tile(signs) => signs.is_empty() && tile != Tile::Hole,
                    other => matches!(other, Slab::Built { .. }),
                })
            };
            let fill = if is_covered(Direction::Down) && is_covered(Direction::Right) { lid } else { cuboid };
            fill(painter, projection, slab, colour);
            signs.iter().for_each(|sign| line(painter, sign, 0.0, stroke));
        }
    }
    if board.is_goal(cell) {
        line(painter, &ring(0.34), top, Stroke { colour: palette.goal, ..stroke });
    }
}
