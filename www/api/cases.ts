// A text, and the cases in it.

import { CoreCases } from "../wasm/core.js";
import { type LoadOptions, plainOptions, rewording, whole } from "./arguments.js";
import { type Grid, textOf } from "./grid.js";
import { Handle } from "./handle.js";
import { Search } from "./search.js";

/** A text of any number of cases. Each is read when it is asked for. */
export class Cases extends Handle<CoreCases> {
  readonly #chosen: number;

  /**
   * Throws a `ReadError` if the text as a whole is at fault.
   * `options.case` is the case that `open` and `answer` take when given no index: the first, if it is left out.
   */
  constructor(text: string | Grid, options: LoadOptions = {}) {
    const { case: chosen = 0, algorithm, heuristic, weight, order, goalTest, ties, ...reading } = plainOptions(options);
    const strategy = plainOptions({ algorithm, heuristic, weight, order, goalTest, ties });
    super(rewording(() => new CoreCases(textOf(text), reading, strategy)));
    this.#chosen = chosen;
  }

  /** The number of cases, good and bad. */
  get length(): number {
    return this.core.length();
  }

  /** A search of one case, counted from 0. Throws a `ReadError` if that case is at fault. */
  open(index: number = this.#chosen): Search {
    return Search.of(this.core.open(whole("the index", index)));
  }

  /** One case's answer, as `Search.answer` gives it, but quicker because no trace is kept. */
  answer(index: number = this.#chosen): number | bigint | null {
    return this.core.answer(whole("the index", index));
  }
}

/** A search of a grid, or of one case of a text: the first, unless `options.case` counts to another from 0. */
export function load(text: string | Grid, options: LoadOptions = {}): Search {
  const cases = new Cases(text, options);
  try {
    return cases.open();
  } finally {
    cases.free();
  }
}
