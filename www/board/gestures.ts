// Mouse, wheel and touch on the board.

import { type FullGestureState, Gesture } from "@use-gesture/vanilla";
import type { App } from "../state/context.js";
import type { Page } from "../wasm/core.js";
import { magnification } from "./canvas.js";

/** A shorter drag, in CSS pixels, is no swipe. */
const SWIPE = 24;
/** How far a click or a tap may slip, in CSS pixels, before it is a drag. */
const MOUSE_SLACK = 4;
const FINGER_SLACK = 8;

type Pair = readonly [number, number];

const isTouch = (event: Event) => event instanceof PointerEvent && event.pointerType === "touch";

/** A drag on the flat board. */
interface Drag {
  /** The core has been told of the press. */
  isPressed?: boolean;
  /** The core took the press, so the drag is no pan. */
  isStroke?: boolean;
  hasMoved?: boolean;
}

export function attachGestures(app: App, canvas: HTMLCanvasElement): () => void {
  const { core, options } = app;
  const scaled = ([x, y]: Pair): Pair => [x / magnification(app), y / magnification(app)];
  const { report, dispatch, schedule } = core;
  const local = ([x, y]: Pair): Pair => {
    const { left, top } = canvas.getBoundingClientRect();
    return scaled([x - left, y - top]);
  };

  const isSolid = () => !report.peek()?.offer.isMap;
  /** Until an embed has the focus, the wheel and fingers scroll its host. */
  const isPassive = () => options.embed && !app.root.matches(":focus-within");
  const canEdit = () => options.embed?.canEdit.peek() ?? true;
  let drag: Drag = {};

  function abandon(page: Page): void {
    if (drag.isStroke) page.cancelGesture();
    drag = {};
  }

  function follow(page: Page, { last, xy, initial, delta, buttons, event }: FullGestureState<"drag">): void {
    const isFinger = isTouch(event);
    const moved: Pair = [xy[0] - initial[0], xy[1] - initial[1]];
    const hadMoved = drag.hasMoved;
    drag.hasMoved ||= Math.hypot(...moved) > (isFinger ? FINGER_SLACK : MOUSE_SLACK);
    // A finger that has only just landed may be the first of a pinch.
    if (!drag.isPressed && (!isFinger || drag.hasMoved || last)) {
      drag.isPressed = true;
      drag.isStroke = (isFinger || buttons === 1) && canEdit() && page.press(local(initial));
    }
    if (drag.isStroke) {
      if (drag.hasMoved) page.drag(local(xy));
      if (last) page.release();
    } else if (drag.hasMoved) {
      if (!last) page.pan(scaled(hadMoved ? delta : moved));
    } else if (last && (canEdit() || !report.peek()?.placing)) {
      page.tap(local(initial));
    }
    if (last) drag = {};
  }

  const gesture = new Gesture(
    canvas,
    {
      onDrag(state) {
        const {
          last,
          movement: [across, down],
          pinching,
          canceled,
          cancel,
          event,
        } = state;
        if (canceled || event.type === "pointercancel") return schedule(abandon);
        if (pinching || (isTouch(event) && isPassive())) return cancel();
        if (!isSolid()) return schedule((page) => follow(page, state));
        const key = Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
        if (last && Math.hypot(across, down) > SWIPE) dispatch((page) => page.pressKey(key));
      },
      onPinch({ origin, da: [distance], memo }) {
        const [at, before] = [local(origin), memo as { at: Pair; distance: number } | undefined];
        schedule((page) => {
          // The first finger of a pinch was not meant to draw.
          abandon(page);
          if (!before || isSolid() || isPassive()) return;
          page.pan([at[0] - before.at[0], at[1] - before.at[1]]);
          page.zoom(distance / before.distance || 1, at);
        });
        return { at, distance };
      },
      onWheel({ event, last, delta: [, turn] }) {
        if (last || isSolid() || isPassive()) return;
        event.preventDefault();
        // An endless puzzle spans sixty doublings, so its wheel is geared higher. A touchpad's pinch sets ctrlKey.
        const gear = event.ctrlKey ? 80 : report.peek()?.offer.isEndless ? 160 : 320;
        schedule((page) => page.zoom(2 ** (-turn / gear), local([event.clientX, event.clientY])));
      },
      onPointerMove: ({ event, dragging }) =>
        dragging || schedule((page) => page.hover(local([event.clientX, event.clientY]))),
      onPointerLeave: () => schedule((page) => page.hover(undefined)),
      onContextMenu: ({ event }) => report.peek()?.mode === "draw" && event.preventDefault(),
    },
    {
      eventOptions: { passive: false },
      drag: { pointer: { keys: false, buttons: [1, 2, 4] } },
      pinch: { pinchOnWheel: false },
    },
  );
  return () => gesture.destroy();
}
