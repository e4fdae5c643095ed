//! The same board for the piece that the text does not choose.

use super::block::Block;
use super::board::{Aim, Piece};
use super::controls::COMPASS;
use super::puzzle::Puzzle;
use super::walker::{Movement, Walker};

impl Puzzle {
    /// `None` if some rule in force is only for the piece that it has.
    pub(crate) fn other_piece(&self) -> Option<Piece> {
        let (board, properties) = (self.board()?, self.properties());
        let is_simple = !properties.has_settings && self.one_way().is_none();
        let steps = self.controls().iter().map(|it| it.offset).eq(COMPASS.iter().map(|it| it.offset));
        let has_two_ends = board.aim == Aim::Goals
            && board.goals.len() == 1
            && (board.starts.len() == 1 || board.has_long_start);
        let suits_block = steps && has_two_ends && board.features.thin_walls.is_empty();
        (is_simple && (properties.is_long || suits_block)).then_some(if properties.is_long {
            Piece::Walker
        } else {
            Piece::Block
        })
    }

    /// Itself, unless `piece` is its [other piece](Self::other_piece).
    pub(crate) fn with_piece(&self, piece: Option<Piece>) -> Self {
        let changed = || match (piece.filter(|&it| Some(it) == self.other_piece())?, self.board()?.clone()) {
            (Piece::Block, board) => Some(Self::new(Block::new(board).0)),
            (Piece::Walker, board) => Walker::new(board, Movement::default()).ok().map(Self::new),
        };
        changed().unwrap_or_else(|| self.clone())
    }
}
