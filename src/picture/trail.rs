//! A route as a line, drawn at a cost that follows the view and not its length.

use super::camera::Bounds;
use super::painter::{Painter, arc};
use super::palette::Colour;
use super::raster::{Mark, Rect};
use crate::cell::Cell;

const FAN_OUT: usize = 8;
/// In CSS pixels. Strokes that together are smaller than one of these are drawn as one: the last, if there is time.
const GRAINS: [f64; 4] = [54.0, 18.0, 6.0, 2.0];
/// About as many as can be found and drawn in a quarter of a frame: as pixels, and as slanted lines or curves.
const MOST_PARTS: usize = 30_000;
const MOST_SLANTS: usize = 3000;

/// From one point to another, in halves of the world's units.
pub type Leg = [[i64; 2]; 2];

/// How a route's strokes are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TrailStyle {
    /// All are horizontal or vertical.
    Square,
    Slanted,
    Arcs,
}

/// Straight strokes under a tree of bounding boxes.
pub struct Trail {
    strokes: Vec<Leg>,
    /// From level 1 up. A box of level n holds [`FAN_OUT`]ⁿ strokes.
    boxes_by_level: Vec<Vec<Bounds>>,
    /// Where the piece leaves the ground, and where it comes down.
    leaps: Vec<Leg>,
    style: TrailStyle,
}

/// The strokes under one box of the tree, and where that box is in the picture.
#[derive(Clone, Copy)]
struct TrailPart {
    level: usize,
    index: usize,
    rect: Rect,
}

#[inline(always)]
fn bounds_of(&[[ax, ay], [bx, by]]: &Leg) -> Bounds {
    Bounds { low: [ax.min(bx), ay.min(by)], high: [ax.max(bx), ay.max(by)] }
}

impl Trail {
    pub fn new(strokes: Vec<Leg>, leaps: Vec<Leg>, style: TrailStyle) -> Self {
        let first = strokes.chunks(FAN_OUT).filter_map(|it| it.iter().map(bounds_of).reduce(Bounds::join));
        let mut boxes_by_level: Vec<Vec<Bounds>> = vec![first.collect()];
        while let Some(boxes) = boxes_by_level.last().filter(|boxes| boxes.len() > 1) {
            boxes_by_level.push(
                boxes.chunks(FAN_OUT).filter_map(|it| it.iter().copied().reduce(Bounds::join)).collect(),
            );
        }
        Self { strokes, boxes_by_level, leaps, style }
    }

    #[inline(always)]
    fn bounds(&self, level: usize, index: usize) -> Option<Bounds> {
        match level.checked_sub(1) {
            None => self.strokes.get(index).map(bounds_of),
            Some(nth) => self.boxes_by_level[nth].get(index).copied(),
        }
    }

    /// From where a part begins to where it ends.
    fn chord(&self, TrailPart { level, index, .. }: &TrailPart) -> Leg {
        let count = FAN_OUT.pow(*level as u32);
        [self.strokes[index * count][0], self.strokes[self.strokes.len().min((index + 1) * count) - 1][1]]
    }
}

impl Painter<'_> {
    /// Draws a trail on the copy of the board at `shift`.
    pub fn trail(&mut self, trail: &Trail, shift: Cell, colour: Colour, css_width: f64) {
        let (parts, is_coarse) = self.parts(trail, shift);
        let width = self.px(css_width).floor().max(1.0);
        let ends = |part: &TrailPart| {
            let [from, to] = trail.chord(part);
            [self.half_pixel(from, shift), self.half_pixel(to, shift)]
        };
        if is_coarse || (trail.style != TrailStyle::Square && parts.len() > MOST_SLANTS) {
            let chords: Vec<_> = parts.iter().map(ends).collect();
            chords.into_iter().for_each(|[from, to]| self.picture.hairline(from, to, colour));
        } else {
            let (slants, squares): (Vec<&TrailPart>, Vec<_>) =
                parts.iter().partition(|it| it.level == 0 && trail.style != TrailStyle::Square);
            let slants: Vec<_> = slants.into_iter().map(ends).collect();
            if trail.style == TrailStyle::Arcs {
                let curves = slants.into_iter().map(|[from, to]| arc(from, to)).collect();
                let stroke = self.stroke(colour, css_width.min(2.0));
                self.picture.marks.push(Mark::Curves { curves, stroke });
            } else {
                slants.into_iter().for_each(|[from, to]| self.picture.line(from, to, width, colour));
            }
            self.cased(&squares, width, colour);
        }
        let leap = |&[a, b]: &Leg| arc(self.half_pixel(a, shift), self.half_pixel(b, shift));
        let curves = trail.leaps.iter().map(leap).collect();
        self.picture.marks.push(Mark::Curves { curves, stroke: self.stroke(colour, 1.5).dashed() });
    }

    /// Fills the parts' boxes, with a thin casing that sets them off.
    fn cased(&mut self, parts: &[&TrailPart], width: f64, colour: Colour) {
        let (rects, longest) = (parts.iter().map(|it| it.rect), self.picture.width as f64);
        // Where the line is all over the picture, a casing would hide everything else.
        let length: f64 =
            rects.clone().map(|it| (it.right - it.left + it.bottom - it.top).min(longest)).sum();
        let is_crowded = length * (width + 2.0) > self.picture.pixels.len() as f64 / 8.0;
        if !is_crowded {
            let casing = width / 2.0 + self.px(1.0).floor();
            rects.clone().for_each(|rect| self.picture.fill(rect.grown(casing), self.palette.background));
        }
        let half = if is_crowded { 0.5 } else { width / 2.0 };
        rects.for_each(|rect| self.picture.fill(rect.grown(half), colour));
    }

    #[inline(always)]
    fn half_pixel(&self, [x, y]: [i64; 2], shift: Cell) -> [f64; 2] {
        let [left, top] = self.view.pixel([(x >> 1) + i64::from(shift.col), (y >> 1) + i64::from(shift.row)]);
        [left + (x & 1) as f64 * self.view.scale() / 2.0, top + (y & 1) as f64 * self.view.scale() / 2.0]
    }

    /// The parts in view at the finest grain that there is time for, and whether that falls short of the last.
    fn parts(&self, trail: &Trail, shift: Cell) -> (Vec<TrailPart>, bool) {
        let mut parts = Vec::new();
        self.gather(trail, shift, (trail.boxes_by_level.len(), 0), self.px(GRAINS[0]), &mut parts);
        for &grain in &GRAINS[1..] {
            let mut finer = Vec::new();
            for part in &parts {
                self.gather(trail, shift, (part.level, part.index), self.px(grain), &mut finer);
                if finer.len() > MOST_PARTS {
                    return (parts, true);
                }
            }
            parts = finer;
        }
        (parts, false)
    }

    fn gather(
        &self,
        trail: &Trail,
        shift: Cell,
        (level, index): (usize, usize),
        grain: f64,
        found: &mut Vec<TrailPart>,
    ) {
        let Some(Bounds { low, high }) = trail.bounds(level, index) else { return };
        // This runs for many strokes of a long route, and in wasm a float's `min` and `max` are calls.
        let ([left, top], [right, bottom]) = (self.half_pixel(low, shift), self.half_pixel(high, shift));
        let rect = Rect { left, top, right, bottom };
        if !self.picture.shows(rect.grown(4.0 * self.view.density)) {
            return;
        }
        if level == 0 || (right - left < grain && bottom - top < grain) {
            return found.push(TrailPart { level, index, rect });
        }
        for nth in 0..FAN_OUT {
            self.gather(trail, shift, (level - 1, index * FAN_OUT + nth), grain, found);
        }
    }
}
