//! The strips of a text, as the scan looks ahead in them. `numbers` and `rows` have the questions that it asks.

use super::fit::Fit;
use crate::read::strip::{Gap, Look, Strip};
use crate::read::words::numbers;

#[derive(Clone, Copy)]
pub struct Ahead<'a> {
    pub fit: Fit<'a>,
    pub strips: &'a [Strip],
}

impl Ahead<'_> {
    pub fn look(self, index: usize) -> Option<Look> {
        self.strips.get(index).map(|strip| strip.look)
    }

    /// The strip at `index`, if nothing parts it from the one before.
    pub fn touching(self, index: usize) -> Option<Strip> {
        self.strips.get(index).copied().filter(|strip| strip.gap == Gap::None)
    }

    pub fn numbers(self, index: usize) -> Vec<i64> {
        let strip = self.strips.get(index).filter(|strip| strip.look == Look::Numbers);
        strip.and_then(|strip| numbers(strip.of(self.fit.text))).unwrap_or_default()
    }
}
