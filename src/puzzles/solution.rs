//! An answer that a puzzle gives with no search.

use super::answer::Answer;
use super::film::Film;
use crate::picture::{Bounds, Painter};
use crate::prose::grouped_wide;
use crate::search::STATE_BUDGET;

/// The most steps of a route whose search is over in a moment.
const LONGEST_SHORT_ROUTE: u128 = 2000;

/// An answer that is more than the cost of a route, with a route that may be too long to list.
pub trait Solution: Send + Sync {
    fn answer(&self) -> Answer;

    fn steps(&self) -> u128;

    fn u_turns(&self) -> u128;
    /// How the answer comes about.
    fn explain(&self) -> String;
    /// Where the route is after this many steps, unless it has fewer.
    fn point_after(&self, steps: u128) -> Option<[i64; 2]>;
    /// A bound on the number of corners, known without listing them.
    fn most_corners(&self) -> u128;
    /// The route's corners: through the cells, or pulled tight. Ask [`can_list`](Self::can_list) first.
    fn corners(&self, is_tight: bool) -> Vec<[i64; 2]>;
    fn bounds(&self) -> Bounds;
    /// `cell` and `width` are a cell's side and a route's usual width, in CSS pixels.
    fn paint(&self, painter: &mut Painter, cell: f64, width: f64);
    /// The camera's flight along the route.
    fn flight(&self) -> Box<dyn Film>;

    /// Whether a search would take so long to get to the goal that no one should wait for it.
    fn is_far(&self) -> bool {
        self.steps() > LONGEST_SHORT_ROUTE
    }

    /// A search finds at least one state for each step, so none can finish a longer route.
    fn is_beyond_search(&self) -> bool {
        self.steps() > STATE_BUDGET as u128
    }

    /// Fails with the reason why the corners cannot be listed.
    fn can_list(&self) -> Result<(), String> {
        if self.most_corners() <= STATE_BUDGET as u128 + 1 {
            return Ok(());
        }
        Err(format!(
            "the route has {} steps, and past {} million its corners are too many to list",
            grouped_wide(self.steps()),
            STATE_BUDGET / 1_000_000
        ))
    }

    /// [`point_after`](Self::point_after), with words for a failure.
    fn cell(&self, step: u128) -> Result<[i64; 2], String> {
        self.point_after(step)
            .ok_or_else(|| format!("expected a cell of the route from 0 to {}, but got {step}", self.steps()))
    }
}
