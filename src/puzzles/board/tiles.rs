//! A grid of tiles with its start, goal and rule lines: what a level file says, before any search.

use super::features::{Features, Kind};
use crate::cell::Cell;
use crate::prose::counted;

/// The most cells a board may have.
pub const MOST_CELLS: usize = 25_000_000;
/// The most rows or columns a board may have.
pub const LONGEST_SIDE: usize = 100_000;

/// What a cell is made of. Each is one bit, so that a picture can blend an area with `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::NoUninit)]
#[repr(u8)]
pub enum Tile {
    /// Bears nothing. To a walker it is a wall.
    Hole = 1,
    /// Bears anything.
    Floor = 2,
    /// Bears anything but the whole block standing.
    Fragile = 4,
}

impl Tile {
    /// The `|` of the tiles that pass a test.
    pub(crate) fn those(test: impl Fn(Self) -> bool) -> u8 {
        [Self::Hole, Self::Floor, Self::Fragile]
            .into_iter()
            .filter(|&tile| test(tile))
            .map(|tile| tile as u8)
            .sum()
    }
}

/// What moves on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    /// The 1×1×2 rolling block.
    Block,
    /// A walker on one cell.
    Walker,
}

impl Piece {
    pub(crate) const NAMES: [(&str, Self); 2] = [("block", Self::Block), ("walker", Self::Walker)];
}

/// What a switch does to its bridges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    /// Makes them present.
    Opens,
    /// Makes them absent.
    Closes,
    /// Makes the present ones absent, and the reverse.
    #[default]
    Toggles,
}

impl Verb {
    pub(crate) const ALL: [Self; 3] = [Self::Opens, Self::Closes, Self::Toggles];

    pub(crate) fn name(self) -> &'static str {
        ["opens", "closes", "toggles"][self as usize]
    }
}

/// One `soft` or `heavy` rule line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    pub at: Cell,
    /// Only the whole block standing fires it.
    pub heavy: bool,
    pub verb: Verb,
    pub bridges: Vec<Cell>,
}

/// A tile that parts the standing block into two cubes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// Where the tile is.
    pub at: Cell,
    /// Where the cubes arrive. In a written route, the one on the first moves first.
    pub targets: [Cell; 2],
}

/// Where a route has to end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    /// On any of the board's goals.
    #[default]
    Goals,
    Border,
    Nowhere,
}

/// A board, which may still lack its start or goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) tiles: Vec<Tile>,
    /// In reading order. For the block they are the one or two cells of its start.
    pub(crate) starts: Vec<Cell>,
    /// They are a lying block's, so a walker takes only the first.
    pub(crate) has_long_start: bool,
    /// In reading order.
    pub(crate) goals: Vec<Cell>,
    pub(crate) aim: Aim,
    pub(crate) features: Features,
    pub(crate) switches: Vec<Switch>,
    pub(crate) splits: Vec<Split>,
}

impl Board {
    pub(crate) fn filled(rows: usize, cols: usize, tile: Tile) -> Self {
        let tiles = vec![tile; rows * cols];
        Self {
            rows,
            cols,
            tiles,
            starts: Vec::new(),
            has_long_start: false,
            goals: Vec::new(),
            aim: Aim::Goals,
            features: Features::default(),
            switches: Vec::new(),
            splits: Vec::new(),
        }
    }

    /// Says why a board of this size is refused, if it is.
    pub(crate) fn check_size(rows: u64, cols: u64) -> Result<(), String> {
        if rows == 0 || cols == 0 {
            Err("a board needs at least one row and one column".into())
        } else if rows.max(cols) > LONGEST_SIDE as u64 {
            Err("this board is past the limit of 100,000 on a side".into())
        } else if rows * cols > MOST_CELLS as u64 {
            Err("this board is past the limit of 25 million cells".into())
        } else {
            Ok(())
        }
    }

    /// Where a cell is that the board does not have.
    pub(crate) fn off_edge_words(&self) -> String {
        format!("off the {}×{} board (rows and columns count from 1)", self.rows, self.cols)
    }

    /// The tile at `cell` before any switch fires, or `None` off the board.
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).map(|index| self.tiles[index])
    }

    /// A cell off the board is plain.
    #[inline(always)]
    pub(crate) fn kind(&self, cell: Cell) -> &Kind {
        self.features.kind(self.index(cell).unwrap_or(usize::MAX))
    }

    pub(crate) fn is_start(&self, cell: Cell) -> bool {
        self.starts.binary_search(&cell).is_ok()
    }

    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// The cells on the edge, in reading order.
    pub(crate) fn edge(&self) -> impl Iterator<Item = Cell> {
        let (rows, cols) = (self.rows as i32, self.cols as i32);
        (0..rows).flat_map(move |row| {
            let step = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
            (0..cols).step_by(step as usize).map(move |col| Cell::new(row, col))
        })
    }

    #[inline(always)]
    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        let (row, col) = (cell.row as usize, cell.col as usize);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    pub(crate) fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = self.index(cell) {
            self.tiles[index] = tile;
        }
    }

    pub(crate) fn row(&self, row: usize) -> &[Tile] {
        &self.tiles[row * self.cols..][..self.cols]
    }

    #[inline(always)]
    pub(crate) fn has_mechanisms(&self) -> bool {
        !(self.switches.is_empty() && self.splits.is_empty())
    }

    /// What keeps a rule from naming `cell` as a bridge, or else as something to stand on.
    pub(crate) fn unfit(&self, cell: Cell, as_bridge: bool) -> Option<String> {
        Some(match self.tile(cell) {
            None => self.off_edge_words(),
            Some(Tile::Fragile) => "a fragile tile".into(),
            Some(Tile::Hole) if !as_bridge => "a hole".into(),
            _ if self.is_goal(cell) => "the goal".into(),
            _ if as_bridge && self.is_start(cell) => "the start".into(),
            _ => return None,
        })
    }

    /// Why a piece that comes no nearer than `gap` cells, at this state, cannot win.
    pub(crate) fn never_reaches(piece: &str, gap: u32, state: &str) -> String {
        format!(
            "The {piece} never reaches the goal. It gets within {}, at {state}.",
            counted(gap.into(), "cell")
        )
    }

    pub(crate) fn has(&self, tile: Tile) -> bool {
        memchr::memchr(tile as u8, bytemuck::cast_slice(&self.tiles)).is_some()
    }
}
