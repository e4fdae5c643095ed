//! The moments that a GIF shows. A search that is a speck beside its route is filmed from its own frontier.

use super::state::Session;
use crate::search::Cursor;
use crate::work::Work;

/// How many states a film shows of a search that is too long to show whole.
const FILMED_STATES: usize = 50_000;

impl Session {
    /// Goes to a frame of a GIF, from 0 to 1. It returns false, and has to be asked again, until it has searched that far.
    pub fn seek_frame(&mut self, fraction: f64) -> bool {
        const SLICE: usize = 1 << 18;
        let (is_long, is_search) = (self.has_long_route(), self.is_endless() && self.tool.shows_search());
        if !is_search || self.pane().is_none() {
            self.seek(fraction);
            return true;
        }
        if is_long || self.viewport.aimed().is_none() {
            self.viewport.follow_frontier();
        }
        if !self.panes.resume(&(), SLICE).is_done() {
            return false;
        }
        // Even a short route may be one that a depth-first search never finds.
        let states = self.panes.leader().map_or(0, |leader| {
            let is_whole = !is_long && leader.run().goal().is_some();
            leader.end().taken.min(if is_whole { usize::MAX } else { FILMED_STATES })
        });
        // The search spreads in two dimensions, so this moves its edge about evenly.
        let taken = states as f64 * fraction.clamp(0.0, 1.0).powi(2);
        self.panes.seek(Cursor::after(taken.ceil() as usize));
        true
    }
}
