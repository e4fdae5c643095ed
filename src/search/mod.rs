//! The searches. They know no puzzle: a puzzle implements [`Rules`].

mod algorithm;
mod atlas;
mod best_first;
mod bfs;
mod cost;
mod hashed;
mod heuristic;
mod index;

mod log;
mod logged;
mod paged;
mod priority_queue;
mod rank;
mod register;
mod reordered;
mod route;
mod rules;
mod run;
mod space;
mod tables;
mod trace;
mod two_way;
mod visited;

pub(crate) use algorithm::Plan;
pub use algorithm::{Algorithm, GoalTest, Ties};
pub(crate) use atlas::{Atlas, Spot};
pub(crate) use best_first::BestFirst;
pub use bfs::Search;
pub use cost::{Cost, TooDear};
pub use hashed::Hashed;
pub(crate) use hashed::Shards;
pub use heuristic::{Heuristic, Weight};
pub(crate) use index::Index;
pub(crate) use logged::{Logged, Method};
pub(crate) use register::Register;
pub(crate) use reordered::{Reordered, renumber};
pub use route::{Found, find_route};
pub use rules::{Failure, Move, Rules, Successor};
pub use run::{Cursor, Outcome, STATE_BUDGET};
pub(crate) use run::{Id, Priority, Run};
pub(crate) use space::{MoveSet, Queue, Space, Stall};
pub(crate) use tables::{Reentry, Setting, Tabled, Tables};
pub use trace::Trace;
pub(crate) use two_way::TwoWay;
pub(crate) use visited::{Seen, Visited};
