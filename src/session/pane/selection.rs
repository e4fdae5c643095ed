//! What the viewer has singled out in a pane: a state to inspect, one to light, and a setting to show alone.

use super::Pane;
use crate::paint::{RouteTracing, TracedRoute};
use crate::puzzles::RouteCount;
use crate::search::{Id, Move};

impl Pane {
    fn known(&self, id: Option<Id>) -> Option<Id> {
        id.filter(|&id| id < self.exploration().run().found())
    }

    /// Chooses the state to tell about, or none.
    pub fn inspect(&mut self, id: Option<Id>) {
        self.inspected =
            self.known(id).map(|id| (RouteTracing::to(id), RouteCount::new(self.exploration(), id)));
    }

    pub fn inspected(&self) -> Option<Id> {
        self.inspected.as_ref().map(|it| it.0.target())
    }

    /// The way to the inspected state, once it has been traced.
    pub fn way_to_inspected(&self) -> Option<&TracedRoute> {
        self.inspected.as_ref()?.0.traced()
    }

    /// Lights a state, or none.
    pub fn point_at(&mut self, id: Option<Id>) {
        self.pointed = self.known(id);
    }

    /// Lights a line of the step, or none: the state that it leads to, or else where the piece would come down.
    pub fn point_at_move(&mut self, by: Option<Move>) {
        self.playback.point_at_move(by);
        let playback = &self.playback;
        self.point_at(
            playback.pointed_move().and_then(|(_, by)| playback.entry_after(playback.cursor(), by)),
        );
    }

    pub fn pointed(&self) -> Option<Id> {
        self.pointed
    }

    /// Shows only the states with this one's setting, or all states.
    pub fn pick_setting(&mut self, id: Option<Id>) {
        self.setting = self.known(id).filter(|_| self.exploration().puzzle().properties().has_settings);
        self.refocus();
    }

    pub fn picked_setting(&self) -> Option<Id> {
        self.setting
    }

    /// The one setting to show.
    pub fn setting(&self) -> Option<u64> {
        self.setting.map(|id| self.exploration().place(id).setting)
    }

    /// The setting that the ground is drawn in.
    pub fn ground_setting(&self) -> u64 {
        let id = self.pointed.or(self.inspected()).or(self.setting).or(self.playback.current());
        id.map_or(0, |id| self.exploration().place(id).setting)
    }
}
