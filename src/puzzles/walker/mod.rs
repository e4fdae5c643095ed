//! A walker on one cell of a maze.

mod estimate;
mod gait;
mod gaps;
mod lattice;
mod map;
mod motion;
mod printing;
mod rules;
mod runways;
mod search;
mod spots;
mod sprint;
mod state;
mod view;
mod words;

pub use gait::{Gait, Movement, Turn};
pub use view::Walker;
