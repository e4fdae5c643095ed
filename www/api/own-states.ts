// Holds the states of a user's own puzzle, and numbers them for the core. It is the one place that
// runs the user's functions, and nothing that they throw gets past it.

import type { OwnStates } from "../wasm/core.js";
import { refuse } from "./arguments.js";

/** The rules of a puzzle of your own. The functions must give the same result each time. */
export interface OwnRules<Value> {
  start: Value;
  /** The states one move away, in the order to try them. */
  neighbours(state: Value): Iterable<Value>;
  isGoal(state: Value): boolean;
  /** The same for equal states. It is needed unless states are strings or numbers. */
  key?(state: Value): string | number | bigint;
  /** Of a move, from 0 up. Without it each costs 1. */
  cost?(from: Value, to: Value): number;
  /** An estimate of the cost from a state to a goal. A* finds a cheapest route if it falls by no more than each move costs. */
  heuristic?(state: Value): number;
  /** Every goal. Two-way search needs them, and moves that can all be undone. */
  goals?: readonly Value[];
  /** A state in words. Without it, that is its key. */
  label?(state: Value): string;
  /** Where to draw a state on `grid`, counted from 1. */
  cell?(state: Value): readonly [row: number, col: number];
  /** The most states to meet before giving up: 2,000,000 unless it is said, and at most 16,000,000. */
  limit?: number;
}

const USUAL_LIMIT = 2_000_000;
/** A board's longest side. */
const FARTHEST_CELL = 100_000;

function checked(name: string, value: number, most: number): number {
  return typeof value === "number" && value >= 0 && value <= most
    ? value
    : refuse(name, `a number from 0 to ${most}`, value);
}

export class StateTable<Value> implements OwnStates {
  readonly values: Value[] = [];
  /** What a function last threw, until it has been passed on. */
  thrown: { error: unknown } | undefined;
  /** The same for `label`, which does not stop the search. */
  thrownByLabel: { error: unknown } | undefined;
  /** One of the user's functions is running, so the core is in use. */
  isBusy = false;

  readonly #rules: OwnRules<Value>;
  readonly #limit: number;
  readonly #nodeByKey = new Map<unknown, number>();
  readonly #wins: boolean[] = [];
  readonly #estimates: number[] = [];
  readonly #cells: number[] = [];
  /** Where a state's run begins in `#edges`, with its length first, or -1. */
  readonly #runs: number[] = [];
  #edges = new Int32Array(1024);
  #edgeCount = 0;
  /** Beside `#edges`. */
  readonly #costs: number[] = [];

  constructor(rules: OwnRules<Value>) {
    this.#rules = rules;
    this.#limit = rules.limit ?? USUAL_LIMIT;
  }

  get isFull(): boolean {
    return this.values.length >= this.#limit;
  }

  /** The number of a state, which is new unless it has been met. It may throw. */
  meet(value: Value): number {
    const rules = this.#rules;
    const key = rules.key ? rules.key(value) : value;
    const known = this.#nodeByKey.get(key);
    if (known !== undefined) return known;
    if (typeof key !== "string" && typeof key !== "number" && typeof key !== "bigint")
      refuse(rules.key ? "a key" : "a state that has no `key` function", "a string or a number", key, TypeError);
    const node = this.values.length;
    if (this.isFull)
      throw new Error(
        `the search stopped at the limit of ${this.#limit.toLocaleString("en")} states, so the answer is not known; \`limit\` sets it`,
      );
    // All that can throw comes first, so that a state is either whole or not there.
    const wins = Boolean(rules.isGoal(value));
    const estimate = rules.heuristic && checked("an estimate", rules.heuristic(value), Number.POSITIVE_INFINITY);
    if (rules.cell) {
      const [row, col] = rules.cell(value);
      this.#cells.push(checked("a cell's row", row, FARTHEST_CELL), checked("a cell's column", col, FARTHEST_CELL));
    }
    if (estimate !== undefined) this.#estimates.push(estimate);
    this.#wins.push(wins);
    this.#runs.push(-1);
    this.values.push(value);
    this.#nodeByKey.set(key, node);
    return node;
  }

  #makeRoom(index: number): void {
    if (index < this.#edges.length) return;
    const longer = new Int32Array(2 * this.#edges.length);
    longer.set(this.#edges);
    this.#edges = longer;
  }

  #list(node: number): number {
    const [rules, from, run] = [this.#rules, this.values[node] as Value, this.#edgeCount];
    const neighbours = rules.neighbours(from);
    if (typeof neighbours !== "object" || !neighbours?.[Symbol.iterator])
      refuse("what `neighbours` returns", "an array of states", neighbours, TypeError);
    let end = run + 1;
    // The slot of the length is filled too, since an array with holes is slow.
    if (rules.cost) this.#costs[run] = 0;
    for (const to of neighbours) {
      this.#makeRoom(end);
      if (rules.cost) this.#costs[end] = checked("a cost", rules.cost(from, to), Number.MAX_SAFE_INTEGER);
      this.#edges[end++] = this.meet(to);
    }
    this.#makeRoom(end);
    this.#edges[run] = end - run - 1;
    this.#edgeCount = end;
    this.#runs[node] = run;
    return end - run - 1;
  }

  expand(node: number): number {
    const run = this.#runs[node] as number;
    if (run >= 0) return this.#edges[run] as number;
    this.isBusy = true;
    try {
      return this.#list(node);
    } catch (error) {
      this.thrown = { error };
      return -1;
    } finally {
      this.isBusy = false;
    }
  }

  #guarded(words: () => unknown, otherwise: string): string {
    this.isBusy = true;
    try {
      return String(words());
    } catch (error) {
      this.thrownByLabel ??= { error };
      return otherwise;
    } finally {
      this.isBusy = false;
    }
  }

  failure(): string {
    const error = this.thrown?.error;
    return this.#guarded(() => (error instanceof Error ? error.message : error), "one of its functions threw");
  }

  label(node: number): string {
    const [rules, value] = [this.#rules, this.values[node] as Value];
    return this.#guarded(() => rules.label?.(value) ?? rules.key?.(value) ?? value, "?");
  }

  neighbour(node: number, nth: number): number {
    return this.#edges[(this.#runs[node] as number) + 1 + nth] as number;
  }

  cost(node: number, nth: number): number {
    return this.#costs[(this.#runs[node] as number) + 1 + nth] as number;
  }

  isGoal(node: number): boolean {
    return this.#wins[node] as boolean;
  }

  estimate(node: number): number {
    return this.#estimates[node] as number;
  }

  coordinate(node: number, axis: number): number {
    return this.#cells[2 * node + axis] as number;
  }
}
