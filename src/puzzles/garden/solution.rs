//! A garden's route as an answer: its length, its words and its picture.

use super::course::Course;
use super::flight::Flight;
use super::hub::Hub;
use super::query::Query;
use super::tally::Tally;
use super::wall::Garden;
use super::{far, line};
use crate::picture::{Bounds, Painter};
use crate::prose::counted_wide;
use crate::puzzles::answer::Answer;
use crate::puzzles::film::Film;
use crate::puzzles::solution::Solution;
use std::sync::{Arc, OnceLock};

/// In CSS pixels. With smaller cells the loose route, the tight one and its U-turns are one line.
const SMALLEST_DETAILED_CELL: f64 = 6.0;
/// Whether a stretch is a U-turn depends on the turns at its ends. No stretch in the dragon garden is this long.
const TURNS_MARGIN: i64 = 16;

pub struct Solved {
    query: Query,
    tally: Tally,
    /// An answer alone needs neither.
    course: OnceLock<Arc<Course>>,
    bounds: OnceLock<Bounds>,
}

impl Solved {
    pub fn new(query: Query) -> Self {
        let tally = match query.garden {
            Garden::Contest => far::route(query.p, query.q).tally(),
            Garden::Dragon => Hub::between(query.p, query.q).tally(),
        };
        Self { query, tally, course: OnceLock::new(), bounds: OnceLock::new() }
    }

    fn course(&self) -> &Arc<Course> {
        let Query { garden, p, q } = self.query;
        self.course.get_or_init(|| {
            Arc::new(match garden {
                Garden::Contest => Course::along(&far::route(p, q)),
                Garden::Dragon => Course::new(p, Hub::between(p, q).stretches()),
            })
        })
    }
}

impl Solution for Solved {
    fn answer(&self) -> Answer {
        Answer::Distance(self.tally.length())
    }

    fn steps(&self) -> u128 {
        self.tally.steps
    }

    fn u_turns(&self) -> u128 {
        self.tally.u_turns
    }

    fn explain(&self) -> String {
        format!(
            "2 × {} − 2 × {}.",
            counted_wide(self.tally.steps, "step"),
            counted_wide(self.tally.u_turns, "U-turn")
        )
    }

    fn point_after(&self, steps: u128) -> Option<[i64; 2]> {
        (steps <= self.tally.steps).then(|| self.course().point_after(steps)).map(|it| [it.x, it.y])
    }

    fn most_corners(&self) -> u128 {
        match self.query.garden {
            Garden::Contest => far::MOST_CORNERS as u128,
            Garden::Dragon => self.tally.steps + 1,
        }
    }

    fn corners(&self, is_tight: bool) -> Vec<[i64; 2]> {
        let route = self.course().route();
        if is_tight {
            route.tight().map(|it| [it.x, it.y]).collect()
        } else {
            route.corners().iter().map(|it| [it.x, it.y]).collect()
        }
    }

    fn bounds(&self) -> Bounds {
        *self.bounds.get_or_init(|| self.course().bounds(0..=self.tally.steps))
    }

    fn paint(&self, painter: &mut Painter, cell: f64, width: f64) {
        if cell < SMALLEST_DETAILED_CELL {
            return line::paint_from_afar(painter, self.course());
        }
        let routes = match self.query.garden {
            Garden::Contest => vec![self.course().route()],
            Garden::Dragon => self.course().routes_in(painter.view.visible().grown(TURNS_MARGIN)),
        };
        line::paint_in_detail(painter, &routes, width.max(2.0));
    }

    fn flight(&self) -> Box<dyn Film> {
        Box::new(Flight::new(self.query, self.course().clone()))
    }
}
