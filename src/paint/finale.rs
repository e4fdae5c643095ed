//! What follows the finding of the goal: the route is drawn back along its parents, and the piece runs it.

use super::acting::{paint_figure, trip};
use super::moment::Moment;
use super::tracing::TrailBuilder;
use crate::picture::{Figure, Grid, Painter, Place, Rect, ease};
use crate::puzzles::Exploration;
use crate::search::{Id, Move};

/// A longer route cannot be followed back within a frame, so it shows at once.
const LONGEST: usize = 300_000;
/// Of a longer route only so many points are joined while it is being drawn.
const MOST_DRAWN: usize = 3000;
/// In seconds.
const DIMMING: f64 = 0.3;
const RESTING: f64 = 0.35;

pub struct Finale {
    /// From the start on, and the move out of each but the last.
    ids: Vec<Id>,
    moves: Vec<Move>,
    seconds: f64,
}

impl Finale {
    pub fn of(exploration: &Exploration) -> Option<Self> {
        let goal = exploration.destination()?;
        let (mut ids, mut moves): (Vec<_>, Vec<_>) = exploration.run().ancestors(goal).take(LONGEST).unzip();
        ids.reverse();
        moves.reverse();
        ids.push(goal);
        (1..LONGEST).contains(&moves.len()).then_some(Self { ids, moves, seconds: 0.0 })
    }

    /// Says whether it is still going on.
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.seconds += seconds;
        self.seconds < self.drawing() + self.running() + RESTING
    }

    fn drawing(&self) -> f64 {
        (0.06 * self.moves.len() as f64).clamp(DIMMING, 1.0)
    }

    fn running(&self) -> f64 {
        (0.2 * self.moves.len() as f64).min(3.0)
    }

    pub fn dimming(&self) -> f64 {
        ease(self.seconds / DIMMING)
    }

    /// How many moves from the start the line has got back to, until it is whole.
    fn tip(&self) -> Option<f64> {
        (self.seconds < self.drawing())
            .then(|| self.moves.len() as f64 * (1.0 - ease(self.seconds / self.drawing())))
    }

    /// How many moves the piece has run.
    fn run(&self) -> f64 {
        self.moves.len() as f64 * ((self.seconds - self.drawing()) / self.running()).clamp(0.0, 1.0)
    }

    /// How many moves from the goal the line's tip is, and then the piece.
    pub fn moves_left(&self) -> f64 {
        self.moves.len() as f64 - self.tip().unwrap_or(self.run())
    }

    /// The state that the piece has last been in, once it has set out.
    pub fn runner(&self) -> Option<Id> {
        self.tip().is_none().then(|| self.ids[self.run() as usize])
    }

    /// The states that the line has reached, until it is whole.
    pub fn reached(&self) -> Option<&[Id]> {
        self.tip().map(|tip| &self.ids[tip.ceil() as usize..])
    }

    /// Draws the line so far, and says whether it is still being drawn.
    pub fn paint_line(&self, painter: &mut Painter, moment: &Moment, grid: Grid, css_width: f64) -> bool {
        let Some(tip) = self.tip() else { return false };
        let (Moment { exploration, layout, .. }, colour) = (moment, painter.palette.text);
        let (first, width) = (tip.ceil() as usize, painter.px(css_width).floor().max(1.0));
        let on_one_copy = |from: Place, to: Place| {
            [from, Place { footprint: to.footprint, ..from }].map(|place| layout.centre(grid, place))
        };
        if self.moves.len() > MOST_DRAWN {
            let ids = self.ids[first..].iter().rev().step_by(self.moves.len() / MOST_DRAWN + 1);
            for pair in exploration.places(&ids.copied().collect::<Vec<_>>()).windows(2) {
                let [from, to] = on_one_copy(pair[0], pair[1]);
                painter.picture.line(from, to, width, colour);
            }
            return true;
        }
        let mut builder = TrailBuilder::default();
        for (state, &by) in exploration.states(&self.ids[first..]).into_iter().zip(&self.moves[first..]) {
            builder.push(exploration.puzzle(), state, by);
        }
        builder.build().paint(painter, layout, colour, css_width);
        let [parent, child] = [tip as usize, first].map(|nth| exploration.place(self.ids[nth]));
        let [from, to] = on_one_copy(parent, child);
        let end = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * tip.fract());
        if !exploration.puzzle().is_jump(parent, child) && !child.footprint.is_parted() {
            painter.picture.line(end, to, width, colour);
        }
        true
    }

    pub fn paint_runner(&self, painter: &mut Painter, moment: &Moment, grid: Grid) {
        let (exploration, palette) = (moment.exploration, painter.palette);
        let (puzzle, since) = (exploration.puzzle(), self.seconds - self.drawing());
        let position = self.tip().unwrap_or(self.run());
        let (state, rested) =
            (exploration.state(self.ids[position as usize]), (since - self.running()) / RESTING);
        let colour =
            palette.queue.mix(palette.goal, ease(rested * 4.0)).faded(1.0 - ease(rested * 2.0 - 1.0));
        if !painter.is_near(grid, moment.layout) {
            let centre = moment.layout.centre(grid, puzzle.place(state));
            for (side, opacity) in [(22.0, 0.3), (11.0, 1.0)].map(|(side, it)| (painter.px(side), it)) {
                painter.picture.fill_rounded(
                    Rect::around(centre, side, side),
                    side / 2.0,
                    colour.faded(opacity),
                );
            }
        } else if self.tip().is_none() {
            let trip = self.moves.get(position as usize).map(|&by| trip(puzzle, state, by, position.fract()));
            paint_figure(
                painter,
                moment,
                grid,
                &Figure { trip, is_solid: true, ..Figure::at(puzzle.place(state), colour) },
            );
        }
    }
}
