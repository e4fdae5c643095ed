// The state that was clicked.

import { useCore } from "../state/context.js";
import type { Inspection } from "../wasm/core.js";
import { Action } from "../widgets/controls.js";
import { Copy } from "../widgets/copy.js";
import "./inspected.css";

const UNTIL = [
  ["taken", "this state is taken", { event: "taken" }],
  ["cell found", "its cell is found", { event: "found", wholeCell: true }],
  ["cell taken", "its cell is taken", { event: "taken", wholeCell: true }],
] as const;

export function Inspected({ inspection, unit }: { inspection: Inspection; unit: string }) {
  const [{ query }, { state, parent, by, routes }] = [useCore(), inspection];
  return (
    <section class="inspected" aria-label="This state" aria-live="polite">
      <Action class="small close" label="Close" run={(page) => page.inspect(undefined)}>
        ×
      </Action>
      <p>
        <b>{state.text}</b>, {unit} {state.cost}.{state.setting && <span class="muted"> {state.setting}.</span>}
      </p>
      {parent && (
        <p>
          Found by {by} from{" "}
          <Action class="link" run={(page) => page.inspect(parent.id)}>
            {parent.text}
          </Action>
        </p>
      )}
      {routes && <p>Shortest routes to it: {routes}</p>}
      <div class="row">
        <Action class="small" run={(page) => page.jumpToInspected()}>
          Go to when it was found
        </Action>
        <Copy text={() => query((page) => page.routeText(true))}>Copy moves</Copy>
      </div>
      <div class="row">
        <span class="muted">Run until</span>
        {UNTIL.map(([face, words, until]) => (
          <Action key={face} class="small" label={`Run until ${words}`} run={(page) => page.runUntil(until)}>
            {face}
          </Action>
        ))}
      </div>
    </section>
  );
}
