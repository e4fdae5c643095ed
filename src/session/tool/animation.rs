//! A film on the timeline, in the search's place.

use crate::picture::{Camera, Painter};
use crate::puzzles::{Film, Tape};
use crate::session::clock::{Stride, Track};

/// Steps a second when a film is stepped by hand.
const STEP_RATE: f64 = 4.0;

pub struct Animation {
    film: Box<dyn Film>,
    /// In steps, which need not be whole.
    position: f64,
    /// Where a step that is under way will stop.
    target: Option<f64>,
}

impl Animation {
    pub fn new(film: Box<dyn Film>) -> Self {
        Self { film, position: 0.0, target: None }
    }

    pub fn position(&self) -> f64 {
        self.position
    }

    pub fn seek(&mut self, position: f64) {
        (self.position, self.target) = (position.max(0.0).min(self.film.length() as f64), None);
    }

    pub fn paint(&self, painter: &mut Painter) {
        self.film.paint(painter, self.position);
    }

    pub fn camera(&self, size: [f64; 2]) -> Option<Camera> {
        self.film.camera(self.position, size)
    }

    pub fn tape(&self) -> Option<Tape> {
        self.film.tape(self.position as usize)
    }
}

impl Track for Animation {
    fn length(&self, _: Stride) -> usize {
        self.film.length()
    }

    fn usual_rate(&self, _: Stride) -> f64 {
        self.film.rate()
    }

    fn slowest_rate(&self) -> f64 {
        (self.film.rate() / 4.0).min(1.0)
    }

    fn fraction(&self) -> f64 {
        self.position / self.film.length().max(1) as f64
    }

    fn seek_fraction(&mut self, fraction: f64) {
        self.seek(fraction * self.film.length() as f64);
    }

    fn caption(&self) -> String {
        self.film.caption(self.position as usize)
    }

    fn is_at_end(&self, _: bool) -> bool {
        self.position >= self.film.length() as f64
    }

    fn step(&mut self, _: Stride, count: isize) {
        let from = self.target.unwrap_or(self.position);
        self.seek(if count > 0 { from.floor() } else { from.ceil() } + count as f64);
    }

    fn begin_step(&mut self, stride: Stride, count: isize) {
        let position = self.position;
        self.step(stride, count);
        (self.target, self.position) = (Some(self.position), position);
    }

    fn glide(&mut self, seconds: f64) -> bool {
        let Some(target) = self.target else { return false };
        let gap = target - self.position;
        let most = STEP_RATE * seconds * gap.abs().max(1.0);
        if gap.abs() > most {
            self.position += most.copysign(gap);
        } else {
            self.seek(target);
        }
        self.target.is_some()
    }

    fn flow(&mut self, steps: f64) -> bool {
        self.seek(self.position + steps);
        true
    }
}
