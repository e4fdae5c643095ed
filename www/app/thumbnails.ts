// Pictures of the examples, drawn by the core in a session of their own.

import { nextTask } from "../long-text.js";
import { type Core, workFor } from "../state/core.js";
import { Page } from "../wasm/core.js";

import type { Example } from "./examples.js";

/** Larger than it is shown, so that a small board keeps its tiles and marks. */
const SIZE = [304, 190] as const;
/** Far enough to show the colours, with a frontier still left. */
const MOMENT = 0.72;
/** Milliseconds of searching in one task, and the most tasks: a far garden's search has no end. */
const TASK = 12;
const MOST_TASKS = 12;

export async function drawThumbnail({ query, isDark }: Core, example: Example, canvas: HTMLCanvasElement) {
  await nextTask();
  const page = query(() => new Page());
  if (!page) return;
  query(() => {
    page.setCalm(true);
    page.setSize(SIZE);
    const { text, searches = [{}] } = example.open();
    page.open(text, {});
    page.setSearches(searches);
  });
  for (let task = 0; task < MOST_TASKS && query(() => workFor(page, TASK)); task++) await nextTask();
  query(() => {
    // Beside a far route the search is a speck, so the picture is of the route.
    if (!page.report().offer.isFar) page.seek(MOMENT);
    page.draw(canvas.getContext("2d") as CanvasRenderingContext2D, 1, isDark.peek());
    page.free();
  });
}
