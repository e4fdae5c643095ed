// The board's canvas, and what floats over it.

import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../state/context.js";
import { enterMode } from "../state/modes.js";
import type { Report } from "../wasm/core.js";
import { magnification, useCanvas } from "./canvas.js";
import { attachGestures } from "./gestures.js";
import "./board.css";

export function Board({ report }: { report: Report }) {
  const app = useApp();
  const canvas = useCanvas((page, context, size, density, isDark) => {
    const times = magnification(app);
    page.setSize([size[0] / times, size[1] / times]);
    page.draw(context, density * times, isDark);
  });
  useLayoutEffect(() => {
    app.board.current = canvas.current;
    return attachGestures(app, canvas.current as HTMLCanvasElement);
  }, []);
  const { offer, mode, underPointer } = report;
  // An embed has no tools, so there would be no way back. In a race the button would cover much of a pane.
  const flight = !app.options.embed && report.panes.length === 1 && offer.tools.find(([tool]) => tool === "fly");
  const isFixed = app.options.embed?.canEdit.value === false;
  const cursor = isFixed
    ? "default"
    : report.canGrab
      ? "grab"
      : report.placing || mode === "draw"
        ? "crosshair"
        : "default";
  const label = `${offer.name}. Hold Shift and press the arrow keys to explore it.`;
  return (
    <div class="board" style={{ cursor }}>
      <canvas ref={canvas} tabIndex={0} role="img" aria-label={label} />
      {flight && mode === "inspect" && !report.placing && (
        <button type="button" class="fly" onClick={() => enterMode(app, "fly")}>
          {flight[1]}
        </button>
      )}
      {underPointer && <p class="coordinates">{underPointer}</p>}
    </div>
  );
}
