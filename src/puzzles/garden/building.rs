//! A garden's wall while it is being made: the robot laying it, or the dragon unfolding.

use super::dragon::fold_turns;
use super::map::axes;
use super::point::Point;
use super::robot::Robot;
use super::wall::Garden;
use crate::picture::{Bounds, Camera, Colour, Mark, Painter, ease};
use crate::prose::counted;
use crate::puzzles::film::Film;
use crate::puzzles::profile::Tape;
use std::f64::consts::FRAC_PI_2;

/// Enough to fill a square of 32 by 32 posts.
const ROBOT_STEPS: usize = 1023;
const FOLDS: usize = 10;
/// The folds, and then the three quarter turns.
const DRAGON_STEPS: usize = FOLDS + 3;

/// The letters of the tape that are shown at once.
const TAPE_SHOWN: usize = 32;

pub struct Building(pub Garden);

impl Film for Building {
    fn length(&self) -> usize {
        if self.0 == Garden::Contest { ROBOT_STEPS } else { DRAGON_STEPS }
    }

    fn rate(&self) -> f64 {
        if self.0 == Garden::Contest { 12.0 } else { 1.0 }
    }

    fn caption(&self, done: usize) -> String {
        match self.0 {
            Garden::Contest => format!("step {done} of the first {ROBOT_STEPS}"),
            Garden::Dragon if done <= FOLDS => {
                format!("fold {done} of {FOLDS} · {}", counted(1 << done, "post"))
            }
            Garden::Dragon => format!("quarter turn {} of 3", done - FOLDS),
        }
    }

    fn paint(&self, painter: &mut Painter, position: f64) {
        paint_wall(painter, &Wall::after(self.0, position));
    }

    fn camera(&self, position: f64, size: [f64; 2]) -> Option<Camera> {
        let fine = Camera::fitting(Wall::after(self.0, position).fine_bounds(), size, f64::MAX);
        let fraction = [0, 1].map(|axis| (fine.anchor[axis] as f64 + fine.fraction[axis]) / 16.0);
        Some(Camera { anchor: [0; 2], fraction, scale: fine.scale * 16.0, ..fine })
    }

    fn tape(&self, done: usize) -> Option<Tape> {
        let mut robot = (self.0 == Garden::Contest).then(Robot::default)?;
        (0..done).for_each(|_| robot.step());
        let first = robot.head / TAPE_SHOWN * TAPE_SHOWN;
        let letters = robot.tape[first..].iter().take(TAPE_SHOWN).map(|&letter| char::from(letter)).collect();
        let mode = if robot.in_mode_a { 'A' } else { 'B' };
        Some(Tape { letters, first, head: robot.head, length: robot.tape.len(), mode })
    }
}

/// The wall after some number of steps, which need not be whole. Points have y to the north.
struct Wall {
    /// Each line with its wall's number, or `None` for the part that is moving.
    lines: Vec<(Vec<[f64; 2]>, Option<usize>)>,
    /// The robot's place and the way it faces.
    robot: Option<[[f64; 2]; 2]>,
}

fn floats(point: Point) -> [f64; 2] {
    [point.x as f64, point.y as f64]
}

fn turned(points: &[[f64; 2]], [x, y]: [f64; 2], quarters: f64) -> Vec<[f64; 2]> {
    let (sin, cos) = (quarters * FRAC_PI_2).sin_cos();
    points
        .iter()
        .map(|[a, b]| [x + (a - x) * cos - (b - y) * sin, y + (a - x) * sin + (b - y) * cos])
        .collect()
}

impl Wall {
    pub fn after(garden: Garden, steps: f64) -> Self {
        if garden == Garden::Contest { Self::laid(steps) } else { Self::unfolded(steps) }
    }

    fn laid(steps: f64) -> Self {
        let mut robot = Robot::default();
        let mut points = vec![floats(robot.at)];
        for _ in 0..steps as usize {
            robot.step();
            points.push(floats(robot.at));
        }
        let (at, facing) = (floats(robot.at), floats(robot.facing));
        let at = [0, 1].map(|axis| at[axis] + 2.0 * steps.fract() * facing[axis]);
        points.push(at);
        Self { lines: vec![(points, Some(0))], robot: Some([at, facing]) }
    }

    fn unfolded(steps: f64) -> Self {
        let (whole, part) = (steps as usize, ease(steps.fract()));
        let (mut end, mut way, mut posts) = (Point::default(), Point::new(1, 1), Vec::new());
        for is_left in fold_turns().take(1 << whole.min(FOLDS)) {
            posts.push(floats(end.plus(way, 1)));
            end = end.plus(way, 2);
            way = Point::default().plus(way.turned_left(), if is_left { 1 } else { -1 });
        }
        let copies = whole.saturating_sub(FOLDS);
        let mut lines: Vec<_> =
            (0..=copies).map(|wall| (turned(&posts, [0.0; 2], wall as f64), Some(wall))).collect();
        if part > 0.0 && whole < FOLDS {
            let mut copy = turned(&posts, floats(end), -part);
            copy.extend(posts.last());
            lines.push((copy, None));
        } else if part > 0.0 {
            lines.push((turned(&posts, [0.0; 2], copies as f64 + part), None));
        }
        Self { lines, robot: None }
    }

    /// In sixteenths of a unit, so that a camera that follows it moves smoothly.
    pub fn fine_bounds(&self) -> Bounds {
        let points = self.lines.iter().flat_map(|(points, _)| points);
        let least = Bounds { low: [0, -128], high: [128, 0] };
        points
            .map(|[x, y]| Bounds::at([(x * 16.0) as i64, (-y * 16.0) as i64]))
            .fold(least, Bounds::join)
            .grown(24)
    }
}

fn paint_wall(painter: &mut Painter, wall: &Wall) {
    axes(painter);
    let ([left, top], scale, palette) = (painter.view.pixel([0, 0]), painter.view.scale(), painter.palette);
    let pixel = |&[x, y]: &[f64; 2]| [left + x * scale, top - y * scale];
    let colours: [Colour; 4] =
        [palette.distance(2.0, 3.0), palette.mechanism, palette.goal, palette.distance(1.0, 6.0)];
    for (points, number) in &wall.lines {
        let stroke = painter.stroke(
            number.map_or(palette.queue, |wall| colours[wall]),
            (painter.view.camera.scale * 0.4).clamp(1.0, 5.0),
        );
        let end = points.first().map(pixel).filter(|_| points.len() == 1);
        painter.picture.marks.push(Mark::Line {
            points: points.iter().map(pixel).chain(end.map(|[x, y]| [x + 0.1, y])).collect(),
            stroke,
        });
    }
    if let Some([at, [east, north]]) = wall.robot {
        let ([x, y], size) = (pixel(&at), (scale * 0.6).clamp(painter.px(8.0), painter.px(20.0)));
        let corners = [[1.1, 0.0], [-0.7, 0.8], [-0.3, 0.0], [-0.7, -0.8]];
        let points = corners.map(|[ahead, left]| {
            [x + size * (ahead * east - left * north), y - size * (ahead * north + left * east)]
        });
        painter.picture.marks.push(Mark::Polygon { points: points.into(), fill: palette.queue });
    }
}
