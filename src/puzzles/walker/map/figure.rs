//! The walker from above: a round body on two feet, with eyes that look where it is going.

use crate::picture::{Figure, Grid, Painter, Trip, along, arc, ease};
use std::f64::consts::{PI, TAU};

/// In cells. It just covers a mark.
const BODY: f64 = 0.82;
/// How far it gets towards a wall, in cells.
const BUMP: f64 = 0.3;

pub fn paint(painter: &mut Painter, grid: Grid, figure: &Figure, is_jump: bool) {
    let [from, to] = figure.ends(grid);
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let ahead = if length > 0.0 { [0, 1].map(|axis| (to[axis] - from[axis]) / length) } else { [0.0, 1.0] };
    let (share, progress, colour) = match figure.trip {
        None => (0.0, 0.0, figure.colour),
        Some(Trip { is_allowed: true, progress, .. }) => {
            (if figure.is_solid && !is_jump { progress } else { ease(progress) }, progress, figure.colour)
        }
        Some(Trip { progress, .. }) => {
            let share = if is_jump { ease(progress / 0.6) } else { BUMP * (progress * PI).sin() };
            (share, progress, figure.colour.faded(1.0 - ease((progress - 0.55) / 0.45)))
        }
    };
    if colour.alpha() == 0 {
        return;
    }
    let via = if is_jump { arc(from, to)[1] } else { [0, 1].map(|axis| from[axis].midpoint(to[axis])) };
    let centre = along([from, via, to], share);
    let lift = (progress * PI).sin() * if is_jump { 0.2 } else { 0.06 };
    // A knight has eight moves in the air at once.
    let slimming = if is_jump && figure.trip.is_some() && !figure.is_solid { 0.65 } else { 1.0 };
    let unit = grid.cell * (0.4 + 0.6 * figure.size) * (1.0 + lift) * slimming;
    let at = |forward: f64, aside: f64| {
        [
            centre[0] + unit * (forward * ahead[0] - aside * ahead[1]),
            centre[1] + unit * (forward * ahead[1] + aside * ahead[0]),
        ]
    };
    let (opacity, shadow) = (colour.opacity(), painter.palette.shadow);
    // On a slide or in the air its feet are still.
    let stride = if length < 1.5 * grid.cell { 0.12 * (progress * TAU).sin() } else { 0.0 };
    for side in [-1.0, 1.0] {
        let foot = [0.0, 0.12].map(|toe| at(0.23 + side * stride + toe, side * 0.2));
        painter.capsule(
            foot,
            0.25 * unit,
            colour.mix(painter.palette.muted, 0.3).mix(shadow, 0.25).faded(opacity),
        );
    }
    painter.capsule([centre; 2], BODY * unit + painter.px(2.0), shadow.faded(0.35 * opacity * opacity));
    painter.capsule([centre; 2], BODY * unit, colour);
    // With a number to carry, its eyes move up out of the way.
    let has_label = figure.paint_label(painter, at(0.07, 0.0), 0.52 * unit);
    let (forward, width) = if has_label { (-0.21, 0.08) } else { (0.17, 0.12) };
    for side in [-1.0, 1.0].into_iter().filter(|_| unit >= 14.0) {
        painter.capsule([at(forward, side * 0.13); 2], width * unit, colour.ink().faded(opacity));
    }
}
