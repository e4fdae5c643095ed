// The right-hand panel: this step in words, the code, the queue, and the state that was clicked.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp, useCore } from "../state/context.js";
import type { Report, StateRow, Step, Tape } from "../wasm/core.js";
import { Frontier } from "./frontier.js";
import { Inspected } from "./inspected.js";
import { Method } from "./method.js";
import { Pace } from "./transport.js";
import "./step-panel.css";

export function Code({ step: { code: lines, line } }: { step: Step }) {
  return (
    <pre class="code">
      {lines.map(([name, code]) => (
        <code key={code} aria-current={name === line}>
          {code}
        </code>
      ))}
    </pre>
  );
}

const Setting = ({ of }: { of: StateRow }) => (of.setting ? <span class="muted"> {of.setting}.</span> : null);

/** More moves than this scroll, so that the code and the queue stay in sight. */
const MOST_IN_SIGHT = 8;

function Attempts({ step: { attempts, pointed } }: { step: Step }) {
  const { schedule } = useCore();
  const pointAt = (by?: number) => () => schedule((page) => page.pointAtMove(by));
  const list = useRef<HTMLUListElement>(null);
  const isLong = attempts.length > MOST_IN_SIGHT;
  const next = attempts.findIndex(({ kind }) => kind === "waiting");
  // Stepping by move keeps the move just tried in sight.
  useLayoutEffect(() => {
    const row = list.current?.children[next];
    if (isLong && row instanceof HTMLElement) list.current?.scrollTo(0, row.offsetTop - list.current.clientHeight / 2);
  }, [next, isLong]);
  const arrowWidth = Math.max(0, ...attempts.map(({ arrow }) => arrow.length));
  return (
    <ul
      ref={list}
      class={isLong ? "attempts scrolls" : "attempts"}
      aria-label="Moves tried"
      tabIndex={isLong ? 0 : undefined}
      style={{ "--arrow": arrowWidth }}
    >
      {attempts.map(({ arrow, kind, text, id }, by) => (
        <li
          key={by}
          class={id !== undefined && id === pointed ? `${kind} pointed` : kind}
          onPointerEnter={pointAt(by)}
          onPointerLeave={pointAt()}
        >
          <span>{arrow}</span> {text}
        </li>
      ))}
    </ul>
  );
}

export function ThisStep({ step, unit }: { step: Step; unit: string }) {
  const { schedule, report } = useCore();
  const isAsked = report.peek()?.quiz !== undefined;
  const pointAt = (id?: number) => () => schedule((page) => page.pointAt(id));
  return (
    <section class="this-step">
      <h2>This step</h2>
      {step.took ? (
        <p>
          Took{" "}
          <b
            class={step.took.id === step.pointed ? "pointed" : undefined}
            onPointerEnter={pointAt(step.took.id)}
            onPointerLeave={pointAt()}
          >
            {step.took.text}
          </b>
          , {unit} {step.took.cost}.
          <Setting of={step.took} /> <span class="why muted">{step.why}</span>
        </p>
      ) : (
        <p>
          {step.sentence}
          {!isAsked && " Press Step to take a state and try its moves, or click any state to inspect it."}
        </p>
      )}

      <Attempts step={step} />
    </section>
  );
}

function Robot({ tape }: { tape: Tape }) {
  return (
    <section>
      <h2>The robot</h2>
      <p>
        Mode <b>{tape.mode}</b>, head on letter <b>{tape.head + 1}</b> of {tape.length}.
      </p>
      <ol class="tape" aria-label="Tape">
        {[...tape.letters].map((letter, nth) => (
          <li key={nth} aria-current={tape.first + nth === tape.head}>
            {letter}
          </li>
        ))}
      </ol>
      <ol class="steps muted">
        <li>
          On the last letter, grow the tape and change mode. A flips the first letter between X and L, then adds a copy
          with L and R exchanged. B adds the tape reversed.
        </li>
        <li>Go 2 forward, laying wall, and move the head on.</li>
        <li>Turn left on L and right on R.</li>
      </ol>
    </section>
  );
}

export function StepPanel({ report }: { report: Report }) {
  const { step, inspection, tape, offer, mode } = report;
  const isWide = useApp().shape.value === "wide";
  // The tool decides, so that an error does not take the panel away and move the board.
  if (isWide && !tape && mode !== "inspect" && mode !== "check" && mode !== "predict") return null;

  return (
    <aside class="explanation" aria-label="Explanation">
      {!step && !tape && (
        <p class="muted">Each step of the search is explained here, once there is a puzzle to search.</p>
      )}
      {tape && <Robot tape={tape} />}
      {step && (
        <>
          <section class="method">
            {!isWide && <Pace report={report} />}
            <Method report={report} />
            <Code step={step} />
          </section>
          {isWide && inspection && <Inspected inspection={inspection} unit={offer.unit} />}
          <ThisStep step={step} unit={offer.unit} />
          <Frontier step={step} quiz={report.quiz} />
        </>
      )}
    </aside>
  );
}
