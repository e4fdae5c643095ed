//! What the block and the walker share: a grid of tiles, editing it, its pictures and its fastest searches.

pub(super) mod cuboid;
mod dense;
mod edit;
mod features;
pub(super) mod map;
mod patch;
mod poses;
pub(super) mod shading;
pub(super) mod solid;
mod targets;
mod terrain;
mod tiles;
mod wavefront;

pub(super) use dense::Dense;
pub use edit::Brush;
pub use features::{Features, Kind};
pub(super) use poses::{DensePose, DenseRules};
pub use targets::Targets;
pub(super) use terrain::Terrain;
pub use tiles::{Aim, Board, LONGEST_SIDE, Piece, Split, Switch, Tile, Verb};
pub(super) use wavefront::wavefront;
