//! How far to search an endless puzzle whose answer is already known. That search is only there to be watched.

use crate::puzzles::Exploration;

/// States that are searched before anyone asks: a few milliseconds' work, and about enough to fill a screen.
const LEAST: usize = 1 << 16;

#[derive(Default)]
pub struct Horizon {
    /// The most states that have been stepped through, played or asked for.
    watched: usize,
}

impl Horizon {
    pub fn watch(&mut self, taken: usize) {
        self.watched = self.watched.max(taken);
    }

    /// How many states to take, unless the search is to run to its end.
    pub fn turns(&self, exploration: &Exploration) -> Option<usize> {
        let (run, solution) = (exploration.run(), exploration.solution()?);
        let goal = run.goal_moment().map(|moment| moment.taken);
        // A short route is searched to its goal, so that it has a whole timeline, unless the search may stray for ever.
        let is_near = !solution.is_far() && run.algorithm().is_layered();
        let is_open = !run.is_finished() && (!is_near || goal.is_some());
        let needed = self.watched.max(goal.unwrap_or(0));
        (is_open && exploration.puzzle().properties().is_endless)
            .then(|| LEAST.max(needed.saturating_add(needed / 4)))
    }
}
