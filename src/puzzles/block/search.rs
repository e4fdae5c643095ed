//! How the block is searched.

use super::rules::{Game, dense_poses};
use super::state::State;
use super::view::Block;
use crate::cell::Footprint;
use crate::puzzles::board::Dense;
use crate::puzzles::searchable::Searchable;
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::StateRun;
use crate::search::{BestFirst, Hashed, Search};

impl Block {
    fn dense(&self, from: Footprint, to: Footprint) -> Box<dyn StateRun> {
        let pack = |cells| AnyState::pack(State::on(cells));
        Box::new(Search::new(Dense::new(self.level.board.clone(), &dense_poses(), [&[from], &[to]], pack)))
    }
}

impl Searchable for Block {
    fn search(&self, starts: &[AnyState]) -> Box<dyn StateRun> {
        let start: State = starts[0].unpack();
        if self.level.board.features.has_costs() {
            Box::new(BestFirst::new(Game(self.level.clone(), start)))
        } else if self.level.board.has_mechanisms() {
            Box::new(Search::new(Hashed::new(Game(self.level.clone(), start))))
        } else {
            self.dense(start.cells, Footprint::at(self.goal()))
        }
    }

    fn search_backwards(&self, to: AnyState) -> Option<Box<dyn StateRun>> {
        (!self.level.board.has_mechanisms() && !self.level.board.features.has_costs())
            .then(|| self.dense(Footprint::at(self.goal()), to.unpack::<State>().cells))
    }
}
