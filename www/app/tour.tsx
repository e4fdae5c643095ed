// The guided path: a strip above the board that says what to look at.

import { type App, useApp } from "../state/context.js";
import { setRate } from "../state/core.js";
import { findExample } from "./examples.js";
import { STOPS } from "./tour-stops.js";
import "./tour.css";

/** Past the last stop, the tour ends and its example stays. */
export function goToStop({ puzzle, core, tourStop, sheet }: App, index: number): void {
  const stop = STOPS[index];
  const example = stop && findExample(stop.example);
  if (example) {
    sheet.value = undefined;
    const visit = example.open();
    puzzle.visit({ ...visit, lesson: undefined });
    core.dispatch((page) => {
      page.restore({ searches: visit.searches ?? [], ...stop.view });
      if (stop.rate) setRate(page, stop.rate);
    });
  }
  tourStop.value = example && { index, textId: core.report.peek()?.source.textId };
}

export function Tour({ index }: { index: number }) {
  const app = useApp();

  const isLast = index === STOPS.length - 1;
  return (
    <section class="tour" aria-label="Tour">
      <div aria-live="polite">
        <h2>
          {index + 1} of {STOPS.length} · {STOPS[index]?.title}
        </h2>
        <p>{STOPS[index]?.words}</p>
      </div>
      <div class="row">
        {!isLast && (
          <button type="button" class="link" onClick={() => goToStop(app, STOPS.length)}>
            Skip the tour
          </button>
        )}
        <button type="button" class="small" disabled={index === 0} onClick={() => goToStop(app, index - 1)}>
          Previous
        </button>
        <button type="button" class="small onward" onClick={() => goToStop(app, index + 1)}>
          {isLast ? "Finish" : "Next"}
        </button>
      </div>
    </section>
  );
}
