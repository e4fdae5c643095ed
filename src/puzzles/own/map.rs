//! How a user's own puzzle looks: on its grid, or else as its search tree.

use super::source::Node;
use super::tree::Tree;
use super::view::Own;
use crate::cell::{Cell, Footprint};
use crate::picture::{Bounds, Layout, Painter, Place};
use crate::puzzles::board::{Board, Tile};
use crate::puzzles::ground::Ground;
use crate::puzzles::state::AnyState;
use crate::puzzles::view::Scenery;
use crate::puzzles::walker::{Movement, Walker};
use std::sync::{Mutex, MutexGuard, PoisonError};

const WALLS: [&str; 2] = ["#", "%"];
const FLOORS: [&str; 3] = [".", " ", ""];

pub enum Map {
    /// A maze with no ends, and the symbols that are neither wall nor floor.
    Grid(Box<Walker>, Vec<(Cell, String)>),
    Tree(Mutex<Tree>),
}

impl Map {
    pub fn new(grid: Vec<Vec<String>>) -> Result<Self, String> {
        let (rows, cols) = (grid.len(), grid.iter().map(Vec::len).max().unwrap_or(0));
        if cols == 0 {
            return Ok(Self::Tree(Mutex::default()));
        }
        Board::check_size(rows as u64, cols as u64)?;
        let (mut board, mut signs) = (Board::filled(rows, cols, Tile::Hole), Vec::new());
        for (row, symbols) in grid.into_iter().enumerate() {
            for (col, symbol) in symbols.into_iter().enumerate().filter(|it| !WALLS.contains(&&*it.1)) {
                board.tiles[row * cols + col] = Tile::Floor;
                signs.extend(
                    (!FLOORS.contains(&&*symbol)).then_some((Cell::new(row as i32, col as i32), symbol)),
                );
            }
        }
        let maze = Walker::new(board, Movement::default()).map_err(|_| "the grid cannot be drawn")?;
        Ok(Self::Grid(maze.into(), signs))
    }

    pub fn is_grid(&self) -> bool {
        matches!(self, Self::Grid(..))
    }
}

fn locked(tree: &Mutex<Tree>) -> MutexGuard<'_, Tree> {
    tree.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Scenery for Own {
    fn place(&self, state: AnyState) -> Place {
        let (source, node): (_, Node) = (&*self.graph.source, state.unpack());
        let cell = match &self.map {
            Map::Grid(..) => source.cell(node),
            Map::Tree(tree) => {
                let mut tree = locked(tree);
                tree.grow(source, source.last());
                tree.cell(source, node)
            }
        };
        Place { footprint: Footprint::at(cell), ..Place::default() }
    }

    fn world(&self, layout: &Layout) -> Bounds {
        match &self.map {
            Map::Grid(maze, _) => maze.world(layout),
            Map::Tree(tree) => locked(tree).bounds(),
        }
    }

    fn paint_ground(&self, painter: &mut Painter, ground: Ground) {
        if let Map::Grid(maze, _) = &self.map {
            maze.paint_ground(painter, ground);
        }
    }

    fn paint_ends(&self, painter: &mut Painter, layout: &Layout) {
        let (grid, Map::Grid(_, signs)) = (painter.view.grid(self.origin()), &self.map) else { return };
        for (cell, symbol) in signs.iter().take(if painter.is_near(grid, layout) { usize::MAX } else { 0 }) {
            let square = grid.square(*cell);
            painter.label(
                [square.left + painter.px(6.0), square.top + painter.px(7.0)],
                symbol.clone(),
                painter.palette.text,
            );
        }
    }
}
