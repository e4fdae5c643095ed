//! One pass over a search's states, for their settings and for how near the goal they came.

use super::answer::Answer;
use super::exploration::Exploration;
use crate::cell::Cell;
use crate::search::Id;
use crate::work::{Progress, Work};

/// More settings than this would not be a list that anyone reads.
const MOST_SETTINGS: usize = 100;

#[derive(Default)]
pub struct StateScan {
    seen: usize,
    /// Each setting with the first state that has it.
    settings: Vec<(u64, Id)>,
    /// The least miss, and its state.
    nearest: Option<(u64, Id)>,
}

impl Work<Exploration> for StateScan {
    fn resume(&mut self, exploration: &Exploration, budget: usize) -> Progress {
        let (puzzle, found) = (exploration.puzzle(), exploration.run().found());
        // A search from both ends stops when either runs out, so it may not have seen the nearest.
        let is_impossible = exploration.answer() == Some(Ok(Answer::Impossible))
            && !exploration.run().algorithm().has_two_sides();
        let wants_settings = puzzle.properties().has_settings && self.settings.len() < MOST_SETTINGS;
        if !is_impossible && !wants_settings {
            return Progress::Done;
        }
        let ids: Vec<Id> = (self.seen..found).take(budget.div_ceil(8).min(1 << 14)).collect();
        for (&id, state) in ids.iter().zip(exploration.states(&ids)) {
            if wants_settings && self.settings.len() < MOST_SETTINGS {
                let setting = puzzle.place(state).setting;
                let is_new = !self.settings.iter().rev().any(|it| it.0 == setting);
                self.settings.extend(is_new.then_some((setting, id)));
            }
            if let Some(miss) = is_impossible.then(|| puzzle.miss(state)).flatten() {
                self.nearest = Some(self.nearest.map_or((miss, id), |nearest| nearest.min((miss, id))));
            }
        }
        self.seen += ids.len();
        Progress::of(self.seen, found)
    }
}

impl StateScan {
    /// Empty unless there are several.
    pub fn settings(&self) -> &[(u64, Id)] {
        if self.settings.len() > 1 { &self.settings } else { &[] }
    }

    /// In an impossible puzzle on a board, the reachable cell that is nearest to a goal.
    pub fn nearest_cell(exploration: &Exploration) -> Option<Cell> {
        let (board, mut scan) = (exploration.puzzle().board()?, Self::default());
        (exploration.answer() == Some(Ok(Answer::Impossible))).then(|| scan.finish(exploration))?;
        let cells = exploration.place(scan.near_miss(exploration)?).footprint.cells();
        cells.into_iter().min_by_key(|&cell| board.goals.first().map(|goal| goal.steps_to(cell)))
    }

    /// In an impossible puzzle, the state that came nearest.
    pub fn near_miss(&self, exploration: &Exploration) -> Option<Id> {
        self.nearest.filter(|_| self.seen == exploration.run().found()).map(|it| it.1)
    }
}
