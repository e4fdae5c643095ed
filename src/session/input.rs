//! What a pointer, or the keyboard standing in for one, does on the board.
//! Points are in CSS pixels from the view's upper left.

use super::editor::Editor;
use super::pane::Pane;
use super::pointer::Pointer;
use super::state::Session;
use super::tool::{Pen, PenChange, PlayKey, Tool};
use crate::cell::Direction;
use crate::prose::capitalised;
use crate::puzzles::{Board, Brush, Edit, End, Verb};
use crate::search::Id;

/// How near a handle a press picks it up, in CSS pixels.
const GRIP: f64 = 18.0;

impl Session {
    pub fn set_size(&mut self, size: [f64; 2]) {
        self.canvas_size = Some(size.map(|side| side.max(1.0)));
        self.settle_tool();
    }

    /// A point of the canvas, in the view of the pane that it is on, or that a drag began on.
    fn in_pane(&self, at: [f64; 2]) -> [f64; 2] {
        let tiling = self.tiling();
        tiling.within(self.pointer.held_pane.unwrap_or(tiling.pane_at(at)), at)
    }

    pub fn fit(&mut self) {
        self.viewport.fit();
    }

    pub fn pan(&mut self, by: [f64; 2]) {
        self.viewport.pan(by, &self.subject());
    }

    pub fn zoom(&mut self, factor: f64, about: [f64; 2]) {
        self.viewport.zoom(factor, self.in_pane(about), &self.subject());
    }

    pub fn go_to(&mut self, end: End) {
        if let Some(&(_, point)) =
            self.editor.shown().map(|it| it.handles()).unwrap_or_default().iter().find(|it| it.0 == end)
        {
            self.viewport.go_to(point, &self.subject());
        }
    }

    pub fn hover(&mut self, at: Option<[f64; 2]>) {
        (self.pointer.at, self.pointer.is_keyed) = (at.map(|at| self.in_pane(at)), false);
        let id = self.pointer.at.and_then(|at| self.id_at(at));
        self.with_pane(|pane| pane.point_at(id.filter(|&id| id < pane.playback().found())));
    }

    /// Returns whether the drag that follows is the session's, and not a pan.
    pub fn press(&mut self, at: [f64; 2]) -> bool {
        self.pointer.held_pane = None;
        let is_taken = self.press_in_pane(self.in_pane(at));
        self.pointer.held_pane = is_taken.then(|| self.tiling().pane_at(at));
        is_taken
    }

    fn press_in_pane(&mut self, at: [f64; 2]) -> bool {
        self.editor.end_gesture();
        let (subject, can_draw) =
            (self.subject(), matches!(self.tool, Tool::Draw(_)) && self.editor.can_edit());
        self.pointer.dragged = self.handle_at(at);
        if can_draw {
            let cell = self.viewport.cell_at(at, &subject);
            self.draw(|pen, board| Some(pen.begin(board, cell)));
        } else if self.pointer.is_dragging() {
            self.viewport.hold(&subject);
        }
        can_draw || self.pointer.is_dragging()
    }

    pub fn drag(&mut self, to: [f64; 2]) {
        let to = self.in_pane(to);
        self.pointer.at = Some(to);
        if let Some((end, offset)) = self.pointer.dragged {
            self.put_end(end, [to[0] + offset[0], to[1] + offset[1]]);
        } else {
            let cell = self.viewport.cell_at(to, &self.subject());
            self.draw(|pen, board| pen.go_on(board, cell));
        }
    }

    pub fn release(&mut self) {
        (self.pointer.dragged, self.pointer.held_pane) = (None, None);
        if let Tool::Draw(pen) = &mut self.tool {
            pen.lift();
        }
        self.editor.end_gesture();
    }

    /// Takes back the stroke or the drag under way.
    pub fn cancel_gesture(&mut self) {
        self.edit(Editor::cancel_gesture);
        self.release();
    }

    /// A press and release in one place, which [`press`](Self::press) did not take.
    pub fn tap(&mut self, at: [f64; 2]) {
        // The quiz is about the pane in focus, and another would begin it again.
        if self.tiling().count() > 1 && !matches!(self.tool, Tool::Predict(_)) {
            self.focus_pane(self.tiling().pane_at(at));
        }
        self.tap_in_pane(self.in_pane(at));
    }

    fn tap_in_pane(&mut self, at: [f64; 2]) {
        if matches!(self.tool, Tool::Predict(_)) && self.placing().is_none() {
            return self.predict_at(at);
        }
        let Some(end) = self.placing() else {
            let id = self.id_at(at);
            return self.with_pane(|pane| pane.inspect(id));
        };
        self.viewport.hold(&self.subject());
        self.editor.end_gesture();
        // The end is held while it is put down, so that the camera stays.
        self.pointer.dragged = Some((end, [0.0; 2]));
        let is_placed = self.put_end(end, at);
        self.set_placing(Some(end).filter(|_| !is_placed));
        self.release();
    }

    pub fn set_placing(&mut self, end: Option<End>) {
        if let Tool::Inspect { placing } = &mut self.tool {
            *placing = end;
        }
    }

    /// The end that a click would place: the one asked for, or one that the puzzle lacks.
    pub(super) fn placing(&self) -> Option<End> {
        match self.tool {
            _ if !self.editor.can_edit() => None,
            Tool::Draw(_) => None,
            Tool::Inspect { placing: Some(end) } => Some(end),
            _ => self.editor.missing_end(),
        }
    }

    /// The point of the world under the pointer, whichever copy of the ground that is on.
    pub(super) fn ground_at(&self, at: [f64; 2]) -> [i64; 2] {
        self.layout().on_ground(self.viewport.world_at(at, &self.subject()))
    }

    fn put_end(&mut self, end: End, at: [f64; 2]) -> bool {
        let Some(puzzle) = self.editor.shown() else { return false };
        let edit = puzzle.put_end(end, self.ground_at(at)).map_err(String::from);
        let refusal = edit.and_then(|edit| self.edit(|editor| editor.apply(&edit))).err();
        if self.is_endless() && !self.has_long_route() {
            self.seek(1.0);
        }
        self.pointer.notice = refusal.map(|reason| format!("{reason}. Try another cell."));
        self.pointer.notice.is_none()
    }

    /// The end under the pointer that can be dragged, and how far its middle is from there.
    pub(super) fn handle_at(&self, at: [f64; 2]) -> Option<(End, [f64; 2])> {
        let handles =
            self.editor.puzzle().filter(|_| self.tool.shows_search() && self.placing().is_none())?.handles();
        let view = (!handles.is_empty()).then(|| self.viewport.view(&self.subject(), 1.0))?;
        let offsets = handles
            .into_iter()
            .map(|(end, point)| (end, [0, 1].map(|axis| view.pixel(point)[axis] - at[axis])));
        let gap = |(_, [x, y]): &(End, [f64; 2])| x.abs().max(y.abs());
        offsets.min_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|nearest| gap(nearest) < GRIP)
    }

    pub(super) fn id_at(&self, at: [f64; 2]) -> Option<Id> {
        let pane = self.pane().filter(|_| self.tool.shows_search() && !matches!(self.tool, Tool::Draw(_)))?;
        let (grid, spots) = (self.viewport.grid(&self.subject()), f64::from(1 << pane.layout().spot_bits()));
        let spot =
            |axis: usize| (((at[axis] - grid.origin[axis]) / grid.cell - 0.5) * spots + 0.5).floor() as i32;
        self.id_in_tree(at).or_else(|| pane.id_at((spot(0), spot(1))))
    }

    pub fn set_brush(&mut self, brush: Brush, verb: Verb) {
        if let Tool::Draw(pen) = &mut self.tool {
            pen.choose(brush, verb);
            self.pointer.notice = None;
        }
    }

    /// Grows or crops the board at its bottom and right.
    pub fn resize_board(&mut self, rows: usize, cols: usize) {
        self.viewport.fit();
        self.editor.end_gesture();
        self.draw(|pen, board| Some(pen.resize(board, rows, cols)));
        self.editor.end_gesture();
    }

    /// Writes what the pen does into the text, which is then read again, so the two cannot disagree.
    fn draw(&mut self, stroke: impl FnOnce(&mut Pen, &Board) -> Option<Result<PenChange, String>>) {
        let (Tool::Draw(pen), Some(puzzle)) =
            (&mut self.tool, self.editor.shown().filter(|_| self.editor.can_edit()))
        else {
            return;
        };

        let Some(stroke) = puzzle.board().and_then(|board| stroke(pen, board)) else { return };
        let written = stroke.and_then(|PenChange { board, notice }| {
            board
                .map_or(Ok(()), |board| self.edit(|editor| editor.apply(&Edit::Board(board.into()))))
                .map(|()| notice)
        });
        self.pointer.notice =
            written.map_or_else(|reason| Some(capitalised(&reason) + "."), |notice| notice.map(String::from));
    }

    pub fn press_key(&mut self, key: PlayKey) {
        if let Tool::Play(Some(game)) = &mut self.tool {
            game.press(key);
        }
    }

    /// Moves the keyboard's pointer by one spot, and inspects what is there.
    pub fn nudge(&mut self, direction: Direction) {
        if self.editor.shown().is_some_and(|puzzle| !puzzle.has_map()) {
            let (down, across) = direction.delta();
            return self.pan([across, down].map(|it| -60.0 * f64::from(it)));
        }
        let (subject, layout, size) = (self.subject(), self.layout(), self.viewport.size());
        let (grid, (down, across)) = (self.viewport.grid(&subject), direction.delta());
        let is_picking = !matches!(self.tool, Tool::Draw(_)) && self.placing().is_none();
        let step = grid.cell / f64::from(1 << if is_picking { layout.spot_bits() } else { 0 });
        let at = match self.pointer.keyed_at() {
            Some([x, y]) => [x + f64::from(across) * step, y + f64::from(down) * step],
            None => layout.centre(grid, self.pane().map(Pane::pointer_start).unwrap_or_default()),
        };
        let mut at = [0, 1].map(|axis| {
            let middle = grid.origin[axis] + grid.cell / 2.0;
            middle + ((at[axis] - middle) / step).round() * step
        });
        if !self.viewport.shows(at) {
            let inside = [0, 1].map(|axis| at[axis].max(0.05 * size[axis]).min(0.95 * size[axis]));
            self.pan([inside[0] - at[0], inside[1] - at[1]]);
            at = inside;
        }
        (self.pointer.at, self.pointer.is_keyed) = (Some(at), true);
        if is_picking && !matches!(self.tool, Tool::Predict(_)) {
            self.tap_in_pane(at);
        }
    }

    /// Clicks where the keyboard's pointer is.
    pub fn enter(&mut self) {
        match self.pointer.keyed_at() {
            Some(at) if matches!(self.tool, Tool::Draw(_)) => {
                self.press_in_pane(at);
                self.release();
            }
            Some(at) if self.placing().is_some() || matches!(self.tool, Tool::Predict(_)) => {
                self.tap_in_pane(at);
            }
            _ => self.jump_to_inspected(),
        }
    }

    /// Drops whatever is half done or chosen.
    pub fn escape(&mut self) {
        self.tool.escape();
        self.pointer = Pointer::default();
        self.with_pane(|pane| pane.inspect(None));
    }
}
