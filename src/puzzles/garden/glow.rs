//! A soft light round a line. It is gathered and blurred on a coarse grid, so it costs little however long the line is.

use crate::picture::{Colour, Painter, Picture, Rect};

/// The grid's spacing, in CSS pixels.
const SPACING: f64 = 7.0;
/// The opacity, in 256ths, where the line is all round.
const BRIGHTEST: f32 = 130.0;

#[derive(Clone, Copy, Default)]
struct Light {
    colour: Colour,
    strength: f32,
}

impl Light {
    /// `share` of the way to `other`. The stronger light has more say in the colour.
    #[inline]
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
        for (y, pixels) in picture.pixels.chunks_mut(picture.width).enumerate() {
            let (above, down) = (&lights[y / spacing * cols..], (y % spacing) as f32 / spacing as f32);
            let light = |col: usize| above[col].mix(above[col + cols], down);
            let mut right = light(0);
            for (col, pixels) in pixels.chunks_mut(spacing).enumerate() {
                let left = std::mem::replace(&mut right, light(col + 1));
                if left.strength + right.strength > 0.0 {
                    let colour = left.mix(right, 0.5).colour;
                    let [first, last] = [left, right].map(|it| (it.strength * BRIGHTEST * 256.0) as i32);
                    let slope = (last - first) / spacing as i32;
                    for (nth, pixel) in (0..).zip(pixels) {
                        *pixel = pixel.blend(colour, (first + slope * nth) as u32 >> 8);
                    }
                }
            }
        }
    }
}
