//! Play, pause, step and seek, for the search or for whatever film is in its place.

use super::{Session, Stage, Stride, Walk};
use crate::search::Cursor;

/// At the default speed any search takes about this many seconds.
const USUAL_SECONDS: f64 = 10.0;
/// Steps a second when a film is stepped by hand.
const STEP_RATE: f64 = 4.0;

#[derive(Default)]
pub struct Clock {
    pub stride: Stride,
    /// From 0, one step a second, to 1, everything in a second. `None` is the default for what is showing.
    pub speed: Option<f64>,
    pub is_playing: bool,
    /// The viewer has asked for less motion, so nothing glides.
    pub is_calm: bool,
    /// The part of a step that has come due.
    owed: f64,
}

impl Session {
    pub fn set_stride(&mut self, stride: Stride) {
        self.clock.stride = stride;
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.clock.speed = Some(speed.clamp(0.0, 1.0));
    }

    pub fn set_calm(&mut self, is_calm: bool) {
        self.clock.is_calm = is_calm;
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        if is_playing && self.is_at_end() {
            self.seek(0.0);
        }
        self.clock.is_playing =
            is_playing && self.open.is_some() && !matches!(self.stage, Some(Stage::Play(_)));
        self.clock.owed = 1.0;
    }

    /// One step forward, or back.
    pub fn step(&mut self, is_forward: bool) {
        self.clock.is_playing = false;
        match (&mut self.stage, &mut self.open) {
            (Some(Stage::Reel(reel)), _) => {
                let (from, position) = (reel.target.unwrap_or(reel.position), reel.position);
                reel.seek(if is_forward { from.floor() + 1.0 } else { from.ceil() - 1.0 });
                if !self.clock.is_calm {
                    (reel.target, reel.position) = (Some(reel.position), position);
                }
            }
            (None, Some(open)) => open.walk.step(self.clock.stride, if is_forward { 1 } else { -1 }),
            _ => {}
        }
    }

    /// Goes to a place on the timeline, from 0 to 1.
    pub fn seek(&mut self, fraction: f64) {
        self.clock.is_playing = false;
        match (&mut self.stage, &mut self.open) {
            (Some(Stage::Reel(reel)), _) => reel.seek(fraction * reel.length() as f64),
            (None, Some(open)) => open.walk.seek_fraction(fraction),
            _ => {}
        }
    }

    /// Goes to the step that found the inspected state.
    pub fn jump_to_inspected(&mut self) {
        let found =
            |open: &super::Open| Some(open.exploration().trace().discovery(open.inspected.as_ref()?.rank));
        if let Some(cursor) = self.open.as_ref().and_then(found) {
            self.jump(cursor);
        }
    }

    /// Goes to any moment, searching past the goal if that is where it lies.
    pub(super) fn jump(&mut self, cursor: Cursor) {
        self.clock.is_playing = false;
        let Some(open) = &mut self.open else { return };
        open.walk.seek(cursor);
        let is_past =
            open.exploration().goal().is_some_and(|goal| cursor > open.exploration().trace().discovery(goal));
        if is_past && cursor != Walk::END {
            self.set_views(super::Views { everything: true, ..self.views });
        }
    }

    /// Lets time pass, and says whether anything is still moving.
    pub fn tick(&mut self, seconds: f64) -> bool {
        let due = self.rate() * seconds;
        let clock = &mut self.clock;
        let is_gliding = match (&mut self.stage, &mut self.open) {
            (Some(Stage::Play(play)), _) => play.tick(if clock.is_calm { f64::MAX } else { seconds }),
            (Some(Stage::Reel(reel)), _) if let Some(target) = reel.target => {
                let gap = target - reel.position;
                let most = STEP_RATE * seconds * gap.abs().max(1.0);
                if gap.abs() > most {
                    reel.position += most.copysign(gap);
                } else {
                    reel.seek(target);
                }
                reel.target.is_some()
            }
            (Some(Stage::Reel(reel)), _) if clock.is_playing && !clock.is_calm => {
                reel.seek(reel.position + due);
                false
            }
            (stage, Some(open)) if clock.is_playing => {
                let steps = (clock.owed + due).floor();
                clock.owed += due - steps;
                match stage {
                    Some(Stage::Reel(reel)) => reel.seek(reel.position + steps),
                    _ if steps > 0.0 => open.walk.step(clock.stride, steps as isize),
                    _ => {}
                }
                false
            }
            _ => false,
        };
        self.clock.is_playing &= !self.is_at_end();
        self.clock.is_playing || is_gliding
    }

    pub(super) fn is_at_end(&self) -> bool {
        match (self.reel(), &self.open) {
            (Some(reel), _) => reel.position >= reel.length() as f64,
            (None, Some(open)) => {
                open.walk.is_over() || (self.is_stopped && open.walk.cursor() == open.walk.end())
            }
            (None, None) => true,
        }
    }

    /// The number of steps from one end of the timeline to the other, and at least 2.
    pub(super) fn length(&self) -> f64 {
        let of_search = || self.open.as_ref().map_or(0, |open| open.walk.length(self.clock.stride));
        self.reel().map_or_else(of_search, super::reel::Reel::length).max(2) as f64
    }

    /// Steps a second.
    pub(super) fn rate(&self) -> f64 {
        let usual =
            || self.reel().map_or((self.length() / USUAL_SECONDS).max(1.0), super::reel::Reel::natural_rate);
        self.clock.speed.map_or_else(usual, |speed| (speed * self.length().ln()).exp())
    }

    pub(super) fn speed(&self) -> f64 {
        self.clock.speed.unwrap_or_else(|| (self.rate().ln() / self.length().ln()).min(1.0))
    }
}
