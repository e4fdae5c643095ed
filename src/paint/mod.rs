//! A search's own marks: its states, their motion, its routes and its timeline. The puzzle paints what lies
//! under them, and its piece.

mod acting;
mod diagram;
mod finale;
mod frame;
mod moment;
mod rulers;
mod shading;
mod states;
mod timeline;
mod tracing;

pub use acting::{paint_attempts, paint_beats, paint_figure, paint_whole};
pub use diagram::{Diagram, Viewpoint};
pub use finale::Finale;
pub use frame::{Beat, Detail, Frame};
pub use moment::Moment;
pub use rulers::paint_rulers;
pub use states::{Stamp, paint_dots, paint_halos, paint_route_states, paint_states, paint_tree};
pub use timeline::paint_timeline;
pub use tracing::{RouteTracing, TracedRoute, TrailBuilder, Trails, recent_trail};
