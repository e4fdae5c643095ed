//! A route of any length as a short list of stretches. Whatever is asked of it, only the stretches that
//! bear on the answer are split.

use super::point::Point;
use super::polyline::Polyline;
use super::stretch::{Form, Stretch};
use crate::picture::Bounds;
use std::ops::RangeInclusive;

/// Bounds are found to within this share of their size.
const BOUNDS_PRECISION: i64 = 64;

pub struct Course {
    start: Point,
    /// Each with the number of steps before it.
    stretches: Vec<(Stretch, u128)>,
    steps: u128,
}

/// Tells `enter` of a stretch, and then of its halves if it returns true.
fn descend(stretch: Stretch, before: u128, enter: &mut impl FnMut(&Stretch, u128) -> bool) {
    if enter(&stretch, before)
        && let Some([first, second]) = stretch.split()
    {
        descend(first, before, enter);
        descend(second, before + first.steps(), enter);
    }
}

impl Course {
    pub fn new(start: Point, stretches: impl IntoIterator<Item = Stretch>) -> Self {
        let mut steps = 0;
        let counted = |stretch: Stretch| {
            steps += stretch.steps();
            (stretch, steps - stretch.steps())
        };
        Self { start, stretches: stretches.into_iter().map(counted).collect(), steps }
    }

    pub fn along(route: &Polyline) -> Self {
        let run = |&[from, to]: &[Point; 2]| Stretch { form: Form::Run, level: 0, from, to };
        Self::new(route.corners()[0], route.corners().array_windows().map(run))
    }

    pub fn steps(&self) -> u128 {
        self.steps
    }

    /// Whether it winds at every scale, and does not run straight between a few corners.
    pub fn is_coiled(&self) -> bool {
        self.stretches.iter().any(|(stretch, _)| stretch.form != Form::Run)
    }

    fn walk(&self, mut enter: impl FnMut(&Stretch, u128) -> bool) {
        self.stretches.iter().for_each(|&(stretch, before)| descend(stretch, before, &mut enter));
    }

    /// Where the route is after this many steps, or at its end if it has fewer.
    pub fn point_after(&self, steps: u128) -> Point {
        let begun = self.stretches.partition_point(|&(_, before)| before < steps);
        let Some(&(mut stretch, mut before)) = self.stretches[..begun].last() else { return self.start };
        while let Some([first, second]) = stretch.split() {
            let middle = before + first.steps();
            (stretch, before) = if steps <= middle { (first, before) } else { (second, middle) };
        }
        stretch.to
    }

    /// Every corner, which takes as long as there are corners.
    pub fn route(&self) -> Polyline {
        let mut route = Polyline::through(std::iter::once(self.start));
        self.walk(|stretch, _| {
            if stretch.form == Form::Run {
                route.go_on_to(stretch.to);
            }
            stretch.form != Form::Run
        });
        route
    }

    /// The box round a stretch of the route, a little too small at worst.
    pub fn bounds(&self, steps: RangeInclusive<u128>) -> Bounds {
        let at = |step: &u128| Bounds::at(self.point_after(*step).world());
        let joints = self.stretches.iter().filter(|(_, before)| steps.contains(before));
        let mut bounds = joints
            .map(|(stretch, _)| Bounds::at(stretch.from.world()))
            .fold(at(steps.start()).join(at(steps.end())), Bounds::join);
        self.walk(|stretch, before| {
            if steps.contains(&before) {
                bounds = bounds.join(Bounds::at(stretch.from.world()));
            }
            before < *steps.end()
                && before + stretch.steps() > *steps.start()
                && stretch.span() > bounds.longer_side() / BOUNDS_PRECISION
                && bounds.join(stretch.bounds()) != bounds
        });
        bounds
    }

    /// Gives `visit`, in order, the parts that may meet `window`, each with the number of steps before
    /// it. A part is one step, or else spans no more than `grain`.
    pub fn trace(&self, window: Bounds, grain: i64, mut visit: impl FnMut(&Stretch, u128)) {
        self.walk(|stretch, before| {
            if !stretch.bounds().meets(window) {
                return false;
            }
            let is_fine = stretch.span() <= grain || stretch.is_step();
            if is_fine {
                visit(stretch, before);
            }
            !is_fine
        });
    }

    /// The stretches that meet `window`, each as a route of its own.
    pub fn routes_in(&self, window: Bounds) -> Vec<Polyline> {
        let (mut routes, mut next) = (Vec::<Polyline>::new(), None);
        self.trace(window, 0, |step, before| {
            match routes.last_mut() {
                Some(route) if next == Some(before) => route.go_on_to(step.to),
                _ => routes.push(Polyline::through([step.from, step.to].into_iter())),
            }
            next = Some(before + 1);
        });
        routes
    }
}
