//! One frame of a search: a moment, with the steps that are still being acted out.

use super::moment::Moment;
use crate::picture::{Colour, Palette, ease};
use crate::search::{Cursor, Id, Move};
use std::ops::Range;

/// How much of a step is acted out. The more states move at once, the less of each can be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The piece tries every move, those that come to nothing too.
    EveryMove,
    /// The piece makes the moves that find something.
    NewMoves,
    /// New marks slide out of their parents'.
    Marks,
    /// States only glow as they are taken.
    Wave,
}

/// The search going from one moment to a later one.
#[derive(Clone, Debug)]
pub struct Beat {
    pub from: Cursor,
    pub to: Cursor,
    /// The states found on the way.
    pub ids: Range<Id>,
    pub detail: Detail,
    /// Of its moves, and of the fading of the states that it takes. Each goes from 0 to 1.
    pub progress: f64,
    pub fading: f64,
}

impl Beat {
    /// The turns that try moves, counting one that was only part done.
    pub fn turns(&self) -> Range<usize> {
        self.from.taken - usize::from(self.from != Cursor::after(self.from.taken))..self.to.taken
    }

    /// The moves that one of those turns tries, of the `count` that it has.
    pub fn moves(&self, turn: usize, count: Move) -> Range<Move> {
        let first = if turn < self.from.taken { self.from.tried } else { 0 };
        first..if turn + 1 == self.to.taken { self.to.tried.min(count) } else { count }
    }

    /// How far along one of `moves` is. They overlap, and each starts a little after the one before.
    pub fn progress_of(&self, by: Move, moves: &Range<Move>) -> f64 {
        if self.detail != Detail::EveryMove {
            return self.progress;
        }
        let pause = if self.from.taken < self.to.taken { 0.08 } else { 0.0 };
        let stagger = if moves.len() > 1 { 0.24 } else { 0.0 };
        let start = pause + stagger * f64::from(by - moves.start) / (moves.len() as f64 - 1.0).max(1.0);
        ((self.progress - start) / (1.0 - pause - stagger)).clamp(0.0, 1.0)
    }
}

pub struct Frame<'a> {
    /// Its cursor is where the last beat ends, and it has found only what no beat is still bringing.
    pub moment: Moment<'a>,
    /// In order.
    pub beats: &'a [Beat],
    /// How far the states have stepped back for the route, from 0 to 1.
    pub dimming: f64,
    /// The search has ended and come to rest, so no state is current.
    pub is_over: bool,
}

impl<'a> Frame<'a> {
    pub fn new(mut moment: Moment<'a>, beats: &'a [Beat]) -> Self {
        if let Some(last) = beats.last() {
            let arriving = beats.iter().find(|beat| beat.detail != Detail::Wave);
            moment.found = arriving.map_or(last.ids.end, |beat| beat.ids.start);
            (moment.cursor, moment.route) = (last.to, None);
        }
        Self { dimming: f64::from(u8::from(moment.route.is_some())), moment, beats, is_over: false }
    }

    /// The beat that takes a state.
    fn beat_of(&self, turn: usize) -> Option<&Beat> {
        let nth = self.beats.partition_point(|beat| beat.to.taken <= turn);
        self.beats.get(nth).filter(|beat| beat.from.taken <= turn)
    }

    /// How brightly a state still glows from having been taken, from 0 to 1.
    pub(super) fn glow(&self, turn: usize) -> f64 {
        let beat = self.beat_of(turn).filter(|beat| beat.detail != Detail::EveryMove);
        beat.map_or(0.0, |beat| 0.85 * (1.0 - beat.fading).powi(2))
    }

    /// How plainly the current state is singled out. At speed it would only flicker.
    pub fn focus(&self) -> f64 {
        if self.is_over {
            return 0.0;
        }
        let hurried = self.beats.last().filter(|beat| beat.detail != Detail::EveryMove);
        hurried.map_or(1.0, |beat| ease((beat.progress - 0.7) / 0.3)) * (1.0 - self.dimming)
    }

    pub(super) fn colour(&self, palette: &Palette, id: Id) -> Colour {
        let waiting = self.moment.accent(palette, id);
        let Some(turn) = self.moment.turn(id) else { return waiting };
        let is_slow = |beat: &&Beat| beat.detail == Detail::EveryMove;
        let focus = if self.moment.cursor.current() == Some(turn) {
            self.focus()
        } else {
            self.beat_of(turn + 1).filter(is_slow).map_or(0.0, |next| 1.0 - ease(next.progress / 0.3))
        };
        let taken =
            self.moment.shade(palette, id).mix(palette.glow, self.glow(turn)).mix(palette.text, focus);
        let turning = self.beat_of(turn).filter(|beat| beat.detail != Detail::Wave);
        turning.map_or(taken, |beat| waiting.mix(taken, ease(beat.progress / 0.15)))
    }
}
