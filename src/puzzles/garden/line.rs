//! A garden's route as a line on the map.

use super::course::Course;
use super::point::Point;
use super::polyline::Polyline;
use crate::picture::{Colour, Painter, Rect, View};

/// With more U-turns than this in view, their labels could not be read.
const MOST_LABELS: usize = 30;
/// In CSS pixels: a part of the route that spans no more is drawn as a dot.
const GRAIN: f64 = 2.0;

/// Gives `visit` what shows of a route, as boxes with no thickness, each with the number of steps before it.
pub fn trace(view: View, course: &Course, mut visit: impl FnMut(Rect, u128)) {
    let grain = (GRAIN / view.camera.scale) as i64;
    course.trace(view.visible().grown(grain.saturating_mul(4).max(2)), grain, |stretch, before| {
        visit(Rect::between(view.pixel(stretch.from.world()), view.pixel(stretch.to.world())), before);
    });
}

/// Draws boxes as a line, with a thin casing that sets it off.
fn stroke(painter: &mut Painter, rects: &[Rect], colour: Colour, css_width: f64) {
    let half = painter.px(css_width).floor().max(1.0) / 2.0;
    for (reach, colour) in [(half + painter.px(1.0).floor(), painter.palette.background), (half, colour)] {
        rects.iter().for_each(|rect| painter.picture.fill(rect.grown(reach), colour));
    }
}

pub fn paint_from_afar(painter: &mut Painter, course: &Course) {
    let mut rects = Vec::new();
    trace(painter.view, course, |rect, _| rects.push(rect));
    // Drawn thicker from far off, the coils would close up.
    let width = if course.is_coiled() && painter.view.camera.scale < 2.0 { 1.0 } else { 2.0 };
    stroke(painter, &rects, painter.palette.goal, width);
}

/// Through the cells' centres, and pulled tight but half a unit short of the wall so that both can be seen.
pub fn paint_in_detail(painter: &mut Painter, routes: &[Polyline], width: f64) {
    let (view, palette) = (painter.view, painter.palette);
    let pixel = |point: Point| view.pixel(point.world());
    let halfway = |a: [f64; 2], b: [f64; 2]| [a[0].midpoint(b[0]), a[1].midpoint(b[1])];
    let (mut loose, mut tight, mut u_turns) = (Vec::new(), Vec::new(), Vec::new());
    for route in routes {
        let corners: Vec<[[f64; 2]; 2]> = (route.corners().iter().zip(route.tight()))
            .map(|(&corner, pulled)| [pixel(corner), halfway(pixel(corner), pixel(pulled))])
            .collect();
        for (stretch, [from, to]) in corners.array_windows().enumerate() {
            let rects = [0, 1].map(|line| Rect::between(from[line], to[line]));
            if painter.picture.shows(rects[0].grown(view.scale())) {
                loose.push(rects[0]);
                tight.push(rects[1]);
                u_turns.extend(route.pull(stretch).map(|_| rects[1]));
            }
        }
    }
    stroke(painter, &loose, palette.text, 1.0);
    stroke(painter, &tight, palette.goal, width);
    if u_turns.len() > MOST_LABELS || view.camera.scale < 11.0 {
        return stroke(painter, &u_turns, palette.mechanism, width);
    }
    for rect in u_turns {
        let plate = Rect::around(rect.centre(), painter.px(22.0), painter.px(15.0));
        painter.picture.fill_rounded(plate, painter.px(5.0), palette.mechanism);
        painter.label(rect.centre(), "−2".into(), palette.mechanism.ink());
    }
}
