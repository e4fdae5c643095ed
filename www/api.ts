// The package's entry: the core, started, and the parts of its API that are easier to say here.

import start, { Cases, type Options, Search } from "./wasm/core.js";

export type { Format, Garden, Options, Piece, Position, Role, Stride } from "./wasm/core.js";
export { generate } from "./wasm/core.js";
export { Cases, Search };

await start();

/** What bad input throws. */
export interface ReadError extends Error {
  name: "ReadError";
  line: number;
  column: number;
}

export interface Layer {
  distance: number;
  /** Four numbers a state, as `Search.frontier` gives them. */
  states: Int32Array;
}

declare module "./wasm/core.js" {
  interface Search {
    /** Each layer from the start's to the goal's, searched as it is asked for. The cursor stays. */
    layers(): Generator<Layer, void>;
  }
}

Search.prototype.layers = function* () {
  for (let distance = 0, states = this.layer(0); states.length > 0; states = this.layer(++distance)) {
    yield { distance, states };
  }
};

/** A search of one case of a text: the first, unless `options.case` counts to another from 0. */
export function load(text: string, options: Options & { case?: number } = {}): Search {
  const cases = new Cases(text, options);
  try {
    return cases.open(options.case ?? 0);
  } finally {
    cases.free();
  }
}
