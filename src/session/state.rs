//! The session's parts, and what each must do when another changes.

use super::clock::Clock;
use super::editor::{Context, Editor};

use super::pane::{Pane, Views};
use super::panes::Panes;
use super::pointer::Pointer;
use super::rulers::Rulers;
use super::scenarios::Scenarios;
use super::tool::{Mode, Tool};
use super::viewport::{Subject, Viewport};
use crate::check::Assumptions;
use crate::picture::{Layout, Picture};
use crate::puzzles::{Profile, Solution, Strategy};
use crate::search::Cursor;
use crate::work::{Progress, Work};

/// What is left to do once the session has done as much work as it needs to. It says whether it has finished.
pub(super) type Continuation = Box<dyn FnMut(&mut Session) -> bool>;

#[derive(Default)]
pub struct Session {
    pub(super) editor: Editor,
    pub(super) panes: Panes,
    /// In CSS pixels, once the page has said. The viewport has one pane's share of it.
    pub(super) canvas_size: Option<[f64; 2]>,
    pub(super) viewport: Viewport,
    pub(super) clock: Clock,
    pub(super) tool: Tool,
    pub(super) pointer: Pointer,
    pub(super) views: Views,
    pub(super) rulers: Rulers,
    pub(super) scenarios: Option<Scenarios>,
    /// Of the puzzle shown. Making one takes a pass over its board.
    pub(super) profile: Profile,
    /// The text and the case that the panes were opened for.
    opened: Context,
    pub(super) continuation: Option<Continuation>,
    pub(super) is_stopped: bool,
    /// Kept from frame to frame for its memory.
    pub(super) picture: Picture,
    /// The same for each pane of a race: its title and its board.
    pub(super) tiles: Vec<[Picture; 2]>,
}

impl Session {
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// Has the editor do something, and brings the other parts into line with it.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let (before, generation) = (self.editor.context(), self.editor.generation());
        let was_endless = self.is_endless();
        let result = change(&mut self.editor);
        let now = self.editor.context();
        if now.text_id != before.text_id {
            self.clock.forget_speed();
            self.scenarios = None;
        }
        if now != before {
            self.continuation = None;
        }
        if generation != self.editor.generation() {
            let is_same_case = std::mem::replace(&mut self.opened, now) == now;
            // Another query may be anywhere, unless it is only the end being dragged that has moved.
            if !is_same_case || ((was_endless || self.is_endless()) && !self.pointer.is_dragging()) {
                self.viewport.fit();
            }
            self.reopen(is_same_case && self.editor.was_drawn());
        }
        self.pointer.notice = self.editor.take_notice().or(self.pointer.notice.take());
        result
    }

    fn reopen(&mut self, keeps_gesture: bool) {
        self.panes.open(self.editor.puzzle());
        let profile = self.editor.shown().map(|puzzle| puzzle.profile()).unwrap_or_default();
        if profile.opens_on_copies != self.profile.opens_on_copies {
            self.views.poses = profile.opens_on_copies;
        }

        self.profile = profile;
        self.set_rulers(self.rulers);
        (self.pointer.notice, self.is_stopped) = (None, false);
        self.clock.pause();
        self.scenarios.iter_mut().for_each(|scenarios| scenarios.measure(self.editor.shown()));
        if !keeps_gesture {
            self.tool.start_again(self.editor.puzzle());
        }
        if let Tool::Draw(pen) = &mut self.tool
            && self.editor.shown().is_some()
            && self.profile.brushes.iter().all(|it| it.0 != pen.chosen().0)
        {
            pen.take_usual_brush();
        }
        if !self.offers(self.tool.mode()) {
            self.tool = Tool::default();
        }
        self.settle_tool();
    }

    pub(super) fn offers(&self, mode: Mode) -> bool {
        match mode {
            Mode::Draw => self.editor.shown().is_none() || !self.profile.brushes.is_empty(),
            Mode::Play => self.profile.aim.is_some(),
            Mode::Check | Mode::Watch => self.profile.can_replay,
            // A text that is still being read may be a garden's.
            Mode::Fly => self
                .pane()
                .map_or(!self.editor.progress().is_done(), |pane| pane.exploration().solution().is_some()),
            _ => true,
        }
    }

    pub fn set_mode(&mut self, mode: Mode) {
        let mut tool = Tool::new(if self.offers(mode) { mode } else { Mode::Inspect }, self.editor.puzzle());
        if let Tool::Draw(pen) = &mut tool {
            pen.first_text = self.editor.context().text_id;
        }
        self.set_tool(tool);
    }

    /// Plays the moves that were checked, in place of the solution.
    pub fn watch_checked(&mut self) {
        if let Some(tool) = self.editor.puzzle().and_then(|puzzle| self.tool.watching_checked(puzzle)) {
            self.set_tool(tool);
        }
    }

    fn set_tool(&mut self, tool: Tool) {
        if tool.views(self.views).poses != self.tool.views(self.views).poses {
            self.viewport.fit();
        }
        if tool.mode() != self.tool.mode() {
            self.clock.forget_speed();
            (self.pointer.notice, self.continuation, self.is_stopped) = (None, None, false);
            self.with_pane(|pane| pane.inspect(None));
            // At the end there would be nothing to ask.
            if tool.mode() == Mode::Predict && self.pane().is_some_and(|pane| pane.playback().is_over()) {
                self.panes.seek(Cursor::START);
            }
            // A film of the puzzle's own is of somewhere else.
            let is_film = |tool: &Tool| matches!(tool, Tool::Watch { .. });
            if self.profile.film.is_some() && (is_film(&tool) || is_film(&self.tool)) {
                self.viewport.fit();
            }
        }
        self.clock.pause();
        self.tool = tool;
        self.settle_tool();
    }

    pub fn set_rulers(&mut self, rulers: Rulers) {
        self.rulers = rulers;
        let of_panes = self.panes.all().iter().map(|pane| pane.exploration().puzzle());
        let puzzles = of_panes.chain(self.editor.puzzle()).chain(self.editor.shown());
        puzzles.filter_map(|puzzle| puzzle.numbering()).for_each(|shared| shared.set(rulers.numbering()));
    }

    pub fn set_views(&mut self, views: Views) {
        if views.poses != self.views.poses && self.profile.copies.is_some() {
            self.viewport.fit();
        }
        self.views = views;
        self.settle_tool();
    }

    /// Gives the panes what the tool asks of them, and the tool what it is waiting for.
    pub(super) fn settle_tool(&mut self) {
        if let Tool::Draw(pen) = &mut self.tool {
            pen.can_lie = self.editor.shown().is_some_and(|puzzle| puzzle.properties().is_long);
        }
        let views = self.tool.views(self.views);
        // One camera cannot follow several layouts.
        let views = Views { poses: views.poses && !self.panes.is_race(), ..views };
        for pane in self.panes.all_mut() {
            pane.set_views(views);
            pane.playback_mut().set_indexed_lazily(self.tool.mode() == Mode::Draw);
        }
        if let Some(pane) = self.panes.focused() {
            self.tool.start_film(pane.exploration().puzzle(), pane.route(), pane.exploration().solution());
        }
        if self.canvas_size.is_some() {
            self.viewport.set_size(self.tiling().view());
        }
    }

    pub fn check_moves(&mut self, text: String) {
        if let Tool::Check(check) = &mut self.tool {
            check.moves(self.editor.puzzle(), text);
        }
        self.settle_tool();
    }

    pub fn check_distances(&mut self, text: String, assumptions: Assumptions) {
        if let Tool::Check(check) = &mut self.tool {
            check.distances(self.editor.puzzle(), text, assumptions);
        }
        self.settle_tool();
    }

    /// Does about `budget` of whatever work is most wanted, and says whether more is left.
    pub fn work(&mut self, budget: usize) -> bool {
        if self.is_stopped {
            return false;
        } else if !self.editor.progress().is_done() {
            self.edit(|editor| editor.resume(&(), budget));
            return true;
        }
        if let Some(mut continuation) = self.continuation.take() {
            let is_done = continuation(self);
            self.continuation = (!is_done).then_some(continuation);
        }
        // The other cases go first only if the open one's answer is known and it may yet search for seconds.
        let can_wait = self.panes.all().iter().any(Pane::searches_on_after_answering);
        let progress = (if can_wait { self.editor.resume_cases(budget) } else { Progress::Done })
            .then(|| self.resume_tool(budget))
            .then(|| self.panes.resume(&(), budget))
            .then(|| self.editor.resume_cases(budget))
            .then(|| self.scenarios.as_mut().map_or(Progress::Done, |it| it.resume(&(), budget)));
        self.settle_tool();
        !progress.is_done() || self.continuation.is_some()
    }

    fn resume_tool(&mut self, budget: usize) -> Progress {
        let progress = self.tool.resume(&(), budget);
        let Tool::Check(check) = &mut self.tool else { return progress };
        let is_usual = self.panes.focused().is_none_or(|pane| *pane.strategy() == Strategy::default());
        let is_own_moment = is_usual || check.follows_pane();
        if let Some((cursor, wrong)) = check.take_finding() {
            let checked = check.puzzle().cloned();
            self.clock.pause();
            self.panes.seek(if is_own_moment { cursor } else { Cursor::START });
            self.settle_tool();
            if let Some((state, puzzle)) = wrong.zip(checked) {
                let layout = self.layout();
                self.viewport.bring_into_view(puzzle.place(state), &layout, &self.subject());
            }
        }
        progress
    }

    /// Stops all work, or lets it go on.
    pub fn set_stopped(&mut self, is_stopped: bool) {
        self.is_stopped = is_stopped;
    }

    pub(super) fn pane(&self) -> Option<&Pane> {
        self.panes.focused()
    }

    /// Has the pane in focus do something, if there is one.
    pub fn with_pane(&mut self, change: impl FnOnce(&mut Pane)) {
        if let Some(pane) = self.panes.focused_mut() {
            change(pane);
        }
    }

    pub fn route_text(&self, to_inspected: bool) -> Option<String> {
        self.pane()?.route_text(to_inspected)
    }

    pub(super) fn is_endless(&self) -> bool {
        self.editor.shown().is_some_and(|puzzle| puzzle.properties().is_endless)
    }

    pub(super) fn has_long_route(&self) -> bool {
        self.pane().and_then(|pane| pane.exploration().solution()).is_some_and(Solution::is_far)
    }

    pub(super) fn layout(&self) -> Layout {
        let single = || Layout::single(self.editor.shown().is_some_and(|puzzle| puzzle.properties().is_long));
        self.pane().map_or_else(single, |pane| pane.layout().clone())
    }

    /// What the camera is to frame.
    pub(super) fn subject(&self) -> Subject {
        let (size, layout) = (self.viewport.size(), self.layout());
        let Some(puzzle) = self.editor.shown() else { return Subject::nothing(size) };
        let of_film = self.tool.animation().and_then(|animation| animation.camera(size));
        let followed = self.pane().filter(|_| self.viewport.is_on_frontier());
        let fitted = of_film.or_else(|| followed?.frontier_camera(size)).unwrap_or_else(|| {
            puzzle.fit(size, &layout, self.pane().and_then(|pane| pane.exploration().solution()))
        });
        Subject {
            fitted,
            world: puzzle.world(&layout),
            origin: puzzle.origin(),
            is_endless: self.is_endless(),
        }
    }
}
