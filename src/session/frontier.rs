//! A search that is a speck beside its own route: the camera that keeps it in view, its film, and how far it has to go.

use super::pane::Pane;
use super::state::Session;
use crate::picture::{Bounds, Camera, LARGEST_FITTED_CELL};
use crate::prose::{duration, roughly};
use crate::puzzles::Solution;
use crate::search::{Cursor, Id, STATE_BUDGET};

/// How many states a film shows of a search that is too long to show whole.
const FILMED_STATES: usize = 60_000;
/// The camera looks only at states whose ids are powers of this, and at this many of the latest.
const SAMPLE_RATIO: f64 = 1.005;
const SAMPLES: i32 = 700;
/// The latest of them count only in part, so that the camera does not jump as each is found.
const FADING_SAMPLES: f64 = 60.0;

/// Frames all that has been found by now. It depends on the moment alone, so scrubbing and playing agree.
pub(super) fn camera(pane: &Pane, size: [f64; 2]) -> Camera {
    // Fine units, in which it can move by less than a cell.
    const FINE: f64 = 64.0;
    let (exploration, found) = (pane.exploration(), pane.playback().found());
    let latest = (found as f64).ln() / SAMPLE_RATIO.ln();
    let powers = (latest as i32 - SAMPLES).max(0)..=latest as i32;
    let ids: Vec<Id> = powers.clone().map(|power| (SAMPLE_RATIO.powi(power) as Id).min(found - 1)).collect();
    let reached = powers.zip(exploration.places(&ids)).map(|(power, place)| {
        let (cell, share) = (place.footprint.first, ((latest - f64::from(power)) / FADING_SAMPLES).min(1.0));
        Bounds::at([cell.col, cell.row].map(|index| (f64::from(index) * share * FINE) as i64))
    });
    let bounds = reached.fold(Bounds::at([0; 2]), Bounds::join);
    let bounds = bounds.grown(bounds.longer_side() / 5 + 4 * FINE as i64);
    let (fine, origin) =
        (Camera::fitting(bounds, size, LARGEST_FITTED_CELL / FINE), exploration.puzzle().origin());
    let side = origin.side as f64;
    Camera {
        anchor: origin.corner,
        fraction: fine.anchor.map(|it| (it as f64 / FINE + 0.5) * side),
        pin: [0.0; 2],
        scale: fine.scale * FINE / side,
    }
}

/// How far breadth-first search would have to go, if that is far.
pub(super) fn outlook(solution: &dyn Solution) -> Option<String> {
    let steps = solution.is_long().then(|| solution.steps())?;
    let depth = format!("Breadth-first search would have to go {} layers deep to reach Q", roughly(steps));
    let limit = format!("Here it stops at {} million states.", STATE_BUDGET / 1_000_000);
    Some(match duration(steps / 1_000_000_000) {
        Some(time) => format!("{depth}: {time} or more, even at a billion layers a second. {limit}"),
        None if solution.is_beyond_search() => format!("{depth}. {limit}"),
        None => format!("{depth}."),
    })
}

impl Session {
    pub(super) fn has_long_route(&self) -> bool {
        self.pane().and_then(|pane| pane.exploration().solution()).is_some_and(Solution::is_long)
    }

    /// Goes to a frame of a GIF, from 0 to 1. It returns false, and has to be asked again, until it has searched that far.
    pub fn seek_frame(&mut self, fraction: f64) -> bool {
        const SLICE: usize = 1 << 18;
        let (is_long, is_search) = (self.has_long_route(), self.is_endless() && self.tool.shows_search());
        let Some(playback) = self.panes.first_mut().filter(|_| is_search).map(Pane::playback_mut) else {
            self.seek(fraction);
            return true;
        };
        if is_long || self.viewport.aimed().is_none() {
            self.viewport.follow_frontier();
        }
        let (most, exploration) =
            (if is_long { FILMED_STATES } else { usize::MAX }, playback.exploration_mut());
        if !exploration.run().is_finished() && exploration.run().expanded() < most {
            crate::work::Work::resume(exploration, &(), SLICE);
            return false;
        }
        let found = exploration.run().found();
        let is_indexed = exploration.resume_index(found, SLICE).is_done();
        // The search spreads in two dimensions, so this moves its edge about evenly.
        let taken = playback.end().taken.min(most) as f64 * fraction.clamp(0.0, 1.0).powi(2);
        playback.seek(Cursor::after(taken.ceil() as usize));
        is_indexed
    }
}
