//! From a moment of a search and a view of it to a [`Picture`]. Nothing here knows a browser.
//!
//! Areas and straight lines are written as pixels, which is quicker than thousands of canvas
//! calls. Text, curves and slanted shapes are left as [`Mark`]s for whoever shows the picture.

mod building;
mod camera;
mod garden;
mod layout;
mod moment;
mod outlines;
mod palette;
mod picture;
mod solid;
mod states;
mod terrain;
mod tiles;
mod timeline;
mod trail;

pub use building::{DRAGON_STEPS, FOLDS, ROBOT_STEPS, Wall};
pub use camera::{Bounds, Camera, Grid, View};
pub use layout::Layout;
pub use moment::Moment;
pub use palette::{Colour, Palette};
pub use picture::{Mark, Picture, Rect, Stroke};
pub use solid::Motion;
pub use terrain::Terrain;
pub use tiles::Ground;
pub use trail::Trail;

/// Draws into one picture. Each file of this module gives it one subject.
pub struct Painter<'a> {
    pub picture: &'a mut Picture,
    pub view: View,
    pub palette: &'a Palette,
}

impl Painter<'_> {
    /// A length in CSS pixels, in the picture's.
    fn px(&self, css: f64) -> f64 {
        css * self.view.density
    }

    fn stroke(&self, colour: Colour, css_width: f64) -> Stroke {
        Stroke { colour, width: self.px(css_width), is_dashed: false }
    }

    /// The smallest texel worth drawing. Dense screens get some of their detail, but not four times the work.
    fn finest_texel(&self) -> f64 {
        f64::midpoint(1.0, self.view.density).max(1.0)
    }
}
