// Above the board: the answer, why it is so, and anything that went wrong. Its height never changes.

import { useApp } from "../state/context.js";
import { isFilm } from "../state/modes.js";
import type { Conclusion, Report, TextError } from "../wasm/core.js";
import { Clamped } from "../widgets/clamped.js";
import { Action } from "../widgets/controls.js";
import { Copy } from "../widgets/copy.js";
import "./answer.css";

function Progress({ report: { result } }: { report: Report }) {
  const { gifProgress } = useApp();
  if (gifProgress.value !== undefined) {
    const cancel = () => {
      gifProgress.value = undefined;
    };
    return (
      <>
        <progress aria-label="Making the GIF" value={gifProgress.value} />
        <button type="button" class="small" onClick={cancel}>
          Cancel the GIF
        </button>
      </>
    );
  }
  if (result.progress !== undefined) {
    return (
      <>
        <progress aria-label={result.progress[0]} value={result.progress[1]} />
        <Action class="small" run={(page) => page.setStopped(!result.isStopped)}>
          {result.isStopped ? "Resume" : "Stop"}
        </Action>
      </>
    );
  }
  return null;
}

const words = ({ line, column, message }: TextError) => `Line ${line}, column ${column}: ${message}.`;

/** Problems come first, then what a click will do, then why the answer is what it is. */
function Messages({ report: { result, source, mode, hint, panes, focus } }: { report: Report }) {
  const { puzzle, notice } = useApp();
  const { error } = source;
  const problem = [notice.value, error ? words(error) : result.limit].filter(Boolean).join(" ");
  const note = [!isFilm(mode) && result.outlook, result.note, !isFilm(mode) && puzzle.opened.value?.lesson]
    .filter(Boolean)
    .join(" ");
  return (
    <Clamped>
      {problem && (
        <p role="alert" class={error?.need && !notice.value ? "prompt" : undefined}>
          {problem}
        </p>
      )}
      <p class="warning" aria-live="polite">
        {!isFilm(mode) && panes[focus]?.warning}
      </p>
      <p class="hint" aria-live="polite">
        {hint}
      </p>
      {!problem && <p class={puzzle.opened.value?.isWelcome ? "note first" : "note"}>{note}</p>}
    </Clamped>
  );
}

/** A long number's groups are set apart by style alone, so that it is copied as one number. */
function Status({ result: { headline, longNumber, caveat = "" } }: { result: Conclusion }) {
  return (
    <p role="status" style={{ "--letters": (headline.length || 1) * (longNumber ? 1.1 : 1) + 0.6 * caveat.length }}>
      {longNumber?.[0] ?? headline}
      {longNumber?.[1].map((digits, nth) => (
        <span key={nth} class="digits">
          {digits}
          <wbr />
        </span>
      ))}
      {caveat && <span class="caveat">; {caveat}</span>}
    </p>
  );
}

export function Answer({ report }: { report: Report }) {
  const { core, puzzle } = useApp();
  const { detail, canCopyRoute } = report.result;
  return (
    <div class="answer">
      <div class="row">
        <div class="headline">
          <Status result={report.result} />
          <span class="muted">{detail}</span>
        </div>
        <Progress report={report} />
        {canCopyRoute && !puzzle.opened.value?.isWelcome && (
          <Copy text={() => core.query((page) => page.routeText(false))}>Copy route</Copy>
        )}
      </div>
      <Messages report={report} />
    </div>
  );
}
