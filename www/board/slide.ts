// Lets a list's rows slide to their new places, so that the eye can follow one through the queue.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SLIDE = { duration: 160, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
/** A new row waits until the others have made room, which is also when its mark lands on the board. */
const ARRIVAL = { ...SLIDE, delay: 120, fill: "backwards" } as const;
/** It does not fade in, since half-faded text has too little contrast. */
const RISE = { translate: ["0 60%", "0 0"], visibility: ["hidden", "visible"] };
/** Changes that come closer than this many milliseconds are too quick to follow, and only cost frames. */
const QUICKEST = 200;

/** Rows carry `data-id` and `data-place`. */
export function useSlidingRows(list: RefObject<HTMLElement | null>, isCalm: MediaQueryList): void {
  const last = useRef({ order: "", places: new Map<string | undefined, number>(), at: 0, running: [] as Animation[] });
  useLayoutEffect(() => {
    const rows = [...(list.current?.querySelectorAll<HTMLElement>("[data-id]") ?? [])];
    const [before, order] = [last.current, rows.map(({ dataset }) => dataset.id).join()];
    if (order === before.order) return;
    const places = new Map(rows.map(({ dataset }) => [dataset.id, Number(dataset.place)]));
    last.current = { order, places, at: performance.now(), running: [] };
    for (const animation of before.running) animation.cancel();
    if (isCalm.matches || last.current.at - before.at < QUICKEST || before.at === 0) return;
    const { running } = last.current;
    for (const row of rows) {
      const by = (before.places.get(row.dataset.id) ?? Number.NaN) - Number(row.dataset.place);
      if (Number.isNaN(by)) running.push(row.animate(RISE, ARRIVAL));
      else if (by !== 0) running.push(row.animate({ translate: [`0 ${100 * by}%`, "0 0"] }, SLIDE));
    }
  });
}
