//! A playback as the clock and the timeline drive it: its strides, its fractions and its caption.

use super::Playback;
use crate::prose::{grouped, roughly};
use crate::search::Cursor;
use crate::session::clock::{Stride, Track};
use std::ops::Range;

/// At the default speed any search takes about this many seconds.
const USUAL_SECONDS: f64 = 10.0;

impl Playback {
    /// The turns of a bin that come by the end.
    fn shown_bin(&self, index: usize) -> Range<usize> {
        let bin = self.run().bin(index);
        bin.start..bin.end.min(self.end().taken)
    }

    /// Taking a state, and trying each control.
    fn moves_a_state(&self) -> usize {
        1 + self.exploration.puzzle().controls().len()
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

impl Track for Playback {
    fn length(&self, stride: Stride) -> usize {
        match stride {
            Stride::Move => self.moves_a_state().saturating_mul(self.end().taken),
            Stride::State => self.end().taken,
            Stride::Layer => self.last_bin(),
        }
    }

    fn usual_rate(&self, stride: Stride) -> f64 {
        let rate = self.length(stride) as f64 / USUAL_SECONDS;
        // With no end to make for, it starts slowly enough to follow and gathers speed.
        let done = self.length(stride) as f64 * self.cursor().taken as f64 / self.end().taken.max(1) as f64;
        rate.min(if self.is_open_ended() { 6.0 + 0.6 * done } else { rate }).max(1.0)
    }

    fn fraction(&self) -> f64 {
        let Some(turn) = self.cursor().current() else { return f64::from(u8::from(self.is_over())) };
        if self.runs_by_turns() {
            return (turn + 1) as f64 / self.end().taken as f64;
        }
        let index = self.run().bin_at(turn);
        let bin = self.shown_bin(index);
        let place = index as f64 + (turn + 1 - bin.start) as f64 / bin.len() as f64;
        if self.cursor() == self.end() { 1.0 } else { place / (self.last_bin() + 1) as f64 }
    }

    fn seek_fraction(&mut self, fraction: f64) {
        let place = fraction.clamp(0.0, 1.0) * (self.last_bin() + 1) as f64;
        let bin = self.shown_bin(place as usize);
        let (turns, share) =
            if self.runs_by_turns() { (0..self.end().taken, fraction) } else { (bin, place.fract()) };
        let cursor = Cursor::after(turns.start + (share * turns.len() as f64).round() as usize);
        self.scrub(if fraction >= 1.0 { Self::END } else { cursor });
    }

    fn caption(&self) -> String {
        let (run, cursor) = (self.run(), self.cursor());
        let bin = if self.is_over() { self.last_bin() } else { run.bin_at(cursor.current().unwrap_or(0)) };
        let (words, is_layered) = (run.algorithm().words(), run.algorithm().is_layered());
        let number =
            |bin| if is_layered { run.bin_cost(bin).as_whole().unwrap_or(0) } else { bin as u64 + 1 };
        let goal = self.exploration.solution().filter(|_| self.is_open_ended() && !self.past_goal);
        let last = match goal {
            Some(solution) if is_layered => format!(" of {}", roughly(solution.steps())),
            Some(_) => String::new(),
            None => format!(" of {}", grouped(number(self.last_bin()))),
        };
        let [bin, taken, queued] =
            [number(bin), cursor.taken as u64, run.frontier_len(cursor) as u64].map(grouped);
        format!("{} {bin}{last} · state {taken} · {queued} in the {}", words.bin, words.frontier)
    }

    fn is_at_end(&self, is_stopped: bool) -> bool {
        self.is_over() || (is_stopped && self.cursor() == self.end())
    }

    fn begin_step(&mut self, stride: Stride, count: isize) {
        self.move_animated(None, |playback| playback.step(stride, count));
    }

    fn play_step(&mut self, stride: Stride, count: isize, gap: f64) {
        self.move_animated(Some(gap), |playback| playback.step(stride, count));
    }

    fn animate(&mut self, seconds: f64, is_playing: bool) -> bool {
        self.transitions.advance(self.cursor(), seconds, is_playing)
    }

    /// It stays within what has been searched, but for a little more of a search that was waiting for it.
    fn step(&mut self, stride: Stride, count: isize) {
        if count > 0 && self.is_open_ended() {
            self.wanted = self.cursor();
            self.horizon.watch(self.wanted.taken);
            if self.wanted == self.end() {
                self.reach(self.wanted.taken + 1);
            }
        }
        let (run, cursor) = (self.run(), self.cursor());
        // From part of the way through a step, the first step forward only finishes it.
        let moved = |whole: usize, is_part: bool| {
            whole.saturating_add_signed(count + isize::from(is_part && count < 0))
        };
        let is_mid_state = cursor != Cursor::after(cursor.taken);
        let done = cursor.taken - usize::from(is_mid_state);
        let cursor = match stride {
            Stride::Move if count.unsigned_abs() > 100.max(self.moves_a_state()) => {
                Cursor::after(cursor.taken.saturating_add_signed(count / self.moves_a_state() as isize))
            }
            Stride::Move => {
                (0..count.unsigned_abs()).fold(cursor, |cursor, _| self.next_move(cursor, count > 0))
            }
            Stride::State => Cursor::after(moved(done, is_mid_state)),
            Stride::Layer => {
                let bin = run.bin_at(done);
                Cursor::after(run.bin(moved(bin, is_mid_state || run.bin(bin).start < done)).start)
            }
        };
        self.wanted = cursor.min(self.end());
    }
}
