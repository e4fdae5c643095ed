//! A puzzle of the user's own, whose rules run outside the crate. Its states are numbered as they are met.

mod map;
mod rules;
mod source;
mod view;

pub use source::{Node, StateSource, Traits};
pub use view::Own;
