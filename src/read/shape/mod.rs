//! The second stage: finds the grids among a text's strips by their shape, in one pass from the top.
//! It knows which symbols have been named, but not what any of them means.

mod ahead;
mod fit;
mod header;
mod numbers;
mod outline;
mod rows;
mod scan;

pub use fit::Fit;
pub use header::{Header, Size};
pub use outline::{Cause, Link, Outline, Section};
pub use scan::outline;
