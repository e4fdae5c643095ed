// The keyboard. The "?" sheet lists the same keys.

import { act, report } from "./core.js";
import type { Key, Page, Report } from "./wasm/core.js";

const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const STRIDES = ["move", "state", "layer"] as const;
const PLAY_KEYS: Record<string, Key> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  " ": "swap",
  s: "swap",
  z: "undo",
  Backspace: "undo",
  r: "restart",
  h: "hint",
};

export function zoomBy(page: Page, factor: number): void {
  const { clientWidth, clientHeight } = document.querySelector("main canvas") as HTMLElement;
  page.zoom(factor, [clientWidth / 2, clientHeight / 2]);
}

function command(event: KeyboardEvent, { timeline, play }: Report): ((page: Page) => void) | undefined {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const playKey = play && PLAY_KEYS[key];
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return undefined;
    return (page) => (play ? page.pressKey("undo") : page.undo(key === "y" || event.shiftKey));
  }
  if (playKey) return (page) => page.pressKey(playKey);
  if (event.shiftKey && ARROWS.includes(key)) return (page) => page.nudge(ARROWS.indexOf(key));
  const stride = (by: number) => STRIDES[STRIDES.indexOf(timeline.stride) + by] ?? timeline.stride;
  const commands: Record<string, (page: Page) => void> = {
    " ": (page) => page.setPlaying(!timeline.isPlaying),
    ArrowLeft: (page) => page.step(false),
    ArrowRight: (page) => page.step(true),
    ArrowUp: (page) => page.setStride(stride(1)),
    ArrowDown: (page) => page.setStride(stride(-1)),
    Home: (page) => page.seek(0),
    End: (page) => page.seek(1),
    "+": (page) => page.setSpeed(timeline.speed + 0.1),
    "=": (page) => page.setSpeed(timeline.speed + 0.1),
    "-": (page) => page.setSpeed(timeline.speed - 0.1),
    "]": (page) => zoomBy(page, 2),
    "[": (page) => zoomBy(page, 0.5),
    f: (page) => page.fit(),
    Enter: (page) => page.enter(),
    Escape: (page) => page.escape(),
    "?": () => document.querySelector("dialog")?.showModal(),
  };
  return commands[key];
}

/** Whether the focused control has its own use for the key. */
function isTaken(event: KeyboardEvent): boolean {
  const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
  return Boolean(
    event.altKey ||
      document.querySelector("dialog[open], :popover-open") ||
      within("textarea, select, input:not(.scrubber, [type=checkbox])") ||
      (within("button, summary, a, [type=checkbox]") && [" ", "Enter"].includes(event.key)) ||
      (within(".scrolls") && ["ArrowUp", "ArrowDown", "Home", "End"].includes(event.key)),
  );
}

export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    const shown = report.peek();
    const run = shown && !isTaken(event) && command(event, shown);
    if (run) {
      event.preventDefault();
      act(run);
    }
  });
  // After a click, Space should play, and not press the same button again.
  addEventListener("click", (event) => {
    if (event.detail > 0 && event.target instanceof Element)
      event.target.closest<HTMLElement>("button, [type=checkbox]")?.blur();
  });
}
