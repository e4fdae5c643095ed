// The controls for playing by hand, which take the timeline's place.

import type { PlayKey, PlayReport } from "../wasm/core.js";
import { Clamped } from "../widgets/clamped.js";
import { Action } from "../widgets/controls.js";
import "./play-panel.css";

/** While the text has an error the panel stays, so that the board holds still. */
const NO_GAME: PlayReport = { moves: 0, message: "", controls: [], swap: undefined, isOver: true, hasWon: false };

export function PlayPanel({ play = NO_GAME }: { play?: PlayReport }) {
  const key = (name: PlayKey, face: string, isDisabled: boolean, label?: string) => (
    <Action key={face} label={label} disabled={isDisabled} run={(page) => page.pressKey(name)}>
      {face}
    </Action>
  );
  return (
    <div class="playing">
      <Clamped>
        <p class={play.hasWon ? "good" : play.isOver ? "bad" : undefined} aria-live="polite">
          {play.message}
        </p>
      </Clamped>
      <div class="controls">
        <div class={play.controls.some(([, arrow]) => arrow.length > 1) ? "row arrows jumps" : "row arrows"}>
          {play.controls.map(([control, arrow, word]) => key({ control }, arrow, play.isOver, `Move ${word}`))}
        </div>
        <div class="row">
          {key("undo", "Undo", play.moves === 0)}
          {key("restart", "Restart", play.moves === 0)}
          {key("hint", "Hint", play.isOver)}
          <span class={play.swap ? undefined : "absent"}>{key("swap", play.swap ?? "Change cube", play.isOver)}</span>
        </div>
        <p class="caption muted">Moves made: {play.moves}</p>
      </div>
    </div>
  );
}
