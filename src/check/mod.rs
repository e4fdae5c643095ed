//! Verdicts on someone's moves, on their order of expansion, or on the distances that their program printed;
//! and the answer key.

mod agreement;
mod answer_key;
mod axes;
mod blame;
mod convention;
mod distances;
mod expansions;
mod judge;
mod least_costs;
mod listed;
mod misfit;
mod moves;
mod precision;
mod printed;
mod stopping;
mod table;
mod truth;
mod waste;
mod written;

pub use answer_key::{AnswerKey, KeyForm};
pub use convention::{Assumptions, Convention, ConventionField};
pub use distances::check_distances;
pub use expansions::check_expansions;
pub use least_costs::least_costs;
pub use moves::{Verdict, check_moves, replay};
#[cfg(feature = "command")]
pub use {
    convention::Anchor,
    table::write_distances,
    truth::{NOT_WHOLE, is_whole},
};
#[cfg(test)]
pub use {distances::Finding, moves::Replay};
