//! A puzzle whose rules are JavaScript's.

use crate::cell::Cell;
use crate::puzzles::{Node, StateSource};
use crate::search::Failure;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STATES: &str = "
/** None of these may throw: an exception that passed through the core would leave it borrowed. */
export interface OwnStates {
  /** The number of neighbours, or -1 if `failure` has the reason why they are not known. */
  expand(node: number): number;
  failure(): string;
  neighbour(node: number, nth: number): number;
  cost(node: number, nth: number): number;
  isGoal(node: number): boolean;
  estimate(node: number): number;
  label(node: number): string;
  coordinate(node: number, axis: number): number;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "OwnStates")]
    pub type OwnStates;

    #[wasm_bindgen(method, js_name = expand)]
    fn count(this: &OwnStates, node: Node) -> i32;
    #[wasm_bindgen(method)]
    fn failure(this: &OwnStates) -> String;
    #[wasm_bindgen(method, js_name = neighbour)]
    fn nth(this: &OwnStates, node: Node, nth: u32) -> Node;
    #[wasm_bindgen(method, js_name = cost)]
    fn price(this: &OwnStates, node: Node, nth: u32) -> f64;
    #[wasm_bindgen(method, js_name = isGoal)]
    fn wins(this: &OwnStates, node: Node) -> bool;
    #[wasm_bindgen(method, js_name = estimate)]
    fn rest(this: &OwnStates, node: Node) -> f64;
    #[wasm_bindgen(method, js_name = label)]
    fn name(this: &OwnStates, node: Node) -> String;
    #[wasm_bindgen(method)]
    fn coordinate(this: &OwnStates, node: Node, axis: u32) -> i32;
}

impl StateSource for OwnStates {
    fn expand(&self, node: Node) -> Result<u32, Failure> {
        u32::try_from(self.count(node)).map_err(|_| self.failure().into())
    }

    fn neighbour(&self, node: Node, nth: u32) -> Node {
        self.nth(node, nth)
    }

    fn cost(&self, node: Node, nth: u32) -> f64 {
        self.price(node, nth)
    }

    fn is_goal(&self, node: Node) -> bool {
        self.wins(node)
    }

    fn estimate(&self, node: Node) -> f64 {
        self.rest(node)
    }

    fn label(&self, node: Node) -> String {
        self.name(node)
    }

    fn cell(&self, node: Node) -> Cell {
        Cell::new(self.coordinate(node, 0) - 1, self.coordinate(node, 1) - 1)
    }
}
