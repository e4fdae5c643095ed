// Films the search, the solution or the flight. This file and its encoder load only when a GIF is asked for.

import { newContext } from "../board/canvas.js";
import { nextTask } from "../long-text.js";
import type { App } from "../state/context.js";
import { workFor } from "../state/core.js";
import { isFilm } from "../state/modes.js";
import { Page } from "../wasm/core.js";
import { GifWriter } from "./gif-writer.js";

const TIMELINE_HEIGHT = 28;
/** Milliseconds for which the last frame is held. */
const LAST_DELAY = 2500;
/** Milliseconds of filming in one task. */
const TASK = 30;

/** Frames for one step, the most frames, the milliseconds of each, the greatest width in pixels, and a frame's colours. */
const SUBJECTS = {
  search: { mode: "inspect", perStep: 1, most: 260, delay: 60, widest: 800, colours: 255 },
  solution: { mode: "watch", perStep: 8, most: 320, delay: 40, widest: 800, colours: 255 },
  // Every pixel of a flight changes in every frame, so it is kept smaller.
  flight: { mode: "fly", perStep: 8, most: 280, delay: 70, widest: 480, colours: 47, isMoving: true },
} as const;
/** For a search that is too long to play to its end. */
const FAR_FRAMES = 90;

export type Subject = keyof typeof SUBJECTS;
type Pace = (typeof SUBJECTS)[Subject];

/** Each step is some work. It gives how far the film has got, and whether a frame is ready to be drawn. */
type Frames = Generator<{ progress: number; isReady?: boolean; isLast?: boolean }>;

function* seek(page: Page, progress: number): Frames {
  while (!page.seekFrame(progress)) yield { progress };
}

/** Evenly along the timeline. */
function* scrubbed(page: Page, frames: number): Frames {
  for (let frame = 0; frame <= frames; frame++) {
    yield* seek(page, frame / frames);
    yield { progress: frame / frames, isReady: true, isLast: frame === frames };
  }
}

/** By the clock, so that the moves are acted out and the route is run as on the page. */
function* played(page: Page, { most, delay }: Pace): Frames {
  yield { progress: 0, isReady: true };
  page.setPlaying(true);
  for (let frame = 1, isLast = false; !isLast; frame++) {
    workFor(page, 10);
    isLast = !page.tick(delay / 1000) || frame === most;
    yield { progress: frame / most, isReady: true, isLast };
  }
}

function* framesOf(page: Page, pace: Pace): Frames {
  // A film that is ready need not wait for a search that it does not show.
  while (workFor(page, 10) && !page.report().timeline.isFilm) yield { progress: 0 };
  yield* seek(page, 0);
  const { offer, timeline } = page.report();
  if (timeline.isFilm) yield* scrubbed(page, Math.min(Math.ceil(timeline.length * pace.perStep), pace.most));
  else yield* offer.isFar ? scrubbed(page, FAR_FRAMES) : played(page, pace);
}

/** Nothing if it is cancelled. It films a session of its own, so the viewer can go on using theirs. */
export async function makeGif(app: App, subject: Subject): Promise<Blob | undefined> {
  const [page, pace, { core, gifProgress }] = [new Page(), SUBJECTS[subject], app];
  try {
    const { clientWidth: width, clientHeight } = app.board.current as HTMLElement;
    // A phone's open sheet can squeeze the board to a strip.
    const height = Math.max(clientHeight, Math.round(0.6 * width));
    page.setSize([width, height]);
    page.setRulers(app.rulers.peek());
    page.open(app.puzzle.text.peek(), {});
    const view = core.query((shown) => shown.storedView());
    // The viewer's camera is kept only if it is aimed at the search that is being filmed.
    const isAimed = subject === "search" && view?.mode && view.mode !== "play" && !isFilm(view.mode);
    const camera = isAimed ? view.camera : undefined;
    page.restore({
      ...view,
      camera,
      moves: undefined,
      taken: 0,
      tried: 0,
      position: 0,
      stride: "state",
      mode: pace.mode,
    });

    const [board, timeline, gif] = [newContext(), newContext(), new GifWriter(pace)];
    const [density, isDark] = [Math.min(2, pace.widest / width), core.isDark.peek()];
    let deadline = 0;
    for (const { progress, isReady, isLast } of framesOf(page, pace)) {
      if (performance.now() > deadline) {
        await nextTask();
        deadline = performance.now() + TASK;
      }
      if (gifProgress.peek() === undefined) return undefined;
      gifProgress.value = progress;
      if (!isReady) continue;
      page.draw(board, density, isDark);
      page.drawTimeline(timeline, [width, TIMELINE_HEIGHT], density, isDark);
      gif.add([board, timeline], isLast ? LAST_DELAY : pace.delay);
    }
    return gif.finish();
  } finally {
    page.free();
  }
}
