//! The one statement of how the walker moves.

use super::gait::{Gait, Movement};
use super::runways::Runways;
use super::state::{Fields, State};
use crate::cell::{Cell, Direction, Footprint};
use crate::puzzles::board::{Aim, Board, DensePose, DenseRules, Kind, Tile};
use crate::puzzles::controls::{COMPASS, Control, Fault};
use crate::search::{Cost, Move};
use std::sync::Arc;

pub const LOCKED: Fault = Fault::harmless("meets a locked door", "goes through a locked door");
const TOO_HIGH: Fault = Fault::harmless("is too steep", "climbs too far in one move");
const WATER: Fault = Fault::harmless("cannot enter water from land", "enters water from land");
const CORNER: Fault = Fault::harmless("would cut a corner", "cuts a corner");
pub const NO_BREAKS: Fault = Fault::harmless("hits a wall, and may break no more", "breaks too many walls");

/// The keys, the cells to collect, the count of walls and the facing do not fit in a setting.
pub struct TooMuchState;

fn is_open(tile: Tile) -> bool {
    tile != Tile::Hole
}

pub struct Maze {
    pub board: Arc<Board>,
    pub movement: Movement,
    pub controls: Vec<Control>,
    pub fields: Fields,
    /// These three are in reading order.
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub items: Vec<Cell>,
    /// The height of a goal that has none.
    pub summit: u32,
    /// Some cell is more than open or shut, or has a thin wall.
    has_features: bool,
    /// No move depends on the cell that it leaves, as it does with thin walls, water or heights.
    is_even: bool,
    runways: Runways,
}

impl Maze {
    pub fn new(board: Board, mut movement: Movement) -> Result<Self, TooMuchState> {
        let features = &board.features;
        movement.turn = movement.turn.filter(|turn| turn.cost > 0);
        let items = features.cells(board.cols, u64::BITS as usize + 1, |kind| kind.is_item);
        let keys = features.present().fold(0, |keys, kind| keys | kind.key);
        let width = |most: u64| u64::BITS - most.leading_zeros();
        let facings = 4 * u64::from(movement.turn.is_some());
        let widths = [width(facings), width(movement.breaks.into()), width(keys), items.len() as u32];
        let starts = &board.starts[..if board.has_long_start { 1 } else { board.starts.len() }];
        let is_exit = |cell: &Cell| board.tile(*cell).is_some_and(is_open) && !board.is_start(*cell);
        let mut maze = Self {
            controls: movement.gait.controls(),
            fields: Fields::new(widths).ok_or(TooMuchState)?,
            starts: starts.into(),
            goals: if board.aim == Aim::Border {
                board.edge().filter(is_exit).collect()
            } else {
                board.goals.clone()
            },
            items,
            summit: features.kinds.iter().filter_map(|kind| kind.height).max().unwrap_or(0),
            has_features: features.present().next().is_some()
                || !features.thin_walls.is_empty()
                || movement.climb.is_some(),
            is_even: features.thin_walls.is_empty(),
            runways: Runways::default(),
            movement,
            board: board.into(),
        };
        maze.is_even &= !maze.has_crossings();
        Ok(maze)
    }

    /// Whether its moves are just the four steps onto any open cell, so that the dense search can take it.
    pub fn is_plain(&self) -> bool {
        self.movement.gait == Gait::Four && !self.has_features && !self.fields.are_used()
    }

    /// Whether two moves onto one cell can differ in cost.
    pub fn has_move_costs(&self) -> bool {
        self.movement.gait == Gait::Octile || self.movement.turn.is_some()
    }

    pub fn has_costs(&self) -> bool {
        self.has_move_costs() || self.board.features.has_costs()
    }

    /// With nothing to reach or collect, the answer is the greatest distance.
    pub fn is_flood(&self) -> bool {
        self.board.aim == Aim::Nowhere && self.items.is_empty()
    }

    /// Collecting the last item wins, wherever that is.
    #[inline(always)]
    pub fn ends_at_last_item(&self) -> bool {
        !self.items.is_empty() && self.goals.is_empty() && self.board.aim != Aim::Border
    }

    #[inline(always)]
    pub fn is_goal_cell(&self, cell: Cell) -> bool {
        if let [only] = self.goals[..] { only == cell } else { self.goals.binary_search(&cell).is_ok() }
    }

    #[inline(always)]
    pub fn is_goal(&self, State { cell, setting }: State) -> bool {
        let items = self.fields.items;
        items.of(setting) == items.full && (self.is_goal_cell(cell) || self.ends_at_last_item())
    }

    pub fn start(&self, cell: Cell) -> State {
        let facing = self.movement.turn.and_then(|turn| turn.facing).map_or(0, |way| way as u64 + 1);
        State { cell, setting: self.pick_up(self.fields.facing.with(0, facing), cell, self.board.kind(cell)) }
    }

    #[inline(always)]
    pub fn is_wall(tile: Tile) -> bool {
        !is_open(tile)
    }

    /// Whether the walker can be on such a tile in any setting.
    #[inline(always)]
    pub fn bears(&self, tile: Tile) -> bool {
        is_open(tile) || self.movement.breaks > 0
    }

    /// Whether to [`arrive`](Self::arrive) on such a cell reads or changes the setting.
    pub fn concerns_setting(kind: &Kind) -> bool {
        kind.key != 0 || kind.lock != 0 || kind.is_item
    }

    pub fn footing(&self, cell: Cell) -> Result<(), Fault> {
        match self.board.tile(cell) {
            Some(tile) if self.bears(tile) => Ok(()),
            Some(_) => Err(Fault::WALL),
            None => Err(Fault::EDGE),
        }
    }

    pub fn height(&self, cell: Cell) -> u32 {
        self.board.kind(cell).height.unwrap_or_else(|| if self.is_goal_cell(cell) { self.summit } else { 0 })
    }

    pub fn is_locked(&self, kind: &Kind, setting: u64) -> bool {
        kind.lock != 0 && kind.lock & self.fields.keys.of(setting) == 0
    }

    /// The bit of the item on a cell.
    pub fn item(&self, cell: Cell) -> u64 {
        self.items.binary_search(&cell).map_or(0, |nth| 1 << nth)
    }

    #[inline(always)]
    fn pick_up(&self, setting: u64, cell: Cell, kind: &Kind) -> u64 {
        if kind.key == 0 && !kind.is_item {
            return setting;
        }
        let Fields { keys, items, .. } = self.fields;
        items.with(keys.with(setting, keys.of(setting) | kind.key), items.of(setting) | self.item(cell))
    }

    /// Whether a thin wall lies across a step to a neighbour. A diagonal may go round either side.
    fn is_walled_off(&self, from: Cell, to: Cell) -> bool {
        let features = &self.board.features;
        let has_wall = |from: Cell, to: Cell| {
            let side = Direction::ALL.into_iter().find(|&side| from.toward(side) == to);
            side.zip(self.board.index(from)).is_some_and(|(side, index)| features.has_thin_wall(index, side))
        };
        let is_shut = |via: Cell| has_wall(from, via) || has_wall(via, to);
        !self.movement.gait.is_jumping()
            && is_shut(Cell::new(from.row, to.col))
            && is_shut(Cell::new(to.row, from.col))
    }

    /// What a cell makes of the setting that the walker comes with, from whichever side.
    #[inline(always)]
    pub fn arrive(&self, mut setting: u64, cell: Cell, index: usize) -> Result<u64, Fault> {
        if !is_open(self.board.tiles[index]) {
            let broken = self.fields.broken.of(setting);
            if broken == u64::from(self.movement.breaks) {
                return Err(if broken == 0 { Fault::WALL } else { NO_BREAKS });
            }
            setting = self.fields.broken.with(setting, broken + 1);
        }
        if !self.has_features {
            return Ok(setting);
        }
        let kind = self.board.features.kind(index);
        if self.is_locked(kind, setting) { Err(LOCKED) } else { Ok(self.pick_up(setting, cell, kind)) }
    }

    /// Goes to one cell, and gives the state there with the cell's cost.
    #[inline(always)]
    fn enter(&self, from: State, cell: Cell) -> Result<(State, u32), Fault> {
        if !self.board.features.thin_walls.is_empty() && self.is_walled_off(from.cell, cell) {
            return Err(Fault::WALL);
        }
        let index = self.board.index(cell).ok_or(Fault::EDGE)?;
        let to = State { cell, setting: self.arrive(from.setting, cell, index)? };
        if !self.has_features {
            return Ok((to, 1));
        }
        let kind = self.board.features.kind(index);
        if !self.is_even {
            self.cross(self.board.kind(from.cell), kind, || [self.height(from.cell), self.height(cell)])?;
        }
        Ok((to, kind.cost))
    }

    /// Whether some move may fail to [`cross`](Self::cross).
    pub fn has_crossings(&self) -> bool {
        self.movement.climb.is_some() || self.board.features.present().any(|kind| kind.is_water)
    }

    /// What stands between one kind of cell and another, at their `heights`.
    #[inline(always)]
    pub fn cross(&self, from: &Kind, to: &Kind, heights: impl FnOnce() -> [u32; 2]) -> Result<(), Fault> {
        if to.is_water && !from.is_water {
            return Err(WATER);
        }
        match self.movement.climb.map(|most| (most, heights())) {
            Some((most, [from, to])) if to > from + most => Err(TOO_HIGH),
            _ => Ok(()),
        }
    }

    /// Enters one cell after another until one refuses.
    fn slide(&self, mut at: State, step: Cell) -> State {
        let Board { tiles, features, .. } = &*self.board;
        let is_clear = |index: usize| {
            !(self.has_features && Self::concerns_setting(features.kind(index))) && is_open(tiles[index])
        };
        loop {
            if self.is_even {
                at.cell = self.runways.skip(&self.board, at.cell, step, is_clear);
            }
            let Ok((on, _)) = self.enter(at, at.cell.plus(step)) else { return at };
            at = on;
        }
    }

    /// Where a move leads, and what it costs.
    #[inline(always)]
    pub fn attempt(&self, from: State, by: Move) -> Result<(State, Cost), Fault> {
        let offset = self.controls[by as usize].offset;
        let (mut to, cost) = self.enter(from, from.cell.plus(offset))?;
        match self.movement.gait {
            Gait::Slide => to = self.slide(to, offset),
            Gait::Octile if offset.row != 0 && offset.col != 0 => {
                for via in [Cell::new(from.cell.row, to.cell.col), Cell::new(to.cell.row, from.cell.col)] {
                    self.enter(from, via).map_err(|_| CORNER)?;
                    if !self.board.features.thin_walls.is_empty() && self.is_walled_off(via, to.cell) {
                        return Err(CORNER);
                    }
                }
            }
            _ => {}
        }
        Ok((State { setting: self.faced(to.setting, by), ..to }, self.fare(from, by, cost)))
    }

    /// The setting with the facing that a move leaves.
    #[inline(always)]
    pub fn faced(&self, setting: u64, by: Move) -> u64 {
        self.fields.facing.with(setting, u64::from(by) + 1)
    }

    /// What a move costs, onto a cell of some cost.
    #[inline(always)]
    pub fn fare(&self, from: State, by: Move, cost: u32) -> Cost {
        let offset = self.controls[by as usize].offset;
        if matches!(self.movement.gait, Gait::Octile) && offset.row != 0 && offset.col != 0 {
            return Cost::diagonal(cost.into());
        }
        let turning = self.movement.turn.map_or(0, |turn| turn.cost * self.quarter_turns(from, by));
        Cost::whole((cost + turning).into())
    }

    #[inline(always)]
    pub fn quarter_turns(&self, from: State, by: Move) -> u32 {
        // Opposite directions differ in their lowest bit.
        match self.fields.direction(from.setting).map(|facing| facing as Move ^ by) {
            None | Some(0) => 0,
            Some(1) => 2,
            Some(_) => 1,
        }
    }

    /// Where a move leads, or the cell that it is refused.
    pub fn landing(&self, from: State, by: Move) -> State {
        let refused = State { cell: from.cell.plus(self.controls[by as usize].offset), ..from };
        self.attempt(from, by).map_or(refused, |it| it.0)
    }
}

/// The rules of a [plain](Maze::is_plain) maze.
impl DenseRules<1> for Maze {
    const POSES: [DensePose; 1] = [DensePose {
        extent: Cell::new(0, 0),
        is_borne_by: is_open,
        landings: [stepped(0), stepped(1), stepped(2), stepped(3)],
    }];
}

const fn stepped(by: usize) -> Footprint {
    Footprint { first: COMPASS[by].offset, second: COMPASS[by].offset }
}
