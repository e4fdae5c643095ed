// Keeps what the viewer typed across reloads. docs/links.md has the stored form.
//
// localStorage is written at once, so even an instant reload loses nothing; texts too long for it go
// to IndexedDB. If either is full or forbidden, the drafts still last as long as the page.

import { signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import type { Source } from "./source.js";
import type { Options } from "./wasm/core.js";

const KEY = "tumbleweed.drafts.v1";
const MOST_DRAFTS = 12;
const LONGEST_INLINE = 40_000;
/** A long text is written at most this often, in milliseconds, since a brush changes it every frame. */
const LONG_TEXT_PAUSE = 400;

export interface Draft {
  id: string;
  savedAt: number;
  length: number;
  options: Options;
  /** Absent when IndexedDB holds it, under `id`. */
  text?: string;
}

/** Newest first. */
export const drafts = signal(stored() ?? []);
/** The last change could not be stored. */
export const isUnsaved = signal(false);

const unwritten = new Map<string, string>();
let current: Draft | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function stored(): Draft[] | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]").filter((draft: Draft) => draft.id && draft.options);
  } catch {
    return undefined;
  }
}

/** Later saves go to this draft, or else to a new one. */
export function beginDraft(draft?: Draft): void {
  current = draft;
}

export function saveDraft({ text, options }: Source): void {
  // Emptying the box leaves the draft as it was.
  if (!/\S/.test(text)) {
    beginDraft();
    return;
  }
  const all = (isUnsaved.peek() ? undefined : stored()) ?? drafts.peek();
  // If another tab has changed the draft since, both versions are kept.
  const own = all.find(({ id, savedAt }) => id === current?.id && savedAt === current.savedAt);
  const id = own?.id ?? `tumbleweed.${Date.now()}.${Math.random().toString(36).slice(2)}`;
  const isLong = text.length > LONGEST_INLINE;
  current = { id, savedAt: Date.now(), length: text.length, options, text: isLong ? undefined : text };
  const kept = [current, ...all.filter((draft) => draft !== own && draft.text !== text)];
  for (const dropped of [...kept.splice(MOST_DRAFTS), ...(own && !isLong ? [own] : [])]) {
    unwritten.delete(dropped.id);
    if (dropped.text === undefined) attempt(() => del(dropped.id));
  }
  drafts.value = kept;
  isUnsaved.value = false;
  attempt(() => localStorage.setItem(KEY, JSON.stringify(kept)));
  if (isLong) {
    unwritten.set(id, text);
    if (timer === undefined) writeLongTexts();
  }
}

function writeLongTexts(): void {
  timer = setTimeout(() => {
    timer = undefined;
    if (unwritten.size > 0 && !isUnsaved.peek()) writeLongTexts();
  }, LONG_TEXT_PAUSE);
  for (const [id, text] of unwritten) {
    attempt(async () => {
      await set(id, text);
      if (unwritten.get(id) === text) unwritten.delete(id);
    });
  }
}

async function attempt(store: () => unknown): Promise<void> {
  try {
    await store();
  } catch {
    isUnsaved.value = true;
  }
}

export async function textOf(draft: Draft): Promise<string | undefined> {
  try {
    return draft.text ?? unwritten.get(draft.id) ?? (await get(draft.id));
  } catch {
    return undefined;
  }
}

// Leaving is the one way to lose a long text that has not been written yet, so the browser asks first.
addEventListener("beforeunload", (event) => {
  if (unwritten.size > 0) {
    writeLongTexts();
    event.preventDefault();
  }
});
