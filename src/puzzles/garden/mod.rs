//! The endless gardens: thin walls through the odd points, and queries between even ones.

mod building;
mod cells;
mod course;
mod dragon;
mod far;
mod flight;
mod glow;
mod hilbert;
mod hub;
mod landmarks;
mod line;
mod map;
mod point;
mod polyline;
mod query;
mod robot;
mod search;
mod segment;
mod solution;
mod spark;
mod stretch;
mod tally;
mod view;
mod wall;

pub(crate) use point::{FARTHEST, Point};
pub(crate) use query::Query;
pub use wall::Garden;
