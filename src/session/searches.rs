//! Choosing the searches, the table that compares them, Run until and the answer key.

use super::pane::{Contender, Lookout, Pane, Until};
use super::state::Session;
use super::tool::Tool;
use crate::check::{AnswerKey, KeyForm};
use crate::prose::grouped;
use crate::puzzles::{Answer, Piece, Puzzle, Strategy};
use crate::search::{Algorithm, Cursor, Heuristic};
use serde::Serialize;

/// More would hold up the page.
const MOST_EXPORTED_STEPS: usize = 5000;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SearchChoices {
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "{ value: Algorithm; name: string; summary: string }[]")
    )]
    algorithms: Vec<Choice<Algorithm>>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "{ value: Heuristic; name: string }[]"))]
    heuristics: Vec<Choice<Heuristic>>,
}

#[derive(Serialize)]
struct Choice<T> {
    value: T,
    name: &'static str,
    summary: &'static str,
}

impl Default for SearchChoices {
    fn default() -> Self {
        let algorithm = |value: Algorithm| Choice {
            value,
            name: value.words().long_name,
            summary: value.words().summary,
        };
        let heuristic = |value: Heuristic| Choice { value, name: value.name(), summary: "" };
        Self {
            algorithms: Algorithm::ALL.map(algorithm).into(),
            heuristics: Heuristic::ALL.map(heuristic).into(),
        }
    }
}

/// A pane's settings, and how its search stands by now.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaneRow {
    pub contender: Contender,
    /// The one in force.
    pub algorithm: Algorithm,
    pub title: String,
    pub summary: &'static str,
    pub warning: Option<String>,
    /// Its name, if the algorithm uses one.
    pub estimate: Option<&'static str>,
    pub uses_goal_test: bool,
    pub uses_ties: bool,
    pub usual_order: String,
    /// Its piece, and the other if the board suits it too.
    pub piece: Option<Piece>,
    pub other_piece: Option<Piece>,
    pub cost: String,
    pub expanded: usize,
    pub frontier: usize,
    pub largest_frontier: usize,
    pub is_over: bool,
}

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
        (self.pointer.notice, self.errand, self.is_stopped) = (None, None, false);
        self.follow_search();
    }

    /// Shows a search that a program has made, in place of a text.
    pub fn open_search(&mut self, puzzle: Puzzle, strategy: &Strategy) {
        self.edit(|editor| editor.open_puzzle(puzzle));
        self.set_searches(vec![strategy.clone().into()]);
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
        let mut lookout = Lookout::new(until, inspected, from, is_forward);
        self.errand = Some(Box::new(move |session| {
            // Any other move of the cursor calls it off.
            let pane = session.panes.all_mut().get_mut(focus).filter(|pane| pane.playback().cursor() == from);
            match pane.map(|pane| pane.playback_mut().look(&mut lookout)) {
                Some(None) => return false,
                Some(Some(Ok(moment))) => {
                    session.face_track();
                    session.panes.go(moment);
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
        let (steps, is_whole) = (
            pane.exploration().end(false).taken,
            pane.exploration().run().goal().is_some() || pane.exploration().run().is_finished(),
        );
        let mut text: String =
            AnswerKey::new(pane.exploration(), form).take(MOST_EXPORTED_STEPS + 1).collect();
        if steps > MOST_EXPORTED_STEPS || !is_whole {
            let gap = if form == KeyForm::Markdown { "\n" } else { "" };
            text =
                text + gap + "The search goes on. The command gives every step: tumbleweed solve --trace\n";
        }
        Some(text)
    }

    pub(super) fn pane_rows(&self) -> Vec<PaneRow> {
        let Some(given) = self.editor.puzzle() else { return Vec::new() };
        let names: Vec<&str> = given.controls().iter().map(|it| &*it.name).collect();
        let usual_order = names.join(if names.concat().len() == names.len() { "" } else { " " });
        let row = |(pane, contender): (&Pane, &Contender)| {
            let (exploration, cursor, is_over) =
                (pane.exploration(), pane.playback().cursor(), pane.playback().is_over());
            let (run, algorithm) = (exploration.run(), exploration.run().algorithm());
            let cost = match exploration.answer().filter(|_| is_over) {
                None => "…".into(),
                Some(Ok(Answer::Impossible)) => "no route".into(),
                Some(Ok(answer)) => answer.cost().or(run.best()).map_or("past the limit".into(), |cost| {
                    cost.as_whole().map_or_else(|| cost.short(), grouped)
                }),
                Some(Err(_)) => "past the limit".into(),
            };
            PaneRow {
                contender: contender.clone(),
                algorithm,
                title: pane.title().into(),
                summary: algorithm.words().summary,
                warning: pane.warning().map(String::from),
                estimate: algorithm
                    .uses_estimate()
                    .then(|| exploration.puzzle().estimate(pane.strategy().heuristic).name),
                uses_goal_test: algorithm.uses_goal_test(),
                uses_ties: algorithm.uses_ties(),
                usual_order: usual_order.clone(),
                piece: pane.profile(&self.profile).piece,
                other_piece: if exploration.puzzle().has_piece_of(given) {
                    given.other_piece()
                } else {
                    self.profile.piece
                },
                cost,
                expanded: cursor.expanded(),
                frontier: run.frontier_len(cursor),
                largest_frontier: pane.largest_frontier(),
                is_over,
            }
        };
        self.panes.all().iter().zip(self.panes.contenders()).map(row).collect()
    }
}
