//! The block on the map, seen from a little to the front, so that it has height while its foot stays on its cells.

use crate::cell::Cell;
use crate::picture::{Colour, Figure, Grid, Mark, Painter, ease};
use crate::puzzles::block::motion::pieces;
use crate::puzzles::block::rules::Level;
use crate::puzzles::block::state::State;
use crate::puzzles::board::Tile;
use crate::puzzles::board::cuboid::{Cuboid, Projection, cuboid, edges};
use crate::puzzles::state::AnyState;
use crate::puzzles::view::Motion;

/// How much of its cells it covers, so that their edges show round it.
const WIDTH: f64 = 0.88;
/// The opacity of a block at rest, through which the marks beneath can be read.
const GLASS: f64 = 0.28;
/// The middle of a broken tile, and where each crack bends and ends, in cells from there.
const CRACKS: [[[f64; 2]; 2]; 6] = [
    [[0.1, -0.22], [0.04, -0.46]],
    [[0.26, -0.08], [0.46, -0.24]],
    [[0.18, 0.18], [0.42, 0.3]],
    [[-0.06, 0.24], [0.02, 0.46]],
    [[-0.24, 0.06], [-0.46, 0.22]],
    [[-0.16, -0.18], [-0.4, -0.32]],
];

pub fn paint(painter: &mut Painter, level: &Level, grid: Grid, figure: &Figure) {
    let from = State { cells: figure.place.footprint, flipped: figure.place.setting };
    let by = figure.trip.and_then(|trip| {
        let is_it = |&by: &u32| from.mover(by).cells == trip.mover && from.landing(by).cells == trip.landing;
        Some(((0..8).find(is_it)?, trip.progress))
    });
    let mut opacity = figure.colour.opacity();
    if let Some(trip) = figure.trip.filter(|trip| !trip.is_allowed) {
        let landing = State::on(trip.landing);
        if landing.is_standing() && level.tile(landing.cells.first, from.flipped) == Some(Tile::Fragile) {
            paint_cracks(painter, grid, landing.cells.first, ease((trip.progress - 0.45) / 0.25), opacity);
        }
        opacity *= 1.0 - ease((trip.progress - 0.7) / 0.3);
    }
    let is_glass = by.is_none() && !figure.is_solid;
    let (mut solids, _) =
        pieces(painter.palette, level, Motion { from: AnyState::pack(from), by, held: None });
    if let Some((by, _)) = by.filter(|_| from.is_split() && !figure.is_solid) {
        solids.swap_remove(usize::from(by < 4));
    }
    let projection = Projection::over(grid);
    for (solid, _) in solids.into_iter().filter(|_| opacity > 0.0) {
        let solid = shrunk(solid, figure.size);
        let colour = figure.colour.opaque();
        cuboid(painter, projection, solid, colour.faded(opacity * if is_glass { GLASS } else { 1.0 }));
        let edge = if is_glass { colour } else { colour.mix(Colour::CLEAR, 0.55) };
        let stroke = painter.stroke(edge.faded(opacity), if is_glass { 1.5 } else { 1.0 });
        edges(painter, projection, solid, stroke);
        if figure.label.is_some() {
            let [col, row, _] = solid.centre();
            let middle = projection.pixel([col, row, 0.0]);
            painter.capsule([middle; 2], 0.66 * grid.cell, figure.colour);
            figure.paint_label(painter, middle, 0.52 * grid.cell);
        }
    }
}

/// What has fallen is farther away, and so smaller.
fn shrunk(solid: Cuboid, size: f64) -> Cuboid {
    let [col, row, up] = solid.centre();
    solid.scaled([col, row, up.min(0.0)], WIDTH * size / (1.0 + 0.7 * (0.5 - up).max(0.0)))
}

fn paint_cracks(painter: &mut Painter, grid: Grid, cell: Cell, spread: f64, opacity: f64) {
    let (centre, palette) = (grid.square(cell).centre(), painter.palette);
    let point = |offset: [f64; 2]| [0, 1].map(|axis| centre[axis] + offset[axis] * grid.cell * spread);
    if spread > 0.0 {
        let hole = CRACKS.map(|[bend, _]| point(bend)).into();
        painter.picture.marks.push(Mark::Polygon { points: hole, fill: palette.background.faded(opacity) });
        let stroke = painter.stroke(palette.fault.faded(opacity), 1.5);
        for (crack, next) in CRACKS.iter().zip(CRACKS.iter().cycle().skip(1)) {
            painter
                .picture
                .marks
                .push(Mark::Line { points: [next[0], crack[0], crack[1]].map(point).into(), stroke });
        }
    }
}
