//! The endless gardens: thin walls through the odd points, and queries between even ones.

mod building;
mod cells;
mod dragon;
mod far;
mod hilbert;
mod map;
mod point;
mod query;
mod robot;
mod route;
mod search;
mod segment;
mod solution;
mod view;
mod wall;

pub(crate) use point::{FARTHEST, Point};
pub(crate) use query::Query;
pub use wall::Garden;
