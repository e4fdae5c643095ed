// The regions of an iframe or an element: the board, and the panels that its author chose.

import { Answer } from "../board/answer.js";
import { Board } from "../board/board.js";
import { Frontier } from "../board/frontier.js";
import { Inspected } from "../board/inspected.js";
import { Legend } from "../board/legend.js";
import { Method } from "../board/method.js";
import { Race } from "../board/race.js";
import { Sentence } from "../board/sentence.js";
import { Code, ThisStep } from "../board/step-panel.js";
import { useApp } from "../state/context.js";
import type { Embed, Panel } from "../state/embed.js";
import { PuzzleBox } from "../text/reading.js";
import type { Report } from "../wasm/core.js";
import { Controls } from "./controls.js";
import { Help } from "./help.js";
import "./embed-layout.css";

export function EmbedLayout({ report, embed: { panels, canEdit, isFramed } }: { report: Report; embed: Embed }) {
  const [{ notice }, { step, inspection, offer, source }] = [useApp(), report];
  const has = (...wanted: Panel[]) => wanted.some((panel) => panels.value.includes(panel));
  // The landmarks of a page that holds an element are its author's.
  const [Stage, role] = isFramed ? (["main", undefined] as const) : (["div", "none"] as const);
  const isRace = report.panes.length > 1 && step;
  return (
    <div class={isFramed ? "page embedded framed" : "page embedded"}>
      {canEdit.value && !isFramed && (
        <div class="edited">
          <PuzzleBox />
        </div>
      )}
      <Stage class="stage">
        {isFramed && <h1 class="unseen">Tumbleweed</h1>}
        {(has("status") || source.error || notice.value) && <Answer report={report} />}
        <Board report={report} />
        {has("legend") && <Legend report={report} />}
        {has("sentence") && (isRace ? <Race report={report} /> : <Sentence report={report} />)}
      </Stage>
      {(has("controls") || inspection) && (
        <footer role={role} class={has("controls") ? undefined : "bare"}>
          {has("controls") && <Controls report={report} hasPace />}
          {inspection && <Inspected inspection={inspection} unit={offer.unit} />}
        </footer>
      )}
      {has("algorithm", "code", "step", "queue") && (
        <aside class="explanation" role={role}>
          {step && has("algorithm", "code") && (
            <section class="method">
              {has("algorithm") && <Method report={report} />}
              {has("code") && <Code step={step} />}
            </section>
          )}
          {step && has("step") && <ThisStep step={step} unit={offer.unit} />}
          {step && has("queue") && <Frontier step={step} quiz={report.quiz} />}
        </aside>
      )}
      <Help />
    </div>
  );
}
