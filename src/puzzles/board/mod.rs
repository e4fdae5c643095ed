//! What the block and the walker share: a grid of tiles, editing it, its pictures and its fastest search.

mod dense;
mod edit;
mod features;
pub(super) mod map;
pub(super) mod shading;
pub(super) mod solid;
mod targets;
mod terrain;
mod tiles;

pub(super) use dense::{Dense, DensePose};
pub use edit::Brush;
pub use features::{Features, Kind};
pub use targets::Targets;
pub(super) use terrain::Terrain;
pub use tiles::{Aim, Board, LONGEST_SIDE, Piece, Split, Switch, Tile, Verb};
