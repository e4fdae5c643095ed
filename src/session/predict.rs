//! Passes a student's answers to the quiz, and moves the search on to show them.

use super::pane::Explainer;
use super::state::Session;
use super::tool::{Asked, Quiz, QuizReport, Tool};
use crate::search::{Cursor, Id, Move};

impl Session {
    fn with_quiz(&mut self, answer: impl FnOnce(&mut Quiz, &Explainer) -> Option<Cursor>) {
        let (Tool::Predict(quiz), Some(pane)) = (&mut self.tool, self.panes.focused()) else { return };
        if let Some(moment) = answer(quiz, &pane.explainer(&self.profile)) {
            self.clock.pause();
            self.face_track();
            self.panes.seek_animated(moment);
        }
    }

    pub fn predict_state(&mut self, id: Id) {
        self.with_quiz(|quiz, explainer| quiz.answer_state(explainer.playback, id));
    }

    pub fn pick_move(&mut self, by: Move) {
        self.with_quiz(|quiz, explainer| {
            quiz.pick(explainer.playback, by);
            None
        });
    }

    pub fn predict_moves(&mut self) {
        self.with_quiz(|quiz, explainer| {
            let playback = explainer.playback;
            let attempts = explainer.attempts(Cursor::after(playback.cursor().taken).min(playback.end()));
            let tried = attempts.into_iter().take_while(|it| it.kind != "waiting");
            let outcomes: Vec<_> = tried.map(|it| (it.arrow, it.kind == "new", it.text)).collect();
            quiz.answer_moves(playback, &outcomes)
        });
    }

    /// A click on the board: on a state's mark, or where a move lands.
    pub(super) fn predict_at(&mut self, at: [f64; 2]) {
        let Some(pane) = self.pane() else { return };
        let (exploration, playback, grid) =
            (pane.exploration(), pane.playback(), self.viewport.grid(&self.subject()));
        let gap = |state| {
            let [x, y] = pane.layout().centre(grid, exploration.puzzle().place(state));
            (x - at[0]).hypot(y - at[1])
        };
        // A finger need only come near.
        let nearest = |gaps: Vec<f64>| {
            let near = gaps.into_iter().enumerate().filter(|it| it.1 < (0.6 * grid.cell).max(14.0));
            near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
        };
        match (Quiz::question(playback), playback.current().map(|id| exploration.state(id))) {
            (Some(Asked::Moves), Some(from)) => {
                let landings = (0..exploration.puzzle().move_count(from))
                    .map(|by| exploration.puzzle().landing(from, by));
                nearest(landings.map(gap).collect()).into_iter().for_each(|by| self.pick_move(by as Move));
            }
            (Some(Asked::State), _) => {
                // Where states share a spot, the click stands for the one that goes first.
                let due = playback.run().taken(playback.cursor().taken);
                let ids: Vec<Id> = std::iter::once(due)
                    .chain(playback.run().sample_frontier(playback.cursor(), 1 << 16))
                    .collect();
                let waiting =
                    nearest(exploration.states(&ids).into_iter().map(gap).collect()).map(|nth| ids[nth]);
                waiting.or_else(|| self.id_at(at)).into_iter().for_each(|id| self.predict_state(id));
            }
            _ => {}
        }
    }

    pub(super) fn quiz(&self) -> Option<QuizReport> {
        let (Tool::Predict(quiz), Some(pane)) = (&self.tool, self.pane()) else { return None };
        let attempts = pane.explainer(&self.profile).attempts(pane.playback().cursor());
        Some(quiz.report(pane.playback(), attempts.into_iter().map(|it| it.arrow).collect()))
    }
}
