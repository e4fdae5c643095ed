//! The API's readable side: states, steps, tables, verdicts and pictures.
#![expect(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

use super::convert::{Text, all, thrown};
use super::page::Page;
use super::search::{CoreSearch, answer_value};
use crate::cell::Cell;
use crate::check::{
    AnswerKey, Assumptions, KeyForm, Verdict, check_distances, check_expansions, check_moves, least_costs,
};
use crate::puzzles::{Exploration, Node, Unanswered};
use crate::search::{Cursor, Id, Outcome};
use crate::session::{Explainer, StateRecord, TurnRecord};
use crate::work::{Work, unsliced};
use js_sys::Float64Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A checker's verdict.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckResult {
    is_right: bool,
    /// What is wrong first, or that nothing is.
    message: String,
    /// How the text was read.
    read_as: String,
}

/// The page's words for a moment.
#[derive(Serialize, Tsify)]
pub struct Telling {
    /// What has just happened.
    sentence: String,
    /// Why the state last taken was next.
    why: Option<String>,
    /// The pseudocode.
    code: Vec<String>,
    /// Those of its lines that have just run, counted from 0.
    lines: Vec<usize>,
}

impl CoreSearch {
    fn exploration(&self) -> &Exploration {
        self.playback.exploration()
    }

    fn records(&self, ids: impl IntoIterator<Item = Id>) -> Result<Vec<Ts<StateRecord>>, JsValue> {
        Ok(all(ids.into_iter().map(|id| StateRecord::of(self.exploration(), id)).collect())?)
    }

    /// A board's search knows its states by their spots, so telling that a state was seen before needs its index.
    fn explaining<T>(&mut self, tell: impl FnOnce(&Explainer) -> T) -> T {
        let exploration = self.playback.exploration_mut();
        let (found, needs_index) = (exploration.run().found(), exploration.needs_index());
        while needs_index && !exploration.resume_index(found, usize::MAX).is_done() {}
        let profile = self.profile.get_or_insert_with(|| self.playback.exploration().puzzle().profile());
        tell(&Explainer { playback: &self.playback, profile, is_discreet: false })
    }

    fn known(&self, id: Id) -> Result<Id, JsValue> {
        let run = self.exploration().run();
        let is_known = id < run.found() || run.goal().is_some_and(|goal| id <= goal);
        is_known
            .then_some(id)
            .ok_or_else(|| js_sys::RangeError::new(&format!("no state has the id {id} yet")).into())
    }

    fn end(&mut self) -> Result<Cursor, JsValue> {
        if self.exploration().solution().is_some_and(|it| it.is_beyond_search()) {
            return Err(thrown(Unanswered::over_budget("the goal lies beyond")));
        }
        self.reach(usize::MAX)?;
        if self.playback.run().goal().is_none() && self.playback.run().outcome() == Outcome::OverBudget {
            return Err(thrown(Unanswered::over_budget("the search stopped at")));
        }
        Ok(self.playback.end())
    }
}

#[wasm_bindgen]
impl CoreSearch {
    /// Up to `count` turns after the first `taken`. None once the search is over.
    pub fn turns(&mut self, taken: usize, count: usize) -> Result<Vec<Ts<TurnRecord>>, JsValue> {
        self.reach(taken + 1)?;
        // A failure further on is thrown when its own turn comes.
        self.playback.reach(taken + count);
        let end = self.playback.end();
        let moments = (taken + 1..=end.taken.min(taken + count)).map(|taken| Cursor::after(taken).min(end));
        Ok(
            all(
                self.explaining(|explainer| moments.filter_map(|it| TurnRecord::at(explainer, it)).collect())
            )?,
        )
    }

    /// The turn at the cursor, as far as it has gone.
    pub fn turn(&mut self) -> Result<Option<Ts<TurnRecord>>, JsError> {
        let turn = self.explaining(|explainer| TurnRecord::at(explainer, explainer.playback.cursor()));
        Ok(turn.map(|it| it.into_ts()).transpose()?)
    }

    pub fn telling(&mut self) -> Result<Ts<Telling>, JsError> {
        let step = self.explaining(|explainer| explainer.step(None));
        let lines = (0..step.code.len()).filter(|&nth| step.code[nth].0 == step.line).collect();
        let code = step.code.into_iter().map(|line| line.1).collect();
        Ok(Telling { sentence: step.sentence, why: step.why, code, lines }.into_ts()?)
    }

    pub fn queue(&self) -> Result<Vec<Ts<StateRecord>>, JsValue> {
        self.records(self.playback.run().frontier(self.playback.cursor(), 0..usize::MAX))
    }

    /// Empty for a start.
    pub fn parent(&self, id: usize) -> Result<Vec<Ts<StateRecord>>, JsValue> {
        self.records(self.playback.run().parent(self.known(id)?).map(|it| it.0))
    }

    /// With no id it is the answer's, which is empty if there is none.
    pub fn path(&mut self, id: Option<usize>) -> Result<Vec<Ts<StateRecord>>, JsValue> {
        let end = match id {
            Some(id) => Some(self.known(id)?),
            None => self.end().map(|_| self.exploration().destination())?,
        };
        self.records(end.map(|end| self.exploration().path(end)).unwrap_or_default())
    }

    #[wasm_bindgen(js_name = routeTo)]
    pub fn route_to(&self, id: usize) -> Result<String, JsValue> {
        Ok(self.exploration().route_to(self.known(id)?))
    }

    /// Those that the search finds by its end, in the order found.
    #[wasm_bindgen(js_name = statesAt)]
    pub fn states_at(&mut self, row: i32, col: i32) -> Result<Vec<Ts<StateRecord>>, JsValue> {
        self.board_size()?;
        let (end, cell) = (self.end()?, Cell::new(row.saturating_sub(1), col.saturating_sub(1)));
        let (exploration, found) = (self.exploration(), self.playback.run().found_by(end));
        let ids = (0..found).filter(|&id| exploration.place(id).footprint.cells().contains(&cell));
        let mut ids: Vec<Id> = ids.collect();
        let replaced: Vec<Id> = ids.iter().filter_map(|&id| exploration.run().replaced(id)).collect();
        ids.retain(|id| !replaced.contains(id));
        self.records(ids)
    }

    /// The number that an own puzzle's source gives a state.
    pub fn node(&self, id: usize) -> Node {
        self.exploration().state(id).unpack()
    }

    pub fn expanded(&mut self) -> Result<usize, JsValue> {
        Ok(self.end()?.expanded())
    }

    #[wasm_bindgen(unchecked_return_type = "number | bigint | null")]
    pub fn shortest(&mut self) -> Result<JsValue, JsValue> {
        let puzzle = self.exploration().puzzle().in_own_order();
        // An estimate of one's own, or a promise that moves can be undone, is not taken on trust.
        if self.strategy.is_optimal(&puzzle) && self.playback.run().algorithm().is_layered() {
            self.answer()
        } else {
            Ok(answer_value(puzzle.solve().map_err(thrown)?))
        }
    }

    pub fn trace(&mut self, form: Ts<KeyForm>) -> Result<String, JsValue> {
        self.end()?;
        Ok(AnswerKey::new(self.exploration(), form.to_rust().map_err(thrown)?).collect())
    }

    /// Its rows and columns.
    #[wasm_bindgen(js_name = boardSize)]
    pub fn board_size(&self) -> Result<Vec<usize>, JsValue> {
        let board =
            self.exploration().puzzle().board().ok_or_else(|| thrown("only a board has rows and columns"))?;
        Ok(vec![board.rows, board.cols])
    }

    /// Row by row, with Infinity for a cell that cannot be reached.
    pub fn distances(&self) -> Result<Float64Array, JsValue> {
        let mut search = Exploration::new(self.exploration().puzzle().in_own_order());
        self.board_size()?;
        search.set_past_goal(true);
        search.finish(&());
        Ok(least_costs(&search).map_err(thrown)?.as_slice().into())
    }

    #[wasm_bindgen(js_name = checkMoves)]
    pub fn check_moves(&self, text: &Text) -> Result<Ts<CheckResult>, JsValue> {
        let puzzle = self.exploration().puzzle().in_own_order();
        let it = unsliced(async |meter| check_moves(&puzzle, &text.fetch(), meter).await)?;
        verdict(it.verdict == Verdict::Shortest, it.message, it.read_as)
    }

    #[wasm_bindgen(js_name = checkDistances)]
    pub fn check_distances(&self, text: &Text, told: Ts<Assumptions>) -> Result<Ts<CheckResult>, JsValue> {
        let (puzzle, told) = (self.exploration().puzzle().in_own_order(), told.to_rust().map_err(thrown)?);
        let it = unsliced(async |meter| check_distances(&puzzle, &text.fetch(), told, meter).await)?;
        verdict(it.is_right, it.message, it.assumed)
    }

    #[wasm_bindgen(js_name = checkExpansions)]
    pub fn check_expansions(
        &self,
        text: &Text,
        allows_ties: bool,
        told: Ts<Assumptions>,
    ) -> Result<Ts<CheckResult>, JsValue> {
        let (puzzle, told) = (self.exploration().puzzle(), told.to_rust().map_err(thrown)?);
        let it = unsliced(async |meter| {
            check_expansions(puzzle, &self.strategy, &text.fetch(), allows_ties, told, meter).await
        })?;
        verdict(it.is_right, it.message, it.assumed)
    }

    /// Opens its puzzle and its search in a page, at the cursor.
    #[wasm_bindgen(js_name = openIn)]
    pub fn open_in(&self, page: &mut Page) {
        page.0.open_search(self.exploration().puzzle().in_own_order(), &self.strategy);
        self.show_in(page);
    }

    /// Takes a page that it has been opened in to the cursor.
    #[wasm_bindgen(js_name = showIn)]
    pub fn show_in(&self, page: &mut Page) {
        page.0.go_to_moment(self.playback.cursor());
    }
}

fn verdict(is_right: bool, message: String, read_as: String) -> Result<Ts<CheckResult>, JsValue> {
    CheckResult { is_right, message, read_as }.into_ts().map_err(thrown)
}
