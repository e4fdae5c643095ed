// A search's turns, as a flat list of events.

import type { StateRecord, TurnRecord } from "../wasm/core.js";

/** `from` is the state whose move it is, `move` the move's name, and `text` the page's words for what came of it. */
export type SearchEvent<State> =
  | { type: "taken"; state: State }
  /** One of the others follows each. */
  | { type: "tried"; from: State; move: string }
  /**
   * The state is new; or it goes in again, by a cheaper way or on top of the stack; or it is known
   * already; or the other side of a two-way search has found it.
   */
  | { type: "found" | "improved" | "skipped" | "met"; from: State; move: string; state: State; text: string }
  | { type: "failed"; from: State; move: string; text: string };

export function eventsOf<State>(turn: TurnRecord, readable: (record: StateRecord) => State): SearchEvent<State>[] {
  const from = readable(turn.taken);
  const events: SearchEvent<State>[] = [{ type: "taken", state: from }];
  for (const { name: move, outcome, text, to } of turn.moves) {
    events.push(
      { type: "tried", from, move },
      outcome === "failed" || !to
        ? { type: "failed", from, move, text }
        : { type: outcome, from, move, state: readable(to), text },
    );
  }
  return events;
}
