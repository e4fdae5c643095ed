// The puzzle's text: where it comes from, and keeping it in step with the core and the drafts.

import { effect, type Signal, signal } from "@preact/signals";
import { withNewlines } from "../long-text.js";
import type { Content, Drafts, OpenDraft } from "../storage/drafts.js";
import { type Contender, mostBytes, type Page, type StoredView } from "../wasm/core.js";
import type { Core } from "./core.js";

/** Reading a longer text at every key would slow the typing, so it is read at a pause. */
const LONGEST_READ_AT_ONCE = 400_000;
/** In milliseconds. */
const PAUSE = 300;

/** An example or a link. */
export interface Visit {
  text: string;
  /** The example's name. */
  example?: string;
  /** What it is there to teach. */
  lesson?: string;
  /** The searches that an example's lesson is about, if not the usual one. */
  searches?: Contender[];
  /** It is the example that the page opens on, with only what everyone needs around it. */
  isWelcome?: boolean;
}

/** Where an opened text came from. Undo can return to any of them. */
interface Origin {
  draft?: OpenDraft;
  /** The text as it came. Its lesson holds until it is edited. */
  opened?: Visit;
  /** A visited text becomes a draft only once it is edited. */
  isVisited?: boolean;
  isLink?: boolean;
}

/** A draft by its id, or an example by its name. */
export interface Place {
  draft?: string;
  example?: string;
}

export const tooLong = () => `That text is longer than the limit of ${mostBytes() >> 20} MB.`;

export interface TextOptions {
  drafts?: Drafts;
  /** Hears where the text is from, unless it is a link's. */
  onShow?: (place: Place) => void;
}

export type PuzzleText = ReturnType<typeof createPuzzleText>;

export function createPuzzleText(core: Core, notice: Signal<string | undefined>, { drafts, onShow }: TextOptions) {
  const { report, failure, query, dispatch } = core;
  const text = signal("");
  /** The example, link or made board that is showing, until it is edited. */
  const opened = signal<Visit>();
  /** The viewer's own text has been put aside for an example or a link. */
  const isVisiting = signal(false);
  /** A picture that waits to be traced. */
  const picture = signal<File>();
  /** The view that the last link asked for. */
  const linkedView = signal<StoredView>();

  const originById = new Map<number | undefined, Origin>();
  let isSending = false;
  let nextOrigin: Origin = {};
  let synced = { revision: 0, state: "" };
  let typing: { timer: ReturnType<typeof setTimeout>; isSameStep: boolean } | undefined;

  function keep(): void {
    const { textId, case: index = 0, choices = {} } = report.peek()?.source ?? {};
    const origin = originById.get(textId) ?? nextOrigin;
    originById.set(textId, origin);
    const isUnedited = origin.opened?.text === text.peek();
    isVisiting.value = isUnedited && Boolean(origin.isVisited);
    opened.value = isUnedited ? origin.opened : undefined;
    if (isVisiting.peek()) {
      if (!origin.isLink) onShow?.(origin.opened?.isWelcome ? {} : { example: origin.opened?.example });
      return;
    }
    // Emptying the box leaves the draft as it was.
    if (/\S/.test(text.peek())) origin.draft = drafts?.save(origin.draft, { text: text.peek(), case: index, choices });
    onShow?.({ draft: origin.draft?.id });
  }

  /** Gives the core a text. The box holds it even if the core cannot. */
  function sendText(next: string, give: (page: Page, text: string) => void): void {
    const isTooLong = query(() => next.length > mostBytes());
    notice.value = isTooLong ? tooLong() : undefined;
    if (isTooLong) return;
    text.value = next;
    isSending = true;
    try {
      dispatch((page) => give(page, next));
    } finally {
      isSending = false;
    }
    if (failure.peek()) keep();
  }

  function replace(next: string, origin: Origin, give: (page: Page, text: string) => void): void {
    finishTyping();
    nextOrigin = origin;
    if (failure.peek()) originById.clear();
    sendText(withNewlines(next), give);
  }

  /** Takes a text that the viewer brought, in place of all that was there. */
  function paste(next: string): void {
    replace(next, {}, (page, pasted) => page.paste(pasted));
  }

  /** Takes the text as the viewer has edited it. `isSameStep` joins this edit to the last, for Undo. */
  function type(next: string, isSameStep: boolean): void {
    if (!isSameStep) finishTyping();
    clearTimeout(typing?.timer);
    typing = { timer: setTimeout(finishTyping, PAUSE), isSameStep: typing?.isSameStep ?? isSameStep };
    text.value = next;
    if (next.length <= LONGEST_READ_AT_ONCE) finishTyping();
  }

  /** Has the core read what was typed. Whatever else changes the text does this first. */
  function finishTyping(): void {
    if (!typing) return;
    const { timer, isSameStep } = typing;
    clearTimeout(timer);
    typing = undefined;
    sendText(text.peek(), (page, typed) => page.typeText(typed, isSameStep));
  }

  function undo(isRedo: boolean): void {
    finishTyping();
    dispatch((page) => page.undo(isRedo));
  }

  /** Shows an example or a link. It becomes a draft only if it is edited. */
  function visit(visited: Visit, view?: StoredView): void {
    const brought = { ...visited, text: withNewlines(visited.text) };
    if (view) linkedView.value = view;
    replace(brought.text, { opened: brought, isVisited: true, isLink: Boolean(view) }, (page) => {
      page.open(brought.text, {});
      if (brought.example) page.setSearches(brought.searches ?? [{}]);
      if (view) page.restore(view);
    });
  }

  /** Shows a text that was made for the viewer, and keeps it as theirs. */
  function adopt(made: Visit): void {
    replace(made.text, { opened: made }, (page) => page.open(made.text, report.peek()?.source.choices ?? {}));
  }

  function reopen(origin: Origin, content: Content): void {
    replace(content.text, origin, (page, kept) => {
      try {
        page.open(kept, content.choices);
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        // Choices that this version does not know must not lock the text away.
        page.open(kept, {});
      }
      if (content.case > 0) page.selectCase(content.case);
    });
  }

  async function resume(id: string): Promise<boolean> {
    const draft = await drafts?.load(id);
    if (draft) reopen({ draft }, draft);
    return Boolean(draft);
  }

  /** Returns the call that brings back what is showing now. */
  function putAside(): () => void {
    const { textId, case: index = 0, choices = {} } = report.peek()?.source ?? {};
    const [origin, content] = [originById.get(textId), { text: text.peek(), case: index, choices }];
    return () => reopen({ ...origin, isLink: false }, content);
  }

  // The core changes the text too, as it draws, places, answers and undoes.
  effect(() => {
    const source = report.value?.source;
    if (!source?.revision) return;
    const state = JSON.stringify([source.revision, source.case, source.choices]);
    if (state === synced.state) return;
    // Copying a long text back would take a whole task, so the one change that was just sent is not fetched.
    if (source.revision !== synced.revision + Number(isSending))
      text.value = query((page) => page.text()) ?? text.peek();
    synced = { revision: source.revision, state };
    keep();
  });

  return {
    text,
    opened,
    isVisiting,
    picture,
    linkedView,
    paste,
    type,
    finishTyping,
    undo,
    visit,
    adopt,
    resume,
    putAside,
  };
}
