// A search of one case, to step through.

import type { CoreSearch, Position, Stride } from "../wasm/core.js";
import { amount, oneOf, whole, wholeBigint } from "./arguments.js";
import { Handle } from "./handle.js";

export interface Layer {
  distance: number;
  /** Four numbers a state, as `Search.frontier` gives them. */
  states: Int32Array;
}

const STRIDES = ["move", "state", "layer"] as const;

const cell = ([row, col]: Int32Array): [row: number, col: number] | null =>
  row === undefined || col === undefined ? null : [row, col];

/** A search with a cursor in it. It searches only as far as it is asked to. */
export class Search extends Handle<CoreSearch> {
  /** @internal */
  static of(core: CoreSearch): Search {
    return new Search(core);
  }

  /** Takes one step. Returns false if there was none to take. */
  step(by: Stride = "state"): boolean {
    return this.core.step(oneOf("the step", by, STRIDES), true);
  }

  /** Takes one step back. Returns false at the start. */
  back(by: Stride = "state"): boolean {
    return this.core.step(oneOf("the step", by, STRIDES), false);
  }

  /** Goes to the moment when `taken` states have left the queue, or to the end if that is sooner. */
  seek(taken: number): void {
    this.core.seek(whole("taken", taken, Number.POSITIVE_INFINITY));
  }

  /** Where the cursor is. */
  position(): Position {
    return this.core.position();
  }

  /**
   * The states in the queue, first to last, as four numbers each: the row and column of one half of
   * the piece, then of the other. They count from 1. In a garden they are x and y less P's.
   */
  frontier(): Int32Array {
    return this.core.frontier();
  }

  /**
   * The states of one layer, as `frontier` gives them. Layer n is at distance n, or with costs at the
   * nth whole cost that occurs. Empty past the last layer. The cursor stays.
   */
  layer(index: number): Int32Array {
    return this.core.layer(whole("the layer", index));
  }

  /** Each layer from the start's to the goal's, searched as it is asked for. The cursor stays. */
  *layers(): Generator<Layer, void> {
    for (let index = 0, states = this.layer(0); states.length > 0; states = this.layer(++index)) {
      yield { distance: this.core.distance(index), states };
    }
  }

  /** Searches about `budget` states ahead of the cursor. Returns true once the answer is known. */
  run(budget: number): boolean {
    return this.core.run(amount("the budget", budget));
  }

  /**
   * The fewest moves or the least cost, `null` if there is no way, or a garden's distance as a `bigint`.
   * Under `moves octile` it may be a fraction. Throws if finding out would pass a limit. The cursor stays.
   */
  answer(): number | bigint | null {
    return this.core.answer();
  }

  /** A shortest route on a board, as it is written, or `null` if there is none. */
  route(): string | null {
    return this.core.route();
  }

  /** The row and column where the route begins, counted from 1, or `null` if there is no route. */
  start(): [row: number, col: number] | null {
    return cell(this.core.start());
  }

  /** On an impossible board, the reachable cell that is nearest to a goal. Otherwise `null`. */
  nearest(): [row: number, col: number] | null {
    return cell(this.core.nearest());
  }

  /**
   * The x and y of each corner of a garden route: through the cells' centres, or pulled tight.
   * Throws for a dragon route of over 20 million steps, whose corners are too many to list.
   */
  corners(tight = false): BigInt64Array {
    return this.core.corners(Boolean(tight));
  }

  /** How many steps a garden route takes from cell to cell. */
  steps(): bigint {
    return this.core.steps();
  }

  /** How many U-turns a garden route makes. Its answer is `2n * (steps() - uTurns())`. */
  uTurns(): bigint {
    return this.core.uTurns();
  }

  /** Where a garden route is after `k` steps, however long it is: P at 0, and Q at `steps()`. */
  cell(k: bigint | number): [x: bigint, y: bigint] {
    return [...this.core.cell(wholeBigint("the cell's number", k, this.steps()))] as [bigint, bigint];
  }
}
