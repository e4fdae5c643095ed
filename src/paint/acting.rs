//! Acts out a search's moves: the piece tries them, and what they find grows out of its parent.

use super::frame::{Beat, Detail, Frame};
use super::moment::Moment;
use super::states::Stamp;
use crate::picture::{Colour, Figure, Grid, Painter, Palette, Place, Rect, Trip, ease};
use crate::puzzles::{AnyState, Puzzle};
use crate::search::{Id, Move};

/// The share of an allowed move's time by which the piece has landed. In the rest it becomes a mark, or fades.
const LANDED: f64 = 0.68;

/// The size of blocks that roll several at a time. Whole ones would hide each other and the board.
const CROWDED: f64 = 0.5;

/// One move that a state has tried.
#[derive(Clone, Copy)]
struct TriedMove {
    from: AnyState,
    by: Move,
    is_allowed: bool,
    found: Option<Id>,
}

impl TriedMove {
    /// Reads the moves of the state taken at `turn`.
    fn at(moment: &Moment, turn: usize) -> (AnyState, impl Fn(Move) -> Self) {
        let (puzzle, run) = (moment.exploration.puzzle(), moment.exploration.run());
        let (from, children) = (moment.exploration.state(run.taken(turn)), run.children(turn));
        (from, move |by| {
            let found = children.iter().find(|child| child.0 == by).map(|child| child.1);
            Self { from, by, is_allowed: found.is_some() || puzzle.attempt(from, by).is_ok(), found }
        })
    }

    fn colour(self, moment: &Moment, palette: &Palette) -> Colour {
        let vain = if self.is_allowed { palette.muted } else { palette.fault };
        self.found.map_or(vain, |id| moment.accent(palette, id))
    }

    fn figure(self, moment: &Moment, colour: Colour, progress: f64) -> Figure {
        let puzzle = moment.exploration.puzzle();
        let trip = Trip { is_allowed: self.is_allowed, ..trip(puzzle, self.from, self.by, progress) };
        Figure { trip: Some(trip), ..Figure::at(puzzle.place(self.from), colour) }
    }
}

/// An allowed move under way.
pub(super) fn trip(puzzle: &Puzzle, from: AnyState, by: Move, progress: f64) -> Trip {
    let [mover, landing] =
        [puzzle.mover(from, by), puzzle.landing(from, by)].map(|it| puzzle.place(it).footprint);
    Trip { mover, landing, is_allowed: true, progress }
}

/// Draws a figure on its own copy of the ground.
pub fn paint_figure(painter: &mut Painter, moment: &Moment, grid: Grid, figure: &Figure) {
    if moment.layout.spots(figure.place).next().is_some() {
        moment.exploration.puzzle().paint_figure(painter, moment.layout.grid_for(grid, figure.place), figure);
    }
}

/// The outlines of where the current state's moves have led, which go under the marks.
pub fn paint_attempts(painter: &mut Painter, frame: &Frame, grid: Grid) {
    let (moment, palette, focus) = (&frame.moment, painter.palette, frame.focus());
    let Some(turn) = moment.cursor.current().filter(|_| focus > 0.0) else { return };
    let (puzzle, layout, (from, tried)) =
        (moment.exploration.puzzle(), moment.layout, TriedMove::at(moment, turn));
    let (here, count) = (puzzle.place(from), puzzle.move_count(from));
    if !moment.shows(here) {
        return;
    }
    let acted = frame.beats.last().filter(|beat| beat.detail == Detail::EveryMove);
    let acted = acted.map(|beat| (beat, beat.moves(turn, count))).filter(|_| painter.is_near(grid, layout));
    for tried in (0..count.min(moment.cursor.tried)).map(tried) {
        let under_way = acted.as_ref().filter(|(_, moves)| moves.contains(&tried.by));
        let progress = under_way.map_or(1.0, |(beat, moves)| beat.progress_of(tried.by, moves));
        let colour = tried.colour(moment, palette).faded(focus * ease((progress - 0.5) / 0.4));
        let there = puzzle.place(puzzle.landing(from, tried.by));
        if !painter.is_near(grid, layout) || colour.alpha() == 0 {
            continue;
        }
        if !tried.is_allowed && progress >= 1.0 {
            // What the move has broken stays to be seen.
            paint_figure(painter, moment, grid, &tried.figure(moment, colour, 1.0));
        } else if tried.is_allowed && !layout.is_long() {
            let ends = [here, Place { setting: here.setting, ..there }].map(|end| layout.centre(grid, end));
            painter.flight(ends, grid.cell, colour, puzzle.is_jump(here, there));
        }
        painter.highlight(grid, layout, there, colour, true);
    }
    // From close by the piece itself shows it.
    if !painter.is_near(grid, layout) {
        painter.highlight(grid, layout, here, palette.text.faded(focus), false);
    }
}

/// The piece at the current state, the states that are still arriving, and the pieces that bring them.
pub fn paint_beats(painter: &mut Painter, frame: &Frame, grid: Grid, stamp: &Stamp) {
    let (moment, mut figures) = (&frame.moment, Vec::new());
    let puzzle = moment.exploration.puzzle();
    for beat in frame.beats.iter().filter(|beat| beat.detail != Detail::Wave) {
        for turn in beat.turns() {
            let (from, tried) = TriedMove::at(moment, turn);
            let moves = beat.moves(turn, puzzle.move_count(from));
            let acted: Vec<Move> = if beat.detail == Detail::EveryMove {
                moves.clone().collect()
            } else {
                moment.exploration.run().new_moves(turn).into_iter().filter(|by| moves.contains(by)).collect()
            };
            for tried in acted.into_iter().map(tried) {
                let progress = beat.progress_of(tried.by, &moves);
                paint_arrival(painter, frame, grid, stamp, beat, tried, progress);
                if beat.detail != Detail::Marks && moment.shows(puzzle.place(from)) {
                    let size = if beat.detail == Detail::NewMoves && moment.layout.is_long() {
                        CROWDED
                    } else {
                        1.0
                    };
                    figures.extend(acting(moment, painter.palette, tried, progress, size));
                }
            }
        }
    }
    // What comes to nothing goes behind, and what is nearer the viewer in front.
    figures
        .sort_by_key(|(tried, figure)| (tried.found.is_some(), figure.trip.map(|trip| trip.landing.first)));
    // A block tips out of itself, and a smaller piece comes out from under.
    let is_long = moment.layout.is_long();
    if is_long {
        paint_current(painter, frame, grid, stamp);
    }
    for (_, figure) in &figures {
        paint_figure(painter, moment, grid, figure);
    }
    if !is_long {
        paint_current(painter, frame, grid, stamp);
    }
}

fn acting(
    moment: &Moment,
    palette: &Palette,
    tried: TriedMove,
    progress: f64,
    size: f64,
) -> Option<(TriedMove, Figure)> {
    let colour = tried.colour(moment, palette).faded(ease(progress / 0.1));
    let after = ease((progress - LANDED) / (1.0 - LANDED));
    let travelled = (progress / LANDED).min(1.0);
    let figure = match tried {
        TriedMove { is_allowed: false, .. } => tried.figure(moment, colour.faded(0.85), progress),
        TriedMove { found: None, .. } => tried.figure(moment, colour.faded(0.55 * (1.0 - after)), travelled),
        TriedMove { .. } => Figure {
            size: size + (0.3 - size) * after,
            ..tried.figure(moment, colour.faded(1.0 - after * after), travelled)
        },
    };
    (progress > 0.0 && progress < 1.0).then_some((tried, figure))
}

/// The mark of what a move has found, on its way from the parent or from where the piece has landed.
fn paint_arrival(
    painter: &mut Painter,
    frame: &Frame,
    grid: Grid,
    stamp: &Stamp,
    beat: &Beat,
    tried: TriedMove,
    progress: f64,
) {
    let Moment { exploration, layout, .. } = frame.moment;
    let Some((id, place)) = tried.found.map(|id| (id, exploration.place(id))) else { return };
    let (parent, is_brought) = (exploration.puzzle().place(tried.from), beat.detail != Detail::Marks);
    let share = if is_brought { (progress - LANDED) / (1.0 - LANDED) } else { progress / LANDED };
    if share <= 0.0 || !frame.moment.shows(place) {
        return;
    }
    let (share, colour) = (ease(share), frame.colour(painter.palette, id));
    let source = if is_brought { Place { footprint: place.footprint, ..parent } } else { parent };
    let [source, target] = [source, place].map(|place| layout.centre(grid, place));
    for (rect, radius) in layout.spots(place).map(|spot| layout.mark(grid, place, spot)) {
        let centre = [0, 1].map(|axis| rect.centre()[axis] + (source[axis] - target[axis]) * (1.0 - share));
        let scale = 0.5 + 0.5 * share;
        let rect = Rect::around(centre, (rect.right - rect.left) * scale, (rect.bottom - rect.top) * scale);
        stamp.paint(painter, (rect, radius), id, colour, share * share);
    }
}

/// The whole piece at the current state, which its moves set out from.
fn paint_current(painter: &mut Painter, frame: &Frame, grid: Grid, stamp: &Stamp) {
    let (moment, text) = (&frame.moment, painter.palette.text);
    let Some(id) = moment.exploration.run().current(moment.cursor) else { return };
    let arrival =
        frame.beats.last().filter(|beat| beat.detail == Detail::EveryMove && beat.from.taken < beat.to.taken);
    let colour = text.faded(frame.focus() * arrival.map_or(1.0, |beat| ease(beat.progress / 0.12)));
    if colour.alpha() > 0 && moment.shows(moment.exploration.place(id)) {
        paint_whole(painter, moment, grid, stamp, id, colour);
    }
}

/// The whole piece at a state. It carries the state's number, unless that shows through it.
pub fn paint_whole(
    painter: &mut Painter,
    moment: &Moment,
    grid: Grid,
    stamp: &Stamp,
    id: Id,
    colour: Colour,
) {
    let shows_through = moment.layout.is_long() && stamp.has_numbers();
    let label = (!shows_through).then(|| moment.exploration.run().cost(id).brief());
    paint_figure(
        painter,
        moment,
        grid,
        &Figure { label, ..Figure::at(moment.exploration.place(id), colour) },
    );
}
