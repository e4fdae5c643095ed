//! What draws into a picture, and the few shapes that every puzzle uses.

use super::camera::{Grid, View};
use super::layout::Layout;
use super::palette::{Colour, Palette};
use super::raster::{Mark, Picture, Rect, Stroke};

/// The coarsest level that a bitmap from afar is ever read at.
const LAST_LEVEL: u32 = 15;

pub struct Painter<'a> {
    pub picture: &'a mut Picture,
    pub view: View,
    pub palette: &'a Palette,
}

impl Painter<'_> {
    /// A length in CSS pixels, in the picture's.
    pub fn px(&self, css: f64) -> f64 {
        css * self.view.density
    }

    pub fn stroke(&self, colour: Colour, css_width: f64) -> Stroke {
        Stroke { colour, width: self.px(css_width), is_dashed: false }
    }

    pub fn label(&mut self, at: [f64; 2], text: String, colour: Colour) {
        if self.picture.shows(Rect::between(at, at).grown(self.px(60.0))) {
            self.picture.marks.push(Mark::Text { at, size: self.px(12.0), colour, text });
        }
    }

    /// A disc drawn out from one point to another, over all that has been drawn so far.
    pub fn capsule(&mut self, [from, to]: [[f64; 2]; 2], width: f64, fill: Colour) {
        if fill.alpha() == 0 || !self.picture.shows(Rect::between(from, to).grown(width)) {
            return;
        }
        let (sin, cos) = (to[1] - from[1]).atan2(to[0] - from[0]).sin_cos();
        let point = |[ahead, aside]: [f64; 2]| {
            let [x, y] = if ahead > 0.0 { to } else { from };
            [x + ahead * cos - aside * sin, y + ahead * sin + aside * cos]
        };
        self.picture
            .marks
            .push(Mark::Polygon { points: ring(width / 2.0).into_iter().map(point).collect(), fill });
    }

    /// Fills a rectangle, and takes away the text that would show through it.
    pub fn cover(&mut self, rect: Rect, colour: Colour) {
        let is_covered = |[x, y]: [f64; 2], size: f64| {
            let rect = rect.grown(size / 2.0);
            (rect.left..rect.right).contains(&x) && (rect.top..rect.bottom).contains(&y)
        };
        self.picture
            .marks
            .retain(|mark| !matches!(*mark, Mark::Text { at, size, .. } if is_covered(at, size)));
        self.picture.fill(rect, colour);
    }

    /// Whether cells are large enough for tiles and marks. From farther away they are a bitmap.
    pub fn is_near(&self, grid: Grid, layout: &Layout) -> bool {
        grid.cell >= self.px(if layout.spot_bits() > 0 { 16.0 } else { 10.0 })
    }

    /// The level of a bitmap that suits this zoom, and the size of its texels. A texel of level n is 2ⁿ spots wide.
    pub fn texel_level(&self, grid: Grid, layout: &Layout) -> (u32, f64) {
        // Dense screens get some of their detail, but not four times the work.
        let finest = f64::midpoint(1.0, self.view.density).max(1.0);
        let spot = grid.cell / f64::from(1 << layout.spot_bits());
        let level =
            (0..LAST_LEVEL).find(|level| spot * f64::from(1 << level) >= finest).unwrap_or(LAST_LEVEL);
        (level, spot * f64::from(1 << level))
    }
}

/// A gentle curve, which tells apart edges that would lie along one line.
pub fn arc([ax, ay]: [f64; 2], [bx, by]: [f64; 2]) -> [[f64; 2]; 3] {
    [[ax, ay], [ax.midpoint(bx) + (by - ay) * 0.3, ay.midpoint(by) - (bx - ax) * 0.3], [bx, by]]
}

/// The point of a curve that is `share` of the way along it.
pub fn along([from, via, to]: [[f64; 2]; 3], share: f64) -> [f64; 2] {
    let left = 1.0 - share;
    [0, 1].map(|axis| left * left * from[axis] + 2.0 * left * share * via[axis] + share * share * to[axis])
}

/// A circle of this radius about (0, 0).
pub fn ring(radius: f64) -> Vec<[f64; 2]> {
    let angles = (0..=32).map(|nth| f64::from(nth) * std::f64::consts::TAU / 32.0);
    angles.map(f64::sin_cos).map(|(y, x)| [x * radius, y * radius]).collect()
}

/// Starts and stops a motion gently.
pub fn ease(progress: f64) -> f64 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
