// The modes of the board, and what each one offers.

import { useMemo, useRef } from "preact/hooks";
import { useApp } from "../state/context.js";
import { enterMode, isFilm } from "../state/modes.js";
import type { Mode, Report, StoredView } from "../wasm/core.js";
import { Choice } from "../widgets/controls.js";
import { CheckTool, newCheck } from "./check-tool.js";
import { DrawTool } from "./draw-tool.js";
import { InspectTool } from "./inspect-tool.js";
import "./tools.css";

const PURPOSES: Partial<Record<Mode, string>> = {
  inspect: "Step the search, and click its states",
  predict: "A quiz: say what the search does next",
  check: "Have your own answer or program judged",
  draw: "Change the board with brushes",
  play: "Solve the puzzle by hand",
};

/** A check lasts through watching its moves, and ends with anything else. A link brings its own. */
function useCheck({ mode, toolWords }: Report) {
  const { core, puzzle } = useApp();
  const [view, seen] = [puzzle.linkedView.value, useRef<StoredView>(undefined)];
  // Watch has moves of its own only if they were checked. Its words change with that, so they say when to ask again.
  const isChecking = useMemo(
    () => mode === "check" || (mode === "watch" && core.query((page) => page.storedView().moves) !== undefined),
    [mode, toolWords],
  );
  return useMemo(() => {
    const isNewLink = view !== seen.current;
    seen.current = view;
    return newCheck(isNewLink ? view?.moves : undefined);
  }, [view, isChecking]);
}

export function Tools({ report }: { report: Report }) {
  const app = useApp();
  const check = useCheck(report);
  const { mode, source, offer, toolWords } = report;
  return (
    <section class="tools">
      {source.garden && (
        <>
          <h2>Garden</h2>
          <Choice
            isJoined
            label="Garden"
            names={{ contest: "Contest", dragon: "Dragon" }}
            value={source.garden}
            onPick={(garden) => app.core.dispatch((page) => page.chooseGarden(garden))}
          />
        </>
      )}
      <h2>Tools</h2>
      <div class="choice tabs" role="tablist" aria-label="Tools">
        {offer.tools.map(([key, name]) => (
          <button
            type="button"
            role="tab"
            key={key}
            title={PURPOSES[key]}
            aria-selected={key === mode}
            onClick={() => (key === mode && !isFilm(key) && key !== "play") || enterMode(app, key)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="tool" role="tabpanel" aria-label={Object.fromEntries(offer.tools)[mode]}>
        {mode === "inspect" && <InspectTool report={report} />}
        {mode === "check" && <CheckTool check={check} report={report} onWatch={() => enterMode(app, "watch", true)} />}
        {mode === "draw" && <DrawTool report={report} />}
        {toolWords && <p class="muted">{toolWords}</p>}
      </div>
    </section>
  );
}
