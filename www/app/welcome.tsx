// The first visit: an example that is already playing, and where to go from it.

import type { App } from "../state/context.js";

import { findExample } from "./examples.js";

import "./welcome.css";

const LINE = "Breadth-first search is trying every roll, nearest first, to reach the ring. Paste your own grid.";

/** States a second: slow enough that every roll is acted out. */
const RATE = 3;

/** The one text that plays by itself. */
export function openWelcome({ puzzle, core, options }: App): void {
  const first = findExample("A first search")?.open();
  if (!first) return;
  // An embed takes no paste, and must not move on someone else's page.
  if (options.embed) {
    puzzle.visit(first);
    return;
  }
  puzzle.visit({ ...first, lesson: LINE, isWelcome: true });
  if (!core.isCalm.matches)
    core.dispatch((page) => {
      page.setRate(RATE);
      page.setPlaying(true);
    });
}

export function Welcome({ onTour }: { onTour: () => void }) {
  return (
    <section class="welcome">
      <p>
        <b>New to search?</b> See how it works, in five short stops on this page.
      </p>
      <button type="button" onClick={onTour}>
        Show me how it works
      </button>
    </section>
  );
}
