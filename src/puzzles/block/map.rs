//! The block's tiles from above, with their bridges, switches and split tiles.

pub mod figure;

use super::rules::Level;
use super::switches::Mechanism;
use crate::cell::{Cell, Footprint};
use crate::picture::{Mark, Origin, Painter, Rect, arc, ring};
use crate::puzzles::board::map::{TileShape, paint_fragile_tile, paint_goal_tile};
use crate::puzzles::board::shading::{Scale, paint_cost};
use crate::puzzles::board::{Board, Tile};

/// More curves from one switch would only be a tangle.
const MOST_LINKS: usize = 500;

pub fn paint_tile(
    painter: &mut Painter,
    level: &Level,
    scale: Scale,
    flipped: u64,
    cell: Cell,
    shape: TileShape,
) {
    let kind = level.board.kind(cell);
    match (level.bridge(cell, flipped), level.board.tile(cell)) {
        (Some(is_present), _) => paint_bridge(painter, shape.rect, is_present),
        (_, Some(Tile::Fragile)) => paint_fragile_tile(painter, shape),
        (_, Some(Tile::Floor)) if level.board.is_goal(cell) => paint_goal_tile(painter, shape),
        (_, Some(Tile::Floor)) => {
            painter.picture.fill_rounded(
                shape.rect,
                shape.radius,
                scale.colour(painter.palette, kind, painter.palette.floor),
            );
        }
        _ => {}
    }
    paint_cost(painter, shape, kind);
    if let Some(mechanism) = level.mechanisms.get(cell) {
        let (side, [x, y]) = (shape.rect.right - shape.rect.left, shape.rect.centre());
        let stroke = painter.stroke(painter.palette.mechanism, (side / painter.px(20.0)).clamp(1.0, 4.0));
        for sign in signs(mechanism) {
            let points =
                sign.into_iter().map(|[across, down]| [x + across * side, y + down * side]).collect();
            painter.picture.marks.push(Mark::Line { points, stroke });
        }
    }
}

fn paint_bridge(painter: &mut Painter, rect: Rect, is_present: bool) {
    let plank = (rect.right - rect.left) / 4.0;
    if is_present {
        for left in (0..4).map(|nth| rect.left + f64::from(nth) * plank) {
            painter.picture.fill(Rect { left, right: left + plank * 0.88, ..rect }, painter.palette.bridge);
        }
    } else {
        let stroke = painter.stroke(painter.palette.mechanism.faded(0.55), 1.0).dashed();
        painter.picture.outline(rect.grown(-painter.px(1.0)), plank / 4.0, stroke);
    }
}

/// Lights what the switch or split tile at `cell` acts on, or the switches of the bridge there.
pub fn paint_links(painter: &mut Painter, board: &Board, cell: Cell) {
    let (grid, colour, mut curves) =
        (painter.view.grid(Origin::BOARD), painter.palette.mechanism, Vec::new());
    let switches = board.switches.iter().map(|switch| (switch.at, &switch.bridges[..]));
    for (at, targets) in switches.chain(board.splits.iter().map(|split| (split.at, &split.targets[..]))) {
        for &target in targets.iter().filter(|&&target| at == cell || target == cell).take(MOST_LINKS) {
            painter.picture.fill(grid.square(target), colour.faded(0.3));
            painter.outline(grid, Footprint::at(target), 0.03, painter.stroke(colour, 2.5));
            curves.push(arc(grid.square(at).centre(), grid.square(target).centre()));
        }
    }
    painter.picture.marks.push(Mark::Curves { curves, stroke: painter.stroke(colour, 1.5).dashed() });
}

/// The strokes that mark a switch or a split tile, in cells from its middle, which they leave free for a state.
pub fn signs(mechanism: &Mechanism) -> Vec<Vec<[f64; 2]>> {
    let mut signs = Vec::from_iter(mechanism.soft.then(|| ring(0.33)));
    for side in [-1.0, 1.0] {
        if mechanism.heavy {
            signs
                .extend([-1.0, 1.0].map(|down| vec![[0.12 * side, 0.12 * down], [0.38 * side, 0.38 * down]]));
        }
        if mechanism.sends.is_some() {
            signs.push(
                [[0.14, -0.34], [0.34, -0.34], [0.34, 0.34], [0.14, 0.34]].map(|[x, y]| [x * side, y]).into(),
            );
        }
    }
    signs
}
