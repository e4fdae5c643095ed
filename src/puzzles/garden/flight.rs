//! The flight along a route: when a spark that runs from P to Q is where, and where the camera is.
//!
//! A route may have 10²⁸ steps, so the spark's speed is in proportion to the steps between it and the
//! nearer end, and the camera frames those steps. That makes a steady zoom: up from the cells round
//! P, through the whole route when the spark is halfway, and down to the cells round Q.

use super::course::Course;
use super::query::Query;
use super::spark::{self, HEAD_START, ODOMETER_HEIGHT, Spark};
use crate::picture::{Bounds, Camera, Painter, View, ease};
use crate::puzzles::film::Film;
use std::sync::Arc;

/// CSS pixels to a unit: on the ground, and at most when the whole route shows.
const GROUND_SCALE: f64 = 24.0;
const LARGEST_TOP_SCALE: f64 = 16.0;
/// The seconds that going up or down takes: at least, and for each doubling of the route's size.
const LEAST_SECONDS: f64 = 2.5;
const SECONDS_A_DOUBLING: f64 = 0.36;

/// How fast the logarithm of the spark's odds grows each second: on the ground, and at the top.
const END_PACES: [f64; 2] = [0.6, 0.3];
const KEYS_A_SECOND: f64 = 5.0;
/// In seconds: how far the camera looks back and ahead to smooth its path, and how long it takes to settle at the top.
const SMOOTHING: f64 = 0.6;
const SETTLING: f64 = 2.5;

/// What the camera should show at one moment of going up. Going down is the same from Q, backwards.
struct Key {
    /// The box round the stretch to show, measured from the end: low and high, by axis.
    reach: [[f64; 2]; 2],
    /// Where the box's middle is from the end, as a share of its size.
    lean: [f64; 2],
}

pub struct Flight {
    query: Query,
    course: Arc<Course>,
    whole: Bounds,
    /// Going up takes this long, and so does going down.
    seconds: usize,
    keys_by_end: [Vec<Key>; 2],
}

/// The weighted mean of a value of the keys that are within about `spread` seconds of `time`.
fn smoothed(keys: &[Key], time: f64, spread: f64, value: impl Fn(&Key) -> f64) -> f64 {
    let (middle, reach) = (time * KEYS_A_SECOND, 2.5 * spread * KEYS_A_SECOND);
    let (mut sum, mut weights) = (0.0, 0.0);
    for nth in (middle - reach).ceil() as isize..=(middle + reach) as isize {
        let weight = ease(1.0 - (nth as f64 - middle).abs() / reach);
        sum += weight * value(&keys[nth.clamp(0, keys.len() as isize - 1) as usize]);
        weights += weight;
    }
    sum / weights
}

impl Flight {
    pub fn new(query: Query, course: Arc<Course>) -> Self {
        let whole = course.bounds(0..=course.steps());
        let doublings = (whole.longer_side() as f64 / 8.0).log2().max(0.0);
        let seconds = (LEAST_SECONDS + SECONDS_A_DOUBLING * doublings).ceil() as usize;
        let flight = Self { query, course, whole, seconds, keys_by_end: Default::default() };
        Self { keys_by_end: [0, 1].map(|end| flight.keys(end)), ..flight }
    }

    fn end(&self, end: usize) -> [i64; 2] {
        [self.query.p, self.query.q][end].world()
    }

    /// The nearer end, and the time from there.
    fn leg(&self, position: f64) -> (usize, f64) {
        let seconds = self.seconds as f64;
        if position <= seconds { (0, position) } else { (1, (2.0 * seconds - position).max(0.0)) }
    }

    /// How many steps the spark is from an end, this long from it.
    fn steps_from_end(&self, time: f64) -> f64 {
        let (steps, seconds) = (self.course.steps() as f64, self.seconds as f64);
        let rise = (steps / HEAD_START).ln_1p();
        // A cubic from 0 to 1 with these slopes at its ends, between which a long route is flown much faster.
        let ([first, last], share) = (END_PACES.map(|pace| (pace * seconds / rise).min(1.0)), time / seconds);
        let risen = ease(share) + share * (1.0 - share) * (first * (1.0 - share) - last * share);
        let odds = (rise * (risen - 1.0)).exp();
        ((steps + 2.0 * HEAD_START) * odds / (1.0 + odds) - HEAD_START).clamp(0.0, steps / 2.0)
    }

    fn keys(&self, end: usize) -> Vec<Key> {
        let (steps, from) = (self.course.steps(), self.end(end));
        let key = |nth: usize| {
            let time = nth as f64 / KEYS_A_SECOND;
            // A little more of the way ahead than of the way behind.
            let shown = ((2.3 * self.steps_from_end(time)) as u128).min(steps);
            let Bounds { low, high } = self.course.bounds([0..=shown, steps - shown..=steps][end].clone());
            let reach = [low, high].map(|corner| [0, 1].map(|axis| (corner[axis] - from[axis]) as f64));
            let size = Bounds { low, high }.longer_side().max(16) as f64;
            Key { reach, lean: [0, 1].map(|axis| reach[0][axis].midpoint(reach[1][axis]) / size) }
        };
        let keys: Vec<Key> = (0..=self.seconds * KEYS_A_SECOND as usize).map(key).collect();
        let steadied = |(nth, key): (usize, &Key)| {
            let time = nth as f64 / KEYS_A_SECOND;
            let lean = |axis: usize| smoothed(&keys, time, SMOOTHING, |key| key.lean[axis]);
            Key { reach: key.reach, lean: [0, 1].map(lean) }
        };
        keys.iter().enumerate().map(steadied).collect()
    }

    pub fn spark(&self, position: f64) -> Spark {
        let (end, time) = self.leg(position);
        let (gone, steps) = (if time > 0.0 { self.steps_from_end(time) } else { 0.0 }, self.course.steps());
        let (steps, part) = if end == 0 {
            (gone as u128, gone.fract())
        } else {
            (steps.saturating_sub(gone.ceil() as u128), gone.ceil() - gone)
        };
        Spark { steps, part, between: [0, 1].map(|next| self.course.point_after(steps + next)) }
    }
}

/// Its steps are seconds.
impl Film for Flight {
    fn length(&self) -> usize {
        2 * self.seconds
    }

    fn rate(&self) -> f64 {
        1.0
    }

    fn caption(&self, done: usize) -> String {
        let stage = match done {
            0 => "at P",
            _ if done < self.seconds => "rising from P",
            _ if done == self.seconds => "the whole route",
            _ if done < self.length() => "coming down to Q",
            _ => "at Q",
        };
        format!("second {done} of {} · {stage}", self.length())
    }

    fn paint(&self, painter: &mut Painter, position: f64) {
        spark::paint(painter, &self.query, &self.course, self.spark(position));
    }

    /// It is anchored on the nearer end, so that it is exact where it has to be.
    fn camera(&self, position: f64, size: [f64; 2]) -> Option<Camera> {
        let (end, time) = self.leg(position);
        let (keys, anchor, shorter) = (&self.keys_by_end[end], self.end(end), size[0].min(size[1]));
        let pin_of = |key: &Key, axis: usize| -0.55 * shorter * key.lean[axis];
        let zoom_of = |key: &Key| {
            let fits = |(side, axis): (usize, usize)| {
                let sign = [-1.0, 1.0][side];
                (0.41 * size[axis] - sign * pin_of(key, axis)) / key.reach[side][axis].abs()
            };
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(fits).into_iter().fold(GROUND_SCALE, f64::min).ln()
        };
        let zoom = smoothed(keys, time, SMOOTHING, zoom_of);
        let pin = [0, 1]
            .map(|axis| ease(time / 2.0) * smoothed(keys, time, SMOOTHING / 2.0, |key| pin_of(key, axis)));

        let whole = self.whole.grown((self.whole.longer_side() / 16).max(3));
        let top = Camera::fitting(whole, [size[0], size[1] - ODOMETER_HEIGHT], LARGEST_TOP_SCALE);
        let top = Camera { pin: [0.0, ODOMETER_HEIGHT / 2.0], ..top };
        let top_pixel = View { camera: top, size, density: 1.0 }.pixel(anchor);
        let settled = ease(1.0 - (self.seconds as f64 - time) / SETTLING);
        let blend = |own: f64, at_top: f64| own + (at_top - own) * settled;
        Some(Camera {
            anchor,
            fraction: [0.0; 2],
            pin: [0, 1].map(|axis| blend(pin[axis], top_pixel[axis] - size[axis] / 2.0)),
            scale: blend(zoom, top.scale.ln()).exp(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::{FARTHEST, Garden, Point, far, hub::Hub};
    use super::*;

    #[test]
    fn the_spark_goes_only_forwards_and_stays_in_view_of_a_camera_that_never_jumps() {
        let mut rng = fastrand::Rng::with_seed(16);
        for round in 0..80 {
            let (garden, size) = (
                [Garden::Contest, Garden::Dragon][round % 2],
                [[1200.0, 500.0], [360.0, 420.0]][round / 2 % 2],
            );
            let reach = if round < 40 { FARTHEST / 2 } else { 1 << rng.u32(..59) };
            let least = if garden == Garden::Contest { 0 } else { -reach };
            let [p, q] = [(); 2].map(|()| Point::new(2 * rng.i64(least..=reach), 2 * rng.i64(least..=reach)));
            let course = match garden {
                Garden::Contest => Course::along(&far::route(p, q)),
                Garden::Dragon => Course::new(p, Hub::between(p, q).stretches()),
            };
            let flight = Flight::new(Query { garden, p, q }, course.into());
            let frames = (0..=30 * flight.length()).map(|frame| {
                let position = frame as f64 / 30.0;
                (
                    flight.spark(position),
                    View { camera: flight.camera(position, size).unwrap(), size, density: 1.0 },
                )
            });
            for [(before, earlier), (spark, view)] in frames.collect::<Vec<_>>().array_windows() {
                let (at, was_at) = (spark.pixel(*view), spark.pixel(*earlier));
                assert!(
                    (0..2).all(|axis| (0.0..size[axis]).contains(&at[axis])),
                    "{p} to {q}: {at:?} at {}",
                    spark.steps
                );
                assert!((0..2).all(|axis| (at[axis] - was_at[axis]).abs() < 0.12 * size[axis]), "{p} to {q}");
                assert!((view.camera.scale / earlier.camera.scale).ln().abs() < 0.2, "{p} to {q}");
                assert!(before.steps <= spark.steps);
            }
        }
    }
}
