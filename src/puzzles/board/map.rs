//! A board from above: a bitmap from afar, and from close by its tiles, which each piece draws in its own way.

use super::shading::{Scale, key_colour};
use super::terrain::Terrain;
use super::tiles::{Board, Tile};
use crate::cell::{Cell, Footprint};
use crate::picture::{Bounds, Colour, Grid, Layout, Origin, Painter, Place, Rect};
use crate::puzzles::ground::Ground;

/// More ends in view than this are sampled: by then their rings overlap.
const MOST_ENDS: usize = 2000;

/// Where one tile goes.
#[derive(Clone, Copy)]
pub struct TileShape {
    /// All of its cell, and the part that leaves a gap round it.
    pub square: Rect,
    pub rect: Rect,
    pub radius: f64,
}

pub fn world(board: &Board, layout: &Layout) -> Bounds {
    let (rows, cols) = (board.rows as i64, board.cols as i64);
    let far_corner =
        |(copy, _): (Cell, _)| Bounds::at([i64::from(copy.col) + cols, i64::from(copy.row) + rows]);
    // Copies have their names above them.
    let headroom =
        if layout.is_single() { 0 } else { 1 + rows / 16 + i64::from(layout.setting_of(2).is_some()) };
    layout.copies().map(far_corner).fold(Bounds::at([0, -headroom]), Bounds::join)
}

/// The cell at a point of the world, if the board has one.
pub fn cell_at(board: &Board, [x, y]: [i64; 2]) -> Option<Cell> {
    Some(Cell::new(y.try_into().ok()?, x.try_into().ok()?)).filter(|&cell| board.tile(cell).is_some())
}

/// Draws each copy of the board. `paint_tile` is also told which copy a tile is on.
pub fn paint(
    painter: &mut Painter,
    (board, terrain): (&Board, &Terrain),
    mut ground: Ground,
    paint_tile: &dyn Fn(&mut Painter, usize, Cell, TileShape),
) {
    for (copy, (shift, name)) in ground.layout.copies().enumerate() {
        let grid = painter.view.grid(Origin::BOARD).shifted(shift);
        if let Some(name) = name {
            let above =
                [grid.origin[0] + grid.cell * board.cols as f64 / 2.0, grid.origin[1] - painter.px(9.0)];
            painter.label(above, name.into(), painter.palette.muted);
        }
        if !painter.is_near(grid, ground.layout) {
            paint_bitmap(painter, (board, terrain), grid, &mut ground, shift);
            continue;
        }
        let [cols, rows] = grid.visible(0);
        let gap = if grid.cell < painter.px(16.0) { 1.0 } else { painter.px(2.0).floor().max(1.0) };
        let radius = if grid.cell < painter.px(24.0) { 0.0 } else { grid.cell * 0.06 };
        for row in rows.start.max(0)..rows.end.min(board.rows as i32) {
            for cell in (cols.start.max(0)..cols.end.min(board.cols as i32)).map(|col| Cell::new(row, col)) {
                let square = grid.square(cell);
                paint_tile(painter, copy, cell, TileShape { square, rect: square.grown(-gap / 2.0), radius });
            }
        }
    }
}

fn paint_bitmap(
    painter: &mut Painter,
    (board, terrain): (&Board, &Terrain),
    grid: Grid,
    ground: &mut Ground,
    shift: Cell,
) {
    let ((level, texel), spot_bits) = (painter.texel_level(grid, ground.layout), ground.layout.spot_bits());
    let (cell_level, per_cell) = (level.saturating_sub(spot_bits), spot_bits.saturating_sub(level));
    let palette = painter.palette;
    // As from close by, the block's floor stands out from its holes, and a maze's walls from its floor.
    let (floor, hole) = if ground.layout.is_long() {
        (palette.far_floor, palette.background)
    } else {
        (palette.background.mix(palette.floor, 0.6), palette.background.mix(palette.wall, 0.42))
    };
    let colour_by_kinds: [Colour; 8] = std::array::from_fn(|kinds| {
        let has = |tile: Tile| kinds as u8 & tile as u8 != 0;
        let fragility = if has(Tile::Floor) { 0.25 } else { 0.8 } * f64::from(u8::from(has(Tile::Fragile)));
        let openness =
            if kinds == Tile::Hole as usize { 1.0 } else { 0.35 } * f64::from(u8::from(has(Tile::Hole)));
        floor.mix(palette.hatch, fragility).mix(hole, openness)
    });
    let (features, scale) = (&board.features, Scale::of(&board.features));
    let colour_by_feature: Vec<Colour> = std::iter::once(floor)
        .chain(features.kinds.iter().map(|kind| match kind.key | kind.lock {
            0 if kind.is_item => palette.mechanism,
            0 => scale.colour(palette, kind, floor),
            keys => key_colour(palette, keys),
        }))
        .collect();
    let (kinds_by_square, size) = (terrain.level(board, cell_level), Terrain::size(board, cell_level));
    painter.picture.bitmap(
        grid.origin,
        texel,
        size.map(|side| 0..(side as i32) << per_cell),
        |xs, y, colours| {
            if let Some(done) = &mut ground.done {
                let (across, down) = (shift.col >> level, shift.row >> level);
                done(level, xs.start + across..xs.end + across, y + down, colours);
            }
            let kinds_by_x = &kinds_by_square[(y >> per_cell) as usize * size[0]..][..size[0]];
            if !features.kind_by_cell.is_empty() {
                // Each texel shows its first cell, and keeps a hint of it once it has been searched.
                let row = &features.kind_by_cell[((y >> per_cell) << cell_level) as usize * board.cols..];
                for (colour, x) in colours.iter_mut().zip(xs.clone()) {
                    let kind = row[((x >> per_cell) << cell_level) as usize];
                    if kind != 0 && kinds_by_x[(x >> per_cell) as usize] != Tile::Hole as u8 {
                        let own = colour_by_feature[usize::from(kind)];
                        *colour = if *colour == Colour::CLEAR { own } else { colour.blend(own, 80) };
                    }
                }
            }
            for (colour, x) in colours.iter_mut().zip(xs) {
                let kinds = kinds_by_x[(x >> per_cell) as usize];
                // Dimming where there are holes keeps walls visible in a searched area.
                let dimmed = colour.blend(hole, 72 * u32::from(kinds & Tile::Hole as u8));
                *colour =
                    if *colour == Colour::CLEAR { colour_by_kinds[usize::from(kinds & 7)] } else { dimmed };
            }
        },
    );
}

pub fn paint_goal_tile(painter: &mut Painter, shape: TileShape) {
    painter.picture.fill_rounded(
        shape.rect,
        shape.radius,
        painter.palette.floor.mix(painter.palette.goal, 0.18),
    );
}

pub fn paint_fragile_tile(painter: &mut Painter, TileShape { rect, radius, .. }: TileShape) {
    painter.picture.fill_rounded(rect, radius, painter.palette.fragile);
    painter.picture.hatch(rect.grown(-radius / 3.0), painter.px(1.0).ceil() as usize, painter.palette.hatch);
}

/// Those of some cells, which are in reading order, that are worth drawing.
pub fn in_view<'a>(painter: &Painter, cells: &'a [Cell]) -> impl Iterator<Item = Cell> + use<'a> {
    let [_, rows] = painter.view.grid(Origin::BOARD).visible(2);
    let cells = &cells[cells.partition_point(|it| it.row < rows.start)..];
    let cells = &cells[..cells.partition_point(|it| it.row < rows.end)];
    cells.iter().copied().step_by(cells.len() / MOST_ENDS + 1)
}

/// The starts and the goals, which stay visible at any distance.
pub fn paint_ends(painter: &mut Painter, layout: &Layout, starts: &[Place], goals: &[Cell]) {
    let grid = painter.view.grid(Origin::BOARD);
    for &start in starts {
        let stroke = painter.stroke(painter.palette.text.faded(0.75), 1.5);
        painter.outline(layout.grid_for(grid, start), start.footprint, 0.13, stroke);
    }
    // A goal is one in every setting.
    let shifts = layout.copies().enumerate().filter(|it| it.0 == 0 || layout.setting_of(it.0).is_some());
    let shown: Vec<Cell> = if layout.is_single() {
        in_view(painter, goals).collect()
    } else {
        shifts
            .flat_map(|(_, (shift, _))| goals.iter().take(MOST_ENDS).map(move |it| it.plus(shift)))
            .collect()
    };
    for goal in shown {
        let (side, stroke) =
            ((grid.cell * 0.72).max(painter.px(13.0)), painter.stroke(painter.palette.goal, 2.0));
        painter.picture.outline(
            Rect::around(grid.footprint(Footprint::at(goal)).centre(), side, side),
            side / 2.0,
            stroke,
        );
    }
}
