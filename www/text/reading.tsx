// The puzzle's text, what it was taken for, and its cases.

import { useApp, useCore } from "../state/context.js";
import { type Format, type Page, ruleHelp, type Source } from "../wasm/core.js";
import { Action, FileButton, Select } from "../widgets/controls.js";
import { LongList } from "../widgets/long-list.js";
import { openFiles } from "./files.js";
import { RuleMenu } from "./rule-menu.js";
import { Scenarios } from "./scenarios.js";
import { TextBox } from "./text-box.js";
import "./reading.css";

/** In characters. A longer answer has two lines in the list of cases. */
const LONGEST_ON_A_LINE = 20;

const FORMATS: Record<Format | "", string> = {
  "": "Work it out",
  judge: "Judge: # . E X O",
  course: "Course: - o . S T",
  kata: "Kata: 0 1 B X",
  homework: "Homework: X O S G",
  maze: "Maze: # . S G",
  pacman: "Pacman: % P .",
  movingai: "Moving AI map",
  garden: "Garden queries",
};

export function PuzzleBox() {
  const app = useApp();
  const { report, query } = app.core;
  const { text, paste, type, undo, finishTyping, opened } = app.puzzle;
  const { example, isWelcome } = opened.value ?? {};
  const source = report.value?.source;
  const roleOf = (line: number) =>
    line === source?.error?.line && !source.error.need ? "error" : query((page) => page.lineRoles(line, 1)[0]);
  return (
    <TextBox
      label="Puzzle"
      text={text.value}
      placeholder="Paste or type a grid, or a garden query such as 0 0 10 10"
      // An end that has yet to be placed is no fault of the line.
      fault={source?.error?.need === "ends" ? undefined : source?.error}
      reveal={
        source && {
          line: source.caseLine ?? 1,
          key: `${source.textId} ${source.case} ${source.caseCount > 0 || source.case === 0}`,
        }
      }
      roles={{ of: roleOf, revision: source?.generation ?? 0 }}
      ruleHelp={() => query(ruleHelp) ?? []}
      onChange={(next, kind) => (kind === "new" ? paste(next) : type(next, kind === "same step"))}
      onFile={(...files) => openFiles(app, files)}
      // One line that is pasted into an example the viewer chose may be a rule for it.
      isReplacedBy={(pasted) => Boolean(isWelcome || (example && pasted.trim().includes("\n")))}
      onUndo={undo}
      onBlur={finishTyping}
    />
  );
}

function ReadAs({ source }: { source: Source }) {
  const [{ dispatch }, { sheet }] = [useCore(), useApp()];
  const { format, readAs, canAsk } = source;
  const ask = (page: Page) => {
    page.openQuestion();
    sheet.value = "steps";
  };
  return (
    <>
      <details class="muted">
        <summary>Read as: {readAs ?? (format ? FORMATS[format] : "nothing yet")}</summary>
        <Select
          label="Format"
          names={FORMATS}
          value={format ?? ""}
          onPick={(picked) => dispatch((page) => page.chooseFormat(picked || undefined))}
        />
      </details>
      {canAsk && (
        <Action class="link muted" run={ask}>
          Change what the symbols mean
        </Action>
      )}
    </>
  );
}

function Cases({ source }: { source: Source }) {
  const { query } = useCore();
  const rows = (first: number, count: number) =>
    query((page) => page.caseRows(first, count))?.map(({ answer, isBad }, nth) => (
      <li key={first + nth}>
        <Action title={answer} aria-current={first + nth === source.case} run={(page) => page.selectCase(first + nth)}>
          <span class="name">Case {first + nth + 1}</span>{" "}
          <span class={isBad ? "bad" : answer.length > LONGEST_ON_A_LINE ? "muted long" : "muted"}>{answer}</span>
        </Action>
      </li>
    ));
  return (
    <div class="cases">
      <h2>
        Cases{source.answered < source.caseCount && ` · ${source.answered} of ${source.caseCount}`}
        {source.badCases > 0 && <span class="bad"> · {source.badCases} with errors</span>}
      </h2>
      <LongList label="Cases" count={source.caseCount} reveal={source.case} rows={rows} />
    </div>
  );
}

export function Reading({ source }: { source: Source }) {
  const app = useApp();
  const [{ isVisiting, resume }, { drafts }] = [app.puzzle, app.options];
  const isWelcome = app.puzzle.opened.value?.isWelcome;
  const draft = isVisiting.value && drafts?.list.value[0];
  return (
    <section class="reading">
      <div class="row">
        <h2 class="grow">Puzzle</h2>
        {!isWelcome && source.piece && !source.garden && source.caseCount > 0 && <RuleMenu piece={source.piece} />}
        <FileButton isSmall takesSeveral onFile={(...files) => openFiles(app, files)}>
          Open a file
        </FileButton>
      </div>
      <PuzzleBox />
      {draft && (
        <button type="button" class="link" onClick={() => resume(draft.id)}>
          Return to your draft
        </button>
      )}
      {drafts?.isUnsaved.value && (
        <p class="bad">
          This browser is not keeping drafts: its storage is full or turned off. Export the text, or delete drafts under
          Examples.
        </p>
      )}
      {isWelcome ? (
        <p class="muted">Type here, or paste a grid or drop a file anywhere.</p>
      ) : (
        <ReadAs source={source} />
      )}
      {source.skipped && <p class="muted">{source.skipped}</p>}
      {source.caseCount > 1 && <Cases source={source} />}
      {app.core.report.value?.scenarios && <Scenarios list={app.core.report.value.scenarios} />}
    </section>
  );
}
