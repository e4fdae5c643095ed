//! Play, pause and step, for a search or for whatever film is in its place.

use serde::{Deserialize, Serialize};

/// How far one step of a search goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stride {
    Move,
    #[default]
    State,
    Layer,
}

/// Something with a timeline.
pub trait Track {
    /// About how many steps it is from one end to the other.
    fn length(&self, stride: Stride) -> usize;
    /// Steps a second at the default speed.
    fn usual_rate(&self, stride: Stride) -> f64;
    /// Steps a second at the lowest speed.
    fn slowest_rate(&self) -> f64 {
        1.0
    }
    /// Where it is, from 0 to 1.
    fn fraction(&self) -> f64;
    fn seek_fraction(&mut self, fraction: f64);
    fn caption(&self) -> String;
    /// `is_stopped` means that it will grow no longer.
    fn is_at_end(&self, is_stopped: bool) -> bool;
    /// Moves `count` steps, or back if it is negative.
    fn step(&mut self, stride: Stride, count: isize);

    /// As [`step`](Self::step), but gradually, through later calls of [`glide`](Self::glide).
    fn begin_step(&mut self, stride: Stride, count: isize) {
        self.step(stride, count);
    }

    /// As [`step`](Self::step), while playing. The next step will come in `gap` seconds.
    fn play_step(&mut self, stride: Stride, count: isize, _gap: f64) {
        self.step(stride, count);
    }

    /// Lets the picture catch up with the steps made, and says whether it is still moving. No step waits for it.
    fn animate(&mut self, _seconds: f64, _is_playing: bool) -> bool {
        false
    }

    /// Goes on with a step that has been begun, and says whether it is still under way.
    fn glide(&mut self, _seconds: f64) -> bool {
        false
    }

    /// Moves on by part of a step, if it has such positions.
    fn flow(&mut self, _steps: f64) -> bool {
        false
    }
}

#[derive(Clone, Copy, Default)]
enum Speed {
    /// The track's own.
    #[default]
    Usual,
    /// From 0, the track's slowest rate, to 1, everything in a second. The scale between is logarithmic.
    Share(f64),
    /// Steps a second.
    Rate(f64),
}

#[derive(Default)]
pub struct Clock {
    pub stride: Stride,
    /// The viewer has asked for less motion, so nothing glides.
    pub is_calm: bool,
    speed: Speed,
    is_playing: bool,
    /// The part of a step that has come due.
    owed: f64,
}

impl Clock {
    pub fn set_stride(&mut self, stride: Stride) {
        self.stride = stride;
    }

    pub fn set_calm(&mut self, is_calm: bool) {
        self.is_calm = is_calm;
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.speed = Speed::Share(speed.clamp(0.0, 1.0));
    }

    /// In steps a second.
    pub fn set_rate(&mut self, rate: f64) {
        self.speed = Speed::Rate(rate);
    }

    pub fn forget_speed(&mut self) {
        self.speed = Speed::Usual;
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
    }

    pub fn set_playing(&mut self, track: &mut dyn Track, is_playing: bool) {
        if is_playing && track.is_at_end(false) {
            track.seek_fraction(0.0);
        }
        (self.is_playing, self.owed) = (is_playing, 1.0);
    }

    pub fn step(&mut self, track: &mut dyn Track, is_forward: bool) {
        self.pause();
        let count = if is_forward { 1 } else { -1 };
        if self.is_calm { track.step(self.stride, count) } else { track.begin_step(self.stride, count) }
    }

    /// Lets time pass, and says whether the track is still moving.
    pub fn tick(&mut self, track: &mut dyn Track, seconds: f64, is_stopped: bool) -> bool {
        let rate = self.rate(Some(track));
        let (due, is_gliding) = (rate * seconds, track.glide(seconds));
        if self.is_playing && !is_gliding && (self.is_calm || !track.flow(due)) {
            let steps = (self.owed + due).floor();
            self.owed += due - steps;
            if steps > 0.0 && self.is_calm {
                track.step(self.stride, steps as isize);
            } else if steps > 0.0 {
                track.play_step(self.stride, steps as isize, steps / rate);
            }
        }
        self.is_playing &= !track.is_at_end(is_stopped);
        let is_animated = track.animate(if self.is_calm { f64::INFINITY } else { seconds }, self.is_playing);
        self.is_playing || is_gliding || is_animated
    }

    /// The slowest and the fastest steps a second. They differ, so that the logarithm of their ratio can divide.
    fn rates(&self, track: Option<&dyn Track>) -> [f64; 2] {
        track.map_or([1.0, 2.0], |track| [track.slowest_rate(), track.length(self.stride).max(2) as f64])
    }

    /// In steps, and at least 2.
    pub fn length(&self, track: Option<&dyn Track>) -> f64 {
        self.rates(track)[1]
    }

    /// Steps a second.
    pub fn rate(&self, track: Option<&dyn Track>) -> f64 {
        let [slowest, fastest] = self.rates(track);
        match self.speed {
            Speed::Usual => track.map_or(1.0, |track| track.usual_rate(self.stride)),
            Speed::Share(share) => slowest * (fastest / slowest).powf(share),
            Speed::Rate(rate) => rate.max(slowest).min(fastest),
        }
    }

    /// From 0 to 1.
    pub fn speed(&self, track: Option<&dyn Track>) -> f64 {
        let [slowest, fastest] = self.rates(track);
        match self.speed {
            Speed::Share(share) => share,
            _ => (self.rate(track) / slowest).log(fastest / slowest).min(1.0),
        }
    }
}
