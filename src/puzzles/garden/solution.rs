//! A garden's route as an answer: its length, its words and its picture.

use super::point::Point;
use super::route::Route;
use crate::cell::Cell;
use crate::picture::{Bounds, Painter, Rect, Trail};
use crate::prose::counted;
use crate::puzzles::answer::Answer;
use crate::puzzles::solution::Solution;
use std::sync::OnceLock;

/// With more U-turns than this in view, their labels could not be read.
const MOST_LABELS: usize = 30;

pub struct Solved {
    route: Route,
    /// Made when a picture first needs them.
    trails: OnceLock<Trails>,
}

struct Trails {
    /// Through the cells' centres.
    loose: Trail,
    /// Pulled tight, but half a unit short of the wall so that both can be seen.
    tight: Trail,
    u_turns: Trail,
}

impl Solved {
    pub fn boxed(route: Route) -> Box<dyn Solution> {
        Box::new(Self { route, trails: OnceLock::new() })
    }

    fn trails(&self) -> &Trails {
        self.trails.get_or_init(|| {
            let (route, corners) = (&self.route, self.route.corners().iter());
            let tight = Trail::through(
                route.tight().zip(corners.clone()).map(|(tight, &loose)| tight.plus(loose, 1).world()),
            );
            let u_turns = (0..).zip(tight.strokes()).filter(|it| route.pull(it.0).is_some()).map(|it| *it.1);
            let loose = Trail::through(corners.map(|corner| corner.world().map(|it| 2 * it)));
            Trails { loose, u_turns: Trail::new(u_turns.collect(), Vec::new()), tight }
        })
    }
}

impl Solution for Solved {
    fn answer(&self) -> Answer {
        Answer::Distance(self.route.length())
    }

    fn steps(&self) -> u64 {
        self.route.steps()
    }

    fn explain(&self) -> String {
        format!(
            "2 × {} − 2 × {}.",
            counted(self.route.steps(), "step"),
            counted(self.route.u_turns(), "U-turn")
        )
    }

    fn corners(&self, is_tight: bool) -> Vec<[i64; 2]> {
        let pair = |point: Point| [point.x, point.y];
        if is_tight {
            self.route.tight().map(pair).collect()
        } else {
            self.route.corners().iter().copied().map(pair).collect()
        }
    }

    fn counts(&self) -> Vec<(&'static str, u64)> {
        vec![("steps", self.route.steps()), ("uTurns", self.route.u_turns())]
    }

    fn bounds(&self) -> Option<Bounds> {
        self.trails().loose.bounds()
    }

    fn paint(&self, painter: &mut Painter, cell: f64, width: f64) {
        let (Trails { loose, tight, u_turns }, palette, here) =
            (self.trails(), painter.palette, Cell::default());
        // From afar the three lines are one.
        if cell < 6.0 {
            return painter.trail(tight, here, palette.goal, 2.0);
        }
        painter.trail(loose, here, palette.text, 1.0);
        painter.trail(tight, here, palette.goal, width.max(2.0));
        let rects = painter.strokes_in_view(u_turns, here);
        if rects.len() > MOST_LABELS || painter.view.camera.scale < 11.0 {
            return painter.trail(u_turns, here, palette.mechanism, width.max(2.0));
        }
        for rect in rects {
            let plate = Rect::around(rect.centre(), painter.px(22.0), painter.px(15.0));
            painter.picture.fill_rounded(plate, painter.px(5.0), palette.mechanism);
            painter.label(rect.centre(), "−2".into(), palette.mechanism.ink());
        }
    }
}
