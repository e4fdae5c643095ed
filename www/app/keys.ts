// The keyboard. The "?" sheet lists the same keys.

import { zoomBy } from "../board/canvas.js";
import type { App } from "../state/context.js";
import { STRIDES } from "../state/strides.js";
import type { Page, PlayKey, PlayReport, Report } from "../wasm/core.js";

import { present } from "./presenter.js";

const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

const PLAY_KEYS: Record<string, PlayKey> = {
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
/** The number pad, with Num Lock on and off. */
const PAD_ARROWS: Record<string, string> = {
  7: "↖",
  8: "↑",
  9: "↗",
  4: "←",
  6: "→",
  1: "↙",
  2: "↓",
  3: "↘",
  Home: "↖",
  PageUp: "↗",
  End: "↙",
  PageDown: "↘",
};

function padKey({ controls }: PlayReport, key: string): PlayKey | undefined {
  const found = controls.find(([, arrow]) => arrow === PAD_ARROWS[key]);
  return found && { control: found[0] };
}

/** What presentation clickers send, as the keys that they stand for. Their third button starts or blanks a show. */
const CLICKER: Record<string, string> = {
  ArrowDown: "ArrowRight",
  ArrowUp: "ArrowLeft",
  F5: " ",
  ".": " ",
  b: " ",
};

function command(
  app: App,
  event: KeyboardEvent,
  { timeline, play, placing }: Report,
): ((page: Page) => void) | undefined {
  const [{ board, help }, isPresenting] = [app, app.isPresenting.peek()];
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const playKey = play && (PLAY_KEYS[key] ?? padKey(play, key));
  const isFixed = app.options.embed?.canEdit.peek() === false;
  // Undo would bring back the author's last text, and Enter would place an end.
  if (isFixed && !play && (event.ctrlKey || event.metaKey || (key === "Enter" && placing))) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return undefined;
    const isRedo = key === "y" || event.shiftKey;
    if (!play) return (page) => page.undo(isRedo);
    // A game has no Redo, and the text's would end the game.
    return (page) => isRedo || page.pressKey("undo");
  }
  if (playKey) return (page) => page.pressKey(playKey);
  if (event.shiftKey && ARROWS.includes(key)) {
    return (page) => {
      // So that Enter goes to the board next, and not to the button last pressed.
      board.current?.focus({ preventScroll: true });
      page.nudge(ARROWS.indexOf(key));
    };
  }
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
    "]": (page) => zoomBy(page, app, 2),
    "[": (page) => zoomBy(page, app, 0.5),
    f: (page) => page.fit(),
    Enter: (page) => page.enter(),
    Escape: (page) => (isPresenting ? queueMicrotask(() => present(app, false)) : page.escape()),
    PageUp: (page) => page.step(false),
    PageDown: (page) => page.step(true),
    p: () => app.options.embed || queueMicrotask(() => present(app, !isPresenting)),
    "?": () => help.current?.showModal(),
  };
  return commands[(isPresenting && CLICKER[key]) || key];
}

/** Whether the focused control has its own use for the key. */
function isTaken(root: HTMLElement, event: KeyboardEvent): boolean {
  const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
  return Boolean(
    event.altKey ||
      root.querySelector("dialog[open], :popover-open") ||
      within(".text-box, select, input:not(.scrubber, [type=checkbox])") ||
      (within("button, summary, a, [type=checkbox]") && [" ", "Enter"].includes(event.key)) ||
      (within(".scrolls") && ["ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"].includes(event.key)),
  );
}

/** Arrows move the focus within the tools' tabs and within an open menu. Returns whether they did. */
function moveFocus(root: HTMLElement, { key, shiftKey }: KeyboardEvent): boolean {
  const focused = root.querySelector<HTMLElement>(":focus");
  const tabs = focused?.closest("[role=tablist]");
  const group = tabs ?? root.querySelector(":popover-open:not(:has(input))");
  const by = (tabs ? ["ArrowLeft", "", "ArrowRight"] : ["ArrowUp", "", "ArrowDown"]).indexOf(key) - 1;
  if (!group || by < -1 || shiftKey) return false;
  const buttons = [...group.querySelectorAll<HTMLElement>("button:enabled")];
  buttons.at((buttons.indexOf(focused as HTMLElement) + by) % buttons.length)?.focus();
  return true;
}

export function listenToKeys(app: App, input: HTMLElement, signal: AbortSignal): void {
  const { root, core, board } = app;
  const onKey = (event: KeyboardEvent) => {
    if (event.defaultPrevented) return;
    if (moveFocus(root, event)) return event.preventDefault();
    const shown = core.report.peek();
    const run = shown && !isTaken(root, event) && command(app, event, shown);
    if (run) {
      event.preventDefault();
      core.dispatch(run);
    }
  };
  const leaveButton = () => {
    const button = root.querySelector<HTMLElement>(":is(button:not(dialog *), select, [type=checkbox]):focus");
    // An app that hears only its own keys has to keep the focus.
    if (button && input === root) board.current?.focus({ preventScroll: true });
    else button?.blur();
  };
  // After a click, Space should play, and not press the same button again.
  const onClick = ({ detail, target }: MouseEvent) => {
    const pressed = detail > 0 && target instanceof Element ? target.closest("button, [type=checkbox]") : null;
    if (pressed) leaveButton();
    // Closing a menu hands the focus back to its button.
    if (pressed?.matches(".item")) setTimeout(leaveButton);
  };
  // Likewise the arrows should step after a choice by pointer, and not choose again.
  let isByPointer = false;
  const notePointer = ({ type }: Event) => {
    isByPointer = type === "pointerdown";
  };
  const onChange = ({ target }: Event) => isByPointer && target instanceof HTMLSelectElement && leaveButton();
  for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, notePointer, { signal });
  root.addEventListener("change", onChange, { signal });
  input.addEventListener("keydown", onKey, { signal });
  root.addEventListener("click", onClick, { signal });
}
