// A search of a puzzle of the user's own.

import { type Algorithm, CoreSearch, type GoalTest, type StateRecord, type Ties } from "../wasm/core.js";
import { oneOf, plain, refuse, rewording, whole } from "./arguments.js";
import { type Grid, symbolsOf } from "./grid.js";
import { type OwnRules, StateTable } from "./own-states.js";
import { Stepper } from "./stepper.js";

export interface OwnPuzzle<Value> extends OwnRules<Value> {
  /** Unsaid, it is A* if there is a `heuristic`, Dijkstra's search if there is a `cost`, and otherwise breadth-first. */
  algorithm?: Algorithm;
  weight?: number;
  goalTest?: GoalTest;
  ties?: Ties;
  /** What to draw the states on, with `cell`. `#` is a wall, and symbols other than `.` and space are shown. */
  grid?: string | Grid;
}

export interface OwnState<Value> extends StateRecord {
  /** Your own state. */
  value: Value;
}

const REQUIRED = ["neighbours", "isGoal"] as const;
const OPTIONAL = ["key", "cost", "heuristic", "label", "cell"] as const;
const NAMES = ["start", ...REQUIRED, ...OPTIONAL, "goals", "limit", "algorithm", "weight", "goalTest", "ties", "grid"];
/** A `Map` holds no more. */
const HIGHEST_LIMIT = 16_000_000;

export class OwnSearch<Value> extends Stepper<OwnState<Value>, number | null> {
  readonly #table: StateTable<Value>;
  readonly #isTwoWay: boolean;

  constructor(puzzle: OwnPuzzle<Value>) {
    check(puzzle);
    const { cost, heuristic, cell, grid, algorithm = heuristic && "astar", weight, goalTest, ties } = puzzle;
    const table = new StateTable(puzzle);
    table.meet(puzzle.start);
    const goals = Array.from(puzzle.goals ?? [], (goal) => table.meet(goal));
    const traits = { hasCosts: !!cost, hasEstimate: !!heuristic, goals, grid: cell && grid ? symbolsOf(grid) : [] };
    const strategy = plain({ algorithm, weight, goalTest, ties }, NAMES);
    super(rewording(() => CoreSearch.own(table, traits, strategy)));
    this.#table = table;
    this.#isTwoWay = algorithm === "two-way";
  }

  protected state(record: StateRecord): OwnState<Value> {
    return { ...record, value: this.#table.values[this.core.node(record.id)] as Value };
  }

  #mustBeIdle(): void {
    if (this.#table.isBusy) throw new Error("a search cannot be used from inside its own functions");
  }

  /** The core hears only that a function failed. What it threw is thrown here, and the next call tries again. */
  protected override call<T>(use: (core: CoreSearch) => T): T {
    this.#mustBeIdle();
    const table = this.#table;
    let result: T;
    table.thrownByLabel = undefined;
    try {
      result = use(this.core);
    } catch (error) {
      if (!table.thrown || error instanceof RangeError) throw error;
      const thrown = table.thrown.error;
      table.thrown = undefined;
      this.core.restart();
      throw thrown;
    }
    const unlabelled = table.thrownByLabel as { error: unknown } | undefined;
    if (unlabelled) throw unlabelled.error;
    return result;
  }

  override answer(): number | null {
    const answer = super.answer();
    if (answer === null && this.#isTwoWay && this.shortest() !== null)
      throw new Error("two-way search missed a route, since some move cannot be undone");
    return answer;
  }

  /** The picture has a search of its own, which goes on to the end. It is drawn even if that meets the limit. */
  override draw(...given: Parameters<Stepper<OwnState<Value>, number | null>["draw"]>): void {
    const before = this.#table.thrown;
    super.draw(...given);
    const { thrown, isFull } = this.#table;
    if (thrown && thrown !== before && !isFull) throw thrown.error;
  }

  /** The states from the start to the goal, or `null` if there is no way. */
  route(): Value[] | null {
    return this.answer() === null ? null : this.path().map((it) => it.value);
  }

  override free(): void {
    this.#mustBeIdle();
    super.free();
  }
}

function check<Value>(puzzle: OwnPuzzle<Value>): void {
  if (typeof puzzle !== "object" || puzzle === null) refuse("the puzzle", "an object", puzzle, TypeError);
  // An instance of a class may have fields of its own.
  if (Object.getPrototypeOf(puzzle) === Object.prototype)
    for (const name of Object.keys(puzzle)) oneOf("an option's name", name, NAMES);
  for (const name of [...REQUIRED, ...OPTIONAL.filter((it) => puzzle[it] != null)])
    if (typeof puzzle[name] !== "function") refuse(`\`${name}\``, "a function", puzzle[name], TypeError);
  if (puzzle.limit != null) whole("the limit", puzzle.limit, HIGHEST_LIMIT);
}

/** A search of a puzzle of your own, on the same searches as the page's. */
export function search<Value>(puzzle: OwnPuzzle<Value>): OwnSearch<Value> {
  return new OwnSearch(puzzle);
}
