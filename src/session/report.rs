//! Everything that the page shows in words, as one small record.

use super::clock::Stride;
use super::conclusion::Conclusion;
use super::editor::{Asking, Source};
use super::pane::{Explainer, Inspection, Pane, SettingRow, StateRow, Step, Views};
use super::pane_rows::PaneRow;
use super::scenarios::{ScenarioList, Scenarios};
use super::state::Session;
use super::tool::{Judgement, Mode, PlayReport, QuizReport, Tool, Watched};
use crate::puzzles::{Answer, Brush, End, LegendKey, Shown, Tape, Verb};
use crate::search::Algorithm;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub source: Source,
    pub asking: Option<Asking>,
    pub scenarios: Option<ScenarioList>,
    pub offer: OnOffer,
    pub result: Conclusion,
    pub timeline: Timeline,
    pub legend: Vec<LegendKey>,
    pub mode: Mode,
    /// What the tool is doing, or how to use it.
    pub tool_words: Option<String>,
    pub views: Views,
    pub panes: Vec<PaneRow>,
    /// The pane that the answer and the step are of.
    pub focus: usize,
    pub quiz: Option<QuizReport>,
    pub step: Option<Step>,
    pub inspection: Option<Inspection>,
    pub settings: Vec<SettingRow>,
    pub setting: Option<usize>,
    pub pen: Option<(Brush, Verb)>,
    pub judgement: Option<Judgement>,
    pub play: Option<PlayReport>,
    pub tape: Option<Tape>,
    pub placing: Option<End>,
    /// What a click will do, or why the last one did nothing.
    pub hint: Option<String>,
    /// The coordinates under the pointer.
    pub under_pointer: Option<String>,
    pub can_grab: bool,
    pub can_undo_and_redo: [bool; 2],
}

/// The words and the controls that suit the puzzle.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "a puzzle may have any of them")]
pub struct OnOffer {
    /// Such as "The board".
    pub name: &'static str,
    /// What a state's cost is called.
    pub unit: &'static str,
    /// What the waiting states are called, such as "queue".
    pub frontier: &'static str,
    /// The start and the goal, as a button names them.
    pub ends: [&'static str; 2],
    /// Its ends can be dragged, and may be far out of sight.
    pub has_handles: bool,
    pub is_endless: bool,
    /// It has bridges, keys or the like to run until a change of.
    pub has_changes: bool,
    /// Its route is so long that the search is a speck beside it, and should not start by itself.
    pub is_far: bool,
    /// Whether the picture follows the camera, so that it can be panned and zoomed.
    pub is_map: bool,
    pub tools: Vec<(Mode, &'static str)>,
    pub brushes: Vec<(Brush, String)>,
    /// The brushes that a rule line could add.
    pub additions: Vec<&'static str>,
    /// The rows and columns of the board that the brushes draw on.
    pub size: Option<[usize; 2]>,
    /// The names of the side-by-side view, and of the settings.
    pub copies: Option<&'static str>,
    pub settings: &'static str,
    /// What Watch shows, as a GIF's name has it.
    pub film: &'static str,
    /// What a program prints for a state, before its distance.
    pub variables: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    /// Whether there is anything on it, and whether that is a film.
    pub has_track: bool,
    pub is_film: bool,
    pub fraction: f64,
    pub caption: String,
    pub stride: Stride,
    /// What the longest stride goes by, such as "layer".
    pub bin: &'static str,
    /// In steps.
    pub length: f64,
    pub speed: f64,
    /// Steps a second.
    pub rate: f64,
    pub is_playing: bool,
}

impl Session {
    pub fn report(&self) -> Report {
        let searched =
            self.pane().filter(|_| self.tool.shows_search()).map(|pane| (pane, self.explainer(pane)));
        let searched = searched.as_ref();
        let best = self
            .pane()
            .filter(|pane| self.editor.shown().is_some_and(|it| it.has_piece_of(pane.exploration().puzzle())))
            .and_then(Pane::best);
        let under_pointer = |at| self.editor.shown()?.words_at(self.ground_at(at));
        Report {
            source: self.editor.source(self.profile.title),
            asking: self.editor.asking().cloned(),
            scenarios: self.scenarios.as_ref().map(Scenarios::report),
            offer: self.offer(),
            result: self.conclusion(),
            timeline: self.timeline(),
            legend: self.legend(),
            mode: self.tool.mode(),
            tool_words: self.tool_words(best),
            views: self.views,
            panes: self.pane_rows(),
            focus: self.panes.focus(),
            quiz: self.quiz(),
            step: searched.map(|(pane, explainer)| explainer.step(pane.pointed())),
            inspection: searched.and_then(|(pane, explainer)| pane.inspection(explainer)),
            settings: searched.map(|(pane, explainer)| pane.settings(explainer)).unwrap_or_default(),
            setting: searched.and_then(|(pane, _)| pane.picked_setting()),
            pen: if let Tool::Draw(pen) = &self.tool { Some(pen.chosen()) } else { None },
            judgement: if let Tool::Check(check) = &self.tool {
                check.checked().map(|it| it.judgement.clone())
            } else {
                None
            },
            play: if let Tool::Play(Some(game)) = &self.tool { Some(game.report(best)) } else { None },
            tape: self.tool.animation().and_then(|animation| animation.tape()),
            placing: self.placing(),
            hint: self.hint(),
            under_pointer: self.pointer.at.filter(|_| self.tool.shows_search()).and_then(under_pointer),
            can_grab: self.pointer.at.is_some_and(|at| self.handle_at(at).is_some()),
            can_undo_and_redo: self.can_undo_and_redo(),
        }
    }

    /// A window on the queue.
    pub fn queue_rows(&self, first: usize, count: usize) -> Vec<StateRow> {
        self.pane().map(|pane| self.explainer(pane).queue_rows(first, count)).unwrap_or_default()
    }

    fn explainer<'a>(&'a self, pane: &'a Pane) -> Explainer<'a> {
        Explainer { is_discreet: self.tool.mode() == Mode::Predict, ..pane.explainer(&self.profile) }
    }

    fn offer(&self) -> OnOffer {
        let (profile, puzzle) = (&self.profile, self.editor.shown());
        let watch = profile.film.map_or("Watch", |film| film[0]);
        let tools = [
            (Mode::Inspect, "Inspect"),
            (Mode::Predict, "Predict"),
            (Mode::Check, "Check"),
            (Mode::Draw, "Draw"),
            (Mode::Play, "Play it"),
            (Mode::Fly, "Fly along the route"),
            (Mode::Watch, watch),
        ];
        let has_camera =
            || self.tool.animation().is_some_and(|animation| animation.camera([1.0; 2]).is_some());
        OnOffer {
            name: profile.name,
            unit: self.pane().map_or(profile.unit, |pane| self.explainer(pane).unit()),
            frontier: self
                .pane()
                .map_or("frontier", |pane| pane.exploration().run().algorithm().words().frontier),
            ends: profile.ends.map(|end| end[0]),
            has_handles: self.tool.shows_search()
                && puzzle.is_some_and(|puzzle| !puzzle.handles().is_empty()),
            is_endless: self.is_endless(),
            has_changes: self
                .pane()
                .map(Pane::exploration)
                .is_some_and(|it| it.puzzle().holdings(it.state(0)).is_some()),
            is_far: self.has_long_route(),
            is_map: puzzle.is_some() && (self.tool.shows_search() || has_camera()),
            tools: tools.into_iter().filter(|tool| self.offers(tool.0)).collect(),
            brushes: profile.brushes.clone(),
            additions: self.additions(),
            size: puzzle.and_then(|puzzle| puzzle.board()).map(|board| [board.rows, board.cols]),
            copies: profile.copies.filter(|_| !self.panes.is_race()),
            settings: profile.settings[0],
            film: profile.film.map_or("solution", |film| film[1]),
            variables: puzzle
                .and_then(|puzzle| puzzle.table_form().ok())
                .map(|form| form.variables())
                .unwrap_or_default(),
        }
    }

    fn timeline(&self) -> Timeline {
        let (clock, track) = (&self.clock, self.track());
        Timeline {
            has_track: track.is_some(),
            is_film: self.tool.animation().is_some(),
            fraction: track.map_or(0.0, |track| track.fraction()),
            caption: track.map(|track| track.caption()).unwrap_or_default(),
            stride: clock.stride,
            bin: self
                .panes
                .leader()
                .map_or(Algorithm::default(), |leader| leader.run().algorithm())
                .words()
                .bin,
            length: clock.length(track),
            speed: clock.speed(track),
            rate: clock.rate(track),
            is_playing: clock.is_playing(),
        }
    }

    fn legend(&self) -> Vec<LegendKey> {
        let searched = self.pane().filter(|_| self.tool.shows_search());
        let is_shown = |key: &LegendKey| match key.shown {
            Shown::WithStates => searched.is_some() && !matches!(self.tool, Tool::Draw(_)),
            Shown::Always => true,
            Shown::WithMap => searched.is_some(),
            Shown::WithRoute => searched.is_some_and(|pane| self.shows_route(pane) && pane.has_route()),
        };
        let algorithms = || self.panes.all().iter().map(|pane| pane.exploration().run().algorithm());
        let waiting = match algorithms().map(|it| it.words().frontier).collect::<Vec<_>>()[..] {
            ["stack"] => "on the stack",
            [_, _, ..] => "waiting",
            _ => "in the queue",
        };
        let backward = algorithms().any(Algorithm::has_two_sides).then_some(("backward", "from the goal"));
        let own =
            [Some(("queued", waiting)), backward, Some(("done", "done, near to far"))].into_iter().flatten();
        let own: Vec<_> =
            own.map(|(icon, meaning)| LegendKey::new(Shown::WithStates, icon, meaning)).collect();
        let (of_states, others) = self
            .profile
            .legend
            .split_at(self.profile.legend.partition_point(|key| key.shown == Shown::WithStates));
        of_states.iter().chain(&own).chain(others).filter(|key| is_shown(key)).cloned().collect()
    }

    fn tool_words(&self, best: Option<Answer>) -> Option<String> {
        Some(match (&self.tool, self.profile.film) {
            (Tool::Play(_), _) => {
                format!(
                    "Move with the buttons, the arrow keys or a swipe, and {}. Z undoes, R restarts and H gives a hint.",
                    self.profile.aim?
                )
            }
            (Tool::Watch { watched: Watched::Checked(_), .. }, _) => "Your moves, as you gave them to Check.".into(),
            (Tool::Watch { watched: Watched::Flight, .. }, _) => {
                "A spark runs from P to Q, and the camera rises to keep up with it. Pause anywhere to look round.".into()
            }
            (Tool::Watch { .. }, Some(film)) => film[2].into(),
            (Tool::Watch { .. }, None) if best == Some(Answer::Impossible) => {
                "There is no solution, so this is the nearest miss.".into()
            }
            (Tool::Watch { .. }, None) => "The route, move by move.".into(),
            _ => return None,
        })
    }

    /// One press too many while drawing should not swap the board for whatever was open before it.
    fn can_undo_and_redo(&self) -> [bool; 2] {
        let first_text = if let Tool::Draw(pen) = &self.tool { pen.first_text } else { 0 };
        [self.editor.text_before().is_some_and(|id| id >= first_text), self.editor.can_redo()]
    }

    fn hint(&self) -> Option<String> {
        let placing = self
            .placing()
            .map(|end| format!("Click a cell to place {}.", self.profile.ends[end as usize][1]));
        let of_pen = if let Tool::Draw(pen) = &self.tool {
            self.editor.can_edit().then(|| pen.hint().into())
        } else {
            None
        };
        self.pointer.notice.clone().or(placing).or(of_pen)
    }
}
