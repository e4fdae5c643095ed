//! Predict: asks what the search does next. The question follows from the moment, so the timeline can skip ahead.

use crate::prose::counted;
use crate::search::{Cursor, Id, Move};
use crate::session::pane::Playback;
use rustc_hash::FxHashSet;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Asked {
    /// Which state is taken next.
    State,
    /// Which of its moves add to the frontier.
    Moves,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Feedback {
    pub is_right: bool,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pick {
    pub arrow: String,
    pub is_picked: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QuizReport {
    /// `None` once the search is over.
    pub question: Option<Asked>,
    pub prompt: String,
    pub moves: Vec<Pick>,
    pub feedback: Option<Feedback>,
    pub right: usize,
    pub asked: usize,
}

#[derive(Default)]
pub struct Quiz {
    /// With the turn that they are moves of.
    picked: Vec<(usize, Move)>,
    /// With the moment that it led to.
    feedback: Option<(Cursor, Feedback)>,
    /// A question counts the first time that it is answered.
    answered: FxHashSet<(usize, bool)>,
    right: usize,
}

impl Quiz {
    pub fn question(playback: &Playback) -> Option<Asked> {
        let cursor = playback.cursor();
        (cursor < playback.end()).then_some(if cursor == Cursor::after(cursor.taken) {
            Asked::State
        } else {
            Asked::Moves
        })
    }

    fn mark(&mut self, playback: &Playback, next: Cursor, is_right: bool, text: String) -> Cursor {
        let cursor = playback.cursor();
        self.right +=
            usize::from(self.answered.insert((cursor.taken, cursor.tried == Move::MAX)) && is_right);
        self.feedback = Some((next, Feedback { is_right, text }));
        next
    }

    /// Gives the moment that shows the answer, unless `id` is no answer to what is asked.
    pub fn answer_state(&mut self, playback: &Playback, id: Id) -> Option<Cursor> {
        let (exploration, run, cursor) = (playback.exploration(), playback.run(), playback.cursor());
        (Self::question(playback) == Some(Asked::State) && id < run.found()).then_some(())?;
        let (due, frontier) = (run.taken(cursor.taken), run.algorithm().words().frontier);
        let name = |id| exploration.puzzle().describe(exploration.state(id));
        if run.place_in_frontier(cursor, id).is_none() {
            let text = format!("That one is not in the {frontier} now. Choose a state that is waiting.");
            self.feedback = Some((cursor, Feedback { is_right: false, text }));
            return None;
        }
        let rank = |id| run.algorithm().rank(run.cost(id), run.estimate(id));
        let (is_tied, why) = (rank(id).is_some() && rank(id) == rank(due), run.why(cursor.taken));
        let text = match rank(id) {
            _ if id == due => format!("Right. {why}"),
            _ if is_tied => format!("That ties, so it counts. This search takes {}. {why}", name(due)),
            Some((letter, number)) => {
                format!("No: it takes {}. {why} Yours has {letter} = {}.", name(due), number.short())
            }
            None => format!("No: it takes {}. {why}", name(due)),
        };
        Some(self.mark(playback, Cursor { taken: cursor.taken + 1, tried: 0 }, id == due || is_tied, text))
    }

    pub fn pick(&mut self, playback: &Playback, by: Move) {
        let (pick, before) = ((playback.cursor().taken, by), self.picked.len());
        self.picked.retain(|&it| it != pick);
        self.picked.extend((self.picked.len() == before).then_some(pick));
    }

    pub fn is_picked(&self, playback: &Playback, by: Move) -> bool {
        self.picked.contains(&(playback.cursor().taken, by))
    }

    /// `outcomes` says what comes of each move: its arrow, whether it adds a state, and why. Those after the goal are never tried.
    pub fn answer_moves(
        &mut self,
        playback: &Playback,
        outcomes: &[(String, bool, String)],
    ) -> Option<Cursor> {
        (Self::question(playback) == Some(Asked::Moves)).then_some(())?;
        let missed = (0..).zip(outcomes).filter(|(by, outcome)| self.is_picked(playback, *by) != outcome.1);
        let missed: Vec<String> = missed.map(|(_, (arrow, _, why))| format!("{arrow} {why}")).collect();
        let added: Vec<&str> = outcomes.iter().filter(|it| it.1).map(|it| &*it.0).collect();
        let text = match (missed.is_empty(), added.is_empty()) {
            (true, true) => "Right: no move adds anything.".into(),
            (true, false) => format!("Right: {}.", added.join(" ")),
            (false, _) => format!("Not quite: {}.", missed.join("; ")),
        };
        self.picked.clear();
        Some(self.mark(
            playback,
            Cursor::after(playback.cursor().taken).min(playback.end()),
            missed.is_empty(),
            text,
        ))
    }

    /// `arrows` are those of the current state's moves.
    pub fn report(&self, playback: &Playback, arrows: Vec<String>) -> QuizReport {
        let (question, asked, frontier) =
            (Self::question(playback), self.answered.len(), playback.run().algorithm().words().frontier);
        let prompt = match question {
            Some(Asked::State) => {
                format!("Which state leaves the {frontier} next? Click its mark, or its line in the list.")
            }
            Some(Asked::Moves) => {
                format!("Which of its moves add a state to the {frontier}? Choose all that do.")
            }
            None if !playback.is_over() => "Searching…".into(),
            None => format!(
                "The search is over. You got {} of {} right.",
                self.right,
                counted(asked as u64, "question")
            ),
        };
        let arrows = arrows.into_iter().filter(|_| question == Some(Asked::Moves));
        QuizReport {
            question,
            prompt,
            moves: (0..)
                .zip(arrows)
                .map(|(by, arrow)| Pick { arrow, is_picked: self.is_picked(playback, by) })
                .collect(),
            feedback: self.feedback.clone().filter(|it| playback.is_at(it.0)).map(|it| it.1),
            right: self.right,
            asked,
        }
    }
}
