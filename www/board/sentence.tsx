// The step in one sentence, for where the step panel is out of sight: a phone, or the back of a room.

import { useApp } from "../state/context.js";
import type { Report } from "../wasm/core.js";
import "./sentence.css";

export function Sentence({ report: { step, toolWords, mode, asking } }: { report: Report }) {
  const { sheet, options } = useApp();
  if (asking && !options.embed) {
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
  return <p class="sentence">{step && mode !== "draw" ? step.sentence : toolWords}</p>;
}
