// Entering one of the tools.

import type { Mode } from "../wasm/core.js";
import type { App } from "./context.js";

/** These show a film in the search's place, and start it. */
export const isFilm = (mode: Mode) => mode === "watch" || mode === "fly";

/** `isChecked` watches the moves that were checked, and not the solution. */
export function enterMode({ core, sheet, board }: App, mode: Mode, isChecked = false): void {
  core.dispatch((page) => {
    isChecked ? page.watchChecked() : page.setMode(mode);
    if (isFilm(mode) && !core.isCalm.matches) page.setPlaying(true);
  });
  // The keys that follow are moves, which the tab would take for itself.
  if (mode === "play") board.current?.focus({ preventScroll: true });
  // These have their controls by the board, which on a phone needs the sheet's room.
  if (mode === "play" || isFilm(mode)) sheet.value = undefined;
  if (mode === "predict") sheet.value = "steps";
}
