// The handle on the Rust core, and the clock that drives it. The page is a function of `report`.

import { signal } from "@preact/signals";
import start, { lastPanic, Page, type Report } from "./wasm/core.js";

/** States in one call to the core: a millisecond at most. */
const SLICE = 1 << 15;
/** Milliseconds of searching in a frame, and straight after something the viewer did. */
const FRAME_WORK = 8;
const FIRST_WORK = 24;

export const report = signal<Report>();
/** Set once the core has failed. From then on it is never called. */
export const failure = signal<string>();
export const isDark = matchMedia("(prefers-color-scheme: dark)");
/** Each canvas adds the call that draws it. */
export const painters = new Set<(page: Page) => void>();

let page: Page | undefined;
let isFrameDue = false;
let lastTick: number | undefined;

export async function startCore(): Promise<void> {
  try {
    await start();
    page = new Page();
  } catch (error) {
    failure.value = `Tumbleweed could not load its WebAssembly core (${error}).`;
  }
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)");
  const followSystem = () => soon((page) => page.setCalm(isCalm.matches));
  isCalm.addEventListener("change", followSystem);
  isDark.addEventListener("change", followSystem);
  followSystem();
}

/** Calls the core without redrawing. */
export function ask<T>(call: (page: Page) => T): T | undefined {
  try {
    return page && call(page);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    page = undefined;
    failure.value = `Tumbleweed's core stopped (${lastPanic() ?? error.message}).`;
    return undefined;
  }
}

/** Calls the core and shows the result at once. */
export function act<T>(call: (page: Page) => T): T | undefined {
  const result = ask(call);
  update(FIRST_WORK, 0);
  return result;
}

/** Calls the core and shows the result in the next frame: for events that come in streams. */
export function soon<T>(call?: (page: Page) => T): T | undefined {
  if (!isFrameDue) requestAnimationFrame(onFrame);
  isFrameDue = true;
  return call && ask(call);
}

function onFrame(now: number): void {
  isFrameDue = false;
  // A tab that was hidden picks up where it left off.
  const seconds = lastTick === undefined ? 0 : Math.min((now - lastTick) / 1000, 0.25);
  lastTick = update(FRAME_WORK, seconds) ? now : undefined;
}

/** Searches for at most this long, and says whether more is left. */
export function workFor(page: Page, milliseconds: number): boolean {
  const deadline = performance.now() + milliseconds;
  while (page.work(SLICE)) {
    if (performance.now() > deadline) return true;
  }
  return false;
}

/** Asks for another frame only while something is going on, so a paused page is idle. */
function update(milliseconds: number, seconds: number): boolean | undefined {
  return ask((page) => {
    const isBusy = workFor(page, milliseconds);
    const isActive = page.tick(seconds) || isBusy;
    report.value = page.report();
    for (const paint of painters) paint(page);
    if (isActive) soon();
    return isActive;
  });
}
