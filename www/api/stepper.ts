// What every search offers, whatever its puzzle: a cursor, its states and steps in words, and its picture.

import { STRIDES } from "../state/strides.js";
import { type CoreSearch, Page, type Position, type StateRecord, type Stride, type Telling } from "../wasm/core.js";
import { amount, oneOf, whole } from "./arguments.js";
import { type DrawOptions, drawOn } from "./drawing.js";
import { eventsOf, type SearchEvent } from "./events.js";
import { Handle } from "./handle.js";
import { inSlices, type SolveOptions } from "./slices.js";

/** The page's words for a moment, with the events of the state last taken as far as they have come. */
export interface Explanation<State> extends Telling {
  events: SearchEvent<State>[];
}

/** Turns fetched at once. It starts small, so that a reader of the first few events pays for no more. */
const MOST_TURNS = 2048;

/** A search with a cursor in it. It searches only as far as it is asked to. */
export abstract class Stepper<State extends StateRecord, Answer> extends Handle<CoreSearch> {
  /** Made by the first `draw`. */
  #page: Page | undefined;

  protected abstract state(record: StateRecord): State;

  /** Every call that may search goes through here. */
  protected call<T>(use: (core: CoreSearch) => T): T {
    return use(this.core);
  }

  #states(records: (core: CoreSearch) => StateRecord[]): State[] {
    return this.call(records).map((it) => this.state(it));
  }

  protected idOf(state: State): number {
    return whole("the state's id", state?.id);
  }

  /** Takes one step. Returns false if there was none to take. */
  step(by: Stride = "state"): boolean {
    oneOf("the step", by, STRIDES);
    return this.call((core) => core.step(by, true));
  }

  /** Takes one step back. Returns false at the start. */
  back(by: Stride = "state"): boolean {
    oneOf("the step", by, STRIDES);
    return this.call((core) => core.step(by, false));
  }

  /** Goes to the moment when `taken` states have left the frontier, or to the end if that is sooner. */
  seek(taken: number): void {
    whole("taken", taken, Number.POSITIVE_INFINITY);
    this.call((core) => core.seek(taken));
  }

  /** Where the cursor is. */
  position(): Position {
    return this.call((core) => core.position());
  }

  /** Searches about `budget` states ahead of the cursor. Returns true once the answer is known. */
  run(budget: number): boolean {
    amount("the budget", budget);
    return this.call((core) => core.run(budget));
  }

  /**
   * The cost of the route that the search finds, `null` if there is no way, or a garden's distance as a `bigint`.
   * It may be a fraction. Throws if finding out would pass a limit. The cursor stays.
   */
  answer(): Answer {
    return this.call((core) => core.answer()) as Answer;
  }

  /** As `answer`, a slice at a time, so that a page or a server stays responsive. After an abort it can be resumed. */
  async solve(options: SolveOptions = {}): Promise<Answer> {
    await inSlices(
      (budget) => this.run(budget),
      () => this.call((core) => core.progress()),
      options,
    );
    return this.answer();
  }

  /** The true least cost, which `answer` need not be under depth-first or greedy search. */
  shortest(): Answer {
    return this.call((core) => core.shortest()) as Answer;
  }

  /** How many states have their moves tried before the search ends. */
  expanded(): number {
    return this.call((core) => core.expanded());
  }

  /** The frontier at the cursor, next out first. */
  queue(): State[] {
    return this.#states((core) => core.queue());
  }

  /** The state that found this one, or `null` for a start. */
  parent(state: State): State | null {
    const id = this.idOf(state);
    return this.#states((core) => core.parent(id))[0] ?? null;
  }

  /** The states from a start to this one, or else along the answer's route: none if there is no route. */
  path(state?: State): State[] {
    const id = state === undefined ? undefined : this.idOf(state);
    return this.#states((core) => core.path(id));
  }

  /** What has just happened at the cursor, and why. */
  explain(): Explanation<State> {
    const [telling, turn] = this.call((core) => [core.telling(), core.turn()] as const);
    return { ...telling, events: turn ? eventsOf(turn, (it) => this.state(it)) : [] };
  }

  /** Every event from the start to the end, searched as it is asked for. The cursor stays. */
  *events(): Generator<SearchEvent<State>, void> {
    for (let taken = 0, count = 1; ; count = Math.min(2 * count, MOST_TURNS)) {
      const turns = this.call((core) => core.turns(taken, count));
      if (turns.length === 0) return;
      taken += turns.length;
      for (const turn of turns) yield* eventsOf(turn, (it) => this.state(it));
    }
  }

  /** The answer key: a row for each step, with the state taken, its cost, the states added and the frontier after. */
  trace(form: "csv" | "markdown" = "csv"): string {
    oneOf("the form", form, ["csv", "markdown"]);
    return this.call((core) => core.trace(form));
  }

  /** Draws the moment at the cursor, as the page would, over the whole of a canvas. */
  draw(canvas: HTMLCanvasElement | OffscreenCanvas, options: DrawOptions = {}): void {
    drawOn(canvas, options, (paint) =>
      this.call((core) => {
        if (!this.#page) {
          this.#page = new Page();
          core.openIn(this.#page);
        }
        core.showIn(this.#page);
        paint(this.#page);
      }),
    );
  }

  /** @internal */
  openIn(page: Page): void {
    this.call((core) => core.openIn(page));
  }

  override free(): void {
    super.free();
    this.#page?.free();
    this.#page = undefined;
  }
}
