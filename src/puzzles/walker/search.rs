//! How the walker is searched.

use super::rules::{Begun, dense_pose};
use super::state::State;
use super::view::Walker;
use crate::cell::{Cell, Footprint};
use crate::puzzles::board::Dense;
use crate::puzzles::searchable::Searchable;
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::{StateRun, cheapest_search};
use crate::search::Search;

impl Walker {
    fn dense(&self, from: &[Cell], to: &[Cell]) -> Box<dyn StateRun> {
        let [from, to] = [from, to].map(|cells| cells.iter().copied().map(Footprint::at).collect::<Vec<_>>());
        let pack = |cells: Footprint| AnyState::pack(State { cell: cells.first, setting: 0 });
        Box::new(Search::new(Dense::new(self.maze.board.clone(), &[dense_pose()], [&from, &to], pack)))
    }
}

impl Searchable for Walker {
    fn search(&self, starts: &[AnyState]) -> Box<dyn StateRun> {
        let starts = starts.iter().map(|start| start.unpack::<State>());
        if self.maze.is_plain() {
            self.dense(&starts.map(|start| start.cell).collect::<Vec<_>>(), &self.maze.goals)
        } else {
            cheapest_search(Begun(self.maze.clone(), starts.collect()), self.maze.has_costs())
        }
    }

    fn search_backwards(&self, to: AnyState) -> Option<Box<dyn StateRun>> {
        self.maze.is_plain().then(|| self.dense(&self.maze.goals, &[to.unpack::<State>().cell]))
    }
}
