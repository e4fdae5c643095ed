//! The answer in words, with why it is so and what work is still under way.

use super::state::Session;
use crate::prose::{capitalised, counted, duration, roughly, thousands};
use crate::puzzles::{Answer, Solution};
use crate::search::{Outcome, STATE_BUDGET};
use crate::work::Progress;
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Conclusion {
    pub headline: String,
    /// For an answer that need not be the best, such as "the shortest is 68".
    pub caveat: Option<String>,
    /// For a headline that ends in a very long number: what comes before that, and its digits in threes.
    pub long_number: Option<(String, Vec<String>)>,
    pub detail: String,
    /// Why the answer is what it is.
    pub note: Option<String>,
    /// How far a search would have to go to find an answer that is known without one.
    pub outlook: Option<String>,
    /// The limit that keeps the answer from being known.
    pub limit: Option<String>,
    /// What long work is under way, and how far it has got.
    pub progress: Option<(&'static str, f64)>,
    pub is_stopped: bool,
    pub has_route: bool,
    /// The route is short enough to write out.
    pub can_copy_route: bool,
}

impl Session {
    pub(super) fn conclusion(&self) -> Conclusion {
        let of_pane = self.panes.progress();
        let works =
            [("Reading", self.editor.progress()), ("Checking", self.tool.progress()), ("Searching", of_pane)];
        let progress = works
            .into_iter()
            .find_map(|(name, it)| if let Progress::At(share) = it { Some((name, share)) } else { None });
        let waiting = || {
            if self.is_stopped {
                "Stopped".into()
            } else {
                format!("{}…", progress.map_or("Searching", |it| it.0))
            }
        };
        let conclusion = Conclusion { progress, is_stopped: self.is_stopped, ..Conclusion::default() };
        let Some(pane) = self.pane() else {
            return Conclusion { headline: progress.map(|_| waiting()).unwrap_or_default(), ..conclusion };
        };
        let (exploration, answer) = (pane.exploration(), pane.answer());
        let (puzzle, run) = (exploration.puzzle(), exploration.run());
        let states = if pane.views().everything {
            exploration.states_by(exploration.end(true))
        } else {
            exploration.searched()
        };
        let is_cut_short =
            run.goal().is_none() && matches!(run.outcome(), Outcome::OverBudget | Outcome::Failed);
        let [unanswered, cut_short] = self.profile.unanswered;
        let moves =
            pane.way_to_goal().filter(|_| puzzle.properties().has_costs).map(|way| way.ids.len() as u64 - 1);
        let miss = pane.near_miss().map(|id| puzzle.explain_miss(exploration.state(id)));
        let notes: Vec<String> = [miss, exploration.solution().map(|it| it.explain()), puzzle.note()]
            .into_iter()
            .flatten()
            .collect();
        Conclusion {
            headline: answer
                .as_ref()
                .map_or_else(waiting, |answer| answer.as_ref().map_or(unanswered.into(), Answer::to_string)),
            long_number: answer.as_ref().and_then(|answer| long_number(*answer.as_ref().ok()?)),
            outlook: exploration.solution().and_then(outlook),
            can_copy_route: exploration.destination().is_some() || pane.listed_solution().is_some(),
            detail: format!(
                "{}{}{}{}",
                if self.panes.is_race() { format!("{} · ", pane.title()) } else { String::new() },
                moves.map_or(String::new(), |moves| counted(moves, "move") + " · "),
                counted(states as u64, "state") + if self.panes.is_race() { " found" } else { " searched" },
                if is_cut_short { cut_short } else { "" }
            ),
            note: (!notes.is_empty()).then(|| notes.join(" ")),
            limit: answer.and_then(Result::err).map(|limit| format!("{}.", capitalised(&limit.to_string()))),
            has_route: pane.has_route(),
            caveat: pane.caveat(),
            ..conclusion
        }
    }
}

fn long_number(answer: Answer) -> Option<(String, Vec<String>)> {
    let Answer::Distance(length @ 1_000_000..) = answer else { return None };
    Some((answer.to_string().trim_end_matches(|it: char| it.is_ascii_digit()).into(), thousands(length)))
}

/// How far any search would have to go, if that is far.
fn outlook(solution: &dyn Solution) -> Option<String> {
    let steps = solution.is_far().then(|| solution.steps())?;
    let depth = format!("A search from P would have to go {} steps deep to reach Q", roughly(steps));
    let limit = format!("Here it stops at {} million states.", STATE_BUDGET / 1_000_000);
    Some(match duration(steps / 1_000_000_000) {
        Some(time) => format!("{depth}: {time} or more, even at a billion steps a second. {limit}"),
        None if solution.is_beyond_search() => format!("{depth}. {limit}"),
        None => format!("{depth}."),
    })
}
