//! Any one puzzle, with one set of questions for boards and gardens alike.

use super::garden::Query;
use super::{Cell, Direction, Fault, Game, Piece, Pose, State};
use crate::search::{Rules, Spot};

/// One case of an input.
#[derive(Clone, Debug)]
pub enum Puzzle {
    /// A board with its piece.
    Board(Game),
    /// A garden query.
    Garden(Query),
}

impl Puzzle {
    /// Where the piece starts.
    pub fn start(&self) -> State {
        self.game().map_or(State::default(), |game| game.start)
    }

    /// How many moves `state` has: four, or eight for two cubes.
    pub fn move_count(&self, state: State) -> u8 {
        self.game().map_or(4, |game| game.move_count(state))
    }

    /// Makes move number `by`: U, D, L, R, and then the same for the second cube.
    ///
    /// # Errors
    /// Why the move is not allowed.
    pub fn attempt(&self, from: State, by: u8) -> Result<State, Fault> {
        match self {
            Self::Board(game) => game.attempt(from, by),
            Self::Garden(query) => query.attempt(from, by),
        }
    }

    /// Whether `state` wins.
    pub fn is_goal(&self, state: State) -> bool {
        match self {
            Self::Board(game) => game.is_goal(state),
            Self::Garden(query) => query.point(state.first) == query.q,
        }
    }

    /// A state in words, such as "row 8, col 4, standing".
    pub fn describe(&self, state: State) -> String {
        let cell = |cell: Cell| format!("row {}, col {}", cell.row + 1, cell.col + 1);
        match self {
            Self::Garden(query) => query.point(state.first).to_string(),
            Self::Board(game) if game.piece == Piece::Walker => cell(state.first),
            _ if state.pose() == Pose::Split => format!("cubes at {} and {}", state.first, state.second),
            Self::Board(_) => format!("{}, {}", cell(state.first), state.pose().name()),
        }
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        if let Self::Board(game) = self { Some(game) } else { None }
    }

    pub(crate) fn query(&self) -> Option<&Query> {
        if let Self::Garden(query) = self { Some(query) } else { None }
    }

    pub(crate) fn has_block(&self) -> bool {
        self.game().is_some_and(|game| game.piece == Piece::Block)
    }

    pub(crate) fn has_rules(&self) -> bool {
        self.game().is_some_and(|game| game.board.has_rules())
    }

    /// Where the part that moves would come down, whatever is there.
    pub(crate) fn landing(&self, from: State, by: u8) -> State {
        match self {
            Self::Board(game) => game.landing(from, by),
            Self::Garden(_) => State::standing(from.first.toward(Direction::of_move(by))),
        }
    }

    /// The same puzzle, begun at `state`.
    pub(crate) fn starting_at(&self, state: State) -> Self {
        match self {
            Self::Board(game) => Self::Board(Game { start: state, ..game.clone() }),
            Self::Garden(query) => Self::Garden(Query { p: query.point(state.first), ..*query }),
        }
    }
}

/// Where a state is indexed and drawn. A walker's spot is its cell. The block has four spots to a
/// cell: the first three are where its centre can be, and each of two cubes takes the fourth.
#[inline(always)]
pub(crate) fn spots(state: State, is_block: bool) -> (Spot, Option<Spot>) {
    let State { first, second, .. } = state;
    if !is_block {
        ((first.col, first.row), None)
    } else if first.steps_to(second) <= 1 {
        ((first.col + second.col, first.row + second.row), None)
    } else {
        let corner = |cube: Cell| (2 * cube.col + 1, 2 * cube.row + 1);
        (corner(first), Some(corner(second)))
    }
}
