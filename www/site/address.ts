// Keeps the address bar and the puzzle in step. An entry of the history is a link, or remembers its `Place`.

import { findExample } from "../app/examples.js";
import { openWelcome } from "../app/welcome.js";
import { openLink } from "../sharing/link.js";
import type { App } from "../state/context.js";
import type { Place } from "../state/puzzle-text.js";
import { newestTextV1 } from "../storage/drafts-v1.js";

/** Opens that place if it is still there, or else the newest draft, or else the first example. */
async function openPlace(app: App, { draft, example }: Place): Promise<void> {
  const [{ core, puzzle }, { drafts }, named] = [app, app.options, findExample(example)];
  if (named) return puzzle.visit(named.open());
  if (draft && (await puzzle.resume(draft))) return;
  for (const { id } of drafts?.list.peek() ?? []) if (await puzzle.resume(id)) return;
  const unmigrated = core.failure.peek() && drafts && newestTextV1();
  if (unmigrated) return puzzle.visit({ text: unmigrated });
  openWelcome(app);
}

/** A reload keeps this tab's draft, and leaves an example only for the viewer's own work. */
export function openAddress(app: App): Promise<void> {
  const { draft, example }: Place = history.state ?? {};
  const otherwise = () => openPlace(app, app.options.drafts?.list.peek().length === 0 ? { example } : { draft });
  return location.hash && !app.core.failure.peek() ? openLink(app, location.hash, otherwise) : otherwise();
}

/** Follows Back, Forward and a link that is opened in this tab. */
export function followAddress(app: App): void {
  addEventListener("popstate", ({ state }) =>
    location.hash ? openLink(app, location.hash) : openPlace(app, state ?? {}),
  );
}

export function rememberPlace(place: Place): void {
  // A brush saves at every frame, and browsers limit how often the history may change.
  const isKnown = place.draft === history.state?.draft && place.example === history.state?.example;
  if (location.hash || !isKnown)
    history.replaceState({ ...place, searches: history.state?.searches }, "", location.pathname + location.search);
}
