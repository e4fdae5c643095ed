// Saving the text, a picture or a film as a file.

import { newContext } from "../board/canvas.js";
import { blobOf } from "../long-text.js";
import type { App } from "../state/context.js";

import type { KeyForm } from "../wasm/core.js";
import type { Subject } from "./gif.js";

export function saveFile(blob: Blob | null | undefined, name: string): void {
  if (!blob) return;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function saveText({ puzzle }: App): Promise<void> {
  saveFile(await blobOf(puzzle.text.peek()), "puzzle.txt");
}

export function saveSteps({ core }: App, form: KeyForm): void {
  const [type, name] = form === "csv" ? ["text/csv", "steps.csv"] : ["text/markdown", "steps.md"];
  const text = core.query((page) => page.stepsText(form));
  if (text) saveFile(new Blob([text], { type }), `tumbleweed-${name}`);
}

export function savePng({ core: { query, isDark } }: App): void {
  const context = newContext();
  query((page) => page.draw(context, 2, isDark.peek()));
  context.canvas.toBlob((blob) => saveFile(blob, "tumbleweed.png"));
}

export async function saveGif(app: App, subject: Subject): Promise<void> {
  const { core, gifProgress, notice } = app;
  if (gifProgress.peek() !== undefined || core.failure.peek()) return;
  gifProgress.value = 0;
  try {
    const { makeGif } = await import("./gif.js");
    saveFile(await makeGif(app, subject), `tumbleweed-${subject}.gif`);
  } catch (error) {
    notice.value = `The GIF could not be made (${error}).`;
  }
  gifProgress.value = undefined;
}
