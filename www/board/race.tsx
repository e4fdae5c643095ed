// Compare's table: how each pane stands at this moment. A row's name chooses the pane that the panels explain.

import type { Report } from "../wasm/core.js";
import { Action } from "../widgets/controls.js";
import "./race.css";

export function Race({ report: { panes, focus } }: { report: Report }) {
  return (
    <table class="race" aria-label="Comparison">
      <thead>
        <tr>
          <th>Search</th>
          <th title="Of the route that it found">Cost</th>
          <th title="States that it has taken, and tried the moves of">Expanded</th>
          <th title="The most states that were waiting at one time">Largest frontier</th>
        </tr>
      </thead>
      <tbody>
        {panes.map(({ title, cost, expanded, largestFrontier, isOver, warning }, index) => (
          <tr key={index} class={isOver ? "over" : undefined}>
            <th scope="row">
              <Action title={warning ?? title} aria-current={index === focus} run={(page) => page.focusPane(index)}>
                {title}
              </Action>
            </th>
            <td>{cost}</td>
            <td>{expanded.toLocaleString("en")}</td>
            <td>{largestFrontier.toLocaleString("en")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
