//! A search with a cursor in it, which steps by move, by state or by layer in either direction.

use crate::puzzles::{Exploration, Puzzle, State};
use crate::search::Cursor;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// How far one step goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stride {
    Move,
    #[default]
    State,
    Layer,
}

pub struct Walk {
    exploration: Exploration,
    /// May lie beyond what has been searched, so that "the end" follows a search as it grows.
    wanted: Cursor,
    past_goal: bool,
}

impl Walk {
    pub const END: Cursor = Cursor::after(u32::MAX as usize);

    pub fn new(puzzle: Puzzle) -> Self {
        Self { exploration: Exploration::new(puzzle), wanted: Cursor::START, past_goal: false }
    }

    pub fn exploration(&self) -> &Exploration {
        &self.exploration
    }

    pub fn exploration_mut(&mut self) -> &mut Exploration {
        &mut self.exploration
    }

    pub fn set_past_goal(&mut self, past_goal: bool) {
        self.past_goal = past_goal;
        self.exploration.set_past_goal(past_goal);
    }

    pub fn end(&self) -> Cursor {
        self.tidy(self.exploration.end(self.past_goal))
    }

    pub fn cursor(&self) -> Cursor {
        self.tidy(self.wanted.min(self.end()))
    }

    /// Whether the cursor is at the end of a search that has no further to go.
    pub fn is_over(&self) -> bool {
        self.cursor() == self.end() && (self.exploration.is_finished() || self.stops_at_goal())
    }

    fn stops_at_goal(&self) -> bool {
        !self.past_goal && self.exploration.goal().is_some()
    }

    pub fn seek(&mut self, cursor: Cursor) {
        self.wanted = cursor;
    }

    pub fn wanted(&self) -> Cursor {
        self.wanted
    }

    pub fn queue(&self) -> Range<usize> {
        self.exploration.trace().queue(self.cursor())
    }

    /// The rank and the state last taken from the queue.
    pub fn current(&self) -> Option<(usize, State)> {
        self.cursor().current().map(|rank| (rank, self.exploration.state(rank)))
    }

    /// The distance of the last state found by the end.
    pub fn last_layer(&self) -> usize {
        let found =
            if self.past_goal { self.exploration.trace().found() } else { self.exploration.searched() };
        self.exploration.trace().distance(found - 1)
    }

    /// About how many steps the whole search is.
    pub fn length(&self, stride: Stride) -> usize {
        match stride {
            Stride::Move => 5 * self.end().taken,
            Stride::State => self.end().taken,
            Stride::Layer => self.last_layer(),
        }
    }

    /// Moves `count` steps, or back if it is negative, within what has been searched.
    pub fn step(&mut self, stride: Stride, count: isize) {
        let (trace, mut cursor) = (self.exploration.trace(), self.cursor());
        // From part of the way through a step, the first step forward only finishes it.
        let moved = |whole: usize, is_part: bool| {
            whole.saturating_add_signed(count + isize::from(is_part && count < 0))
        };
        let is_mid_state = cursor != Cursor::after(cursor.taken);
        let done = cursor.taken - usize::from(is_mid_state);
        cursor = match stride {
            Stride::Move if count.unsigned_abs() > 100 => {
                Cursor::after(cursor.taken.saturating_add_signed(count / 5))
            }
            Stride::Move => {
                (0..count.unsigned_abs()).fold(cursor, |cursor, _| self.next_move(cursor, count > 0))
            }
            Stride::State => Cursor::after(moved(done, is_mid_state)),
            Stride::Layer => {
                let layer = trace.distance(done);
                Cursor::after(
                    trace.layer(moved(layer, is_mid_state || trace.layer(layer).start < done)).start,
                )
            }
        };
        self.wanted = cursor.min(self.end());
    }

    /// Searches on, if need be, until the whole layer of the `taken`th state has been expanded.
    /// Only then is it known whether that layer found the goal.
    pub fn reach(&mut self, taken: usize) {
        let is_short = |exploration: &Exploration| {
            let trace = exploration.trace();
            trace.expanded() < taken.max(trace.layer(trace.distance(taken.saturating_sub(1))).end)
        };
        while !self.exploration.is_finished() && is_short(&self.exploration) {
            self.exploration.run(1 << 14);
        }
    }

    /// Where the cursor is on a timeline that gives each layer the same width, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        let Some(current) = self.cursor().current() else { return f64::from(u8::from(self.is_over())) };
        let distance = self.exploration.trace().distance(current);
        let layer = self.shown_layer(distance);
        let place = distance as f64 + (current + 1 - layer.start) as f64 / layer.len() as f64;
        if self.cursor() == self.end() { 1.0 } else { place / (self.last_layer() + 1) as f64 }
    }

    pub fn seek_fraction(&mut self, fraction: f64) {
        let place = fraction.clamp(0.0, 1.0) * (self.last_layer() + 1) as f64;
        let layer = self.shown_layer(place as usize);
        let cursor = Cursor::after(layer.start + (place.fract() * layer.len() as f64).round() as usize);
        self.wanted = if fraction >= 1.0 { Self::END } else { cursor };
    }

    /// The part of a layer that is taken from the queue by the end.
    fn shown_layer(&self, distance: usize) -> Range<usize> {
        let layer = self.exploration.trace().layer(distance);
        layer.start..layer.end.min(self.end().taken)
    }

    fn move_count(&self, cursor: Cursor) -> u8 {
        cursor.current().map_or(0, |rank| self.exploration.puzzle().move_count(self.exploration.state(rank)))
    }

    /// Gives a moment one spelling: with its last move tried, a state is simply done.
    fn tidy(&self, cursor: Cursor) -> Cursor {
        if cursor.tried >= self.move_count(cursor) { Cursor::after(cursor.taken) } else { cursor }
    }

    fn next_move(&self, cursor: Cursor, is_forward: bool) -> Cursor {
        let Cursor { taken, tried } = cursor;
        match (is_forward, tried.min(self.move_count(cursor))) {
            (true, _) if cursor >= self.end() => cursor,
            (true, _) if cursor == Cursor::after(taken) => Cursor { taken: taken + 1, tried: 0 },
            (true, tried) => self.tidy(Cursor { taken, tried: tried + 1 }),
            (false, 0) => Cursor::after(taken.saturating_sub(1)),
            (false, tried) => Cursor { taken, tried: tried - 1 },
        }
    }
}
