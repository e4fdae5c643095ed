// The guided path: a strip above the board that says what to look at.

import { type App, useApp } from "../state/context.js";

import { findExample } from "./examples.js";
import { STOPS } from "./tour-stops.js";
import { openWelcome } from "./welcome.js";
import "./tour.css";

/** Returns the call that brings back the puzzle and the searches that are showing now. */
function putAside(app: App): () => void {
  const { puzzle, core } = app;
  if (puzzle.opened.peek()?.isWelcome) return () => openWelcome(app);
  const [bringBack, searches] = [puzzle.putAside(), core.query((page) => page.storedView().searches)];
  return () => {
    bringBack();
    core.dispatch((page) => page.setSearches(searches?.length ? searches : [{}]));
  };
}

/** Past the last stop, the tour ends and the page is as it was before. */
export function goToStop(app: App, index: number): void {
  const [{ puzzle, core, tourStop, sheet }, stop] = [app, STOPS[index]];
  const textId = () => core.report.peek()?.source.textId;
  const underWay = tourStop.peek();
  const leave = underWay && underWay.textId === textId() ? underWay.leave : putAside(app);
  const visit = stop && findExample(stop.example)?.open();
  sheet.value = undefined;
  app.hasToured.value = true;
  if (visit) {
    puzzle.visit({ ...visit, lesson: undefined });
    core.dispatch((page) => {
      page.restore({ searches: visit.searches ?? [], ...stop.view });
      if (stop.rate) page.setRate(stop.rate);
    });
  } else leave();
  tourStop.value = visit && { index, textId: textId(), leave };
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
