// The puzzle's text: where it comes from, and keeping it in step with the core and the drafts.

import { effect, signal } from "@preact/signals";
import { act, ask, report } from "./core.js";
import { beginDraft, type Draft, saveDraft, textOf } from "./drafts.js";
import { type Bookmark, type Garden, mostBytes, type Options } from "./wasm/core.js";

export interface Source {
  text: string;
  options: Options;
}

export const text = signal("");
/** Why a file, a paste or a link was not opened. */
export const refusal = signal<string>();
/** What an example is there to teach. */
export const lesson = signal<string>();
/** The viewer's own text has been put aside for an example or a link. */
export const isVisiting = signal(false);

let revision = 0;
/** The garden that the viewer chose, which holds for what they paste next. An example's does not. */
let chosenGarden: Garden | undefined;

export const currentOptions = (): Options => report.peek()?.source.options ?? {};
const tooLong = () => `That text is longer than the limit of ${mostBytes() >> 20} MB.`;

function load(source: Source, isNew: boolean, bookmark?: Bookmark): void {
  const isTooLong = ask(() => source.text.length > mostBytes());
  refusal.value = isTooLong ? tooLong() : undefined;
  text.value = source.text;
  act((page) => {
    page.load(isTooLong ? "" : source.text, source.options, isNew);
    if (bookmark) page.restore(bookmark);
  });
}

function leaveLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

function keep(source: Source): void {
  isVisiting.value = false;
  lesson.value = undefined;
  leaveLink();
  saveDraft(source);
}

/** Takes text that the viewer typed or brought. `isNew` means that it replaces all that was there. */
export function edit(next: string, isNew: boolean): void {
  const options = isNew ? { garden: chosenGarden ?? "contest" } : currentOptions();
  if (isNew) beginDraft();
  keep({ text: next, options });
  load({ text: next, options }, isNew);
}

export function setOptions(change: Options): void {
  const source = { text: text.peek(), options: { ...currentOptions(), ...change } };
  chosenGarden = change.garden ?? chosenGarden;
  lesson.value = undefined;
  if (!isVisiting.peek()) saveDraft(source);
  leaveLink();
  load(source, false);
}

/** Shows an example or a link. It becomes a draft only if it is edited. */
export function visit(source: Source & { lesson?: string }, bookmark?: Bookmark): void {
  beginDraft();
  chosenGarden = undefined;
  if (!bookmark) leaveLink();
  isVisiting.value = true;
  lesson.value = source.lesson;
  load(source, true, bookmark);
}

export async function resume(draft: Draft): Promise<boolean> {
  const stored = await textOf(draft);
  if (stored === undefined) return false;
  visit({ text: stored, options: draft.options });
  beginDraft(draft);
  isVisiting.value = false;
  return true;
}

/** Reads a file as text. The browser takes care of byte-order marks and UTF-16. */
export function readFile(file: File | undefined, use: (text: string) => void): void {
  if (!file) return;
  // UTF-16 takes two bytes where UTF-8 takes one.
  if (ask(() => file.size > 2 * mostBytes() + 2)) {
    refusal.value = tooLong();
    return;
  }
  const reader = new FileReader();
  reader.onload = () => use(String(reader.result));
  reader.onerror = () => {
    refusal.value = `${file.name} could not be read.`;
  };
  reader.readAsText(file);
}

// Drawing, undoing and dragging P or Q change the text from inside the core.
effect(() => {
  const source = report.value?.source;
  if (source && source.revision !== revision) {
    revision = source.revision;
    text.value = ask((page) => page.text()) ?? text.peek();
    keep({ text: text.peek(), options: source.options });
  }
});
