//! The steps of a search that are still being acted out. The cursor has already moved, so only the picture waits.

use crate::paint::{Beat, Detail, Finale};
use crate::puzzles::Exploration;
use crate::search::Cursor;

/// Seconds for a step made by hand, and for all that is under way to settle after a pause.
/// With the two frames that it takes to begin, that is under 400 ms.
const STEP: f64 = 0.34;
/// Seconds for a step that is played: at most with every move, then with only the new ones, and for a wake to fade.
const SLOWEST: f64 = 0.9;
const BRISK: f64 = 0.5;
const WAKE: f64 = 1.8;
/// Steps that come closer together than this, in seconds, are too quick to show all of a state's moves.
const QUICKEST: f64 = 0.3;
/// How many states can move at once and still be followed: as pieces, and as marks.
const MOST_PIECES: f64 = 24.0;
const MOST_MARKS: f64 = 1200.0;

#[derive(Default)]
pub struct Transitions {
    /// Oldest first, with the seconds that each takes.
    beats: Vec<Beat>,
    durations: Vec<f64>,
    /// The one beat runs from its end to its start.
    is_reversed: bool,
    finale: Option<Finale>,
    /// Where they lead. They mean nothing once the cursor is elsewhere.
    target: Option<Cursor>,
    /// Time is passing. Until it does, a picture shows where they lead.
    has_begun: bool,
}

impl Transitions {
    /// `gap` is the seconds until the next step, or `None` for one made by hand, which finishes all before it at once.
    pub fn begin(&mut self, exploration: &Exploration, [before, now]: [Cursor; 2], gap: Option<f64>) {
        // In a race, a search that has ended is left to finish its picture while the others play on.
        if gap.is_some() && now == before {
            return;
        }
        if gap.is_none() || self.is_reversed || self.target != Some(before) || self.finale.is_some() {
            *self = Self::default();
        }
        let (run, from, to) = (exploration.run(), before.min(now), before.max(now));
        let mut beat = Beat {
            from,
            to,
            ids: run.found_by(from)..run.found_by(to),
            detail: Detail::Wave,
            progress: 0.0,
            fading: 0.0,
        };
        let states = beat.turns().len().max(beat.ids.len()) as f64;
        let is_one_move = from.taken == to.taken || to.tried == 0;
        let (at_once, is_slow) = match gap {
            None => (states, true),
            Some(gap) => (
                beat.turns().len() as f64 * BRISK / gap,
                gap >= QUICKEST / if is_one_move { 3.0 } else { 1.0 },
            ),
        };
        beat.detail = match at_once {
            _ if is_slow && beat.turns().len() == 1 => Detail::EveryMove,
            ..=MOST_PIECES => Detail::NewMoves,
            ..=MOST_MARKS => Detail::Marks,
            _ => Detail::Wave,
        };
        let duration = match (gap, beat.detail) {
            (None, _) => STEP,
            (Some(gap), Detail::EveryMove) => gap.clamp(QUICKEST, SLOWEST),

            _ => BRISK,
        };
        if beat.detail == Detail::Wave {
            self.beats.iter_mut().for_each(|beat| beat.detail = Detail::Wave);
        }
        (self.is_reversed, self.target) = (now < before, Some(now));
        // A wave has nothing to take back.
        if now != before && !(self.is_reversed && beat.detail == Detail::Wave) {
            let start = f64::from(u8::from(self.is_reversed));
            self.beats.push(Beat { progress: start, fading: start, ..beat });
            self.durations.push(duration);
        }
    }

    /// Has the route drawn and run once the last step has settled.
    pub fn end_with(&mut self, finale: Option<Finale>) {
        self.finale = finale;
    }

    /// Lets time pass, and says whether anything still moves.
    pub fn advance(&mut self, cursor: Cursor, seconds: f64, is_playing: bool) -> bool {
        if self.target != Some(cursor) || seconds.is_infinite() {
            *self = Self::default();
        }
        self.has_begun = true;
        let is_playing = is_playing && self.finale.is_none();
        if self.beats.is_empty() {
            self.finale.take_if(|finale| !finale.advance(seconds));
        }
        let (end, mut has_landed) = (f64::from(u8::from(!self.is_reversed)), true);
        let go_on = |share: f64, duration: f64| {
            let step = seconds / if is_playing { duration } else { duration.min(STEP) };
            (share + step.copysign(end - 0.5)).clamp(0.0, 1.0)
        };
        let is_at_end = |share: f64| (share - end).abs() < 1e-9;
        for (beat, &duration) in self.beats.iter_mut().zip(&self.durations) {
            beat.progress = go_on(beat.progress, duration);
            beat.fading =
                if beat.detail == Detail::EveryMove { beat.progress } else { go_on(beat.fading, WAKE) };
            // All that is left of it is its wake.
            has_landed &= is_at_end(beat.progress);
            beat.detail = if has_landed { Detail::Wave } else { beat.detail };
        }
        let over =
            self.beats.iter().take_while(|beat| is_at_end(beat.progress) && is_at_end(beat.fading)).count();
        self.beats.drain(..over);
        self.durations.drain(..over);
        !self.beats.is_empty() || self.finale.is_some()
    }

    fn are_shown(&self, cursor: Cursor) -> bool {
        self.has_begun && self.target == Some(cursor)
    }

    /// From afar a step back is not worth waiting for.
    pub fn beats(&self, cursor: Cursor, is_near: bool) -> &[Beat] {
        if self.are_shown(cursor) && (is_near || !self.is_reversed) { &self.beats } else { &[] }
    }

    pub fn finale(&self, cursor: Cursor) -> Option<&Finale> {
        self.finale.as_ref().filter(|_| self.are_shown(cursor) && self.beats.is_empty())
    }
}
