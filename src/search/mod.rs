//! The one breadth-first search. It knows no puzzle: a puzzle implements [`Rules`], or [`Space`]
//! when it has a faster way than hashing to remember what it has seen.

mod atlas;
mod bfs;
mod hashed;
mod space;
mod trace;

pub(crate) use atlas::{Atlas, Spot};
pub(crate) use bfs::Solver;
pub use bfs::{Outcome, Search};
pub use hashed::{Hashed, Rules};
pub use space::{MOST_MOVES, MoveSet, Queue, STATE_BUDGET, Space};
pub use trace::{Cursor, Trace};
