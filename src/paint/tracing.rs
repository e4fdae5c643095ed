//! Follows the search's way to a state, and makes a line of it.

use crate::cell::Footprint;
use crate::picture::{Colour, Layout, Leg, Painter, Trail, TrailStyle};
use crate::puzzles::{AnyState, Exploration, Puzzle, Route};
use crate::search::{Id, Move};
use crate::work::{Progress, Work};
use std::rc::Rc;

/// What following one step costs, in a budget.
const STEP_COST: usize = 16;

/// A route's line: all of it, and its part in each setting.
pub struct Trails(Vec<(Option<u64>, Trail)>);

impl Trails {
    pub fn paint(&self, painter: &mut Painter, layout: &Layout, colour: Colour, css_width: f64) {
        for (copy, (shift, _)) in layout.copies().enumerate() {
            if let Some((_, trail)) = self.0.iter().find(|part| part.0 == layout.setting_of(copy)) {
                painter.trail(trail, shift, colour, css_width);
            }
        }
    }
}

/// Makes [`Trails`] of the way that the piece's centre goes.
#[derive(Default)]
pub struct TrailBuilder(Vec<(Option<u64>, Strand)>);

impl TrailBuilder {
    /// Settings past so many have no copy of their own to be drawn on.
    const MOST_PARTS: usize = 32;

    pub fn push(&mut self, puzzle: &Puzzle, from: AnyState, by: Move) {
        let has_settings = puzzle.properties().has_settings;
        for setting in std::iter::once(None).chain(has_settings.then(|| Some(puzzle.place(from).setting))) {
            if self.0.len() < Self::MOST_PARTS && self.0.iter().all(|part| part.0 != setting) {
                self.0.push((setting, Strand::new(puzzle)));
            }
            if let Some((_, part)) = self.0.iter_mut().find(|part| part.0 == setting) {
                part.push(puzzle, from, by);
            }
        }
    }

    pub fn build(self) -> Trails {
        let trail = |it: Strand| Trail::new(it.strokes, it.leaps, it.style);
        Trails(self.0.into_iter().map(|(setting, part)| (setting, trail(part))).collect())
    }
}

struct Strand {
    strokes: Vec<Leg>,
    leaps: Vec<Leg>,
    style: TrailStyle,
    /// The way that the last stroke goes.
    way: [i64; 2],
}

impl Strand {
    fn new(puzzle: &Puzzle) -> Self {
        let style = if puzzle.properties().is_jumping {
            TrailStyle::Arcs
        } else if puzzle.controls().iter().any(|it| it.offset.row * it.offset.col != 0) {
            TrailStyle::Slanted
        } else {
            TrailStyle::Square
        };
        Self { strokes: Vec::new(), leaps: Vec::new(), style, way: [0; 2] }
    }

    fn push(&mut self, puzzle: &Puzzle, from: AnyState, by: Move) {
        let (origin, has_arcs) = (puzzle.origin(), self.style == TrailStyle::Arcs);
        let (mover, landing) = (puzzle.place(puzzle.mover(from, by)), puzzle.place(puzzle.landing(from, by)));
        let (a, b) = (origin.doubled_centre(mover.footprint), origin.doubled_centre(landing.footprint));
        // Among moves that keep to the ground, one that does not is drawn as a leap.
        if !has_arcs && puzzle.is_jump(mover, landing) {
            return self.leaps.push([a, b]);
        }
        let way = [b[0] - a[0], b[1] - a[1]];
        match self.strokes.last_mut() {
            Some([_, end]) if *end == a && self.way == way && !has_arcs => *end = b,
            _ => self.strokes.push([a, b]),
        }
        self.way = way;
        self.leaps.extend(
            puzzle.leaps(from, by).into_iter().map(|to| [b, origin.doubled_centre(Footprint::at(to))]),
        );
    }
}

/// The last few steps of the way to a state.
pub fn recent_trail(exploration: &Exploration, id: Id, steps: usize) -> Trails {
    let (mut builder, steps): (TrailBuilder, Vec<_>) =
        (TrailBuilder::default(), exploration.run().ancestors(id).take(steps).collect());
    steps
        .into_iter()
        .rev()
        .for_each(|(id, by)| builder.push(exploration.puzzle(), exploration.state(id), by));
    builder.build()
}

pub struct TracedRoute {
    /// From the start on, and so in order.
    pub ids: Vec<Id>,
    pub route: Rc<Route>,
    pub trail: Trails,
}

/// Goes back from the state to a start, and then forwards again to draw.
pub struct RouteTracing {
    target: Id,
    ids: Vec<Id>,
    moves: Vec<Move>,
    forwards: Option<(Route, TrailBuilder)>,
    traced: Option<TracedRoute>,
}

impl RouteTracing {
    pub fn to(target: Id) -> Self {
        Self { target, ids: vec![target], moves: Vec::new(), forwards: None, traced: None }
    }

    pub fn target(&self) -> Id {
        self.target
    }

    pub fn traced(&self) -> Option<&TracedRoute> {
        self.traced.as_ref()
    }
}

impl Work<Exploration> for RouteTracing {
    fn resume(&mut self, exploration: &Exploration, budget: usize) -> Progress {
        let (ids, moves, steps) = (&mut self.ids, &mut self.moves, budget.div_ceil(STEP_COST));
        if self.traced.is_some() {
            return Progress::Done;
        } else if self.forwards.is_none() {
            let before = moves.len();
            for (id, by) in exploration.run().ancestors(ids[before]).take(steps) {
                ids.push(id);
                moves.push(by);
            }
            if moves.len() - before == steps {
                return Progress::At(0.0);
            }
            ids.reverse();
            moves.reverse();
        }
        let start = || (Route::new(exploration.state(ids[0])), TrailBuilder::default());
        let (mut route, mut builder) = self.forwards.take().unwrap_or_else(start);
        let done = route.moves().len();
        let until = moves.len().min(done + steps.min(1 << 16));
        for (states, &by) in exploration.states(&ids[done..=until]).windows(2).zip(&moves[done..]) {
            builder.push(exploration.puzzle(), states[0], by);
            route.push(by, states[1]);
        }
        let progress = Progress::of(until, moves.len());
        if progress.is_done() {
            *moves = Vec::new();
            self.traced =
                Some(TracedRoute { ids: std::mem::take(ids), route: route.into(), trail: builder.build() });
        } else {
            self.forwards = Some((route, builder));
        }
        progress
    }
}
