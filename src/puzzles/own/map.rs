//! How a user's own puzzle looks on its grid. Without one it is drawn as its search tree.

use super::source::Node;
use super::view::Own;
use crate::cell::{Cell, Footprint};
use crate::picture::{Bounds, Camera, DIAGRAM_CAMERA, Figure, Grid, Layout, Painter, Place};
use crate::puzzles::board::map::{TileShape, paint_ends};
use crate::puzzles::board::shading::paint_corner;
use crate::puzzles::board::{Board, Tile};
use crate::puzzles::ground::Ground;
use crate::puzzles::solution::Solution;
use crate::puzzles::state::AnyState;
use crate::puzzles::view::Scenery;
use crate::puzzles::walker::{Movement, Walker};

const WALLS: [&str; 2] = ["#", "%"];
const FLOORS: [&str; 3] = [".", " ", ""];
/// More signs in view than this are sampled.
const MOST_SIGNS: usize = 20_000;
/// With no grid a state still needs a spot in the index. They lie in rows of this length, far out of sight.
const SPOTS_A_ROW: u32 = 1024;
const FIRST_ROW: i32 = 1 << 16;

pub enum Map {
    /// A maze with no ends, and the symbols that are neither wall nor floor, in reading order.
    Grid(Box<Walker>, Vec<Sign>),
    None,
}

pub struct Sign {
    cell: Cell,
    symbol: String,
    /// Which of the grid's symbols it is, which gives it a colour.
    kind: usize,
}

impl Map {
    pub fn new(grid: Vec<Vec<String>>) -> Result<Self, String> {
        let (rows, cols) = (grid.len(), grid.iter().map(Vec::len).max().unwrap_or(0));
        if cols == 0 {
            return Ok(Self::None);
        }
        Board::check_size(rows as u64, cols as u64)?;
        let (mut board, mut signs) = (Board::filled(rows, cols, Tile::Hole), Vec::new());
        let mut kind_by_symbol = rustc_hash::FxHashMap::default();
        for (row, symbols) in grid.into_iter().enumerate() {
            for (col, symbol) in symbols.into_iter().enumerate().filter(|it| !WALLS.contains(&&*it.1)) {
                board.tiles[row * cols + col] = Tile::Floor;
                if !FLOORS.contains(&&*symbol) {
                    let kinds = kind_by_symbol.len();
                    let kind = *kind_by_symbol.entry(symbol.clone()).or_insert(kinds);
                    signs.push(Sign { cell: Cell::new(row as i32, col as i32), symbol, kind });
                }
            }
        }
        let maze = Walker::new(board, Movement::default()).map_err(|_| "the grid cannot be drawn")?;
        Ok(Self::Grid(maze.into(), signs))
    }

    pub fn is_grid(&self) -> bool {
        matches!(self, Self::Grid(..))
    }
}

/// Tints each cell that has a symbol, and writes that in the corner that a mark leaves free.
fn paint_signs(painter: &mut Painter, grid: Grid, signs: &[Sign], is_near: bool) {
    let ([cols, rows], palette) = (grid.visible(0), painter.palette);
    let signs = &signs[signs.partition_point(|it| it.cell.row < rows.start)..];
    let signs = &signs[..signs.partition_point(|it| it.cell.row < rows.end)];
    let stride = if is_near { 1 } else { signs.len() / MOST_SIGNS + 1 };
    for Sign { cell, symbol, kind } in signs.iter().step_by(stride).filter(|it| cols.contains(&it.cell.col)) {
        let (square, colour) = (grid.square(*cell), palette.keys[kind % palette.keys.len()]);
        let shape = TileShape {
            square,
            rect: square.grown(if is_near { -painter.px(1.0) } else { 0.0 }),
            radius: 0.0,
        };
        painter.picture.fill(shape.rect, colour.faded(if is_near { 0.28 } else { 0.6 }));
        paint_corner(painter, shape, symbol, palette.text);
    }
}

impl Scenery for Own {
    fn place(&self, state: AnyState) -> Place {
        let node: Node = state.unpack();
        let cell = match &self.map {
            Map::Grid(..) => self.rules.source.cell(node),
            Map::None => Cell::new(FIRST_ROW + (node / SPOTS_A_ROW) as i32, (node % SPOTS_A_ROW) as i32),
        };
        Place { footprint: Footprint::at(cell), ..Place::default() }
    }

    fn has_map(&self) -> bool {
        self.map.is_grid()
    }

    fn world(&self, layout: &Layout) -> Bounds {
        match &self.map {
            Map::Grid(maze, _) => maze.world(layout),
            // The layers that a deep search has left behind lie above.
            Map::None => Bounds { low: [-150, -1500], high: [150, 200] },
        }
    }

    fn fit(&self, size: [f64; 2], layout: &Layout, _solution: Option<&dyn Solution>) -> Camera {
        if let Map::Grid(maze, _) = &self.map { maze.fit(size, layout, None) } else { DIAGRAM_CAMERA }
    }

    fn paint_ground(&self, painter: &mut Painter, ground: Ground) {
        if let Map::Grid(maze, signs) = &self.map {
            let grid = painter.view.grid(self.origin());
            let is_near = painter.is_near(grid, ground.layout);
            maze.paint_ground(painter, ground);
            paint_signs(painter, grid, signs, is_near);
        }
    }

    fn paint_ends(&self, painter: &mut Painter, layout: &Layout) {
        paint_ends(painter, layout, &[self.place(AnyState::pack(self.rules.start))], &[]);
    }

    /// The rules do not say where the goal is until it is found.
    fn paints_goal(&self) -> bool {
        false
    }

    fn paint_figure(&self, painter: &mut Painter, grid: Grid, figure: &Figure) {
        if let Map::Grid(maze, _) = &self.map {
            maze.paint_figure(painter, grid, figure);
        }
    }
}
