// Runs the search, forwards or backwards, until something happens.

import { useSignal } from "@preact/signals";
import { useCore } from "../state/context.js";
import type { Page, Report } from "../wasm/core.js";
import { Item, Menu } from "../widgets/menu.js";
import "./run-until.css";

type Until = Parameters<Page["runUntil"]>[0];

/** Enter in a number presses the last button of its row. */
function pressOnward(event: KeyboardEvent): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  (event.target as Element).closest(".row")?.querySelector<HTMLElement>("button:last-child")?.click();
}

export function RunUntil({ report: { offer } }: { report: Report }) {
  const { dispatch } = useCore();
  const values = useSignal({ cost: 10, frontier: 10 });
  const ways = (name: string, until: Until) =>
    [false, true].map((isForward) => (
      <Item
        key={String(isForward)}
        aria-label={`Run ${isForward ? "on" : "back"} until ${name}`}
        disabled={Number.isNaN(until.value)}
        onPick={() => dispatch((page) => page.runUntil(until, isForward))}
      >
        {isForward ? "On →" : "← Back"}
      </Item>
    ));
  const numbered = (event: keyof typeof values.value, name: string) => (
    <div class="row">
      <label class="field grow">
        {name}
        <input
          type="number"
          min={0}
          step="any"
          onKeyDown={pressOnward}
          defaultValue={values.peek()[event]}
          onInput={({ currentTarget }) => {
            values.value = { ...values.value, [event]: currentTarget.valueAsNumber };
          }}
        />
      </label>
      {ways(name, { event, value: values.value[event] })}
    </div>
  );
  return (
    <div class="run-until">
      <Menu name="Run until" isSmall>
        <h2>Run until</h2>
        {numbered("cost", `the ${offer.unit} reaches`)}
        {numbered("frontier", `the ${offer.frontier} passes`)}
        {offer.hasChanges && (
          <div class="row">
            <span class="grow">a bridge or key changes</span>
            {ways("a bridge or key changes", { event: "change" })}
          </div>
        )}
        <p class="muted">To run until a state or a cell is found or taken, click it on the board.</p>
      </Menu>
    </div>
  );
}
