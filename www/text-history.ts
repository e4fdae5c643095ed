// Undo for a text box. The browser's own knows nothing of text set by a program, or outside the
// window that the box holds, and glues old text onto new.

/** Edits closer together than this many milliseconds undo as one. */
const BURST = 700;
const MOST_CHARACTERS = 80e6;
const MOST_VERSIONS = 200;

interface Version {
  text: string;
  /** The change after it replaced the whole text. */
  isNew: boolean;
}

export class TextHistory {
  #done: Version[] = [];
  #undone: Version[] = [];
  #lastEdit = Number.NEGATIVE_INFINITY;

  /** Notes the text that is about to be changed. */
  record(text: string, isNew: boolean): void {
    const now = performance.now();
    if (isNew || now - this.#lastEdit > BURST) this.#done.push({ text, isNew });
    [this.#lastEdit, this.#undone] = [now, []];
    const size = () => this.#done.reduce((sum, version) => sum + version.text.length, 0);
    while (this.#done.length > MOST_VERSIONS || size() > MOST_CHARACTERS) this.#done.shift();
  }

  /** The version before `present`, or the one after it. */
  travel(present: string, isRedo: boolean): Version | undefined {
    const [from, to] = isRedo ? [this.#undone, this.#done] : [this.#done, this.#undone];
    const version = from.pop();
    if (version) to.push({ ...version, text: present });
    this.#lastEdit = Number.NEGATIVE_INFINITY;
    return version;
  }
}

/** Where a change from `before` ends in `after`. */
export function endOfChange(before: string, after: string): number {
  let shared = 0;
  while (shared < Math.min(before.length, after.length) && before.at(-1 - shared) === after.at(-1 - shared)) shared++;
  return after.length - shared;
}
