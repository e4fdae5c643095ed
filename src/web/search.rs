//! The JavaScript API: a text's cases, and a search to step through. docs/api.md describes it.

use super::{Text, thrown};
use crate::puzzles::{Answer, Puzzle};
use crate::read::{Document, Options};
use crate::search::Cursor;
use crate::session::{Stride, Walk};
use js_sys::{BigInt64Array, Int32Array};
use serde::Serialize;
use std::ops::Range;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A text of any number of cases. Each is read when it is opened.
#[wasm_bindgen]
pub struct Cases(Document<'static>);

#[wasm_bindgen]
impl Cases {
    /// Throws a `ReadError` if the text as a whole is at fault.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &Text, options: Option<Ts<Options>>) -> Result<Self, JsValue> {
        if !text.is_string() {
            return Err(js_sys::TypeError::new("expected the puzzle's text as a string").into());
        }
        let document = Document::new(
            text.fetch(),
            options.map(|it| it.to_rust()).transpose().map_err(thrown)?.unwrap_or_default(),
        );
        document.fault().cloned().map_or(Ok(Self(document)), |fault| Err(fault.into()))
    }

    /// The number of cases, good and bad.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.case_count()
    }

    /// A search of one case, counted from 0. Throws a `ReadError` if that case is at fault.
    pub fn open(&self, index: usize) -> Result<Search, JsValue> {
        Ok(Search(Walk::new(self.0.case(index)?.0)))
    }

    /// One case's answer, as `Search.answer` gives it, but quicker because no trace is kept.
    #[wasm_bindgen(unchecked_return_type = "number | bigint | null")]
    pub fn answer(&self, index: usize) -> Result<JsValue, JsValue> {
        Ok(answer_value(self.0.case(index)?.0.solve().map_err(thrown)?))
    }
}

fn answer_value(answer: Answer) -> JsValue {
    match answer {
        Answer::Moves(moves) => moves.into(),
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

/// A breadth-first search with a cursor in it. It searches only as far as it is asked to.
#[wasm_bindgen]
pub struct Search(Walk);

#[wasm_bindgen]
impl Search {
    /// Takes one step, by state unless told otherwise. Returns false if there was none to take.
    pub fn step(&mut self, by: Option<Ts<Stride>>) -> Result<bool, JsValue> {
        self.0.reach(self.0.cursor().taken + 1);
        self.go(by, 1)
    }

    /// Takes one step back. Returns false at the start.
    pub fn back(&mut self, by: Option<Ts<Stride>>) -> Result<bool, JsValue> {
        self.go(by, -1)
    }

    /// Goes to the moment when `taken` states have left the queue, or to the end if that is sooner.
    pub fn seek(&mut self, taken: f64) {
        self.0.reach(taken as usize);
        self.0.seek(Cursor::after(taken as usize).min(self.0.end()));
    }

    /// Where the cursor is.
    pub fn position(&self) -> Result<Ts<Position>, JsError> {
        let (queue, trace) = (self.0.queue(), self.0.exploration().trace());
        let layer = trace.distance(queue.start.min(trace.found() - 1));
        Ok(Position { taken: queue.start, queued: queue.len(), layer, done: self.0.is_over() }.into_ts()?)
    }

    /// The states in the queue, first to last, as four numbers each: the row and column of one
    /// half of the piece, then of the other. They count from 1. In a garden they are x and y less P's.
    pub fn frontier(&self) -> Int32Array {
        self.states(self.0.queue())
    }

    /// The states at one distance, as `frontier` gives them. Empty past the last layer. The cursor stays.
    pub fn layer(&mut self, distance: usize) -> Int32Array {
        let is_whole = |walk: &Walk| {
            let trace = walk.exploration().trace();
            trace.distance(trace.expanded()) >= distance
        };
        while !self.0.exploration().is_finished() && !is_whole(&self.0) {
            self.0.exploration_mut().run(1 << 14);
        }
        self.states(self.0.exploration().trace().layer(distance))
    }

    /// Searches about `budget` states ahead of the cursor. Returns true once the answer is known.
    pub fn run(&mut self, budget: usize) -> bool {
        self.0.exploration_mut().advance(budget).is_some()
    }

    /// The fewest moves, `null` if there is no way, or a garden's distance as a `bigint`.
    /// Throws if finding out would pass the limit on states. The cursor stays.
    #[wasm_bindgen(unchecked_return_type = "number | bigint | null")]
    pub fn answer(&mut self) -> Result<JsValue, JsValue> {
        Ok(answer_value(self.0.exploration_mut().solve().map_err(thrown)?))
    }

    /// A shortest route on a board in `U`, `D`, `L`, `R` and `S`, or `null` if there is none.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn route(&mut self) -> Result<JsValue, JsValue> {
        if self.0.exploration().puzzle().query().is_some() {
            return Err(thrown("a garden route can be too long to spell; use corners()"));
        }
        self.answer()?;
        Ok(self.0.exploration().route().map_or(JsValue::NULL, JsValue::from))
    }

    /// The x and y of each corner of a garden route: through the cells' centres, or pulled tight.
    pub fn corners(&mut self, tight: Option<bool>) -> Result<BigInt64Array, JsValue> {
        self.answer()?;
        let route = self
            .0
            .exploration()
            .garden_route()
            .ok_or_else(|| thrown("only a garden has corners; use route()"))?;
        let points = if tight == Some(true) { route.tight().collect() } else { route.corners().to_vec() };
        Ok(points.into_iter().flat_map(|point| [point.x, point.y]).collect::<Vec<_>>()[..].into())
    }

    fn go(&mut self, by: Option<Ts<Stride>>, count: isize) -> Result<bool, JsValue> {
        let before = self.0.cursor();
        self.0.step(by.map(|it| it.to_rust()).transpose().map_err(thrown)?.unwrap_or_default(), count);
        Ok(self.0.cursor() != before)
    }

    fn states(&self, ranks: Range<usize>) -> Int32Array {
        let (mut numbers, is_garden) =
            (Vec::with_capacity(4 * ranks.len()), matches!(self.0.exploration().puzzle(), Puzzle::Garden(_)));
        self.0.exploration().visit(ranks, |_, state| {
            for cell in [state.first, state.second] {
                numbers.extend(if is_garden {
                    [2 * cell.col, -2 * cell.row]
                } else {
                    [cell.row + 1, cell.col + 1]
                });
            }
        });
        numbers[..].into()
    }
}
