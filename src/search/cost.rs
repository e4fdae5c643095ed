//! The cost of a move or a route.

use std::fmt::{Display, Formatter, Result};

/// A cost, in fixed point with 64 bits on either side. Sums are exact, so equal routes tie.
///
/// √2 is off by less than 2⁻⁶⁴, and two sums a + b√2 below 2³¹ that differ do so by more than all
/// their errors. So they compare exactly too, and a larger one is refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(u128);

/// A sum of costs can no longer be held exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a route's cost passed the limit of exact arithmetic (2³¹ with fractions), so the answer is not known"
)]
pub struct TooDear;

impl Cost {
    /// No cost.
    pub const ZERO: Self = Self(0);
    /// What a move costs unless the rules say otherwise.
    pub const ONE: Self = Self::whole(1);
    /// The largest, which stands for an estimate that a goal cannot be reached.
    const INFINITE: Self = Self(u128::MAX);

    /// A whole number.
    #[inline(always)]
    pub const fn whole(number: u64) -> Self {
        Self((number as u128) << 64)
    }

    /// √2 times a whole number.
    #[inline(always)]
    pub const fn diagonal(number: u64) -> Self {
        Self(Self::whole(number).0.saturating_add(number as u128 * 0x6a09_e667_f3bc_c909))
    }

    /// As near to a float as can be held. One that is negative counts as 0, and one that is too large as the largest.
    pub fn nearest(number: f64) -> Self {
        Self((number * 2f64.powi(64)) as u128)
    }

    /// Exact if the root is whole or so many diagonals, so that it ties with them. Otherwise it is a little
    /// short, so that it cannot overshoot.
    pub(crate) fn square_root(number: u128) -> Self {
        // The root of a small number is quicker as a float, and below 2⁵² its whole part is right.
        let whole_root = |number: u128| {
            if number < 1 << 52 { u128::from((number as u64 as f64).sqrt() as u64) } else { number.isqrt() }
        };
        if number.trailing_zeros() % 2 == 1
            && let diagonals = whole_root(number / 2)
            && 2 * diagonals * diagonals == number
        {
            return Self::diagonal(diagonals as u64);
        }
        let whole = whole_root(number);
        let rest = (number - whole * whole) as u64 as f64;
        let fraction = rest / ((number as f64).sqrt() + whole as u64 as f64).max(1.0);
        Self(whole << 64 | u128::from((fraction * (2f64.powi(64) - 2f64.powi(16))) as u64))
    }

    #[inline(always)]
    pub(crate) fn saturating_add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// Exact wherever the result can be held.
    pub(crate) fn times_ratio(self, above: u32, below: u32) -> Self {
        if self == Self::INFINITE && above > 0 {
            return self;
        }
        let [above, below] = [above, below].map(u128::from);
        Self((self.0 / below).saturating_mul(above).saturating_add(self.0 % below * above / below))
    }

    /// The sum of two costs times their factors, over 2²⁰ so that factors up to a million cannot overflow.
    /// It is rounded only once, so equal sums tie.
    pub(crate) fn weighted_sum(terms: [(Self, u32); 2]) -> Self {
        let [[a, a_low], [b, b_low]] = terms.map(|(cost, factor)| {
            [cost.0 >> 20, cost.0 & ((1 << 20) - 1)].map(|part| part * u128::from(factor))
        });
        Self(a.saturating_add(b).saturating_add((a_low + b_low) >> 20))
    }

    /// How many whole parts of 2^-`bits` it has, or the most that can be held.
    #[inline(always)]
    pub(crate) fn in_parts(self, bits: u32) -> u64 {
        (self.0 >> (64 - bits)).min(u64::MAX.into()) as u64
    }

    /// Near enough for a colour.
    #[inline(always)]
    pub(crate) fn as_f32(self) -> f32 {
        (self.0 >> 56) as i64 as f32 / 256.0
    }

    /// The whole part.
    pub fn floor(self) -> Self {
        Self(self.0 >> 64 << 64)
    }

    /// The number that is printed, as a float.
    pub fn rounded(self) -> f64 {
        if self == Self::INFINITE {
            return f64::INFINITY;
        }
        self.as_whole().map_or_else(|| (self.as_f64() * 1e8).round() / 1e8, |whole| whole as f64)
    }

    /// How much more it is than `other`, if any.
    pub fn excess_over(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// The number, if it is whole.
    pub fn as_whole(self) -> Option<u64> {
        (self.0 as u64 == 0).then_some((self.0 >> 64) as u64)
    }

    /// The nearest float.
    #[inline]
    pub fn as_f64(self) -> f64 {
        (self.0 >> 64) as u64 as f64 + self.0 as u64 as f64 / 2f64.powi(64)
    }

    /// Whole if it is whole, and otherwise rounded to so many decimals, of which there can be 19.
    fn with_decimals(self, count: usize) -> String {
        if let Some(whole) = self.as_whole() {
            return whole.to_string();
        } else if self == Self::INFINITE {
            return "∞".into();
        }
        let scale = 10u128.pow(count as u32);
        let decimals = (u128::from(self.0 as u64) * scale + (1 << 63)) >> 64;
        format!("{}.{:0count$}", (self.0 >> 64) + decimals / scale, decimals % scale)
    }

    /// To fit in a sentence.
    pub(crate) fn short(self) -> String {
        self.with_decimals(3)
    }

    /// To fit on a mark.
    pub(crate) fn brief(self) -> String {
        self.with_decimals(1)
    }

    /// The sum.
    ///
    /// # Errors
    /// If it overflows, or has a fraction and is 2³¹ or more.
    #[inline]
    pub fn checked_add(self, other: Self) -> std::result::Result<Self, TooDear> {
        let sum = self.0.checked_add(other.0).map(Self);
        sum.filter(|&sum| sum < Self::whole(1 << 31) || sum.as_whole().is_some()).ok_or(TooDear)
    }
}

/// Whole if it is whole, and otherwise with eight decimals.
impl Display for Cost {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self.as_whole() {
            Some(whole) => whole.fmt(out),
            None => out.write_str(&self.with_decimals(8)),
        }
    }
}
