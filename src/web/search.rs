//! What the JavaScript API is made of. `www/api` checks the arguments and documents each method.

use super::convert::{Text, thrown};
use super::own::OwnStates;
use crate::cell::Cell;
use crate::memory::ensure_room;
use crate::puzzles::{Answer, Exploration, Own, Profile, Puzzle, Solution, StateScan, Strategy, Traits};
use crate::read::{Document, MOST_BYTES, Options, ReadError};
use crate::search::{Cursor, Id};
use crate::session::{Playback, Stride, Track};
use crate::work::{Progress, Work};
use js_sys::{BigInt64Array, Int32Array};
use serde::Serialize;
use std::sync::Arc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreCases(Document<'static>, Strategy);

#[wasm_bindgen]
impl CoreCases {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]
    pub fn new(text: &Text, options: Ts<Options>, strategy: Option<Ts<Strategy>>) -> Result<Self, JsValue> {
        let strategy = strategy.map(|it| it.to_rust()).transpose().map_err(thrown)?.unwrap_or_default();
        if text.length() > MOST_BYTES {
            return Err(ReadError::too_long().into());
        }
        // Reading takes at most ten times the text.
        ensure_room(10 * text.length()).map_err(thrown)?;
        let document = Document::new(text.fetch(), options.to_rust().map_err(thrown)?);
        document.fault().cloned().map_or(Ok(Self(document, strategy)), |fault| Err(fault.into()))
    }

    pub fn length(&self) -> usize {
        self.0.case_count()
    }

    fn puzzle(&self, index: usize) -> Result<Puzzle, JsValue> {
        ensure_room(0).map_err(thrown)?;
        Ok(self.0.case(index)?.0)
    }

    pub fn open(&self, index: usize) -> Result<CoreSearch, JsValue> {
        CoreSearch::new(&self.puzzle(index)?, self.1.clone())
    }

    #[wasm_bindgen(unchecked_return_type = "number | bigint | null")]
    pub fn answer(&self, index: usize) -> Result<JsValue, JsValue> {
        Ok(answer_value(self.puzzle(index)?.solve_by(&self.1).map_err(thrown)?))
    }
}

pub fn answer_value(answer: Answer) -> JsValue {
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
    /// How many of those have had a move tried.
    expanded: usize,
    /// How many are in it.
    queued: usize,
    /// The distance of the first state in the queue.
    layer: usize,
    /// Whether the search goes no further.
    done: bool,
}

/// How far a search has got, wherever the cursor is.
#[derive(Serialize, Tsify)]
pub struct SearchProgress {
    /// How many states it has found.
    found: usize,
    /// How many of those it has taken.
    taken: usize,
    /// From 0 to 1. It goes by the most states that there could be, so the answer often comes sooner.
    fraction: f64,
}

#[wasm_bindgen]
pub struct CoreSearch {
    pub(super) playback: Playback,
    pub(super) strategy: Strategy,
    /// Made when words are first asked for, since that takes a pass over the board.
    pub(super) profile: Option<Profile>,
}

impl CoreSearch {
    fn new(puzzle: &Puzzle, strategy: Strategy) -> Result<Self, JsValue> {
        let playback = Playback::new(Exploration::by(puzzle, &strategy).map_err(thrown)?);
        Ok(Self { playback, strategy, profile: None })
    }

    /// A failure matters only if it came before that turn, and before the goal.
    pub(super) fn reach(&mut self, taken: usize) -> Result<(), JsValue> {
        self.playback.reach(taken);
        let run = self.playback.run();
        let failure = run.failure().filter(|_| run.goal().is_none() && run.expanded() < taken);
        failure.map_or(Ok(()), |failure| Err(thrown(failure)))
    }
}

#[wasm_bindgen]
impl CoreSearch {
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]
    pub fn own(states: OwnStates, traits: Ts<Traits>, strategy: Ts<Strategy>) -> Result<Self, JsValue> {
        ensure_room(0).map_err(thrown)?;
        let own = Own::new(Arc::new(states), traits.to_rust().map_err(thrown)?).map_err(thrown)?;
        Self::new(&Puzzle::new(own), strategy.to_rust().map_err(thrown)?)
    }

    /// After a failure, makes the search again as far as it had got. The states' table remembers, so no rule runs twice.
    pub fn restart(&mut self) -> Result<(), JsValue> {
        let (taken, cursor) = (self.playback.run().expanded(), self.playback.cursor());
        *self = Self::new(self.playback.exploration().puzzle(), self.strategy.clone())?;
        let weight = self.playback.exploration().weight();
        self.playback.exploration_mut().resume(&(), taken * weight);
        self.playback.seek(cursor);
        Ok(())
    }

    pub fn progress(&self) -> Result<Ts<SearchProgress>, JsError> {
        let (exploration, run) = (self.playback.exploration(), self.playback.run());
        let fraction = if let (Progress::At(share), None) = (exploration.progress(), exploration.answer()) {
            share
        } else {
            1.0
        };
        Ok(SearchProgress { found: run.found(), taken: run.expanded(), fraction }.into_ts()?)
    }

    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]
    pub fn step(&mut self, by: Ts<Stride>, is_forward: bool) -> Result<bool, JsValue> {
        let (stride, before) = (by.to_rust().map_err(thrown)?, self.playback.cursor());
        if is_forward {
            self.reach(before.taken + usize::from(before == Cursor::after(before.taken)))?;
            self.playback.reach_step(stride);
        }
        self.playback.step(stride, if is_forward { 1 } else { -1 });
        Ok(self.playback.cursor() != before)
    }

    pub fn seek(&mut self, taken: f64) -> Result<(), JsValue> {
        self.reach(taken as usize)?;
        self.playback.seek(Cursor::after(taken as usize).min(self.playback.end()));
        Ok(())
    }

    pub fn position(&self) -> Result<Ts<Position>, JsError> {
        let (run, cursor) = (self.playback.run(), self.playback.cursor());
        let layer = run.bin_at(cursor.taken.min(run.found() - 1));
        Ok(Position {
            taken: cursor.taken,
            expanded: cursor.expanded(),
            queued: run.frontier_len(cursor),
            layer,
            done: self.playback.is_over(),
        }
        .into_ts()?)
    }

    pub fn frontier(&self) -> Int32Array {
        self.numbers(&self.playback.run().frontier(self.playback.cursor(), 0..usize::MAX))
    }

    pub fn layer(&mut self, distance: usize) -> Result<Int32Array, JsValue> {
        while !self.playback.run().is_finished()
            && self.playback.run().bin_at(self.playback.run().expanded()) < distance
        {
            self.reach(self.playback.run().expanded() + 1)?;
        }
        // Only breadth-first search knows a layer before it has taken it.
        if !self.playback.run().is_first_in_first_out() {
            self.playback.reach_bin(distance);
            self.reach(self.playback.run().bin(distance).start + 1)?;
        }
        let run = self.playback.run();
        Ok(self.numbers(&run.bin(distance).map(|turn| run.taken(turn)).collect::<Vec<_>>()))
    }

    /// The distance of a layer that has been searched.
    pub fn distance(&self, layer: usize) -> f64 {
        self.playback.run().bin_cost(layer).rounded()
    }

    /// Empty if there is none, as are the start's.
    pub fn nearest(&mut self) -> Result<Int32Array, JsValue> {
        self.answer()?;
        Ok(self.cell_numbers(StateScan::nearest_cell(self.playback.exploration()).into_iter().collect()))
    }

    pub fn start(&mut self) -> Result<Int32Array, JsValue> {
        self.answer()?;
        let exploration = self.playback.exploration();
        Ok(self.cell_numbers(
            exploration.origin().map(|id| exploration.place(id).footprint.first).into_iter().collect(),
        ))
    }

    pub fn run(&mut self, budget: f64) -> bool {
        self.playback.exploration_mut().advance(budget as usize).is_some()
    }

    #[wasm_bindgen(unchecked_return_type = "number | bigint | null")]
    pub fn answer(&mut self) -> Result<JsValue, JsValue> {
        Ok(answer_value(self.playback.exploration_mut().solve().map_err(thrown)?))
    }

    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn route(&mut self) -> Result<JsValue, JsValue> {
        if self.playback.exploration().puzzle().properties().is_endless {
            return Err(thrown("a garden route can be too long to spell; use corners()"));
        }
        self.answer()?;
        Ok(self.playback.exploration().route().map_or(JsValue::NULL, JsValue::from))
    }

    fn solution(&self, wanted: &str) -> Result<&dyn Solution, JsValue> {
        self.playback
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
        let places = self.playback.exploration().places(ids);
        self.cell_numbers(places.into_iter().flat_map(|place| place.footprint.cells()).collect())
    }

    fn cell_numbers(&self, mut cells: Vec<Cell>) -> Int32Array {
        self.playback.exploration().puzzle().numbers(&mut cells);
        bytemuck::cast_slice::<_, i32>(&cells).into()
    }
}
