// The puzzle's text, what it was taken for, and its cases.

import { ask, report } from "../core.js";
import { drafts, isUnsaved } from "../drafts.js";
import { edit, isVisiting, readFile, resume, setOptions, text } from "../source.js";
import type { Format, Role, Source } from "../wasm/core.js";
import { BigText } from "./big-text.js";
import { Action, LongList, Select } from "./widgets.js";

const FORMATS: Record<Format | "", string> = {
  "": "Work it out",
  judge: "Judge: # . E X O",
  course: "Course: - o . S T",
  kata: "Kata: 0 1 B X",
  homework: "Homework: X O S G",
  maze: "Maze: # . S G",
  movingai: "Moving AI map",
  garden: "Garden queries",
};
const ROLES: Record<Role | "", string> = {
  "": "Choose…",
  floor: "Floor",
  hole: "Hole or wall",
  fragile: "Fragile tile",
  start: "Start",
  goal: "Goal",
};

export function Editor() {
  const source = report.value?.source;
  const placeholder = "Paste or type a grid, or a garden query such as 0 0 10 10";
  return (
    <BigText
      label="Puzzle"
      text={text.value}
      placeholder={placeholder}
      canWrap={source?.isGarden}
      mark={source?.error?.isPrompt ? undefined : source?.error}
      onChange={edit}
    />
  );
}

/** Asks what each symbol means. */
export function Symbols({ source, symbols }: { source: Source; symbols: { name: string; role?: Role }[] }) {
  const give = (name: string, role: Role | "") => {
    const known = [...symbols.filter((symbol) => symbol.name !== name), { name, role }].filter((symbol) => symbol.role);
    setOptions({
      legend: Object.fromEntries(known.map((symbol) => [symbol.name, symbol.role as Role])),
      format: source.options.format,
    });
  };
  return (
    <div class="symbols">
      {symbols.map(({ name, role }) => (
        <Select
          key={name}
          label={`${name} means`}
          names={ROLES}
          value={role ?? ""}
          onPick={(picked) => give(name, picked)}
        />
      ))}
    </div>
  );
}

function ReadAs({ source }: { source: Source }) {
  const { format, legend = {}, from, to } = source.options;
  const symbols = Object.entries(legend).map(([name, role]) => ({ name, role }));
  const placed = [from && `, start at ${from}`, to && `, goal at ${to}`].filter(Boolean).join("");
  return (
    <details class="muted">
      <summary>
        Read as: {source.readAs ?? (format ? FORMATS[format] : "nothing yet")}
        {placed}
      </summary>
      <Select
        label="Format"
        names={FORMATS}
        value={format ?? ""}
        onPick={(picked) => setOptions({ format: picked || undefined })}
      />
      {!source.error?.symbols && <Symbols source={source} symbols={symbols} />}
      {(symbols.length > 0 || placed) && (
        <button type="button" class="small" onClick={() => setOptions({ legend: {}, from: undefined, to: undefined })}>
          Forget my symbols and places
        </button>
      )}
    </details>
  );
}

function Cases({ source }: { source: Source }) {
  const rows = (first: number, count: number) =>
    ask((page) => page.caseRows(first, count))?.map(({ answer, isBad }, nth) => (
      <li key={nth}>
        <Action aria-current={first + nth === source.case} run={(page) => page.selectCase(first + nth)}>
          <span class="grow">Case {first + nth + 1}</span> <span class={isBad ? "bad" : "muted"}>{answer}</span>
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
  const draft = isVisiting.value && drafts.value[0];
  const openFile = (input: HTMLInputElement) => {
    readFile(input.files?.[0], (read) => edit(read, true));
    input.value = "";
  };
  return (
    <section class="reading">
      <div class="row">
        <h2 class="grow">Puzzle</h2>
        <label class="button small">
          Open a file
          <input type="file" class="unseen" onChange={(event) => openFile(event.currentTarget)} />
        </label>
      </div>
      <Editor />
      {draft && (
        <button type="button" class="link" onClick={() => resume(draft)}>
          Return to your draft
        </button>
      )}
      {isUnsaved.value && <p class="muted">This browser is not keeping drafts. Export the text to keep it.</p>}
      <ReadAs source={source} />
      {source.skipped && <p class="muted">{source.skipped}</p>}
      {source.caseCount > 1 && <Cases source={source} />}
    </section>
  );
}
