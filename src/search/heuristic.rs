//! The usual estimates of the cost that is still to come.

use super::cost::Cost;
use serde::{Deserialize, Serialize};

/// How the way to the goal is estimated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Heuristic {
    /// The best simple estimate that never overshoots under the puzzle's rules.
    #[default]
    Auto,
    /// Rows plus columns.
    Manhattan,
    /// The straight line.
    Euclidean,
    /// Diagonals of √2, and then straight on.
    Octile,
    /// The larger of rows and columns.
    Chebyshev,
    /// Always 0.
    #[serde(alias = "zero")]
    None,
}

impl Heuristic {
    /// In the order that the page offers them.
    pub const ALL: [Self; 6] =
        [Self::Auto, Self::Manhattan, Self::Euclidean, Self::Octile, Self::Chebyshev, Self::None];

    pub(crate) fn name(self) -> &'static str {
        ["automatic", "Manhattan", "Euclidean", "octile", "Chebyshev", "none"][self as usize]
    }

    /// The length of a gap of so many rows and columns. With no rules to go by, `Auto` is Manhattan.
    #[inline(always)]
    pub(crate) fn measure(self, [rows, cols]: [u64; 2]) -> Cost {
        let (shorter, longer) = (rows.min(cols), rows.max(cols));
        match self {
            Self::Auto | Self::Manhattan => Cost::whole(rows + cols),
            Self::Euclidean => Cost::square_root(u128::from(rows).pow(2) + u128::from(cols).pow(2)),
            Self::Octile => Cost::whole(longer - shorter).saturating_add(Cost::diagonal(shorter)),
            Self::Chebyshev => Cost::whole(longer),
            Self::None => Cost::ZERO,
        }
    }
}

/// What the estimate is multiplied by, from 0 to 1000. It is kept in thousandths, so that ties stay exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Weight(u32);

impl Default for Weight {
    fn default() -> Self {
        Self(1000)
    }
}

impl TryFrom<f64> for Weight {
    type Error = String;

    fn try_from(weight: f64) -> Result<Self, String> {
        let is_sound = (0.0..=1000.0).contains(&weight);
        let refusal = || format!("a weight is a number from 0 to 1000, not {weight}");
        is_sound.then(|| Self((weight * 1000.0).round() as u32)).ok_or_else(refusal)
    }
}

impl From<Weight> for f64 {
    fn from(weight: Weight) -> Self {
        Self::from(weight.0) / 1000.0
    }
}

impl Weight {
    /// g + weight × h, on a scale that is only for comparing.
    #[inline(always)]
    pub(crate) fn rank(self, so_far: Cost, estimate: Cost) -> Cost {
        if self == Self::default() {
            so_far.saturating_add(estimate)
        } else {
            Cost::weighted_sum([(so_far, 1000), (estimate, self.0)])
        }
    }

    #[inline(always)]
    pub(crate) fn times(self, estimate: Cost) -> Cost {
        if self == Self::default() { estimate } else { estimate.times_ratio(self.0, 1000) }
    }
}
