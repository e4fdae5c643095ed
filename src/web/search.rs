//! What the JavaScript API is made of. `www/api` checks the arguments and documents each method.

use super::convert::{Text, thrown};
use crate::cell::Cell;
use crate::memory::ensure_room;
use crate::puzzles::{Answer, Exploration, Puzzle, Solution, StateScan};
use crate::read::{Document, MOST_BYTES, Options, ReadError};
use crate::search::{Cursor, Id};
use crate::session::{Playback, Stride, Track};
use js_sys::{BigInt64Array, Int32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreCases(Document<'static>);

#[wasm_bindgen]
impl CoreCases {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]
    pub fn new(text: &Text, options: Ts<Options>) -> Result<Self, JsValue> {
        if text.length() > MOST_BYTES {
            return Err(ReadError::too_long().into());
        }
        // Reading takes at most ten times the text.
        ensure_room(10 * text.length()).map_err(thrown)?;
        let document = Document::new(text.fetch(), options.to_rust().map_err(thrown)?);
        document.fault().cloned().map_or(Ok(Self(document)), |fault| Err(fault.into()))
    }

    pub fn length(&self) -> usize {
        self.0.case_count()
    }

    fn puzzle(&self, index: usize) -> Result<Puzzle, JsValue> {
        ensure_room(0).map_err(thrown)?;
        Ok(self.0.case(index)?.0)
    }

    pub fn open(&self, index: usize) -> Result<CoreSearch, JsValue> {
        Ok(CoreSearch(Playback::new(Exploration::new(self.puzzle(index)?))))
    }

    #[wasm_bindgen(unchecked_return_type = "number | bigint | null")]
    pub fn answer(&self, index: usize) -> Result<JsValue, JsValue> {
        Ok(answer_value(self.puzzle(index)?.solve().map_err(thrown)?))
    }
}

fn answer_value(answer: Answer) -> JsValue {
    match answer {
        Answer::Moves(moves) => moves.into(),
        Answer::Cost(cost) | Answer::Farthest(cost) => cost.rounded().into(),
        Answer::Impossible => JsValue::NULL,
        Answer::Distance(length) => length.into(),
    }
}

/// A moment in a search.
#[derive(Serialize, Tsify)]
pub struct Position {
    /// How many states have left the queue.
    taken: usize,
    /// How many are in it.
    queued: usize,
    /// The distance of the first state in the queue.
    layer: usize,
    /// Whether the search goes no further.
    done: bool,
}

#[wasm_bindgen]
pub struct CoreSearch(Playback);

#[wasm_bindgen]
impl CoreSearch {
    fn reach(&mut self, taken: usize) -> Result<(), JsValue> {
        self.0.reach(taken);
        self.0.run().failure().map_or(Ok(()), |failure| Err(thrown(failure)))
    }

    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]
    pub fn step(&mut self, by: Ts<Stride>, is_forward: bool) -> Result<bool, JsValue> {
        let (stride, before) = (by.to_rust().map_err(thrown)?, self.0.cursor());
        if is_forward {
            self.reach(before.taken + 1)?;
        }
        self.0.step(stride, if is_forward { 1 } else { -1 });
        Ok(self.0.cursor() != before)
    }

    pub fn seek(&mut self, taken: f64) -> Result<(), JsValue> {
        self.reach(taken as usize)?;
        self.0.seek(Cursor::after(taken as usize).min(self.0.end()));
        Ok(())
    }

    pub fn position(&self) -> Result<Ts<Position>, JsError> {
        let (run, cursor) = (self.0.run(), self.0.cursor());
        let layer = run.bin_at(cursor.taken.min(run.found() - 1));
        Ok(Position { taken: cursor.taken, queued: run.frontier_len(cursor), layer, done: self.0.is_over() }
            .into_ts()?)
    }

    pub fn frontier(&self) -> Int32Array {
        self.numbers(&self.0.run().frontier(self.0.cursor(), 0..usize::MAX))
    }

    pub fn layer(&mut self, distance: usize) -> Result<Int32Array, JsValue> {
        while !self.0.run().is_finished() && self.0.run().bin_at(self.0.run().expanded()) < distance {
            self.reach(self.0.run().expanded() + 1)?;
        }
        // Only breadth-first search knows a layer before it has taken it.
        if !self.0.run().is_first_in_first_out() {
            self.reach(self.0.run().bin(distance).start + 1)?;
        }
        let run = self.0.run();
        Ok(self.numbers(&run.bin(distance).map(|turn| run.taken(turn)).collect::<Vec<_>>()))
    }

    /// The distance of a layer that has been searched.
    pub fn distance(&self, layer: usize) -> f64 {
        self.0.run().bin_cost(layer).rounded()
    }

    /// Empty if there is none, as are the start's.
    pub fn nearest(&mut self) -> Result<Int32Array, JsValue> {
        self.answer()?;
        Ok(self.cell_numbers(StateScan::nearest_cell(self.0.exploration()).into_iter().collect()))
    }

    pub fn start(&mut self) -> Result<Int32Array, JsValue> {
        self.answer()?;
        let exploration = self.0.exploration();
        Ok(self.cell_numbers(
            exploration.origin().map(|id| exploration.place(id).footprint.first).into_iter().collect(),
        ))
    }

    pub fn run(&mut self, budget: f64) -> bool {
        self.0.exploration_mut().advance(budget as usize).is_some()
    }

    #[wasm_bindgen(unchecked_return_type = "number | bigint | null")]
    pub fn answer(&mut self) -> Result<JsValue, JsValue> {
        Ok(answer_value(self.0.exploration_mut().solve().map_err(thrown)?))
    }

    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn route(&mut self) -> Result<JsValue, JsValue> {
        if self.0.exploration().puzzle().properties().is_endless {
            return Err(thrown("a garden route can be too long to spell; use corners()"));
        }
        self.answer()?;
        Ok(self.0.exploration().route().map_or(JsValue::NULL, JsValue::from))
    }

    fn solution(&self, wanted: &str) -> Result<&dyn Solution, JsValue> {
        self.0
            .exploration()
            .solution()
            .ok_or_else(|| thrown(format!("only a garden has {wanted}; use route()")))
    }

    pub fn corners(&self, is_tight: bool) -> Result<BigInt64Array, JsValue> {
        let solution = self.solution("corners")?;
        solution
            .can_list()
            .map_err(|reason| thrown(format!("{reason}; cell(k) gives any one of its cells")))?;
        // A list that may have doubled as it grew, and its copy.
        ensure_room(3 * size_of::<[i64; 2]>() * solution.most_corners() as usize).map_err(thrown)?;
        Ok(solution.corners(is_tight).as_flattened().into())
    }

    pub fn steps(&self) -> Result<u128, JsValue> {
        Ok(self.solution("steps and cells")?.steps())
    }

    #[wasm_bindgen(js_name = uTurns)]
    pub fn u_turns(&self) -> Result<u128, JsValue> {
        Ok(self.solution("U-turns")?.u_turns())
    }

    pub fn cell(&self, step: u128) -> Result<BigInt64Array, JsValue> {
        Ok(self.solution("steps and cells")?.cell(step).map_err(thrown)?.as_slice().into())
    }

    fn numbers(&self, ids: &[Id]) -> Int32Array {
        let places = self.0.exploration().places(ids);
        self.cell_numbers(places.into_iter().flat_map(|place| place.footprint.cells()).collect())
    }

    fn cell_numbers(&self, mut cells: Vec<Cell>) -> Int32Array {
        self.0.exploration().puzzle().numbers(&mut cells);
        bytemuck::cast_slice::<_, i32>(&cells).into()
    }
}
