// Predict's question and score, which take the timeline's place.

import type { Report } from "../wasm/core.js";
import { Clamped } from "../widgets/clamped.js";
import { Action } from "../widgets/controls.js";
import "./quiz-panel.css";

/** While the text has an error the panel stays, so that the board holds still. */
export function QuizPanel({ quiz }: { quiz: Report["quiz"] }) {
  const { question, prompt, moves = [], feedback, right = 0, asked = 0 } = quiz ?? {};
  return (
    <section class="quiz" aria-label="Predict">
      <div aria-live="polite">
        <Clamped>
          <p class={feedback ? (feedback.isRight ? "feedback good" : "feedback bad") : "feedback muted"}>
            {feedback?.text ?? "Say what the search will do next. It then does it, and tells you why."}
          </p>
        </Clamped>
        <Clamped>
          <p class="prompt">{prompt}</p>
        </Clamped>
      </div>
      <div class="row">
        {question === "moves" && (
          <>
            <fieldset class="row picks" aria-label="Moves that join">
              {moves.map(({ arrow, isPicked }, by) => (
                <Action key={by} aria-pressed={isPicked} run={(page) => page.pickMove(by)}>
                  {arrow}
                </Action>
              ))}
            </fieldset>
            <Action class="primary" run={(page) => page.predictMoves()}>
              Answer
            </Action>
          </>
        )}
        {question === "state" && <Action run={(page) => page.step(true)}>Skip</Action>}
        {quiz && !question && (
          <Action
            run={(page) => {
              page.seek(0);
              page.setMode("predict");
            }}
          >
            Try again
          </Action>
        )}
        <p class="score">
          <span class="muted">Score</span> {right}/{asked}
        </p>
      </div>
    </section>
  );
}
