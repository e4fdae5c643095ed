// Draw's brushes: the board's own, those that its rule lines give, and buttons that add such lines.

import { useApp } from "../state/context.js";
import type { Brush, Report } from "../wasm/core.js";
import { Action, Choice } from "../widgets/controls.js";

const idOf = (brush: Brush) => JSON.stringify(brush);

export function Brushes({ report: { offer, pen } }: { report: Report }) {
  const {
    core: { dispatch },
    puzzle,
  } = useApp();
  const [chosen, verb] = pen ?? ["erase", "toggles"];
  const own = offer.brushes.filter(([brush]) => typeof brush === "string");
  const kinds = offer.brushes.filter(([brush]) => typeof brush !== "string");
  const buttons = (brushes: [Brush, string][]) =>
    brushes.map(([brush, name]) => (
      <Action key={idOf(brush)} aria-pressed={idOf(brush) === idOf(chosen)} run={(page) => page.setBrush(brush, verb)}>
        {name}
      </Action>
    ));
  const add = (name: string) => {
    puzzle.finishTyping();
    dispatch((page) => page.addBrush(name));
  };
  return (
    <>
      <fieldset class="choice" aria-label="Brush">
        {buttons(own)}
      </fieldset>
      {kinds.length > 0 && (
        <fieldset class="choice kinds" aria-label="Brushes from the rules">
          {buttons(kinds)}
        </fieldset>
      )}
      {offer.additions.length > 0 && (
        <fieldset class="choice additions" aria-label="Add a brush">
          {offer.additions.map((name) => (
            <button type="button" key={name} aria-label={`Add ${name.toLowerCase()}`} onClick={() => add(name)}>
              + {name}
            </button>
          ))}
        </fieldset>
      )}
      {(chosen === "soft" || chosen === "heavy") && (
        <Choice
          label="What it does"
          names={{ toggles: "toggles", opens: "opens", closes: "closes" }}
          value={verb}
          onPick={(picked) => dispatch((page) => page.setBrush(chosen, picked))}
        />
      )}
    </>
  );
}
