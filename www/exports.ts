// Saving the text, a picture or a film as a file.

import { signal } from "@preact/signals";
import { ask, failure, isDark } from "./core.js";
import { refusal, text } from "./source.js";

/** How far the GIF being made has got, from 0 to 1. Clearing it cancels the GIF. */
export const gifProgress = signal<number>();

function save(blob: Blob | null | undefined, name: string): void {
  if (!blob) return;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function newContext(): CanvasRenderingContext2D {
  return document.createElement("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export function saveText(): void {
  save(new Blob([text.peek()], { type: "text/plain" }), "puzzle.txt");
}

export function savePng(): void {
  const context = newContext();
  ask((page) => page.draw(context, 2, isDark.matches));
  context.canvas.toBlob((blob) => save(blob, "tumbleweed.png"));
}

export async function saveGif(subject: "search" | "solution"): Promise<void> {
  if (gifProgress.peek() !== undefined || failure.peek()) return;
  gifProgress.value = 0;
  try {
    const { makeGif } = await import("./gif.js");
    save(await makeGif(subject), `tumbleweed-${subject}.gif`);
  } catch (error) {
    refusal.value = `The GIF could not be made (${error}).`;
  }
  gifProgress.value = undefined;
}
