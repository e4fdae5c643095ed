//! One frame of the flight.

use super::course::Course;
use super::point::Point;
use super::query::Query;
use crate::picture::Painter;

/// How far along the route the flight has got.
#[derive(Clone, Copy, Debug)]
pub struct Spark {
    pub steps: u128,
    /// How much of the next step is done, and that step's ends.
    pub part: f64,
    pub between: [Point; 2],
}

pub fn paint(painter: &mut Painter, query: &Query, course: &Course, _spark: Spark) {
    super::line::paint_from_afar(painter, course);
    super::map::paint_signs(painter, query);
}
