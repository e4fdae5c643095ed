//! How far a search had spread at each moment, for a camera to follow.

use crate::picture::{Bounds, Camera, LARGEST_FITTED_CELL, Origin};
use crate::puzzles::Exploration;
use crate::search::Id;
use crate::work::{Progress, Work};

/// Each stage of the search has found this many times the states of the one before.
const GROWTH: f64 = 1.02;
/// The camera takes the mean of this many stages to come, so that it moves smoothly and is never late.
const STAGES_AHEAD: usize = 10;
/// Its cells are split into this many parts, so that it can move by less than one.
const FINE: f64 = 64.0;

#[derive(Default)]
pub struct Extent {
    /// The box round the cells found by the end of each stage. The last may be unfinished.
    boxes: Vec<Bounds>,
    seen: usize,
}

/// The stage, which need not be whole, at which this many states have been found.
fn stage(found: usize) -> f64 {
    (found as f64).ln() / GROWTH.ln()
}

impl Work<Exploration> for Extent {
    fn resume(&mut self, exploration: &Exploration, budget: usize) -> Progress {
        let found = exploration.run().found();
        let ids: Vec<Id> = (self.seen..found.min(self.seen + (budget / 4).clamp(1, 1 << 16))).collect();
        let mut next_stage_at = 0;
        for place in exploration.places(&ids) {
            let cell = place.footprint.first;
            let here = Bounds::at([cell.col.into(), cell.row.into()]);
            self.seen += 1;
            let so_far = self.boxes.last().copied().unwrap_or(here);
            if self.seen >= next_stage_at {
                self.boxes.resize(stage(self.seen) as usize + 1, so_far);
                next_stage_at = GROWTH.powi(self.boxes.len() as i32) as usize;
            }
            self.boxes.last_mut().into_iter().for_each(|last| *last = so_far.join(here));
        }
        if self.seen < found { Progress::At(self.seen as f64 / found as f64) } else { Progress::Done }
    }
}

impl Extent {
    /// Frames the first `found` states. It depends on the moment alone, so scrubbing and playing agree.
    pub fn camera(&self, found: usize, origin: Origin, size: [f64; 2]) -> Camera {
        let (now, mut sums) = (stage(found), [[0.0; 2]; 2]);
        for ahead in 0..=STAGES_AHEAD {
            let known = self.boxes.get(now as usize + ahead).or(self.boxes.last());
            let Bounds { low, high } = known.copied().unwrap_or(Bounds::at([0; 2]));
            let weight = match ahead {
                0 => 1.0 - now.fract(),
                STAGES_AHEAD => now.fract(),
                _ => 1.0,
            };
            for (sum, index) in sums.as_flattened_mut().iter_mut().zip(low.into_iter().chain(high)) {
                *sum += index as f64 * weight;
            }
        }
        let [low, high] = sums.map(|corner| corner.map(|sum| (sum * FINE / STAGES_AHEAD as f64) as i64));
        let bounds = Bounds { low, high }.grown(Bounds { low, high }.longer_side() / 20 + 4 * FINE as i64);
        let (fine, side) = (Camera::fitting(bounds, size, LARGEST_FITTED_CELL / FINE), origin.side as f64);
        Camera {
            anchor: origin.corner,
            fraction: fine.anchor.map(|it| (it as f64 / FINE + 0.5) * side),
            pin: [0.0; 2],
            scale: fine.scale * FINE / side,
        }
    }
}
