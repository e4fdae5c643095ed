// A search of one case, to step through.

import type { Assumptions, CheckResult, CoreSearch, StateRecord } from "../wasm/core.js";
import { plain, rewording, string, whole, wholeBigint } from "./arguments.js";
import { Stepper } from "./stepper.js";

export interface Layer {
  distance: number;
  /** Four numbers a state, as `Search.frontier` gives them. */
  states: Int32Array;
}

const LARGEST_COORDINATE = 2 ** 31 - 1;
const ASSUMPTIONS = ["countFrom", "swapped", "poses", "anchor", "startAt", "step"];

const cell = ([row, col]: Int32Array): [row: number, col: number] | null =>
  row === undefined || col === undefined ? null : [row, col];

/** A search of a board or a garden. */
export class Search extends Stepper<StateRecord, number | bigint | null> {
  /** @internal */
  static of(core: CoreSearch): Search {
    return new Search(core);
  }

  protected state(record: StateRecord): StateRecord {
    return record;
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

  /** On a board, the route that the search finds, as it is written: to the goal, or to a state. `null` if there is none. */
  route(to?: StateRecord): string | null {
    return to === undefined ? this.core.route() : this.core.routeTo(this.idOf(to));
  }

  /** The states that the search finds on a cell of a board, counted from 1, in the order found. */
  statesAt(row: number, col: number): StateRecord[] {
    return this.core.statesAt(whole("the row", row, LARGEST_COORDINATE), whole("the column", col, LARGEST_COORDINATE));
  }

  /** For each row of a board, the least cost at which any part of the piece is on each cell, or `Infinity`. */
  distances(): Float64Array[] {
    const [rows = 0, cols = 0] = this.core.boardSize();
    const all = this.core.distances();
    return Array.from({ length: rows }, (_, row) => all.subarray(row * cols, (row + 1) * cols));
  }

  /** Whether a route wins and is a shortest one. Throws a `ReadError` if the text is no route. */
  checkMoves(text: string): CheckResult {
    return this.core.checkMoves(string("the moves", text));
  }

  /** Whether the distances that a program printed are right. Whatever is not `told` of its convention is worked out. */
  checkDistances(text: string, told: Assumptions = {}): CheckResult {
    return rewording(() => this.core.checkDistances(string("the distances", text), plain(told, ASSUMPTIONS)));
  }

  /** Whether this search takes its states in the order listed. With `anyTie`, a state that ties with its choice will do. */
  checkExpansions(
    text: string,
    told: Pick<Assumptions, "countFrom" | "swapped"> & { anyTie?: boolean } = {},
  ): CheckResult {
    const { anyTie, ...rest } = plain(told, ["countFrom", "swapped", "anyTie"]);
    return rewording(() => this.core.checkExpansions(string("the states", text), Boolean(anyTie), rest));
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
