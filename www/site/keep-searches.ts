// Keeps this tab's choice of searches in its history entry, so that a reload brings back the algorithm or the race.

import { computed } from "@preact/signals";
import type { App } from "../state/context.js";

/** `before` is the entry as it was before the page opened anything. */
export function keepSearches(
  { core }: App,
  before: { draft?: string; example?: string; searches?: string } | null,
): void {
  const isSamePlace = before?.draft === history.state?.draft && before?.example === history.state?.example;
  if (before?.searches && isSamePlace && !location.hash) {
    try {
      core.dispatch((page) => page.setSearches(JSON.parse(before.searches ?? "")));
    } catch {
      // Another version may have stored what this one does not know.
    }
  }
  // Without a puzzle there are no panes, and the last choice stands.
  const chosen = computed(() => JSON.stringify(core.report.value?.panes.map(({ contender }) => contender) ?? []));
  chosen.subscribe((searches) => {
    if (searches !== "[]" && !location.hash) history.replaceState({ ...history.state, searches }, "");
  });
}
