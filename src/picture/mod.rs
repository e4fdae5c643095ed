//! Pixels, marks, the camera and the palette. Nothing here knows a puzzle, a search or a browser.
//!
//! Areas and straight lines are written as pixels, which is quicker than thousands of canvas
//! calls. Text, curves and slanted shapes are left as [`Mark`]s for whoever shows the picture.

mod camera;
mod curves;
mod figure;
mod layout;
mod outlines;
mod painter;
mod palette;
mod raster;
mod trail;

pub use camera::{Bounds, Camera, Grid, LARGEST_FITTED_CELL, Origin, View};
pub use figure::{Figure, Trip};
pub use layout::{DIAGRAM_CAMERA, Layout, Place, ruler_room, spots};
pub use painter::{Painter, along, arc, ease, ring};
pub use palette::{Colour, Palette};
pub use raster::{Mark, Picture, Rect, Stroke};
pub use trail::{Leg, Trail, TrailStyle};
