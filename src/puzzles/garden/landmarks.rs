//! Rings of familiar sizes, which give the flight's height a meaning. They take a cell to be a metre wide.

use super::point::Point;
use crate::picture::{Mark, Painter, Rect};

/// Each ring's diameter in metres.
const LANDMARKS: [(f64, &str); 13] = [
    (105.0, "a football pitch"),
    (1609.0, "a mile"),
    (42_195.0, "a marathon"),
    (9.6e5, "Great Britain"),
    (1.274e7, "the Earth"),
    (1.4e8, "Jupiter"),
    (1.39e9, "the Sun"),
    (1.8e10, "a light-minute"),
    (2.99e11, "the Earth’s orbit"),
    (9.0e12, "Neptune’s orbit"),
    (1.81e14, "a light-week"),
    (9.46e15, "a light-year"),
    (9.46e17, "100 light-years"),
];
/// A ring shows while its diameter is between these shares of the view's shorter side.
const SHOWN: [f64; 2] = [0.1, 1.3];

/// Draws the ring that suits the zoom round each end, and names it in a corner, where the name keeps still.
pub fn paint(painter: &mut Painter, ends: [Point; 2], opacity: f64) {
    let (view, palette) = (painter.view, painter.palette);
    // A cell is 2 units wide.
    let share = |metres: f64| 2.0 * metres * view.camera.scale / view.size[0].min(view.size[1]);
    let Some(&(metres, name)) = LANDMARKS.iter().find(|it| (SHOWN[0]..SHOWN[1]).contains(&share(it.0)))
    else {
        return;
    };
    let opacity =
        (3.0 * (share(metres) / SHOWN[0]).min(SHOWN[1] / share(metres)).ln()).min(opacity).clamp(0.0, 1.0);
    let ring = |painter: &mut Painter, [x, y]: [f64; 2], radius: f64| {
        let angles = (0..=120).map(|nth| (f64::from(nth) * std::f64::consts::TAU / 120.0).sin_cos());
        if painter.picture.shows(Rect::between([x, y], [x, y]).grown(radius)) {
            painter.picture.marks.push(Mark::Line {
                points: angles.map(|(sin, cos)| [x + radius * cos, y + radius * sin]).collect(),
                stroke: painter.stroke(palette.text.faded(0.6 * opacity), 1.0),
            });
        }
    };
    ends.into_iter().for_each(|end| ring(painter, view.pixel(end.world()), metres * view.scale()));

    let (right, bottom) = (painter.picture.width as f64, painter.picture.height as f64);
    let from_corner = |across: f64, up: f64| [right - across * view.density, bottom - up * view.density];
    let plate = Rect::between(from_corner(190.0, 52.0), from_corner(10.0, 8.0));
    painter.picture.fill_rounded(plate, painter.px(6.0), palette.background.faded(0.9 * opacity));
    ring(painter, from_corner(170.0, 30.0), painter.px(11.0));
    for (text, up, size, colour) in
        [(name, 38.0, 14.0, palette.text), ("if a cell is a metre", 21.0, 11.0, palette.muted)]
    {
        let (at, size) = (from_corner(84.0, up), painter.px(size));
        painter.picture.marks.push(Mark::Text { at, size, colour: colour.faded(opacity), text: text.into() });
    }
}
