//! The rules of moving on a board, for the block, its two cubes and the walker.

use super::{Board, Cell, Direction, Gadgets, Piece, Pose, State, Tile};
use crate::search::Rules;
use std::sync::Arc;

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Part of the piece would be over a hole or past the edge.
    Falls,
    /// The whole block would stand on a fragile tile.
    Fragile,
    /// Part of the piece would be on a bridge that is absent.
    NoBridge,
    /// A walker would cross a wall.
    Wall,
    /// A walker would leave the board or the garden.
    Edge,
}

impl Fault {
    /// The fault as a verb phrase, such as "falls off".
    pub fn words(self) -> &'static str {
        match self {
            Self::Falls => "falls off",
            Self::Fragile => "breaks a fragile tile",
            Self::NoBridge => "falls where a bridge is absent",
            Self::Wall => "hits a wall",
            Self::Edge => "goes over the edge",
        }
    }
}

/// A board that is ready to play: it has a piece, a start and a goal. Clones share the board.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) board: Arc<Board>,
    pub(crate) gadgets: Arc<Gadgets>,
    pub(crate) piece: Piece,
    pub(crate) start: State,
    pub(crate) goal: Cell,
}

impl Game {
    /// `None` if the board lacks its start or goal.
    pub(crate) fn new(board: Arc<Board>, gadgets: Arc<Gadgets>, piece: Piece) -> Option<Self> {
        let (start, goal) = (board.start?, board.goal?);
        let start = if piece == Piece::Walker { State::standing(start.first) } else { start };
        Some(Self { board, gadgets, piece, start, goal })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What moves on it.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Where the part that moves would come down, whatever is there. One cube counts as standing.
    pub(crate) fn landing(&self, from: State, by: u8) -> State {
        let direction = Direction::of_move(by);
        if self.piece == Piece::Walker || from.pose() == Pose::Split {
            State { flipped: from.flipped, ..State::standing(from.mover(by).first.toward(direction)) }
        } else {
            from.rolled(direction)
        }
    }

    /// The tile at `cell` with the bridges as `flipped` has them.
    pub(crate) fn tile(&self, cell: Cell, flipped: u64) -> Option<Tile> {
        let tile = self.board.tile(cell)?;
        let is_flipped = flipped != 0 && self.gadgets.get(cell).is_some_and(|it| it.bridge & flipped != 0);
        Some(match tile {
            Tile::Hole if is_flipped => Tile::Floor,
            Tile::Floor if is_flipped => Tile::Hole,
            _ => tile,
        })
    }

    /// Whether the board bears a piece there. `upright` is the whole block standing.
    pub(crate) fn support(&self, at: State, upright: bool) -> Result<(), Fault> {
        [at.first, at.second].into_iter().try_for_each(|cell| match self.tile(cell, at.flipped) {
            Some(tile) if tile.bears(upright) => Ok(()),
            Some(Tile::Fragile) => Err(Fault::Fragile),
            Some(_) if self.piece == Piece::Walker => Err(Fault::Wall),
            None if self.piece == Piece::Walker => Err(Fault::Edge),
            _ if self.gadgets.get(cell).is_some() => Err(Fault::NoBridge),
            _ => Err(Fault::Falls),
        })
    }

    pub(crate) fn is_upright(&self, state: State) -> bool {
        self.piece == Piece::Block && state.first == state.second
    }

    pub(crate) fn attempt(&self, from: State, by: u8) -> Result<State, Fault> {
        let (landed, is_cube) = (self.landing(from, by), from.pose() == Pose::Split);
        let upright = !is_cube && self.is_upright(landed);
        self.support(landed, upright)?;

        let (mut cells, mut flipped) = ([landed.first, landed.second], from.flipped);
        let under = &[landed.first, landed.second][..if landed.first == landed.second { 1 } else { 2 }];
        for gadget in under.iter().filter_map(|&cell| self.gadgets.get(cell)) {
            flipped = if upright { gadget.under_upright } else { gadget.under_any }.apply(flipped);
            cells = gadget.sends.filter(|_| upright).unwrap_or(cells);
        }
        if is_cube {
            cells[1] = if by < 4 { from.second } else { from.first };
        }
        Ok(State { flipped, ..State::on(cells[0], cells[1]) })
    }
}

impl Rules for Game {
    type State = State;

    fn start(&self) -> State {
        self.start
    }

    fn move_count(&self, state: State) -> u8 {
        if state.pose() == Pose::Split { 8 } else { 4 }
    }

    fn apply(&self, state: State, by: u8) -> Option<State> {
        self.attempt(state, by).ok()
    }

    fn is_goal(&self, state: State) -> bool {
        state.first == self.goal && state.second == self.goal
    }
}
