//! Verdicts on someone's moves, or on the distances that their program printed.

mod convention;
mod distances;
mod moves;
mod table;
mod written;

pub use convention::{Anchor, Assumptions, Convention};
pub use distances::{Finding, check_distances};
pub use moves::{Replay, Verdict, check_moves};
pub use table::write_distances;
