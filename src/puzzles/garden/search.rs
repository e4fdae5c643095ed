//! How a garden is searched.

use super::cells::Cells;
use super::query::Query;
use crate::puzzles::searchable::Searchable;
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::StateRun;
use crate::search::Search;

impl Searchable for Query {
    fn search(&self, starts: &[AnyState]) -> Box<dyn StateRun> {
        Box::new(Search::new(Cells::new(*self, starts[0].unpack())))
    }
}
