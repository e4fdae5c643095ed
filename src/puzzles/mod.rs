//! The puzzles: their states, their moves, and why a move fails.

mod answer;
mod board;
mod dense;
mod edit;
mod exploration;
mod game;
pub mod garden;
mod generate;
mod hand;
mod puzzle;
mod route_count;
mod state;
mod switches;

pub use answer::{Answer, OverBudget, Solving};
pub use board::{Board, Piece, Tile};
pub(crate) use board::{LONGEST_SIDE, Split};
pub use exploration::Exploration;
pub use game::{Fault, Game};
pub(crate) use hand::Hand;
pub use puzzle::Puzzle;
pub(crate) use puzzle::spots;
pub(crate) use route_count::RouteCount;
pub use state::{Cell, Direction, Pose, State};
pub(crate) use switches::{Gadget, Gadgets, RuleIndex, Switch, Verb};
