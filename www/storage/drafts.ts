// Keeps what the viewer wrote across reloads. docs/links.md has the stored form.
//
// localStorage is written at once, so even an instant reload loses nothing; texts too long for it go
// to IndexedDB. If either is full or forbidden, what it held stays, and the newer drafts last as long
// as the page.

import { signal } from "@preact/signals";
import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { blobOf, isLong } from "../long-text.js";
import type { Choices } from "../wasm/core.js";

/** Each draft has a key of its own, so that two tabs never write over each other's. */
const PREFIX = "tumbleweed.draft.v2.";
const LONGEST_INLINE = 40_000;
/** A long text is written at most this often, in milliseconds, since a brush changes it every frame. */
const LONG_TEXT_PAUSE = 400;

export interface Content {
  text: string;
  case: number;
  choices: Choices;
}

export interface Draft extends Omit<Content, "text"> {
  id: string;
  /** Changes with the text, which shows that another tab has edited it. */
  version: string;
  savedAt: number;
  length: number;
  name?: string;
  /** Absent when IndexedDB holds it, under `id`. */
  text?: string;
}

/** A draft as one tab last saved or loaded it. */
export type OpenDraft = Draft & Content;

/** A draft that is not in storage yet. */
interface Waiting {
  draft: Draft;
  /** The text that IndexedDB has to take first. */
  longText?: string;
  /** The stored version that it replaces. */
  replaces?: string;
  isRefused?: boolean;
}

const newId = () => `${Date.now()}.${Math.random().toString(36).slice(2)}`;

function stored(id: string): Draft | undefined {
  try {
    const draft = JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    return draft?.id === id ? draft : undefined;
  } catch {
    return undefined;
  }
}

export class Drafts {
  /** Newest first. */
  readonly list = signal<Draft[]>([]);
  /** Some draft could not be stored. */
  readonly isUnsaved = signal(false);

  #waiting = new Map<string, Waiting>();
  #timer?: ReturnType<typeof setTimeout>;
  #flushedAt = Number.NEGATIVE_INFINITY;
  #store?: UseStore;

  constructor() {
    this.refresh();
  }

  get #texts(): UseStore {
    this.#store ??= createStore("tumbleweed", "texts");
    return this.#store;
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    let keys: string[] = [];
    try {
      keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {
      // Storage is forbidden, which the first save will report.
    }
    for (const [id, waiting] of [...this.#waiting]) {
      if (stored(id)?.version === waiting.replaces) continue;
      // Another tab got there first, so both versions are kept.
      this.#waiting.delete(id);
      this.#put({ ...waiting.draft, id: newId() }, waiting.longText);
    }
    const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...this.#waiting.keys()]);
    this.#show([...ids].flatMap((id) => this.#find(id) ?? []));
  }

  /** The draft as it is stored now, which another tab may have changed. */
  async load(id: string): Promise<OpenDraft | undefined> {
    const draft = this.#find(id);
    try {
      const text = draft && (draft.text ?? this.#waiting.get(id)?.longText ?? (await this.#getText(id)));
      return draft && text !== undefined ? { ...draft, text } : undefined;
    } catch {
      return undefined;
    }
  }

  /** Saves over `previous`, unless another tab has changed that since: then both versions are kept. */
  save(previous: OpenDraft | undefined, content: Content): OpenDraft {
    const latest = previous && this.#find(previous.id);
    const isCurrent = latest && latest.version === previous?.version;
    const isUnedited = previous?.text === content.text;
    // Only looking at an old or deleted version must not put it above the newer one.
    if (previous && !isCurrent && isUnedited) return previous;
    const twin = () => this.list.peek().find((draft) => draft.text === content.text && !draft.name);
    const own = isCurrent ? latest : this.#find(twin()?.id ?? "");
    const isSameText = own && (isCurrent ? isUnedited : own.text === content.text);
    const [id, version] = [own?.id ?? newId(), isSameText ? own.version : newId()];
    return this.#putOpen({ ...own, ...content, id, version, savedAt: Date.now() }, !isSameText);
  }

  /** Adds a draft from elsewhere, unless it is here already. Says whether it is then in storage. */
  async add(brought: Content & Pick<Draft, "savedAt" | "name">): Promise<boolean> {
    const { text, name } = brought;
    let id: string | undefined;
    for (const draft of this.list.peek()) {
      const isAlike = draft.length === text.length && (!name || draft.name === name);
      if (isAlike && (await this.load(draft.id))?.text === text) id = draft.id;
    }
    id ??= this.#putOpen({ ...brought, id: newId(), version: newId() }, true).id;
    await this.flush();
    return !this.#waiting.has(id);
  }

  rename(id: string, name: string): void {
    const draft = this.#find(id);
    if (draft) this.#put({ ...draft, name: name.trim() || undefined });
  }

  async delete(id: string): Promise<void> {
    this.#waiting.delete(id);
    try {
      localStorage.removeItem(PREFIX + id);
    } catch {
      // Forbidden storage never held it.
    }
    this.#show(this.list.peek().filter((draft) => draft.id !== id));
    await this.#dropText(id);
    // There may be room now for what was refused.
    await this.flush();
  }

  /** Leaving the page now would lose something. */
  get hasUnwritten(): boolean {
    return this.#waiting.size > 0;
  }

  /** Tries to store every draft that is waiting. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    [this.#timer, this.#flushedAt] = [undefined, performance.now()];
    await Promise.all([...this.#waiting].map(([id, { longText }]) => this.#writeText(id, longText)));
    this.#show([...this.list.peek()]);
  }

  #find(id: string): Draft | undefined {
    return this.#waiting.get(id)?.draft ?? stored(id);
  }

  #show(drafts: Draft[]): void {
    this.list.value = drafts.sort((a, b) => b.savedAt - a.savedAt);
    this.isUnsaved.value = [...this.#waiting.values()].some((waiting) => waiting.isRefused);
  }

  #putOpen(open: Omit<OpenDraft, "length">, isNewText: boolean): OpenDraft {
    const draft = { ...open, length: open.text.length };
    if (draft.length <= LONGEST_INLINE) this.#put(draft);
    else this.#put({ ...draft, text: undefined }, isNewText ? draft.text : undefined);
    return draft;
  }

  #put(draft: Draft, newText?: string): void {
    const before = this.#waiting.get(draft.id) ?? { replaces: stored(draft.id)?.version, longText: undefined };
    const longText = draft.text === undefined ? (newText ?? before.longText) : undefined;
    const waiting = { ...before, draft, longText };
    this.#waiting.set(draft.id, waiting);
    if (longText === undefined) this.#writeRecord(waiting);
    else
      this.#timer ??= setTimeout(
        () => this.flush(),
        Math.max(0, this.#flushedAt + LONG_TEXT_PAUSE - performance.now()),
      );
    this.#show([draft, ...this.list.peek().filter(({ id }) => id !== draft.id)]);
  }

  /** The text goes first, so that a record never points to a text that was refused. */
  async #writeText(id: string, longText: string | undefined): Promise<void> {
    let isWritten = true;
    try {
      if (longText !== undefined) await this.#setText(id, longText);
    } catch {
      isWritten = false;
    }
    const waiting = this.#waiting.get(id);
    if (!waiting || waiting.longText !== longText) return;
    if (isWritten) this.#writeRecord(waiting);
    else waiting.isRefused = true;
  }

  async #getText(id: string): Promise<string | undefined> {
    const held = await get<string | Blob>(id, this.#texts);
    return held instanceof Blob ? held.text() : held;
  }

  /** IndexedDB copies a string in one task, so a very long one goes as a blob. Safari's private windows refuse those. */
  async #setText(id: string, text: string): Promise<void> {
    if (!isLong(text)) return set(id, text, this.#texts);
    const blob = await blobOf(text);
    // A newer text may have overtaken this one.
    const write = async (held: Blob | string) => {
      if (this.#waiting.get(id)?.longText === text) await set(id, held, this.#texts);
    };
    await write(blob).catch(() => write(text));
  }

  #writeRecord(waiting: Waiting): void {
    const { id, text } = waiting.draft;
    const before = stored(id);
    try {
      localStorage.setItem(PREFIX + id, JSON.stringify(waiting.draft));
    } catch {
      waiting.isRefused = true;
      return;
    }
    this.#waiting.delete(id);
    if (before && before.text === undefined && text !== undefined) this.#dropText(id);
  }

  async #dropText(id: string): Promise<void> {
    try {
      await del(id, this.#texts);
    } catch {
      // Nothing refers to the text any more.
    }
  }
}
