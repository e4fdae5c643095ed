//! The two gardens, and the stretch of either's wall that lies in a window, at any scale.

use super::point::Point;
use super::segment::{Segment, WallPen, Window};
use super::{dragon, hilbert};

/// Which wall stands in the garden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Garden {
    /// The Code Jam garden: a Hilbert curve where x and y are not negative.
    #[default]
    Contest,
    /// Four Heighway dragons, which fill the plane.
    Dragon,
}

impl Garden {
    pub(crate) const NAMES: [(&str, Self); 2] = [("contest", Self::Contest), ("dragon", Self::Dragon)];

    pub(crate) fn contains(self, point: Point) -> bool {
        self == Self::Dragon || (point.x >= 0 && point.y >= 0)
    }

    /// Visits every segment that touches a post or a cell of `window`, and a few beyond.
    ///
    /// Level 0 is the wall itself. Level n is its larger structure: the same curve with posts 2ⁿ
    /// times as far apart, in whose units the window and the segments then are.
    pub(super) fn walk_wall(self, window: Window, level: u32, visit: impl FnMut(Segment)) {
        let mut pen = WallPen::new(window, visit);
        match self {
            Self::Contest => hilbert::walk(level, &mut pen),
            Self::Dragon => dragon::walk(level, &mut pen),
        }
    }
}
