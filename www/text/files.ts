// Reads the files that a viewer brings.

import { takeWithNewlines } from "../long-text.js";
import type { App } from "../state/context.js";
import { tooLong } from "../state/puzzle-text.js";
import { areScenarios, binaryRefusal, mostBytes } from "../wasm/core.js";

/** Reads a file as text. The browser takes care of byte-order marks and UTF-16. */
export function readFile({ core: { query }, notice }: App, file: File, use: (text: string) => void): void {
  // UTF-16 takes two bytes where UTF-8 takes one.
  if (query(() => file.size > 2 * mostBytes() + 2)) {
    notice.value = tooLong();
    return;
  }
  const reader = new FileReader();
  reader.onload = () => {
    const read = String(reader.result);
    const cause = query(() => binaryRefusal(read.slice(0, 4096)));
    if (cause) notice.value = `${file.name} was not opened: ${cause}.`;
    else takeWithNewlines(read, use);
  };
  reader.onerror = () => {
    notice.value = `${file.name} could not be read.`;
  };
  reader.readAsText(file);
}

function openScenarios({ core, notice }: App, name: string, text: string): void {
  core.dispatch((page) => {
    const fault = page.openScenarios(text);
    if (fault) notice.value = `${name} was not opened: ${fault}.`;
  });
}

/** Opens the first file, or a Moving AI map and then its scenarios. */
export function openFiles(app: App, files: File[]): void {
  const scenarios = files.find(({ name }) => /\.scen$/i.test(name));
  const file = files.find((other) => other !== scenarios);
  const list = () => scenarios && readFile(app, scenarios, (text) => openScenarios(app, scenarios.name, text));
  if (!file) list();
  else if (file.type === "image/png" || file.type === "image/gif") app.puzzle.picture.value = file;
  else {
    readFile(app, file, (text) => {
      if (app.core.query(() => areScenarios(text.slice(0, 4096)))) openScenarios(app, file.name, text);
      else app.puzzle.paste(text);
      list();
    });
  }
}
