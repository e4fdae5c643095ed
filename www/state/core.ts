// The handle on the Rust core, and the clock that drives it. The page is a function of `report`.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import start, { generate, lastPanic, Page, type Report } from "../wasm/core.js";

/** States in one call to the core: a millisecond at most. */
const SLICE = 1 << 15;
/** Milliseconds of searching in a frame: little while something moves, and more while nothing does. */
const WORK_IN_MOTION = 7;
const WORK_AT_REST = 28;
/** Milliseconds after a pointer's last event for which it counts as moving. */
const GESTURE = 250;

/** Searches for at most this long, and says whether more is left. */
export function workFor(page: Page, milliseconds: number): boolean {
  const deadline = performance.now() + milliseconds;
  while (page.work(SLICE)) {
    if (performance.now() > deadline) return true;
  }
  return false;
}

export type Theme = "light" | "dark" | undefined;

export interface CoreOptions {
  /** Unset, it is the system's. */
  theme?: ReadonlySignal<Theme>;
  /** While this is false nothing is drawn and the clock stands still, but the answer is still worked out. */
  isSeen?: ReadonlySignal<boolean>;
}

export type Core = Awaited<ReturnType<typeof createCore>>;

/** A session of its own in the wasm instance, which all apps share. */
export async function createCore(lifetime: AbortSignal, { theme, isSeen = signal(true) }: CoreOptions) {
  const report = signal<Report>();
  /** Set once the core has failed. From then on it is never called. */
  const failure = signal<string>();
  /** Each canvas adds the call that draws it. */
  const painters = new Set<(page: Page) => void>();
  const systemTheme = matchMedia("(prefers-color-scheme: dark)");
  const isSystemDark = signal(systemTheme.matches);
  const isDark = computed(() => (theme?.value ? theme.value === "dark" : isSystemDark.value));
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)");

  let page: Page | undefined;
  let isFrameDue = false;
  let lastTick: number | undefined;
  let lastMotion = 0;
  let isBusy = false;

  /** Calls the core without redrawing. */
  function query<T>(call: (page: Page) => T): T | undefined {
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
  function dispatch<T>(call: (page: Page) => T): T | undefined {
    const deadline = performance.now() + WORK_AT_REST;
    const result = query(call);
    update(deadline - performance.now(), 0);
    return result;
  }

  /** Calls the core and shows the result in the next frame: for events that come in streams. */
  function schedule<T>(call?: (page: Page) => T): T | undefined {
    if (!isFrameDue) requestAnimationFrame(onFrame);
    isFrameDue = true;
    if (call) lastMotion = performance.now();
    return call && query(call);
  }

  function onFrame(now: number): void {
    isFrameDue = false;
    // A tab that was hidden picks up where it left off.
    const seconds = lastTick === undefined ? 0 : Math.min((now - lastTick) / 1000, 0.25);
    // Work that a gesture has just caused gets one long slice, which is most often all that it needs.
    const isFresh = !isBusy && !report.peek()?.timeline.isPlaying;
    const isRushed = (now - lastMotion < GESTURE && !isFresh) || !isSeen.peek();
    lastTick = update(isRushed ? WORK_IN_MOTION : WORK_AT_REST, seconds) ? now : undefined;
  }

  /** Asks for another frame only while something is going on, so a paused page is idle. */
  function update(milliseconds: number, seconds: number): boolean | undefined {
    return query((page) => {
      isBusy = workFor(page, milliseconds);
      const isMoving = isSeen.peek() && page.tick(seconds);
      if (isMoving) lastMotion = performance.now();
      report.value = page.report();
      if (isSeen.peek()) for (const paint of painters) paint(page);
      if (isMoving || isBusy) schedule();
      return isMoving || isBusy;
    });
  }

  try {
    // This loads the one instance on its first call, whoever makes that.
    await start();
    page = new Page();
  } catch (error) {
    failure.value = `Tumbleweed could not load its WebAssembly core (${error}).`;
  }
  const followSystem = () => {
    isSystemDark.value = systemTheme.matches;
    schedule((page) => page.setCalm(isCalm.matches));
  };
  for (const media of [isCalm, systemTheme]) media.addEventListener("change", followSystem, { signal: lifetime });
  followSystem();
  const unfollow = [isDark, isSeen].map((it) => it.subscribe(() => schedule()));
  lifetime.addEventListener("abort", () => {
    for (const stop of unfollow) stop();
    page?.free();
    page = undefined;
  });

  return { report, failure, painters, isDark, isCalm, query, dispatch, schedule };
}

/** Browsers optimise only the wasm that has run for a while, so the first large paste would be the slowest. */
export function warmUp({ query }: Core): void {
  query(() => {
    const spare = new Page();
    spare.open(generate("block", 200, 200, 0), {});
    workFor(spare, WORK_AT_REST);
    spare.free();
  });
}
