//! Which state is first at each spot, in both of a search's orders. A frame reads this, not the states.

use super::atlas::Atlas;
use super::run::Run;
use crate::work::Progress;
use std::ops::Range;

#[derive(Default)]
pub struct Index {
    by_id: Atlas,
    /// Only for a search that takes states in another order than it finds them.
    by_turn: Option<Atlas>,
}

impl Index {
    /// The first id at each spot.
    pub fn by_id(&self) -> &Atlas {
        &self.by_id
    }

    /// The first turn at each spot.
    pub fn by_turn(&self) -> &Atlas {
        self.by_turn.as_ref().unwrap_or(&self.by_id)
    }

    /// How far it is from holding the first `found` states.
    pub fn progress(&self, run: &dyn Run, found: usize) -> Progress {
        let has_turns =
            run.is_first_in_first_out() || self.by_turn.as_ref().is_some_and(|it| it.holds(run.expanded()));
        if self.by_id.holds(found) && has_turns {
            Progress::Done
        } else {
            Progress::At(self.by_id.recorded() as f64 / found as f64)
        }
    }

    /// Works towards holding the first `found` states. `record` must note each of some ids, or
    /// with `true` the state taken at each of some turns.
    pub fn catch_up(
        &mut self,
        run: &dyn Run,
        found: usize,
        budget: usize,
        record: impl FnOnce(Range<usize>, bool, &mut Atlas),
    ) -> Progress {
        // Or else ids would be read as turns until their own atlas was begun.
        if !run.is_first_in_first_out() {
            self.by_turn.get_or_insert_default();
        }
        if !self.by_id.holds(found) {
            self.by_id.catch_up(found, budget, |ids, atlas| record(ids, false, atlas));
        } else if !self.progress(run, found).is_done() {
            let atlas = self.by_turn.get_or_insert_default();
            atlas.catch_up(run.expanded(), budget / 4, |turns, atlas| record(turns, true, atlas));
        }
        self.progress(run, found)
    }
}
