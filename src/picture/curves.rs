//! Turns curves into pixels, so that other things can be drawn over them.

use super::painter::along;
use super::raster::{Mark, Picture, Rect, Stroke, span};

/// In pixels. A curve is this many straight pieces at most, each about this long.
const MOST_PIECES: f64 = 200.0;
const PIECE: f64 = 6.0;

impl Picture {
    /// Does so for the curves among the marks from the `first` on.
    pub fn sink_curves(&mut self, first: usize) {
        for mark in self.marks.split_off(first) {
            match mark {
                Mark::Curves { curves, stroke } => curves.into_iter().for_each(|it| self.curve(it, stroke)),
                _ => self.marks.push(mark),
            }
        }
    }

    fn curve(&mut self, curve @ [from, _, to]: [[f64; 2]; 3], stroke: Stroke) {
        let pieces = ((to[0] - from[0]).hypot(to[1] - from[1]) / PIECE).ceil().clamp(2.0, MOST_PIECES);
        let point = |nth: usize| along(curve, nth as f64 / pieces);
        for nth in (0..pieces as usize).step_by(1 + usize::from(stroke.is_dashed)) {
            self.smooth_line(point(nth), point(nth + 1), stroke);
        }
    }

    /// Its ends are square, so that pieces of a faint curve do not darken where they meet.
    fn smooth_line(&mut self, from: [f64; 2], to: [f64; 2], Stroke { colour, width, .. }: Stroke) {
        let (whole, [across, down]) =
            (Rect::between(from, to).grown(width / 2.0 + 1.0), [to[0] - from[0], to[1] - from[1]]);
        let length = across.hypot(down);
        for y in span(whole.top, whole.bottom, self.height) {
            for x in span(whole.left, whole.right, self.width) {
                let [right, below] = [x as f64 + 0.5 - from[0], y as f64 + 0.5 - from[1]];
                let cover = width / 2.0 + 0.5 - (right * down - below * across).abs() / length;
                if cover > 0.0 && (0.0..length * length).contains(&(right * across + below * down)) {
                    let pixel = &mut self.pixels[y * self.width + x];
                    *pixel = pixel.blend(colour, (cover.min(1.0) * f64::from(colour.alpha())) as u32);
                }
            }
        }
    }
}
