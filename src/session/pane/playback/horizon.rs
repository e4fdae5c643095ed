//! How far to search an endless puzzle whose answer is already known. That search is only there to be watched.

use crate::puzzles::Exploration;

/// States that are searched before anyone asks: enough to hold the whole search of a near query, and of a far one
/// as many as fill a screen.
const NEAR: usize = 1 << 20;
const FAR: usize = 1 << 16;
/// In both gardens a search for a route of more steps takes more than [`NEAR`] states.
const MOST_NEAR_STEPS: u64 = 20_000;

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
        let is_idle = exploration.puzzle().properties().is_endless && !exploration.run().is_finished();
        let steps = exploration.solution().filter(|_| is_idle)?.steps();
        let least = if steps <= MOST_NEAR_STEPS { NEAR } else { FAR };
        Some(least.max(self.watched.saturating_add(self.watched / 4)))
    }
}
