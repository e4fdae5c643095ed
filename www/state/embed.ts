// What an app shows when it is a part of someone else's page.

import type { ReadonlySignal } from "@preact/signals";

export const PANELS = ["status", "sentence", "legend", "controls", "algorithm", "code", "step", "queue"] as const;
export type Panel = (typeof PANELS)[number];
export const USUAL_PANELS: readonly Panel[] = ["status", "sentence", "legend", "controls"];

export interface Embed {
  /** What it shows besides the board. */
  panels: ReadonlySignal<readonly Panel[]>;
  /** Whether the puzzle can be changed, in its box or by dragging its ends. */
  canEdit: ReadonlySignal<boolean>;
  /** It has a document to itself, in an iframe, so it gives the landmarks and has no room for the box. */
  isFramed?: boolean;
}
