//! A soft light round a line. It is gathered and blurred on a coarse grid, so it costs little however long the line is.

use crate::picture::{Colour, Painter, Picture, Rect};

/// The grid's spacing, in CSS pixels.
const SPACING: f64 = 7.0;
/// The opacity, in 256ths, where the line is all round.
const BRIGHTEST: f32 = 130.0;
/// A square of the grid whose corners have less light between them would hardly change.
const FAINTEST: f32 = 0.06;

#[derive(Clone, Copy, Default)]
struct Light {
    colour: Colour,
    strength: f32,
}

impl Light {
    /// `share` of the way to `other`. The stronger light has more say in the colour.
    #[inline(always)]
    fn mix(self, other: Self, share: f32) -> Self {
        let strength = self.strength + (other.strength - self.strength) * share;
        if strength <= 0.0 {
            return Self::default();
        }
        let say = (other.strength * share / strength * 256.0) as u32;
        Self { colour: self.colour.blend(other.colour, say.min(256)), strength }
    }
}

pub struct Glow {
    /// In pixels.
    spacing: usize,
    cols: usize,
    lights: Vec<Light>,
}

impl Glow {
    pub fn new(painter: &Painter) -> Self {
        let spacing = (painter.px(SPACING) as usize).max(1);
        let [cols, rows] = [painter.picture.width, painter.picture.height].map(|side| side / spacing + 2);
        Self { spacing, cols, lights: vec![Light::default(); cols * rows] }
    }

    #[inline(always)]
    pub fn add(&mut self, rect: Rect, colour: Colour) {
        let span = |from: f64, to: f64, limit: usize| {
            let index = |pixel: f64| (pixel / self.spacing as f64) as usize;
            index(from + self.spacing as f64 / 2.0)..index(to + 1.5 * self.spacing as f64).min(limit)
        };
        let cols = span(rect.left, rect.right, self.cols);
        for row in span(rect.top, rect.bottom, self.lights.len() / self.cols) {
            cols.clone().for_each(|col| self.lights[row * self.cols + col] = Light { colour, strength: 1.0 });
        }
    }

    /// Averages each light with its neighbours along one axis: to the right if `stride` is 1.
    fn blur(&mut self, stride: usize) {
        let before = self.lights.clone();
        for (nth, light) in self.lights.iter_mut().enumerate() {
            let is_cut = |col: usize| stride == 1 && nth % self.cols == col;
            let earlier = nth.checked_sub(stride).filter(|_| !is_cut(0)).map_or(*light, |it| before[it]);
            let later = before.get(nth + stride).filter(|_| !is_cut(self.cols - 1)).map_or(*light, |it| *it);
            *light = light.mix(earlier.mix(later, 0.5), 2.0 / 3.0);
        }
    }

    pub fn paint(mut self, picture: &mut Picture) {
        [1, self.cols, 1, self.cols].into_iter().for_each(|stride| self.blur(stride));
        let Self { spacing, cols, lights } = self;
        for (row, band) in picture.pixels.chunks_mut(picture.width * spacing).enumerate() {
            for col in 0..picture.width.div_ceil(spacing) {
                let (above, below) = (&lights[row * cols + col..], &lights[(row + 1) * cols + col..]);
                if above[0].strength + above[1].strength + below[0].strength + below[1].strength < FAINTEST {
                    continue;
                }
                let (upper, lower) = (above[0].mix(above[1], 0.5), below[0].mix(below[1], 0.5));
                let colours = (upper.mix(lower, 0.25).colour, upper.mix(lower, 0.75).colour);
                let xs = col * spacing..((col + 1) * spacing).min(picture.width);
                for (down, pixels) in band.chunks_mut(picture.width).enumerate() {
                    let share = down as f32 / spacing as f32;
                    let colour = if share < 0.5 { colours.0 } else { colours.1 };
                    let (left, right) =
                        (opacity(above[0], below[0], share), opacity(above[1], below[1], share));
                    let (mut opacity, slope) = (left, (right - left) / spacing as i32);
                    for pixel in &mut pixels[xs.clone()] {
                        *pixel = pixel.blend(colour, opacity as u32 >> 8);
                        opacity += slope;
                    }
                }
            }
        }
    }
}

/// In 65,536ths, `share` of the way from one light to another.
#[inline(always)]
fn opacity(from: Light, to: Light, share: f32) -> i32 {
    ((from.strength + (to.strength - from.strength) * share) * BRIGHTEST * 256.0) as i32
}
