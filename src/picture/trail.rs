//! A route as a line, drawn at a cost that follows the view and not its length.

use super::camera::Bounds;
use super::painter::{Painter, arc};
use super::palette::Colour;
use super::raster::{Mark, Rect};
use crate::cell::Cell;

const FAN_OUT: usize = 8;

/// Straight strokes, in halves of the world's units, under a tree of bounding boxes.
pub struct Trail {
    /// Level 0 is the strokes themselves.
    boxes_by_level: Vec<Vec<Bounds>>,
    /// Where the piece leaves the ground, and where it comes down.
    leaps: Vec<[[i64; 2]; 2]>,
    /// The corner of its box at which each stroke begins. Empty if all are horizontal or vertical.
    starts: Vec<[i64; 2]>,
    are_jumps: bool,
}

impl Trail {
    pub fn new(strokes: Vec<Bounds>, leaps: Vec<[[i64; 2]; 2]>) -> Self {
        let mut boxes_by_level = vec![strokes];
        while let Some(boxes) = boxes_by_level.last().filter(|boxes| boxes.len() > 1) {
            boxes_by_level.push(
                boxes.chunks(FAN_OUT).filter_map(|it| it.iter().copied().reduce(Bounds::join)).collect(),
            );
        }
        Self { boxes_by_level, leaps, starts: Vec::new(), are_jumps: false }
    }

    /// Lets each stroke cross its box from one corner, in a line or in a jump.
    pub fn slanted(self, starts: Vec<[i64; 2]>, are_jumps: bool) -> Self {
        Self { starts, are_jumps, ..self }
    }

    pub fn strokes(&self) -> &[Bounds] {
        &self.boxes_by_level[0]
    }
}

impl Painter<'_> {
    /// Draws a trail on the copy of the board at `shift`, with a thin casing that sets it off.
    pub fn trail(&mut self, trail: &Trail, shift: Cell, colour: Colour, css_width: f64) {
        let width = self.px(css_width).floor().max(1.0);
        let (mut rects, mut slants) = (Vec::new(), Vec::new());
        self.gather(trail, shift, (trail.boxes_by_level.len() - 1, 0), &mut |rect, stroke| match stroke
            .and_then(|nth| Some((*trail.starts.get(nth)?, trail.strokes()[nth])))
        {
            Some((start, Bounds { low, high })) => {
                let end = [0, 1].map(|axis| low[axis] + high[axis] - start[axis]);
                slants.push([start, end].map(|point| self.half_pixel(point, shift)));
            }
            None => rects.push(rect),
        });
        if trail.are_jumps {
            let curves = slants.drain(..).map(|[from, to]| arc(from, to)).collect();
            self.picture.marks.push(Mark::Curves { curves, stroke: self.stroke(colour, css_width.min(2.0)) });
        }
        slants.iter().for_each(|&[from, to]| self.picture.line(from, to, width, colour));
        // Where the line is all over the picture, a casing would hide everything else.
        let length: f64 = rects
            .iter()
            .map(|it| (it.right - it.left + it.bottom - it.top).min(self.picture.width as f64))
            .sum();
        let is_crowded = length * (width + 2.0) > self.picture.pixels.len() as f64 / 8.0;
        if !is_crowded {
            let casing = width / 2.0 + self.px(1.0).floor();
            rects.iter().for_each(|rect| self.picture.fill(rect.grown(casing), self.palette.background));
        }
        rects.iter().for_each(|rect| {
            self.picture.fill(rect.grown(if is_crowded { 0.5 } else { width / 2.0 }), colour);
        });
        let curves = trail
            .leaps
            .iter()
            .map(|&[a, b]| arc(self.half_pixel(a, shift), self.half_pixel(b, shift)))
            .collect();
        self.picture.marks.push(Mark::Curves { curves, stroke: self.stroke(colour, 1.5).dashed() });
    }

    #[inline(always)]
    fn half_pixel(&self, [x, y]: [i64; 2], shift: Cell) -> [f64; 2] {
        let [left, top] = self.view.pixel([(x >> 1) + i64::from(shift.col), (y >> 1) + i64::from(shift.row)]);
        [left + (x & 1) as f64 * self.view.scale() / 2.0, top + (y & 1) as f64 * self.view.scale() / 2.0]
    }

    /// Tells `found` of each box to draw, with its stroke if it holds only one. Strokes within two pixels come as one.
    fn gather(
        &self,
        trail: &Trail,
        shift: Cell,
        (level, index): (usize, usize),
        found: &mut dyn FnMut(Rect, Option<usize>),
    ) {
        let Some(bounds) = trail.boxes_by_level[level].get(index) else { return };
        // This runs for each stroke of a long route, and in wasm a float's `min` and `max` are calls.
        let ([left, top], [right, bottom]) =
            (self.half_pixel(bounds.low, shift), self.half_pixel(bounds.high, shift));
        let (rect, least) = (Rect { left, top, right, bottom }, 2.0 * self.view.density);
        if !self.picture.shows(rect.grown(2.0 * least)) {
            return;
        }
        if level == 0 || (right - left < least && bottom - top < least) {
            found(rect, (level == 0).then_some(index));
        } else {
            (0..FAN_OUT).for_each(|nth| self.gather(trail, shift, (level - 1, index * FAN_OUT + nth), found));
        }
    }
}
