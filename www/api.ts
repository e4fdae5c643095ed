// The package's entry. docs/api.md is its manual.

import start from "./wasm/core.js";

export type { LoadOptions } from "./api/arguments.js";
export { Cases, load } from "./api/cases.js";
export type { DrawOptions } from "./api/drawing.js";
export type { SearchEvent } from "./api/events.js";
export { generate } from "./api/generate.js";
export type { Grid } from "./api/grid.js";
export { type OwnPuzzle, OwnSearch, type OwnState, search } from "./api/own.js";
export { type Layer, Search } from "./api/search.js";
export type { SolveOptions } from "./api/slices.js";
export type { Explanation, Stepper } from "./api/stepper.js";
export type {
  Algorithm,
  Assumptions,
  CheckResult,
  Format,
  Garden,
  GoalTest,
  Heuristic,
  Options,
  Piece,
  Position,
  Role,
  SearchProgress,
  StateRecord as State,
  Strategy,
  Stride,
  Ties,
} from "./wasm/core.js";

/** What bad input throws. */
export interface ReadError extends Error {
  name: "ReadError";
  line: number;
  column: number;
}

await start();
