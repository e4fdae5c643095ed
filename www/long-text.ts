// Work on a long text, split over many tasks so that the page keeps answering.

/** Any pass over this many characters takes a few milliseconds, even if its lines are short. */
const SLICE = 500_000;
/** Milliseconds of slices in one task. */
const TASK = 15;

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** A shorter text is handled at once, which keeps a contest's megabyte instant. */
export const isLong = (text: string) => text.length > 4 * SLICE;

/** Lets the page breathe between slices. None ends inside a character or a line end. */
export async function* slices(text: string): AsyncGenerator<string, void> {
  let deadline = 0;
  for (let start = 0, end = SLICE; start < text.length; start = end, end += SLICE) {
    if (/[\n\udc00-\udfff]/.test(text[end] ?? "")) end++;
    if (isLong(text) && performance.now() > deadline) {
      await nextTask();
      deadline = performance.now() + TASK;
    }
    yield text.slice(start, end);
  }
}

export async function blobOf(text: string): Promise<Blob> {
  const parts: Blob[] = [];
  for await (const slice of slices(text)) parts.push(new Blob([slice]));
  return new Blob(parts, { type: "text/plain" });
}

/** The editor has one kind of line end, so the text must too. In V8, `replace` leaves a rope that is slow to use. */
export const withNewlines = (raw: string) => (raw.includes("\r") ? raw.split(/\r\n?/).join("\n") : raw);

/** Hands on `withNewlines(raw)`, at once unless it is long. */
export async function takeWithNewlines(raw: string, take: (text: string) => void): Promise<void> {
  if (!isLong(raw)) return take(withNewlines(raw));
  const parts: string[] = [];
  if (raw.includes("\r")) for await (const slice of slices(raw)) parts.push(withNewlines(slice));
  const text = parts.join("") || raw;
  // Getting the text has taken enough of this task.
  setTimeout(() => take(text));
}
