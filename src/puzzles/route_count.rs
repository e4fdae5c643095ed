//! Counts the shortest routes to one state, a slice at a time.

use super::Exploration;

/// Exact while it fits in 64 bits. Counts pass even a float's range, so it keeps its own exponent.
#[derive(Clone, Copy, Default)]
struct Count {
    exact: u64,
    mantissa: f64,
    /// In powers of `CARRY`.
    exponent: i32,
}

const CARRY: f64 = 1e100;

impl Count {
    const ONE: Self = Self { exact: 1, mantissa: 1.0, exponent: 0 };

    fn plus(self, other: Self) -> Self {
        let exponent = self.exponent.max(other.exponent);
        let scaled = |count: Self| match exponent - count.exponent {
            0 => count.mantissa,
            1 => count.mantissa / CARRY,
            _ => 0.0,
        };
        let (exact, mantissa) = (self.exact.saturating_add(other.exact), scaled(self) + scaled(other));
        if mantissa < CARRY {
            Self { exact, mantissa, exponent }
        } else {
            Self { exact, mantissa: mantissa / CARRY, exponent: exponent + 1 }
        }
    }
}

/// Holds counts for two layers at a time, working out from the start.
pub struct RouteCount {
    target: usize,
    /// The layer being passed on, and the next of its ranks.
    distance: usize,
    next: usize,
    counts: Vec<Count>,
    following: Vec<Count>,
}

impl RouteCount {
    pub fn new(exploration: &Exploration, target: usize) -> Self {
        // A garden is a tree, with one route to each cell, just as the start has.
        let target = if exploration.puzzle().query().is_some() { 0 } else { target };
        Self { target, distance: 0, next: 0, counts: vec![Count::ONE], following: Vec::new() }
    }

    /// Passes on the counts of up to `budget` states. The exploration must be indexed.
    pub fn run(&mut self, exploration: &Exploration, budget: usize) {
        let (puzzle, trace) = (exploration.puzzle(), exploration.trace());
        for _ in 0..budget {
            let (layer, beyond) = (trace.layer(self.distance), trace.layer(self.distance + 1));
            if layer.contains(&self.target) {
                return;
            }
            self.following.resize(beyond.len(), Count::default());
            let (from, count) = (exploration.state(self.next), self.counts[self.next - layer.start]);
            let reached = (0..puzzle.move_count(from))
                .filter_map(|by| exploration.rank(puzzle.attempt(from, by).ok()?));
            for rank in reached.filter(|rank| beyond.contains(rank)) {
                self.following[rank - beyond.start] = self.following[rank - beyond.start].plus(count);
            }
            self.next += 1;
            if self.next == layer.end {
                std::mem::swap(&mut self.counts, &mut self.following);
                self.following.clear();
                self.distance += 1;
            }
        }
    }

    /// The count, or its magnitude once it passes 64 bits. `None` until it is known.
    pub fn words(&self, exploration: &Exploration) -> Option<String> {
        let layer =
            Some(exploration.trace().layer(self.distance)).filter(|layer| layer.contains(&self.target))?;
        let Count { exact, mut mantissa, exponent } = self.counts[self.target - layer.start];
        if exact < u64::MAX {
            return Some(exact.to_string());
        }
        let mut power = 100 * exponent;
        while mantissa >= 9.95 {
            (mantissa, power) = (mantissa / 10.0, power + 1);
        }
        let tenths = (mantissa * 10.0).round() as u32;
        Some(format!("about {}.{} × 10^{power}", tenths / 10, tenths % 10))
    }
}
