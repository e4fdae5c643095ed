//! The one statement of how the block and its two cubes move.

use super::state::{Pose, State, rolled};
use super::switches::Mechanisms;
use crate::cell::{Cell, Direction, Footprint};
use crate::puzzles::board::{Board, DensePose, DenseRules, Tile};
use crate::puzzles::controls::Fault;
use crate::search::{Cost, Move};
use std::sync::Arc;

const OVER_A_HOLE: &str = "has part of the block over a hole or off the board";
const FALLS: Fault = Fault { words: "falls off", blame: OVER_A_HOLE, is_fatal: true };
const NO_BRIDGE: Fault = Fault { words: "falls where a bridge is absent", ..FALLS };
const FRAGILE: Fault =
    Fault { words: "breaks a fragile tile", blame: "stands on a fragile tile", is_fatal: true };

/// Whether a tile bears the whole block standing (`is_upright`), or else anything lighter.
pub fn bears(tile: Tile, is_upright: bool) -> bool {
    if is_upright { tile == Tile::Floor } else { tile != Tile::Hole }
}

/// The rules of a board with no switches or splits.
impl DenseRules<3> for Level {
    const POSES: [DensePose; 3] = [
        dense_pose(Pose::Standing, |tile| bears(tile, true)),
        dense_pose(Pose::EastWest, |tile| bears(tile, false)),
        dense_pose(Pose::NorthSouth, |tile| bears(tile, false)),
    ];
}

const fn dense_pose(pose: Pose, is_borne_by: fn(Tile) -> bool) -> DensePose {
    let (extent, [up, down, left, right]) = (Pose::WHOLE[pose as usize].1, Direction::ALL);
    let from = Footprint { first: Cell::new(0, 0), second: extent };
    let landings = [rolled(from, up), rolled(from, down), rolled(from, left), rolled(from, right)];
    DensePose { extent, is_borne_by, landings }
}

/// Clones share the board.
#[derive(Clone)]
pub struct Level {
    pub board: Arc<Board>,
    pub mechanisms: Arc<Mechanisms>,
}

impl Level {
    /// The tile at `cell` with the bridges as `flipped` has them.
    #[inline(always)]
    pub fn tile(&self, cell: Cell, flipped: u64) -> Option<Tile> {
        let tile = self.board.tile(cell)?;
        let is_flipped = flipped != 0 && self.mechanisms.get(cell).is_some_and(|it| it.bridge & flipped != 0);
        Some(match tile {
            Tile::Hole if is_flipped => Tile::Floor,
            Tile::Floor if is_flipped => Tile::Hole,
            _ => tile,
        })
    }

    /// For a bridge, whether it is present.
    pub fn bridge(&self, cell: Cell, flipped: u64) -> Option<bool> {
        self.mechanisms
            .get(cell)
            .filter(|it| it.bridge != 0)
            .map(|_| self.tile(cell, flipped) == Some(Tile::Floor))
    }

    #[inline(always)]
    pub fn support(&self, State { cells, flipped }: State, is_upright: bool) -> Result<(), Fault> {
        self.support_at(cells.first, flipped, is_upright)?;
        self.support_at(cells.second, flipped, is_upright)
    }

    #[inline(always)]
    fn support_at(&self, cell: Cell, flipped: u64, is_upright: bool) -> Result<(), Fault> {
        match self.tile(cell, flipped) {
            Some(tile) if bears(tile, is_upright) => Ok(()),
            Some(Tile::Fragile) => Err(FRAGILE),
            _ if self.mechanisms.get(cell).is_some() => Err(NO_BRIDGE),
            _ => Err(FALLS),
        }
    }

    /// The cells that a split tile sends the block to, if this move stands it on one.
    pub fn sends(&self, from: State, by: Move) -> Option<[Cell; 2]> {
        let landed = Some(from.landing(by)).filter(|it| !from.is_split() && it.is_standing())?;
        self.mechanisms.get(landed.cells.first)?.sends
    }

    #[inline(always)]
    pub fn attempt(&self, from: State, by: Move) -> Result<State, Fault> {
        let landed = from.landing(by);
        let is_upright = !from.is_split() && landed.is_standing();
        self.support(landed, is_upright)?;
        Ok(if self.board.has_mechanisms() { self.fire(from, by, landed) } else { landed })
    }

    /// What the switches and split tiles under a part that has `landed` make of the whole.
    fn fire(&self, from: State, by: Move, landed: State) -> State {
        let is_upright = !from.is_split() && landed.is_standing();
        let (mut cells, mut flipped) = (landed.cells.cells(), from.flipped);
        let under = &landed.cells.cells()[..if landed.is_standing() { 1 } else { 2 }];
        for mechanism in under.iter().filter_map(|&cell| self.mechanisms.get(cell)) {
            flipped = if is_upright { mechanism.under_upright } else { mechanism.under_any }.apply(flipped);
            cells = mechanism.sends.filter(|_| is_upright).unwrap_or(cells);
        }
        if from.is_split() {
            cells[1] = if by < 4 { from.cells.second } else { from.cells.first };
        }
        State { cells: Footprint::on(cells[0], cells[1]), flipped }
    }

    /// A move costs what the dearest cell that it lands on does.
    #[inline(always)]
    pub fn cost(&self, from: State, by: Move) -> Cost {
        if self.board.features.kinds.is_empty() {
            return Cost::ONE;
        }
        let [first, second] = from.landing(by).cells.cells().map(|cell| self.board.kind(cell).cost);
        Cost::whole(first.max(second).into())
    }

    #[inline(always)]
    pub fn is_goal(&self, state: State) -> bool {
        state.is_standing() && self.board.goals.first() == Some(&state.cells.first)
    }
}
