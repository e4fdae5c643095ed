// The board's canvas, and what floats over it.

import { useEffect } from "preact/hooks";
import { attachGestures } from "../gestures.js";
import { zoomBy } from "../keys.js";
import type { Report } from "../wasm/core.js";
import { Action, useCanvas } from "./widgets.js";

export function Board({ report }: { report: Report }) {
  const canvas = useCanvas((page, context, size, density, isDark) => {
    page.setSize(size);
    page.draw(context, density, isDark);
  });
  useEffect(() => attachGestures(canvas.current as HTMLCanvasElement), []);
  const { source, mode, hint, underPointer } = report;
  const cursor = report.canGrab ? "grab" : report.placing || mode === "draw" ? "crosshair" : "default";
  const label = `${source.isGarden ? "The garden" : "The board"}. Hold Shift and press the arrow keys to explore it.`;
  return (
    <div class="board" style={{ cursor }}>
      <canvas ref={canvas} tabIndex={0} role="img" aria-label={label} />
      <p class="hint" aria-live="polite">
        {hint}
      </p>
      {underPointer && <p class="coordinates">{underPointer}</p>}
    </div>
  );
}

export function Zoom({ report: { source, mode } }: { report: Report }) {
  return (
    <div class="zoom">
      {source.isGarden && mode !== "watch" && (
        <>
          <Action class="small" run={(page) => page.goTo("start")}>
            Go to P
          </Action>
          <Action class="small" run={(page) => page.goTo("goal")}>
            Go to Q
          </Action>
        </>
      )}
      <Action class="small" label="Zoom out" run={(page) => zoomBy(page, source.isGarden ? 0.25 : 0.5)}>
        −
      </Action>
      <Action class="small" label="Zoom in" run={(page) => zoomBy(page, source.isGarden ? 4 : 2)}>
        +
      </Action>
      <Action class="small" label="Fit to view" run={(page) => page.fit()}>
        Fit
      </Action>
    </div>
  );
}
