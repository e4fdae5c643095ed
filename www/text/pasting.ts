// Takes a text or a file that is pasted or dropped anywhere in the app.

import { takeWithNewlines } from "../long-text.js";
import type { App } from "../state/context.js";
import { openFiles } from "./files.js";

const isInField = ({ target }: Event) =>
  target instanceof Element && target.closest(".text-box, input:not([type=range], [type=checkbox])");

export function listenToPastes(app: App, input: HTMLElement, signal: AbortSignal): void {
  const take = (event: Event, data: DataTransfer | null, use = app.puzzle.paste) => {
    if (event.defaultPrevented) return;
    const [files, text] = [Array.from(data?.files ?? []), data?.getData("text")];
    if (text ? isInField(event) : files.length === 0) return;
    event.preventDefault();
    text ? takeWithNewlines(text, use) : openFiles(app, files);
  };
  input.addEventListener("paste", (event) => take(event, event.clipboardData, app.pasteTarget.current ?? undefined), {
    signal,
  });
  input.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  input.addEventListener("dragover", (event) => event.preventDefault(), { signal });
}
