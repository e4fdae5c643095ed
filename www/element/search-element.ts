// <tumbleweed-search>: its life in a document, and its methods.

import { Stepper } from "../api/stepper.js";
import type { Page, StateRecord } from "../wasm/core.js";
import { SEARCH_ATTRIBUTES, textOf } from "./attributes.js";
import type { StepDetail } from "./step-detail.js";
import { styles } from "./styles.js";
import { createViewer, type Viewer } from "./viewer.js";

/** On a server there is no such class, and the module must still load. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** A puzzle and its search, with the page's board and controls. Its text is the puzzle. */
export class TumbleweedSearch extends Base {
  static readonly observedAttributes: string[] = [
    ...SEARCH_ATTRIBUTES,
    ...["step", "stride", "speed", "tool", "panels", "theme", "autoplay", "editable"],
  ];

  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #textWatcher = new MutationObserver(() => this.#openText());
  #starting?: Promise<void>;
  #viewer?: Viewer;
  /** Calls that came before the viewer was ready. */
  #waiting: ((viewer: Viewer) => void)[] = [];
  /** While it is out of the document: what the reader had made of the author's text. */
  #kept?: { original: string; edited: string };
  /** Opens the search that was handed over in place of the text. */
  #give?: (page: Page) => void;

  /** @internal */
  connectedCallback(): void {
    this.#starting ??= this.#start();
  }

  /** @internal */
  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps its place in the search.
    this.#starting?.then(() => {
      if (this.isConnected) return;
      this.#kept = { original: textOf(this), edited: this.text };
      this.#viewer?.destroy();
      this.#textWatcher.disconnect();
      this.#shadow.replaceChildren();
      [this.#viewer, this.#starting] = [undefined, undefined];
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before !== now || name === "step") this.#viewer?.follow(name);
  }

  async #start(): Promise<void> {
    const [frame, root] = [document.createElement("div"), document.createElement("div")];
    frame.append(root);
    this.#shadow.adoptedStyleSheets = [styles()];
    this.#shadow.append(frame);
    const viewer = await createViewer(this, root);
    this.#viewer = viewer;
    this.#textWatcher.observe(this, { childList: true, characterData: true, subtree: true });
    viewer.open(this.#give ?? this.#textToOpen());
    this.#kept = undefined;
    for (const call of this.#waiting.splice(0)) call(viewer);
  }

  #textToOpen(): string {
    const text = textOf(this);
    return this.#kept?.original === text ? this.#kept.edited : text;
  }

  #openText(): void {
    [this.#give, this.#kept] = [undefined, undefined];
    this.#viewer?.open(textOf(this));
  }

  #run(call: (page: Page) => void): void {
    if (this.#textWatcher.takeRecords().length > 0) this.#openText();
    const run = (viewer: Viewer) => viewer.run(call);
    this.#viewer ? run(this.#viewer) : this.#waiting.push(run);
  }

  /** Settles once an element that is in a document shows its puzzle. Methods may be called before that. */
  get ready(): Promise<void> {
    return this.#starting ?? Promise.resolve();
  }

  /** The puzzle, with whatever the reader has edited. */
  get text(): string {
    return this.#viewer?.app.puzzle.text.peek() ?? this.#textToOpen();
  }

  set text(text: string) {
    this.textContent = text;
    this.#textWatcher.takeRecords();
    this.#openText();
  }

  /** Where the search is, or `null` until the element is ready. */
  get position(): StepDetail | null {
    return this.#viewer?.detail() ?? null;
  }

  /** Shows a search from `search()` or `load()` in place of the text, at its cursor. The two then step apart. */
  show<State extends StateRecord>(search: Stepper<State, unknown>): void {
    if (!(search instanceof Stepper))
      throw new TypeError("show() takes a search that this module's search() or load() made");
    this.#textWatcher.takeRecords();
    this.#give = (page) => search.openIn(page);
    this.#viewer?.open(this.#give);
  }

  /** Takes one step. */
  step(): void {
    this.#run((page) => page.step(true));
  }

  /** Takes one step back. */
  back(): void {
    this.#run((page) => page.step(false));
  }

  /** Goes to the moment when `taken` states have been taken, or to the end if that is sooner. */
  seek(taken: number): void {
    if (!(taken >= 0)) throw new RangeError(`taken is ${taken}, not a number from 0 up`);
    this.#run((page) => page.seekTaken(taken));
  }

  /** Plays, from the start if it is at the end. It moves only while it is on screen. */
  play(): void {
    this.#run((page) => page.setPlaying(true));
  }

  pause(): void {
    this.#run((page) => page.setPlaying(false));
  }

  /** Gives the board the keys and the wheel. */
  override focus(options?: FocusOptions): void {
    this.#viewer?.app.board.current?.focus(options);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tumbleweed-search": TumbleweedSearch;
  }
}
