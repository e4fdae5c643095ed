//! One frame of the flight: the route lit as far as the spark has run, and dim from there on.

use super::course::Course;
use super::glow::Glow;
use super::point::Point;
use super::query::Query;
use super::{landmarks, line, map};
use crate::picture::{Colour, Mark, Painter, Palette, Rect, View};
use crate::prose::grouped_wide;

/// The spark moves as if it had already come this many steps, or it would never get going.
pub const HEAD_START: f64 = 5.0;
/// In CSS pixels from the top of the view.
pub const ODOMETER_HEIGHT: f64 = 44.0;
/// The palette's key colours, in the rainbow's order.
const HUES: [usize; 6] = [0, 5, 1, 3, 2, 4];
/// How many hues pass while the odds of a step grow by a factor of e.
const HUES_A_FOLD: f64 = 1.5;
/// How far behind the spark the route is still hot, as a logarithm of the odds.
const TAIL: f64 = 0.25;

/// How far along the route the flight has got.
#[derive(Clone, Copy, Debug)]
pub struct Spark {
    pub steps: u128,
    /// How much of the next step is done, and that step's ends.
    pub part: f64,
    pub between: [Point; 2],
}

impl Spark {
    pub fn pixel(&self, view: View) -> [f64; 2] {
        let [from, to] = self.between.map(|point| view.pixel(point.world()));
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * self.part)
    }
}

/// The logarithm of the steps behind over the steps ahead. Colouring by it shows every hue at every zoom.
fn log_odds(behind: u128, all: u128) -> f64 {
    ((behind as f64 + HEAD_START) / ((all - behind) as f64 + HEAD_START)).ln()
}

fn hue(palette: &Palette, log_odds: f64) -> Colour {
    let place = (log_odds * HUES_A_FOLD).rem_euclid(HUES.len() as f64);
    let [from, to] = [0, 1].map(|next| palette.keys[HUES[(place as usize + next) % HUES.len()]]);
    from.mix(to, place.fract())
}

/// It is night in either theme, since nothing glows against white.
pub fn paint(painter: &mut Painter, query: &Query, course: &Course, spark: Spark) {
    let (view, palette, all) = (painter.view, &Palette::DARK, course.steps());
    if painter.palette.background != palette.background {
        painter.picture.pixels.fill(palette.background);
    }
    let painter = &mut Painter { picture: painter.picture, view, palette };
    let (now, at) = (log_odds(spark.steps, all), spark.pixel(view));
    map::paint_backdrop(painter, query.garden, at, hue(palette, now));

    let (mut lit, mut ahead) = (Vec::new(), Vec::new());
    let (mut colour, mut recolour_at) = (palette.text, 0);
    line::trace(view, course, |rect, before| {
        if before >= spark.steps {
            return ahead.push(rect);
        }
        // A logarithm for every dot would cost more than drawing it.
        if before >= recolour_at {
            let then = log_odds(before, all);
            let heat = if spark.steps < all { 1.0 - (now - then) / TAIL } else { 0.0 };
            colour = hue(palette, then).mix(palette.text, heat);
            recolour_at = before + before.min(all - before) / 64;
        }
        lit.push((rect, colour));
    });
    if spark.steps < all {
        lit.push((Rect::between(view.pixel(spark.between[0].world()), at), palette.text));
    }

    let mut glow = Glow::new(painter);
    lit.iter().for_each(|&(rect, colour)| glow.add(rect, colour));
    glow.paint(painter.picture);
    let thinnest = if course.is_coiled() { 1.0 } else { 3.0 };
    let half = painter.px((view.camera.scale * 0.45).clamp(thinnest, 7.0)).max(1.0) / 2.0;
    let dim = palette.background.mix(palette.goal, 0.55);
    ahead.iter().for_each(|rect| painter.picture.fill(rect.grown((half / 2.5).max(0.5)), dim));
    lit.iter().for_each(|&(rect, colour)| painter.picture.fill(rect.grown(half), colour));

    // They make way for the whole route, which shows when the odds are even.
    landmarks::paint(painter, [query.p, query.q], now.abs() - 0.3);
    map::paint_signs(painter, query);
    if spark.steps < all {
        flare(painter, at, hue(palette, now));
    }
    odometer(painter, spark.steps, all);
}

/// The spark itself.
fn flare(painter: &mut Painter, at: [f64; 2], colour: Colour) {
    for nth in 0..12 {
        let radius = painter.px(34.0) * 0.86f64.powi(nth);
        let rect = Rect::around(at, 2.0 * radius, 2.0 * radius);
        painter.picture.fill_rounded(rect, radius, colour.faded(0.03 + 0.025 * f64::from(nth)));
    }
    let core = painter.px(9.0);
    painter.picture.fill_rounded(Rect::around(at, core, core), core, painter.palette.text);
}

/// The count of steps, in the picture so that a GIF has it. Each figure has a place of its own, so that none shakes.
fn odometer(painter: &mut Painter, steps: u128, all: u128) {
    let (figures, count) = (grouped_wide(all), grouped_wide(steps));
    let advance = |figure: char| if figure == ',' { 0.36 } else { 0.66 };
    let ems = |figures: &str| figures.chars().map(advance).sum::<f64>() + 2.6;
    // The last count decides the size, so that only the width changes on the way.
    let size = painter.px(((painter.view.size[0] - 44.0) / ems(&figures)).clamp(6.0, 18.0).floor());
    let ems = ems(&count);
    let (left, y, palette) =
        ((painter.picture.width as f64 - ems * size) / 2.0, painter.px(26.0), painter.palette);
    let plate =
        Rect::between([left, y - size / 2.0], [left + ems * size, y + size / 2.0]).grown(painter.px(9.0));
    let corners = [
        [plate.left, plate.top],
        [plate.right, plate.top],
        [plate.right, plate.bottom],
        [plate.left, plate.bottom],
    ];
    let marks = &mut painter.picture.marks;
    marks.push(Mark::Polygon { points: corners.into(), fill: palette.background.faded(0.85) });
    marks.push(Mark::Text { at: [left + size, y], size, colour: palette.muted, text: "step".into() });
    let mut x = left + 2.6 * size;
    for figure in count.chars() {
        let at = [x + advance(figure) * size / 2.0, y];
        marks.push(Mark::Text { at, size, colour: palette.text, text: figure.into() });
        x += advance(figure) * size;
    }
}
