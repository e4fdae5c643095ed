//! The layers of one pane's search, from the outlines under its marks to the piece on top of them.

use crate::paint::{
    Finale, Frame, Stamp, Trails, paint_attempts, paint_beats, paint_dots, paint_figure, paint_halos,
    paint_route_states, paint_states, paint_tree, paint_whole, recent_trail,
};
use crate::picture::{Colour, Figure, Grid, Painter, Place};
use crate::puzzles::{AnyState, Board};
use crate::search::Id;
use crate::session::pane::Pane;
use crate::session::tool::{Asked, Check, Quiz};

/// How much of the way to a near miss is drawn.
const RECENT_STEPS: usize = 40;

pub struct SearchLayers<'a> {
    pane: &'a Pane,
    pub frame: Frame<'a>,
    grid: Grid,
    finale: Option<&'a Finale>,
    check: Option<&'a Check>,
    shows_route: bool,
}

impl<'a> SearchLayers<'a> {
    /// A pane's moment, with whatever is being acted out.
    pub fn frame(pane: &'a Pane, is_near: bool) -> Frame<'a> {
        let playback = pane.playback();
        let mut frame = Frame::new(pane.moment(), playback.beats(is_near));
        let finale = playback.finale();
        if let Some(finale) = finale {
            frame.dimming = finale.dimming();
            frame.moment.route = finale.reached().or(frame.moment.route);
        } else if playback.is_over() && frame.beats.is_empty() {
            frame.is_over = true;
        }
        frame
    }

    pub fn new(painter: &Painter, pane: &'a Pane, check: Option<&'a Check>, shows_route: bool) -> Self {
        let (playback, grid) = (pane.playback(), painter.view.grid(pane.exploration().puzzle().origin()));
        let (frame, finale) = (Self::frame(pane, painter.is_near(grid, pane.layout())), playback.finale());
        let check =
            check.filter(|it| it.puzzle().is_some_and(|it| it.has_piece_of(pane.exploration().puzzle())));
        // The route waits for the step that finds it.
        let shows_route = shows_route && (frame.beats.is_empty() || frame.moment.cursor < playback.end());
        Self { pane, frame, grid, finale, check, shows_route }
    }

    /// Bridges and doors follow the piece that runs the route. At speed they keep still, or they would flicker.
    pub fn ground_setting(&self) -> u64 {
        let pane = self.pane;
        match self.finale.and_then(Finale::runner) {
            _ if pane.pointed().or(pane.inspected()).or(pane.picked_setting()).is_some() => {
                pane.ground_setting()
            }
            Some(id) => pane.exploration().place(id).setting,
            None if self.frame.beats.len() > 2 && self.frame.focus() == 0.0 => 0,
            None => pane.ground_setting(),
        }
    }

    pub fn paint_from_afar(&self, painter: &mut Painter) {
        let (moment, grid) = (&self.frame.moment, self.grid);
        paint_dots(painter, moment, grid);
        self.paint_routes(painter);
        self.paint_outlines(painter);
        self.pane.exploration().puzzle().paint_ends(painter, moment.layout);
        self.finale.inspect(|finale| finale.paint_runner(painter, moment, grid));
    }

    /// Lines go under every mark that carries a number.
    pub fn paint_from_near(&self, painter: &mut Painter, spared: Option<&Board>) {
        let (frame, moment, grid) = (&self.frame, &self.frame.moment, self.grid);
        let visible = moment.visible(grid);
        let stamp = Stamp::new(painter, moment, grid, &visible).sparing(spared);
        let (first_line, are_dimmed) = (painter.picture.marks.len(), frame.dimming >= 1.0);
        self.paint_outlines(painter);
        if moment.shows_tree {
            paint_tree(painter, moment, grid, &visible);
        }
        let paint_routes = |painter: &mut Painter| {
            self.paint_routes(painter);
            if stamp.has_numbers() {
                painter.picture.sink_curves(first_line);
            }
        };
        if are_dimmed || !stamp.has_numbers() {
            paint_states(painter, frame, grid, &stamp, &visible);
            paint_routes(painter);
        } else {
            paint_routes(painter);
            paint_states(painter, frame, grid, &stamp, &visible);
        }
        paint_route_states(painter, moment, grid, &stamp, &visible);

        paint_beats(painter, frame, grid, &stamp);
        self.finale.inspect(|finale| finale.paint_runner(painter, moment, grid));
        self.paint_pointed(painter, &stamp);
    }

    /// Where each move would land, while the viewer is choosing among them. Nothing gives the answer away.
    pub fn paint_question(&self, painter: &mut Painter, quiz: &Quiz) {
        let (playback, moment, palette) = (self.pane.playback(), &self.frame.moment, painter.palette);
        let Some(id) = playback.current().filter(|_| Quiz::question(playback) == Some(Asked::Moves)) else {
            return;
        };
        let (puzzle, from) = (moment.exploration.puzzle(), moment.exploration.state(id));
        for by in playback.cursor().tried..puzzle.move_count(from) {
            let place =
                Place { footprint: puzzle.place(puzzle.landing(from, by)).footprint, ..puzzle.place(from) };
            let is_picked = quiz.is_picked(playback, by);
            painter.highlight(
                self.grid,
                moment.layout,
                place,
                if is_picked { palette.queue } else { palette.text },
                !is_picked,
            );
            if is_picked && painter.is_near(self.grid, moment.layout) {
                paint_figure(painter, moment, self.grid, &Figure::at(place, palette.queue.faded(0.7)));
            }
        }
    }

    fn paint_routes(&self, painter: &mut Painter) {
        let (pane, palette, cell) = (self.pane, painter.palette, self.grid.cell / painter.view.density);
        let width = (cell / 12.0).clamp(2.0, 3.5);
        let draw = |painter: &mut Painter, trail: &Trails, colour| {
            trail.paint(painter, pane.layout(), colour, width);
        };
        let is_being_drawn = self
            .finale
            .is_some_and(|finale| finale.paint_line(painter, &self.frame.moment, self.grid, width));
        match (pane.exploration().solution(), pane.way_to_goal(), pane.near_miss()) {
            _ if !self.shows_route || is_being_drawn => {}
            (Some(solution), ..) => solution.paint(painter, cell, width),
            (_, Some(way), _) => draw(painter, &way.trail, palette.text),
            (.., Some(id)) => {
                draw(painter, &recent_trail(pane.exploration(), id, RECENT_STEPS), palette.fault);
            }
            _ => {}
        }
        if let Some([good, bad]) = self.check.and_then(|check| check.checked()?.trails.as_ref()) {
            draw(painter, good, palette.goal);
            draw(painter, bad, palette.fault);
        }
    }

    fn paint_outlines(&self, painter: &mut Painter) {
        let (Self { pane, frame, .. }, palette, grid) = (self, painter.palette, self.grid);
        let exploration = pane.exploration();
        if let Some(way) = pane.way_to_inspected() {
            way.trail.paint(painter, pane.layout(), palette.goal, 2.0);
            if painter.is_near(grid, pane.layout()) {
                paint_halos(painter, &frame.moment, grid, &way.ids, palette.goal);
            }
        }
        paint_attempts(painter, frame, grid);
        let state = |id: Option<Id>| id.map(|id| exploration.state(id));
        let met = exploration.run().meeting().filter(|_| frame.dimming > 0.0);
        let goal = exploration.run().goal().filter(|_| !exploration.puzzle().paints_goal());
        let singled_out: [(Option<AnyState>, Colour); _] = [
            (state(goal), palette.goal),
            (state(met.map(|it| it[0])), palette.queue.faded(frame.dimming)),
            (state(met.map(|it| it[1])), palette.backward.faded(frame.dimming)),
            (state(pane.near_miss().filter(|_| frame.is_over)), palette.fault),
            (state(pane.inspected()), palette.goal),
            (state(pane.pointed().filter(|_| !painter.is_near(grid, pane.layout()))), palette.mechanism),
            (self.check.and_then(|check| check.checked()?.wrong), palette.fault),
        ];
        for (state, colour) in singled_out.into_iter().filter_map(|(state, colour)| Some((state?, colour))) {
            painter.highlight(grid, pane.layout(), exploration.puzzle().place(state), colour, false);
        }
    }

    fn paint_pointed(&self, painter: &mut Painter, stamp: &Stamp) {
        let (moment, palette) = (&self.frame.moment, painter.palette);
        if let Some(id) = self.pane.pointed() {
            paint_whole(painter, moment, self.grid, stamp, id, palette.mechanism);
        } else if let Some((from, by)) = self.pane.playback().pointed_move() {
            let puzzle = moment.exploration.puzzle();
            let has_failed = by < moment.cursor.tried && puzzle.attempt(from, by).is_err();
            let colour = if has_failed { palette.fault } else { palette.mechanism };
            paint_figure(
                painter,
                moment,
                self.grid,
                &Figure::at(puzzle.place(puzzle.landing(from, by)), colour),
            );
        }
    }
}
