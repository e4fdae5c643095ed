//! The walker's maze from above.

pub mod figure;

use super::rules::Maze;
use crate::cell::{Cell, Direction};
use crate::picture::{Colour, Grid, Painter, Rect, Stroke};
use crate::puzzles::board::map::{TileShape, paint_fragile_tile};
use crate::puzzles::board::shading::{Scale, key_colour, paint_corner, paint_cost};
use crate::puzzles::board::{Kind, Tile};

pub fn paint_tile(
    painter: &mut Painter,
    maze: &Maze,
    scale: Scale,
    setting: u64,
    cell: Cell,
    shape: TileShape,
) {
    let (palette, kind) = (painter.palette, maze.board.kind(cell));
    let floor = scale.colour(palette, kind, palette.background.mix(palette.floor, 0.6));
    match maze.board.tile(cell) {
        Some(Tile::Fragile) => paint_fragile_tile(painter, shape),
        Some(Tile::Floor) if maze.is_goal_cell(cell) => {
            let goal = scale.colour(palette, kind, palette.floor).mix(palette.goal, 0.18);
            painter.picture.fill_rounded(shape.rect, shape.radius, goal);
        }
        Some(Tile::Floor) => painter.picture.fill(shape.rect, floor),
        _ => return painter.picture.fill(shape.square, palette.background.mix(palette.wall, 0.42)),
    }
    if let Some(most) = maze.movement.climb {
        paint_relief(painter, maze, cell, shape.square, most);
    }
    if let Some((colour, is_there)) = object(painter, maze, setting, cell) {
        paint_object(painter, shape.rect, kind, colour, is_there);
        let item = || (maze.item(cell).trailing_zeros() + 1).to_string();
        let ink = if is_there && kind.lock != 0 { colour.ink() } else { palette.text.faded(0.8) };
        paint_corner(painter, shape, &if kind.is_item { item() } else { kind.symbol.clone() }, ink);
    } else {
        paint_cost(painter, shape, kind);
    }
}

/// The colour of the key, door or item on a cell, and whether it is still there or shut.
pub fn object(painter: &Painter, maze: &Maze, setting: u64, cell: Cell) -> Option<(Colour, bool)> {
    let (kind, fields) = (maze.board.kind(cell), maze.fields);
    match kind {
        Kind { lock: 1.., .. } => {
            Some((key_colour(painter.palette, kind.lock), maze.is_locked(kind, setting)))
        }
        Kind { key: 1.., .. } => {
            Some((key_colour(painter.palette, kind.key), fields.keys.of(setting) & kind.key == 0))
        }
        Kind { is_item: true, .. } => {
            Some((painter.palette.mechanism, fields.items.of(setting) & maze.item(cell) == 0))
        }
        _ => None,
    }
}

fn paint_object(painter: &mut Painter, rect: Rect, kind: &Kind, colour: Colour, is_there: bool) {
    let (side, [x, y]) = (rect.right - rect.left, rect.centre());
    let part = |[across, down, width, height]: [f64; 4]| {
        Rect::around([x + across * side, y + down * side], width * side, height * side)
    };
    let (picture, dark) = (&mut *painter.picture, painter.palette.background);
    if !is_there {
        let stroke =
            Stroke { colour: colour.faded(0.7), width: (side / 16.0).max(1.0), is_dashed: kind.lock == 0 };
        picture.outline(rect.grown(-stroke.width / 2.0), 0.0, stroke);
    } else if kind.lock != 0 {
        picture.fill(rect, colour);
        picture.fill_rounded(part([0.0, -0.08, 0.26, 0.26]), 0.13 * side, dark);
        picture.fill(part([0.0, 0.1, 0.12, 0.3]), dark);
    } else if kind.key != 0 {
        picture.fill(rect, colour.faded(0.22));
        picture.fill_rounded(part([-0.18, 0.0, 0.36, 0.36]), 0.18 * side, colour);
        picture.fill_rounded(part([-0.18, 0.0, 0.14, 0.14]), 0.07 * side, dark);
        for bar in [[0.17, 0.0, 0.4, 0.1], [0.32, 0.1, 0.09, 0.2], [0.17, 0.08, 0.08, 0.16]] {
            picture.fill(part(bar), colour);
        }
    } else {
        picture.fill(rect, colour.faded(0.22));
        picture.fill_rounded(part([0.0, 0.0, 0.4, 0.4]), 0.2 * side, colour);
    }
}

/// A strip inside one side of a square.
fn along(square: Rect, side: Direction, width: f64) -> Rect {
    match side {
        Direction::Up => Rect { bottom: square.top + width, ..square },
        Direction::Down => Rect { top: square.bottom - width, ..square },
        Direction::Left => Rect { right: square.left + width, ..square },
        Direction::Right => Rect { left: square.right - width, ..square },
    }
}

/// A higher neighbour casts a shadow, which is deep if it is too high to climb.
fn paint_relief(painter: &mut Painter, maze: &Maze, cell: Cell, square: Rect, most: u32) {
    for side in Direction::ALL {
        let rise = maze.height(cell.toward(side)).saturating_sub(maze.height(cell));
        let (share, depth) = if rise > most { (0.13, 0.75) } else { (0.05, 0.3) };
        if rise > 0 {
            let shadow = along(square, side, ((square.right - square.left) * share).max(1.0));
            painter.picture.fill(shadow, painter.palette.shadow.faded(depth));
        }
    }
}

pub fn paint_thin_walls(painter: &mut Painter, maze: &Maze, grid: Grid) {
    // From farther away the lines would cover the cells.
    if maze.board.features.thin_walls.is_empty() || grid.cell < 2.5 {
        return;
    }
    let ([cols, rows], half) = (grid.visible(0), (grid.cell / 20.0).min(painter.px(2.5)).max(0.5));
    for row in rows.start.max(0)..rows.end.min(maze.board.rows as i32) {
        for col in cols.start.max(0)..cols.end.min(maze.board.cols as i32) {
            let (square, index) =
                (grid.square(Cell::new(row, col)), row as usize * maze.board.cols + col as usize);
            for side in
                Direction::ALL.into_iter().filter(|&side| maze.board.features.has_thin_wall(index, side))
            {
                painter.picture.fill(along(square, side, 0.0).grown(half), painter.palette.wall);
            }
        }
    }
}
