//! What a viewer does with the timeline: playing, stepping and seeking whichever track is on it.

use super::clock::{Clock, Track};
use super::pane::Views;
use super::state::Session;
use super::tool::{Mode, Tool};

impl Session {
    /// What the clock moves: a film if one has taken the search's place.
    pub(super) fn track(&self) -> Option<&dyn Track> {
        self.tool.animation().map(|it| it as &dyn Track).or(self.pane().map(|_| &self.panes as _))
    }

    fn drive(&mut self, change: impl FnOnce(&mut Clock, &mut dyn Track)) {
        let is_played = matches!(self.tool, Tool::Play(_));
        let search = (!is_played && self.pane().is_some()).then_some(&mut self.panes as &mut dyn Track);
        if let Some(track) = self.tool.animation_mut().map(|it| it as &mut dyn Track).or(search) {
            change(&mut self.clock, track);
        }
    }

    pub fn with_clock(&mut self, change: impl FnOnce(&mut Clock)) {
        change(&mut self.clock);
    }

    /// Turns the camera to what the viewer is about to move. They may have looked round during a pause in a
    /// flight, and beside a long route the search would be a speck.
    pub(super) fn face_track(&mut self) {
        if self.tool.mode() == Mode::Fly {
            self.viewport.fit();
        } else if self.tool.shows_search() && self.has_long_route() && self.viewport.aimed().is_none() {
            self.viewport.follow_frontier();
        }
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        if is_playing {
            self.face_track();
        }
        self.drive(|clock, track| clock.set_playing(track, is_playing));
    }

    pub fn step(&mut self, is_forward: bool) {
        self.face_track();
        self.drive(|clock, track| clock.step(track, is_forward));
    }

    /// Goes to a place on the timeline, from 0 to 1.
    pub fn seek(&mut self, fraction: f64) {
        self.face_track();
        self.clock.pause();
        self.drive(|_, track| track.seek_fraction(fraction));
    }

    /// Lets time pass, and says whether anything is still moving.
    pub fn tick(&mut self, seconds: f64) -> bool {
        if let Tool::Play(Some(game)) = &mut self.tool {
            return game.tick(if self.clock.is_calm { f64::MAX } else { seconds });
        }
        let (mut is_moving, is_stopped) = (false, self.is_stopped);
        self.drive(|clock, track| is_moving = clock.tick(track, seconds, is_stopped));
        is_moving
    }

    /// Goes to the step that found the inspected state, searching past the goal if that is where it lies.
    pub fn jump_to_inspected(&mut self) {
        let Some(pane) = self.pane() else { return };
        let Some(cursor) = pane.inspected().map(|id| pane.exploration().run().discovery(id)) else { return };
        let is_past = cursor > pane.exploration().end(false);
        self.panes.seek(cursor);
        self.clock.pause();
        self.set_views(Views { everything: self.views.everything || is_past, ..self.views });
    }
}
