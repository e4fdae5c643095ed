//! A walker on one cell of a maze.

mod estimate;
mod fares;
mod gait;
mod gaps;
mod lattice;
mod map;
mod motion;
mod printing;
mod rules;
mod runways;
mod search;
mod sieve;
mod spots;
mod sprint;
mod state;
mod survey;
mod ticks;
mod view;
mod words;

pub use gait::{Gait, Movement, Turn};
pub use view::Walker;
