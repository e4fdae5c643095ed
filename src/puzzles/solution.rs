//! An answer that a puzzle gives with no search.

use super::answer::Answer;
use crate::picture::{Bounds, Painter};

/// An answer that is more than the cost of a route, with a route that may be too long to list.
pub trait Solution: Send + Sync {
    fn answer(&self) -> Answer;
    fn steps(&self) -> u64;
    /// How the answer comes about.
    fn explain(&self) -> String;
    /// The route's corners: through the cells, or pulled tight.
    fn corners(&self, is_tight: bool) -> Vec<[i64; 2]>;
    /// What `--json` says of it besides the answer, as names and numbers.
    fn counts(&self) -> Vec<(&'static str, u64)>;
    fn bounds(&self) -> Option<Bounds>;
    /// `cell` and `width` are a cell's side and a route's usual width, in CSS pixels.
    fn paint(&self, painter: &mut Painter, cell: f64, width: f64);
}
