//! What a viewer does with the searches: choosing them or a scenario, running until an event, and checking and
//! exporting their steps.

use super::pane::{Contender, EventFinder, Until};
use super::scenarios::{ScenarioRow, Scenarios};
use super::state::Session;
use super::tool::Tool;
use crate::check::{AnswerKey, KeyForm};
use crate::puzzles::{Puzzle, Strategy};
use crate::read::{ReadError, read_scenarios};
use crate::search::Cursor;
use crate::work::Work;

/// More would hold up the page.
const MOST_EXPORTED_STEPS: usize = 5000;

impl Session {
    /// One search, or two to four to race.
    pub fn set_searches(&mut self, contenders: Vec<Contender>) {
        let contenders = if contenders.is_empty() { vec![Contender::default()] } else { contenders };
        if contenders == self.panes.contenders() {
            return;
        } else if contenders.len() != self.panes.contenders().len() {
            self.viewport.fit();
        }
        self.panes.choose(contenders, self.editor.puzzle());
        self.set_rulers(self.rulers);
        self.clock.pause();
        self.clock.forget_speed();
        (self.pointer.notice, self.continuation, self.is_stopped) = (None, None, false);
        self.follow_search();
    }

    /// Shows a search that a program has made, in place of a text.
    pub fn open_search(&mut self, puzzle: Puzzle, strategy: &Strategy) {
        self.edit(|editor| editor.open_puzzle(puzzle));
        self.set_searches(vec![Contender { strategy: strategy.clone(), piece: None }]);
    }

    pub fn go_to_moment(&mut self, cursor: Cursor) {
        self.panes.seek(cursor);
    }

    /// Goes to the moment when so many states have been taken.
    pub fn seek_taken(&mut self, taken: f64) {
        self.clock.pause();
        self.go_to_moment(Cursor::after(taken as u32 as usize));
    }

    pub fn focus_pane(&mut self, index: usize) {
        if index != self.panes.focus() {
            self.panes.set_focus(index);
            self.follow_search();
        }
    }

    /// Has a tool that is about the search, and not the puzzle, take up another one.
    fn follow_search(&mut self) {
        if let Some(pane) = self.panes.focused() {
            self.tool.change_search(pane.exploration().puzzle(), pane.strategy());
        }
        self.settle_tool();
    }

    pub fn check_expansions(&mut self, text: String, allows_ties: bool) {
        if let (Tool::Check(check), Some(pane)) = (&mut self.tool, self.panes.focused()) {
            check.expansions(pane.exploration().puzzle(), pane.strategy(), text, allows_ties);
        }
        self.settle_tool();
    }

    /// With no direction it looks ahead, and then back.
    pub fn run_until(&mut self, until: Until, is_forward: Option<bool>) {
        self.clock.pause();
        (self.pointer.notice, self.is_stopped) = (None, false);
        let Some(pane) = self.pane() else { return };
        let inspected = pane
            .inspected()
            .map(|id| (pane.exploration().state(id), pane.exploration().place(id).footprint.first));
        let (from, focus) = (pane.playback().cursor(), self.panes.focus());
        let mut finder = EventFinder::new(until, inspected, from, is_forward);
        self.continuation = Some(Box::new(move |session| {
            // Any other move of the cursor calls it off.
            let pane = session.panes.all_mut().get_mut(focus).filter(|pane| pane.playback().cursor() == from);
            match pane.map(|pane| pane.playback_mut().look(&mut finder)) {
                Some(None) => return false,
                Some(Some(Ok(moment))) => {
                    session.face_track();
                    session.panes.seek_animated(moment);
                }
                Some(Some(Err(reason))) => session.pointer.notice = Some(reason.into()),
                None => {}
            }
            true
        }));
    }

    /// The answer key, as far as the search has gone.
    pub fn steps_text(&self, form: KeyForm) -> Option<String> {
        let pane = self.pane()?;
        let (steps, is_whole) = (pane.exploration().end(false).taken, pane.exploration().is_whole(false));
        let mut text: String =
            AnswerKey::new(pane.exploration(), form).take(MOST_EXPORTED_STEPS + 1).collect();
        if steps > MOST_EXPORTED_STEPS || !is_whole {
            let gap = if form == KeyForm::Markdown { "\n" } else { "" };
            text =
                text + gap + "The search goes on. The command gives every step: tumbleweed solve --trace\n";
        }
        Some(text)
    }

    /// Lists a scenario file's queries on the open map, and shows the first.
    pub fn open_scenarios(&mut self, text: &str) -> Result<(), ReadError> {
        let mut scenarios = Scenarios::new(read_scenarios(text)?);
        self.edit(|editor| editor.finish(&()));
        scenarios.measure(self.editor.shown());
        self.scenarios = Some(scenarios);
        self.choose_scenario(0);
        Ok(())
    }

    /// Writes a scenario's ends into the text. The list is set aside meanwhile, since the map stays the same.
    pub fn choose_scenario(&mut self, index: usize) {
        let Some(mut scenarios) = self.scenarios.take() else { return };
        if let Some(ends) = self.editor.shown().and_then(|map| scenarios.ends(index, map)) {
            self.edit(|editor| editor.place_ends(ends));
            scenarios.chosen = Some(index);
        }
        self.scenarios = Some(scenarios);
    }

    pub fn scenario_rows(&self, first: usize, count: usize) -> Vec<ScenarioRow> {
        self.scenarios.as_ref().map(|scenarios| scenarios.rows(first, count)).unwrap_or_default()
    }
}
