// The step in one sentence, for where the step panel is out of sight: a phone, or the back of a room.

import { useApp } from "../state/context.js";
import type { Report } from "../wasm/core.js";
import "./sentence.css";

export function Sentence({ report: { step, offer, toolWords, mode, asking } }: { report: Report }) {
  const { sheet } = useApp();
  if (asking) {
    const open = () => {
      sheet.value = "steps";
    };
    return (
      <p class="sentence">
        <button type="button" class="primary" onClick={open}>
          Say what the symbols mean
        </button>
      </p>
    );
  }
  const last = step?.attempts.findLast(({ kind }) => kind !== "waiting");
  const words = step?.took
    ? `Took ${step.took.text}, ${offer.unit} ${step.took.cost}. ${last?.arrow ?? ""} ${last?.text ?? ""}`
    : "The start is in the queue.";
  return <p class="sentence">{step && mode !== "draw" ? words : toolWords}</p>;
}
