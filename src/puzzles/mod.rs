//! The puzzles. Each has a folder with its own states, rules and painter, and shows the rest of
//! the crate one [`PuzzleView`](view::PuzzleView).

mod answer;
mod block;
mod board;
mod controls;
mod exploration;
mod film;
pub mod garden;
mod generate;
mod ground;
mod order;
mod other_piece;
mod own;
mod player;
mod profile;
mod puzzle;
mod route;
mod route_count;
mod searchable;
mod solution;
mod solving;
mod state;
mod state_run;
mod state_scan;
mod strategy;
mod view;
mod walker;

pub use answer::{Answer, Unanswered};
pub(crate) use block::{Block, RuleIndex};
pub use board::Piece;
pub(crate) use board::{Aim, Board, Brush, Features, Kind, LONGEST_SIDE, Split, Switch, Tile, Verb};
pub(crate) use controls::{Control, Fault};
pub(crate) use exploration::Exploration;
pub(crate) use film::Film;
pub(crate) use ground::Ground;
pub use order::MoveOrder;
pub(crate) use own::{Node, Own, StateSource, Traits};
pub(crate) use player::Player;
pub(crate) use profile::{LegendKey, Profile, Shown, TableForm, Tape};
pub use puzzle::Puzzle;
pub(crate) use route::Route;
pub(crate) use route_count::RouteCount;
#[cfg(test)]
pub(crate) use searchable::Searchable;
pub(crate) use solution::Solution;
pub(crate) use solving::Solving;
pub(crate) use state::AnyState;
#[cfg(test)]
pub(crate) use state_run::StateRun;
pub(crate) use state_scan::StateScan;
pub use strategy::Strategy;
pub(crate) use strategy::caveat;
pub(crate) use view::{Edit, End, Motion};
#[cfg(test)]
pub(crate) use view::{Moves, Scenery, Words};
pub(crate) use walker::{Gait, Movement, Turn, Walker};
