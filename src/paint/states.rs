//! The marks of a search's states in one frame.

use super::frame::Frame;
use super::moment::{MOST_DOTS, Moment};
use crate::cell::Footprint;
use crate::picture::{Colour, Grid, Mark, Painter, Place, Rect, arc};
use crate::puzzles::Board;
use crate::search::{Id, Move, Run, Spot};
use rustc_hash::FxHashMap;

/// Placing each state of a longer route would cost more than the picture.
const MOST_PLACED: usize = 5000;

/// In CSS pixels.
const LEAST_TEXT: f64 = 8.0;
/// How wide a lying block's mark can be made, in cells, and still look longer one way.
const WIDEST_NARROW: f64 = 0.41;

/// Draws marks, each with its number if there is room.
pub struct Stamp<'a> {
    run: &'a dyn Run,
    cell: f64,
    text_size: Option<f64>,
    /// In pixels. A narrower mark is widened to hold its number.
    least_side: f64,
    /// A board whose keys, doors and items must not be covered.
    spared: Option<&'a Board>,
}

impl<'a> Stamp<'a> {
    pub fn new(painter: &Painter, moment: &Moment<'a>, grid: Grid, visible: &[(Spot, Id)]) -> Self {
        let run = moment.exploration.run();
        // One size for all, which the narrowest mark and the longest number decide.
        let others = if run.is_first_in_first_out() || grid.cell < painter.px(22.0) { &[] } else { visible };
        let ids = others.iter().map(|it| it.1).chain([run.found_by(moment.cursor) - 1]);
        let digits = ids.map(|id| run.cost(id).brief().len()).fold(2, usize::max);
        let (room, least) = (digits as f64 / 1.45, painter.px(LEAST_TEXT));
        let size =
            (grid.cell * moment.layout.narrowest_mark() / room).min(painter.px(20.0)).floor().max(least);
        let has_room = size * room <= grid.cell * moment.layout.narrowest_mark().max(WIDEST_NARROW)
            && grid.cell >= painter.px(22.0);
        let least_side = if has_room { size * room } else { 0.0 };
        Self { least_side, run, cell: grid.cell, text_size: has_room.then_some(size), spared: None }
    }

    pub fn sparing(self, spared: Option<&'a Board>) -> Self {
        Self { spared, ..self }
    }

    /// The marks of some states, each with its number's opacity. One that would cover a thing goes into a corner.
    fn marks(&self, moment: &Moment, grid: Grid, states: &[(Spot, Id)]) -> Vec<(Id, (Rect, f64), f64)> {
        let places = moment.exploration.places(&states.iter().map(|it| it.1).collect::<Vec<_>>());
        let mark = |(&(spot, id), place): (_, Place)| {
            let kind = self.spared.map(|board| board.kind(place.footprint.first));
            if kind.is_some_and(|kind| kind.key | kind.lock != 0 || kind.is_item) {
                let corner = moment.layout.centre(grid, place).map(|it| it + 0.33 * grid.cell);
                return (id, (Rect::around(corner, 0.24 * grid.cell, 0.24 * grid.cell), 0.06), 0.0);
            }
            (id, moment.layout.mark(grid, place, spot), 1.0)
        };
        states.iter().zip(places).map(mark).collect()
    }

    pub fn has_numbers(&self) -> bool {
        self.text_size.is_some()
    }

    /// `ink` is the number's opacity.
    pub(super) fn paint(
        &self,
        painter: &mut Painter,
        (rect, radius): (Rect, f64),
        id: Id,
        colour: Colour,
        ink: f64,
    ) {
        if !painter.picture.shows(rect) {
            return;
        }
        let sides = [rect.right - rect.left, rect.bottom - rect.top];
        let is_narrow = ink > 0.5 && sides[0].min(sides[1]) + 1.0 < self.least_side;
        let [width, height] = [sides[0].max(self.least_side), sides[1].max(0.85 * self.least_side)];
        let rect = if is_narrow { Rect::around(rect.centre(), width, height) } else { rect };
        painter.picture.fill_rounded(rect, radius * self.cell, colour);
        if let Some(size) = self.text_size.filter(|_| ink > 0.0) {
            let (colour, text) = (colour.ink().faded(ink), self.run.cost(id).brief());
            painter.picture.marks.push(Mark::Text { at: rect.centre(), size, colour, text });
        }
    }
}

/// The frontier from afar, unless the bitmap has it.
pub fn paint_dots(painter: &mut Painter, moment: &Moment, grid: Grid) {
    if moment.is_scattered() {
        return;
    }
    let is_small = moment.exploration.run().frontier_len(moment.cursor) < 16;
    let least = painter.px(if is_small { 5.0 } else { 2.0 });
    let side = (grid.cell / f64::from(1 << moment.layout.spot_bits())).max(least);
    // States that differ only in their setting or their other half share a dot, and may do so by the hundred.
    let mut colour_by_centre = FxHashMap::default();
    for (id, mut place) in moment.frontier() {
        if place.footprint.is_parted() {
            place.footprint = Footprint::at(place.footprint.first);
        }
        let colour = moment.accent(painter.palette, id);
        let (Footprint { first, second }, shift) = (place.footprint, moment.layout.shift(place));
        let doubled = first.plus(second).plus(shift).plus(shift);
        if colour_by_centre
            .insert(u64::from(doubled.row as u32) << 32 | u64::from(doubled.col as u32), colour)
            != Some(colour)
        {
            painter.picture.fill(Rect::around(moment.layout.centre(grid, place), side, side), colour);
        }
    }
}

/// The marks of the `visible` states. They lose their numbers as they step back for a route.
pub fn paint_states(painter: &mut Painter, frame: &Frame, grid: Grid, stamp: &Stamp, visible: &[(Spot, Id)]) {
    let (palette, moment) = (painter.palette, &frame.moment);
    let fade = frame.dimming * if moment.layout.is_long() { 0.55 } else { 0.6 };
    for (id, mark, ink) in stamp.marks(moment, grid, visible) {
        stamp.paint(
            painter,
            mark,
            id,
            frame.colour(palette, id).mix(palette.floor, fade),
            ink * (1.0 - frame.dimming),
        );
    }
}

/// The states along the route, to go on top of its line.
pub fn paint_route_states(
    painter: &mut Painter,
    moment: &Moment,
    grid: Grid,
    stamp: &Stamp,
    visible: &[(Spot, Id)],
) {
    let (Some(route), exploration) = (moment.route, moment.exploration) else { return };
    // The index has a spot's first state, which a few routes pass by for another there.
    let run = exploration.run();
    let is_first = run.is_first_in_first_out() || (route.len() > MOST_PLACED && run.meeting().is_none());
    let is_indexed = is_first && !exploration.puzzle().properties().has_settings;
    let on_route: Vec<_> = if is_indexed {
        visible.iter().copied().filter(|(_, id)| route.binary_search(id).is_ok()).collect()
    } else {
        let route = &route[..route.len().min(MOST_DOTS)];
        let spots = |(&id, place)| moment.layout.spots(place).map(move |spot| (spot, id));
        // Where the route passes a spot twice, the later visit shows.
        let id_by_spot: FxHashMap<_, _> =
            route.iter().zip(exploration.places(route)).flat_map(spots).collect();
        id_by_spot.into_iter().collect()
    };
    for (id, mark, ink) in stamp.marks(moment, grid, &on_route) {
        stamp.paint(painter, mark, id, painter.palette.text, ink);
    }
}

/// Rings the marks of the last of these states, from beneath.
pub fn paint_halos(painter: &mut Painter, moment: &Moment, grid: Grid, ids: &[Id], colour: Colour) {
    for place in moment.exploration.places(&ids[ids.len().saturating_sub(MOST_DOTS)..]).into_iter().rev() {
        for (rect, radius) in moment.layout.spots(place).map(|spot| moment.layout.mark(grid, place, spot)) {
            if painter.picture.shows(rect) {
                painter.picture.fill_rounded(
                    rect.grown(painter.px(2.5)),
                    radius * grid.cell + painter.px(2.5),
                    colour,
                );
            }
        }
    }
}

/// The moves by which the `visible` states found others.
pub fn paint_tree(painter: &mut Painter, moment: &Moment, grid: Grid, visible: &[(Spot, Id)]) {
    let (exploration, palette, mut curves) = (moment.exploration, painter.palette, Vec::new());
    let puzzle = exploration.puzzle();
    let centre = |place: Place| moment.layout.centre(grid, place);
    for (id, turn) in visible.iter().filter_map(|&(_, id)| Some((id, moment.turn(id)?))) {
        let from = exploration.state(id);
        let tried = if moment.cursor.current() == Some(turn) { moment.cursor.tried } else { Move::MAX };
        for by in exploration.run().new_moves(turn).into_iter().filter(|&by| by < tried) {
            let [a, b] =
                [puzzle.mover(from, by), puzzle.landing(from, by)].map(|state| centre(puzzle.place(state)));
            let [here, there] =
                [from, puzzle.landing(from, by)].map(|it| moment.layout.shift(puzzle.place(it)));
            // A state that has no copy of the ground lies out of sight.
            if there.row < 0 {
                continue;
            }
            if moment.layout.is_long()
                || puzzle.is_jump(puzzle.place(from), puzzle.place(puzzle.landing(from, by)))
                || here != there
            {
                curves.push(arc(a, b));
            } else {
                painter.picture.line(a, b, (grid.cell * 0.16).max(1.0), palette.muted.mix(palette.text, 0.5));
            }
        }
    }
    painter.picture.marks.push(Mark::Curves { curves, stroke: painter.stroke(palette.text.faded(0.6), 1.0) });
}
