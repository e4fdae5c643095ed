//! Rings of familiar sizes, which give the flight's height a meaning. They take a cell to be a metre wide.

use super::point::Point;
use crate::picture::{Mark, Painter};

/// Each ring's diameter in metres.
const LANDMARKS: [(f64, &str); 13] = [
    (105.0, "a football pitch"),
    (1609.0, "a mile"),
    (42_195.0, "a marathon"),
    (9.6e5, "Great Britain"),
    (1.274e7, "the Earth"),
    (1.39e9, "the Sun"),
    (1.8e10, "a light-minute"),
    (2.99e11, "the Earth’s orbit"),
    (9.0e12, "Neptune’s orbit"),
    (1.81e14, "a light-week"),
    (9.46e15, "a light-year"),
    (8.0e16, "the nearest star"),
    (9.46e17, "a hundred light-years"),
];
/// In CSS pixels: a ring fades in between these radii.
const FADE: [f64; 2] = [24.0, 70.0];

pub fn paint(painter: &mut Painter, about: Point) {
    let ([x, y], view, palette) = (painter.view.pixel(about.world()), painter.view, painter.palette);
    for (diameter, name) in LANDMARKS {
        // A cell is 2 units wide, so this many units are the radius.
        let (radius, css_radius) = (diameter * view.scale(), diameter * view.camera.scale);
        if css_radius < FADE[0] || css_radius > view.size[0].hypot(view.size[1]) {
            continue;
        }
        let opacity = (css_radius - FADE[0]) / (FADE[1] - FADE[0]);
        let angles = (0..=120).map(|nth| (f64::from(nth) * std::f64::consts::TAU / 120.0).sin_cos());
        painter.picture.marks.push(Mark::Line {
            points: angles.map(|(sin, cos)| [x + radius * cos, y + radius * sin]).collect(),
            stroke: painter.stroke(palette.text.faded(0.55 * opacity.min(1.0)), 1.0),
        });
        // On the side that faces the middle of the view, where it stays in sight longest.
        let side = if y > painter.picture.height as f64 * 0.6 { -1.0 } else { 1.0 };
        let middle = y + side * (radius + painter.px(22.0));
        for (text, down, size, strength) in
            [(name, -7.0, 15.0, 1.0), ("if a cell is a metre", 9.0, 11.0, 0.7)]
        {
            painter.picture.marks.push(Mark::Text {
                at: [x, middle + painter.px(down)],
                size: painter.px(size),
                colour: palette.text.faded(strength * opacity.min(1.0)),
                text: text.into(),
            });
        }
    }
}
