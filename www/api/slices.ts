// Long work that is awaited.

import type { SearchProgress } from "../wasm/core.js";

export interface SolveOptions {
  /** Stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each slice. */
  onProgress?: (progress: SearchProgress) => void;
}

const SLICE_MS = 20;
/** Little enough that even slow rules of one's own come back within a slice. */
const BUDGET = 4096;

/** `run` does some of the work, and says whether that was the last. */
export async function inSlices(
  run: (budget: number) => boolean,
  progress: () => SearchProgress,
  { signal, onProgress }: SolveOptions,
): Promise<void> {
  for (let isDone = false; ; await new Promise((resolve) => setTimeout(resolve))) {
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    while (!isDone && performance.now() < end) isDone = run(BUDGET);
    onProgress?.(progress());
    if (isDone) return;
  }
}
