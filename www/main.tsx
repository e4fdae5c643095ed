// Starts the page.

import { render } from "preact";
import { failure, startCore, warmUp } from "./core.js";
import { drafts } from "./drafts.js";
import { examples } from "./examples.js";
import { listenToKeys } from "./keys.js";
import { isEmbedded, openLink } from "./link.js";
import { App } from "./parts/app.js";
import { edit, readFile, resume, visit } from "./source.js";
import "./styles/base.css";
import "./styles/keys.css";
import "./styles/layout.css";
import "./styles/panels.css";

async function openDraftOrExample(): Promise<void> {
  for (const draft of isEmbedded ? [] : drafts.peek()) if (await resume(draft)) return;
  const first = examples["Rolling block"][0];
  if (first) visit(first.open());
}

function takeTextFromAnywhere(): void {
  const open = (text: string) => edit(text, true);
  const isInField = (event: Event) =>
    event.target instanceof Element && event.target.closest("textarea, input:not([type=range], [type=checkbox])");
  const take = (event: Event, data: DataTransfer | null) => {
    const [file, text] = [data?.files[0], data?.getData("text")];
    if (event.defaultPrevented || (text ? isInField(event) : !file)) return;
    event.preventDefault();
    text ? open(text) : readFile(file, open);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}

async function main(): Promise<void> {
  await startCore();
  await (location.hash && !failure.peek() ? openLink(openDraftOrExample) : openDraftOrExample());
  render(<App />, document.getElementById("app") as HTMLElement);
  addEventListener("hashchange", () => location.hash && openLink());
  listenToKeys();
  requestAnimationFrame(() => setTimeout(warmUp));
  if (!isEmbedded) takeTextFromAnywhere();
}

main();
