//! What can be watched in place of a search.

use super::profile::Tape;
use crate::picture::{Camera, Painter};

/// Something to watch in the search's place. Positions are in steps, and need not be whole.
pub trait Film {
    fn length(&self) -> usize;
    /// Steps a second at which it is pleasant to watch.
    fn rate(&self) -> f64;
    fn caption(&self, done: usize) -> String;
    fn paint(&self, painter: &mut Painter, position: f64);

    /// `None` if the picture takes no notice of the camera.
    fn camera(&self, _position: f64, _size: [f64; 2]) -> Option<Camera> {
        None
    }

    fn tape(&self, _done: usize) -> Option<Tape> {
        None
    }
}
