//! The diagram's edges, plates and margins.

use super::{Diagram, GUTTERS, PlacedState};
use crate::picture::{Colour, Mark, Painter, Rect, Stroke, arc};
use crate::prose::grouped;
use crate::search::Id;

impl Diagram<'_> {
    /// `ringed` are states to single out.
    pub fn paint(&self, painter: &mut Painter, ringed: &[(Id, Colour)]) {
        let first = painter.picture.marks.len();
        self.paint_edges(painter);
        self.paint_repeats(painter);
        painter.picture.sink_curves(first);
        // Deeper states go first, so that a new one comes out from under its parent.
        for placed in self.placed.iter().rev() {
            if placed.opacity > 0.0 && painter.picture.shows(self.plate(placed.at)) {
                let ring = ringed.iter().find(|ring| ring.0 == placed.id).map(|ring| ring.1);
                self.paint_state(painter, placed, ring);
            }
        }
        self.paint_margins(painter);
    }

    fn is_on_route(&self, id: Id) -> bool {
        self.frame.moment.route.is_some_and(|route| route.binary_search(&id).is_ok())
    }

    fn paint_edges(&self, painter: &mut Painter) {
        let (positions, palette) = (self.positions(), painter.palette);
        let (half, weight) =
            (self.plates.size()[1] * self.scale / 2.0, (self.scale / painter.px(1.0)).clamp(0.6, 1.5));
        let mut lit = Vec::new();
        for placed in &self.placed {
            let Some((parent, &[x, y])) = placed.parent.and_then(|id| Some((id, positions.get(&id)?))) else {
                continue;
            };
            let (from, to) = ([x, y + half], [placed.at[0], (placed.at[1] - half).max(y + half)]);
            let middle = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
            let [upper, lower] = [from, to].map(|end| [end[0], end[1].midpoint(middle[1])]);
            let curves = vec![[from, upper, middle], [middle, lower, to]];
            let strength = if self.is_on_route(parent) && self.is_on_route(placed.id) {
                1.0
            } else {
                0.6 * self.frame.focus() * f64::from(u8::from(self.line.contains(&placed.id)))
            };
            let plain = painter.stroke(
                palette.muted.faded(placed.opacity * (0.7 - 0.35 * self.frame.dimming)),
                1.2 * weight,
            );
            if strength > 0.0 {
                let stroke = painter
                    .stroke(palette.text.faded(placed.opacity * strength), (1.2 + 1.6 * strength) * weight);
                lit.push(Mark::Curves { curves: curves.clone(), stroke });
            }
            painter.picture.marks.push(Mark::Curves { curves, stroke: plain });
        }
        painter.picture.marks.append(&mut lit);
    }

    /// The current state's moves that have led to states seen before.
    fn paint_repeats(&self, painter: &mut Painter) {
        let (moment, positions) = (&self.frame.moment, self.positions());
        let (exploration, run) = (moment.exploration, moment.exploration.run());
        let Some(turn) = moment.cursor.current().filter(|_| self.frame.focus() > 0.0) else { return };
        let Some(&from) = positions.get(&run.taken(turn)) else { return };
        let (puzzle, state, new) =
            (exploration.puzzle(), exploration.state(run.taken(turn)), run.new_moves(turn));
        // One that has tried nothing yet may never have been asked for its moves.
        let count =
            if moment.cursor.tried == 0 { 0 } else { puzzle.move_count(state).min(moment.cursor.tried) };
        let seen = (0..count)
            .filter(|by| !new.contains(by))
            .filter_map(|by| moment.entry_of(puzzle.landing(state, by)));
        let settled = self.frame.beats.last().map_or(1.0, |beat| beat.progress) * self.frame.focus();
        let colour = painter.palette.muted.faded(settled);
        for &to in seen.filter_map(|id| positions.get(&id)) {
            let stroke = painter.stroke(colour, 1.5).dashed();
            painter.picture.marks.push(Mark::Curves { curves: vec![arc(from, to)], stroke });
            painter.picture.outline(self.plate(to).grown(3.0 * self.scale), 8.0 * self.scale, stroke);
        }
    }

    fn paint_state(
        &self,
        painter: &mut Painter,
        &PlacedState { id, at, opacity, .. }: &PlacedState,
        ring: Option<Colour>,
    ) {
        let (frame, palette, plate) = (self.frame, painter.palette, self.plate(at));
        let (exploration, is_on_route) = (frame.moment.exploration, self.is_on_route(id));
        let (puzzle, state) = (exploration.puzzle(), exploration.state(id));
        let is_outdone =
            || frame.moment.turn(id).is_none() && frame.moment.entry_of(state).is_some_and(|it| it > id);
        let (colour, ink) = match (is_on_route, puzzle.is_goal(state)) {
            (true, true) => (palette.goal, 1.0),
            (true, false) => (palette.text, 1.0),
            _ if is_outdone() => (palette.floor, 0.45),
            _ => {
                (frame.colour(palette, id).mix(palette.floor, 0.6 * frame.dimming), 1.0 - 0.3 * frame.dimming)
            }
        };
        let goal = (puzzle.is_goal(state) && !is_on_route).then_some(palette.goal);
        if let Some(colour) = ring.or(goal) {
            let stroke = Stroke { colour: colour.faded(opacity), width: 2.5 * self.scale, is_dashed: false };
            painter.picture.outline(plate.grown(2.5 * self.scale), 8.0 * self.scale, stroke);
        }
        // Only while a state grows can a plate come over another's label.
        if opacity >= 1.0 && !frame.beats.is_empty() {
            painter.cover(plate.grown(-6.0 * self.scale), colour);
        }
        painter.picture.fill_rounded(plate, 6.0 * self.scale, colour.faded(opacity));
        self.plates
            .write(painter, plate, self.scale, colour.ink().faded(ink * opacity), || puzzle.describe(state));
        let size = (10.0 * self.scale).floor();
        if puzzle.properties().has_costs && size >= painter.px(7.0) {
            let text = exploration.run().cost(id).brief();
            let at = [at[0] + size * (0.7 + 0.33 * text.len() as f64), plate.top - size * 0.7];
            let colour = if is_on_route { palette.text } else { palette.muted }.faded(opacity);
            painter.picture.marks.push(Mark::Text { at, size, colour, text });
        }
    }

    /// Each layer's distance on the left, and on the right what it has no room for.
    fn paint_margins(&self, painter: &mut Painter) {
        let (moment, muted) = (&self.frame.moment, painter.palette.muted);
        let (run, width) = (moment.exploration.run(), painter.picture.width as f64);
        let (found, mut last) = (run.found_by(moment.cursor), f64::MIN);
        for row in &self.rows {
            if row.y - last < painter.px(14.0) {
                continue;
            }
            last = row.y;
            let mut write = |x: f64, text: String| {
                let plate = Rect::around([x, row.y], painter.px(8.0 * text.len() as f64), painter.px(16.0));
                painter.cover(plate, painter.palette.background);
                painter.picture.marks.push(Mark::Text {
                    at: [x, row.y],
                    size: painter.px(11.0),
                    colour: muted,
                    text,
                });
            };
            let density = self.density;
            if !moment.exploration.puzzle().properties().has_costs {
                let text = run.cost(row.first).brief();
                write(density * (GUTTERS[0] / 2.0).max(4.0 * text.len() as f64), text);
            }
            // Only breadth-first search has counted its layers.
            let hidden = run.is_first_in_first_out().then(|| {
                let layer = run.bin(run.bin_at(row.first));
                (layer.end.min(found) - layer.start).saturating_sub(row.shown)
            });
            let text = hidden.map_or(row.is_cut.then(|| "…".into()), |it| {
                (it > 0).then(|| format!("+{}", grouped(it as u64)))
            });
            text.into_iter().for_each(|text| {
                write(width - density * (GUTTERS[1] / 2.0).max(4.0 * text.len() as f64), text);
            });
        }
    }
}
