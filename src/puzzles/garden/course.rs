//! A route of any length as a short list of pieces. Whatever is asked of it, only the pieces that
//! bear on the answer are split.

use super::piece::{Kind, Piece};
use super::point::Point;
use super::route::Route;
use crate::picture::Bounds;
use std::ops::RangeInclusive;

/// Bounds are found to within this share of their size.
const BOUNDS_PRECISION: i64 = 64;

pub struct Course {
    start: Point,
    /// Each with the number of steps before it.
    pieces: Vec<(Piece, u128)>,
    steps: u128,
}

/// Tells `enter` of a piece, and then of its halves if it returns true.
fn descend(piece: Piece, before: u128, enter: &mut impl FnMut(&Piece, u128) -> bool) {
    if enter(&piece, before)
        && let Some([first, second]) = piece.split()
    {
        descend(first, before, enter);
        descend(second, before + first.steps(), enter);
    }
}

impl Course {
    pub fn new(start: Point, pieces: impl IntoIterator<Item = Piece>) -> Self {
        let mut steps = 0;
        let counted = |piece: Piece| {
            steps += piece.steps();
            (piece, steps - piece.steps())
        };
        Self { start, pieces: pieces.into_iter().map(counted).collect(), steps }
    }

    pub fn along(route: &Route) -> Self {
        let run = |&[from, to]: &[Point; 2]| Piece { kind: Kind::Run, level: 0, from, to };
        Self::new(route.corners()[0], route.corners().array_windows().map(run))
    }

    pub fn steps(&self) -> u128 {
        self.steps
    }

    /// Whether it winds at every scale, and does not run straight between a few corners.
    pub fn is_coiled(&self) -> bool {
        self.pieces.iter().any(|(piece, _)| piece.kind != Kind::Run)
    }

    fn walk(&self, mut enter: impl FnMut(&Piece, u128) -> bool) {
        self.pieces.iter().for_each(|&(piece, before)| descend(piece, before, &mut enter));
    }

    /// Where the route is after this many steps, or at its end if it has fewer.
    pub fn point_after(&self, steps: u128) -> Point {
        let begun = self.pieces.partition_point(|&(_, before)| before < steps);
        let Some(&(mut piece, mut before)) = self.pieces[..begun].last() else { return self.start };
        while let Some([first, second]) = piece.split() {
            let middle = before + first.steps();
            (piece, before) = if steps <= middle { (first, before) } else { (second, middle) };
        }
        piece.to
    }

    /// Every corner, which takes as long as there are corners.
    pub fn route(&self) -> Route {
        let mut route = Route::through(std::iter::once(self.start));
        self.walk(|piece, _| {
            if piece.kind == Kind::Run {
                route.go_on_to(piece.to);
            }
            piece.kind != Kind::Run
        });
        route
    }

    /// The box round a stretch of the route, a little too small at worst.
    pub fn bounds(&self, steps: RangeInclusive<u128>) -> Bounds {
        let at = |step: &u128| Bounds::at(self.point_after(*step).world());
        let joints = self.pieces.iter().filter(|(_, before)| steps.contains(before));
        let mut bounds = joints
            .map(|(piece, _)| Bounds::at(piece.from.world()))
            .fold(at(steps.start()).join(at(steps.end())), Bounds::join);
        self.walk(|piece, before| {
            if steps.contains(&before) {
                bounds = bounds.join(Bounds::at(piece.from.world()));
            }
            before < *steps.end()
                && before + piece.steps() > *steps.start()
                && piece.span() > bounds.longer_side() / BOUNDS_PRECISION
                && bounds.join(piece.bounds()) != bounds
        });
        bounds
    }

    /// Gives `visit`, in order, the parts that may meet `window`, each with the number of steps before
    /// it. A part is one step, or else spans no more than `grain`.
    pub fn trace(&self, window: Bounds, grain: i64, mut visit: impl FnMut(&Piece, u128)) {
        self.walk(|piece, before| {
            if !piece.bounds().meets(window) {
                return false;
            }
            let is_fine = piece.span() <= grain || piece.is_step();
            if is_fine {
                visit(piece, before);
            }
            !is_fine
        });
    }

    /// The stretches that meet `window`, each as a route of its own.
    pub fn routes_in(&self, window: Bounds) -> Vec<Route> {
        let (mut routes, mut next) = (Vec::<Route>::new(), None);
        self.trace(window, 0, |step, before| {
            match routes.last_mut() {
                Some(route) if next == Some(before) => route.go_on_to(step.to),
                _ => routes.push(Route::through([step.from, step.to].into_iter())),
            }
            next = Some(before + 1);
        });
        routes
    }
}
