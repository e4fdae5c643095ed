//! Pixels, the marks that go on top of them, and the few ways pixels are filled.

use super::palette::Colour;
use std::ops::Range;

/// In the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn between([ax, ay]: [f64; 2], [bx, by]: [f64; 2]) -> Self {
        Self { left: ax.min(bx), top: ay.min(by), right: ax.max(bx), bottom: ay.max(by) }
    }

    /// Of a whole size and on whole pixels, so that equal marks look equal.
    pub fn around([x, y]: [f64; 2], width: f64, height: f64) -> Self {
        let (width, height) = (snap(width).max(1.0), snap(height).max(1.0));
        let (left, top) = (snap(x - width / 2.0), snap(y - height / 2.0));
        Self { left, top, right: left + width, bottom: top + height }
    }

    #[inline(always)]
    pub fn grown(self, by: f64) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn centre(self) -> [f64; 2] {
        [self.left.midpoint(self.right), self.top.midpoint(self.bottom)]
    }
}

fn snap(position: f64) -> f64 {
    (position + 0.5).floor()
}

/// The pixels between two positions, within `0..limit`.
#[inline(always)]
pub(super) fn span(from: f64, to: f64, limit: usize) -> Range<usize> {
    let end = ((to + 0.5) as usize).min(limit);
    ((from + 0.5) as usize).min(end)..end
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub is_dashed: bool,
}

impl Stroke {
    pub fn dashed(self) -> Self {
        Self { is_dashed: true, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line {
        points: Vec<[f64; 2]>,
        stroke: Stroke,
    },
    /// Each is its start, its control point and its end.
    Curves {
        curves: Vec<[[f64; 2]; 3]>,
        stroke: Stroke,
    },
    Polygon {
        points: Vec<[f64; 2]>,
        fill: Colour,
    },
    /// Centred on `at`.
    Text {
        at: [f64; 2],
        size: f64,
        colour: Colour,
        text: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
    pub marks: Vec<Mark>,
}

impl Picture {
    pub fn reset(&mut self, width: usize, height: usize, background: Colour) {
        (self.width, self.height) = (width, height);
        self.pixels.resize(width * height, background);
        // Several times quicker than clearing it first, since this loop is vectorised and that of `resize` is not.
        self.pixels.fill(background);
        self.marks.clear();
    }

    #[inline(always)]
    pub fn shows(&self, rect: Rect) -> bool {
        rect.right > 0.0
            && rect.bottom > 0.0
            && rect.left < self.width as f64
            && rect.top < self.height as f64
    }

    #[inline]
    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let xs = span(rect.left, rect.right, self.width);
        for y in span(rect.top, rect.bottom, self.height) {
            let row = &mut self.pixels[y * self.width..][xs.clone()];
            match colour.alpha() {
                255 => row.fill(colour),
                share => row.iter_mut().for_each(|pixel| *pixel = pixel.blend(colour, share)),
            }
        }
    }

    /// A straight line at any slant. It costs only the rows that it crosses in the picture.
    pub fn line(&mut self, from: [f64; 2], to: [f64; 2], width: f64, colour: Colour) {
        let (whole, half) = (Rect::between(from, to), width / 2.0);
        if (whole.right - whole.left).min(whole.bottom - whole.top) < 0.01 {
            return self.fill(whole.grown(half), colour);
        }
        let slope = (to[0] - from[0]) / (to[1] - from[1]);
        for y in span(whole.top, whole.bottom, self.height).map(|y| y as f64) {
            let (x, reach) = (from[0] + (y + 0.5 - from[1]) * slope, half * slope.hypot(1.0));
            self.fill(Rect { left: x - reach, top: y, right: x + reach, bottom: y + 1.0 }, colour);
        }
    }

    /// A line one pixel wide, which costs far less than [`line`](Self::line) if it is short.
    pub fn hairline(&mut self, from: [f64; 2], to: [f64; 2], colour: Colour) {
        const LONGEST_STEPPED: usize = 200;
        let (across, down) = (to[0] - from[0], to[1] - from[1]);
        let steps = (across.abs() as usize).max(down.abs() as usize).saturating_add(1);
        if steps > LONGEST_STEPPED {
            return self.line(from, to, 1.0, colour);
        }
        let (mut x, mut y, across, down) = (from[0], from[1], across / steps as f64, down / steps as f64);
        for _ in 0..=steps {
            if x >= 0.0 && y >= 0.0 && (x as usize) < self.width && (y as usize) < self.height {
                self.pixels[y as usize * self.width + x as usize] = colour;
            }
            (x, y) = (x + across, y + down);
        }
    }

    /// Fills a rectangle whose corners are smoothly rounded.
    pub fn fill_rounded(&mut self, rect: Rect, radius: f64, colour: Colour) {
        let Rect { left, top, right, bottom } = rect;
        let (left, top, right, bottom) = (snap(left), snap(top), snap(right), snap(bottom));
        let radius = radius.min((right - left).min(bottom - top) / 2.0).floor();
        self.fill(Rect { left, top: top + radius, right, bottom: bottom - radius }, colour);
        for (y, rise) in (0..radius as usize).flat_map(|nth| {
            [top + nth as f64, bottom - 1.0 - nth as f64].map(|y| (y, radius - nth as f64 - 0.5))
        }) {
            if y < 0.0 || y >= self.height as f64 {
                continue;
            }
            let mut inset = 0.0;
            while inset < radius {
                let run = radius - inset - 0.5;
                let cover = radius + 0.5 - (run * run + rise * rise).sqrt();
                if cover >= 1.0 {
                    break;
                }
                for x in [left + inset, right - 1.0 - inset].into_iter().filter(|&x| cover > 0.0 && x >= 0.0)
                {
                    if (x as usize) < self.width {
                        let pixel = &mut self.pixels[y as usize * self.width + x as usize];
                        *pixel = pixel.blend(colour, (cover * f64::from(colour.alpha())) as u32);
                    }
                }
                inset += 1.0;
            }
            self.fill(Rect { left: left + inset, top: y, right: right - inset, bottom: y + 1.0 }, colour);
        }
    }

    /// Strokes a rounded rectangle. As pixels and not a mark, it can lie under the states and their numbers.
    pub fn outline(&mut self, rect: Rect, radius: f64, stroke: Stroke) {
        let width = snap(stroke.width).max(1.0);
        let outer = rect.grown(width / 2.0);
        let outer =
            Rect::between([snap(outer.left), snap(outer.top)], [snap(outer.right), snap(outer.bottom)]);
        let ([centre_x, centre_y], band) = (outer.centre(), radius.max(width) + width);
        let half = [outer.right - centre_x, outer.bottom - centre_y];
        let radius = (radius + width / 2.0).min(half[0]).min(half[1]);
        for y in span(outer.top, outer.bottom, self.height) {
            let down = (y as f64 + 0.5 - centre_y).abs();
            let side = if down > half[1] - band { half[0] } else { width.min(half[0]) };
            let left = span(outer.left, outer.left + side, self.width);
            let right = span(outer.right - side, outer.right, self.width);
            for x in left.clone().chain(right.start.max(left.end)..right.end) {
                let across = (x as f64 + 0.5 - centre_x).abs();
                let [a, b] = [across - half[0] + radius, down - half[1] + radius];
                let depth =
                    radius - (a.max(0.0) * a.max(0.0) + b.max(0.0) * b.max(0.0)).sqrt() - a.max(b).min(0.0);
                let is_gap = stroke.is_dashed
                    && ((if a > b { down } else { across } / (2.2 * width.max(1.5)) + 0.5) as u32) % 2 == 1;
                let cover = if is_gap { 0.0 } else { (depth + 0.5).min(width + 0.5 - depth).min(1.0) };
                let pixel = &mut self.pixels[y * self.width + x];
                *pixel = pixel.blend(stroke.colour, (cover * f64::from(stroke.colour.alpha() + 1)) as u32);
            }
        }
    }

    /// Diagonal stripes `width` pixels wide, which move with the rectangle.
    pub fn hatch(&mut self, rect: Rect, width: usize, colour: Colour) {
        let (xs, period) = (span(rect.left, rect.right, self.width), 6 * width);
        let phase = (-(rect.left + rect.top) as i64).rem_euclid(period as i64) as usize;
        for y in span(rect.top, rect.bottom, self.height) {
            let row = &mut self.pixels[y * self.width..][xs.clone()];
            for stripe in 0..width {
                let first = period - 1 - (xs.start + y + phase + stripe) % period;
                row.iter_mut().skip(first).step_by(period).for_each(|pixel| *pixel = colour);
            }
        }
    }

    /// Scales up a bitmap whose texel (0, 0) has its corner at `origin`. `colour_row` is asked for
    /// each row in view, and whatever it leaves clear shows what was there.
    pub fn bitmap(
        &mut self,
        origin: [f64; 2],
        texel: f64,
        [columns, rows]: [Range<i32>; 2],
        mut colour_row: impl FnMut(Range<i32>, i32, &mut [Colour]),
    ) {
        let edge = |axis: usize, index: i32| origin[axis] + f64::from(index) * texel;
        let index = |axis: usize, pixel: usize, range: &Range<i32>| {
            (((pixel as f64 + 0.5 - origin[axis]) / texel).floor() as i32).clamp(range.start, range.end - 1)
        };
        let xs = span(edge(0, columns.start), edge(0, columns.end), self.width);
        if xs.is_empty() {
            return;
        }
        let visible = index(0, xs.start, &columns)..index(0, xs.end - 1, &columns) + 1;
        let texel_by_x: Vec<u32> =
            xs.clone().map(|x| (index(0, x, &columns) - visible.start) as u32).collect();
        let (mut texels, mut line, mut held) =
            (vec![Colour::CLEAR; visible.len()], vec![Colour::CLEAR; xs.len()], None);
        for y in span(edge(1, rows.start), edge(1, rows.end), self.height) {
            let row = index(1, y, &rows);
            if held.replace(row) != Some(row) {
                texels.fill(Colour::CLEAR);
                colour_row(visible.clone(), row, &mut texels);
                line.iter_mut()
                    .zip(&texel_by_x)
                    .for_each(|(colour, &texel)| *colour = texels[texel as usize]);
            }
            for (pixel, &colour) in self.pixels[y * self.width..][xs.clone()].iter_mut().zip(&line) {
                *pixel = if colour == Colour::CLEAR { *pixel } else { colour };
            }
        }
    }
}
