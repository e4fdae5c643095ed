// Checks the viewer's moves, their program's distances, or their order of expansion.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../state/context.js";
import { readFile } from "../text/files.js";
import { TextBox } from "../text/text-box.js";
import type { Assumptions, Judgement, Page, Report } from "../wasm/core.js";
import { Choice, Select } from "../widgets/controls.js";
import { Copy } from "../widgets/copy.js";

/** All that the tool remembers. */
export const newCheck = (moves = "") => ({
  subject: signal<"moves" | "program" | "order">("moves"),
  pasted: { moves: signal(moves), program: signal(""), order: signal("") },
  allowsTies: signal(false),
  assumptions: signal<Assumptions>({}),
  language: signal<keyof typeof PRINTERS>("C++"),
});
type Check = ReturnType<typeof newCheck>;

const PRINTERS = {
  "C++": (names: string[]) => `cout << ${names.join(" << ' ' << ")} << '\\n';`,
  Python: (names: string[]) => `print(${names.join(", ")})`,
  Java: (names: string[]) => `System.out.println(${names.join(' + " " + ')});`,
};
function PrintLine({ check: { language }, names }: { check: Check; names: string[] }) {
  const line = PRINTERS[language.value](names);
  const pick = (picked: keyof typeof PRINTERS) => {
    language.value = picked;
  };
  return (
    <>
      <p class="muted">Add this line where your BFS sets a state's distance, and paste what it prints.</p>
      <div class="row">
        <Choice
          label="Language"
          names={{ "C++": "C++", Python: "Python", Java: "Java" }}
          value={language.value}
          onPick={pick}
        />
        <Copy text={() => line}>Copy</Copy>
      </div>
      <code class="print-line">
        {line.split(/(?<=<< |, |\+ )/).map((part, nth) => (
          <span key={nth}>{part}</span>
        ))}
      </code>
    </>
  );
}

function Assumed({ check: { assumptions }, verdict }: { check: Check; verdict: Judgement }) {
  const { convention, assumed, fields } = verdict;
  return (
    <details class="muted">
      <summary>Assumed: {assumed}</summary>
      {fields.map(({ name, label, options }) => (
        <Select
          key={name}
          label={label}
          names={Object.fromEntries(options)}
          value={JSON.stringify(convention?.[name])}
          onPick={(json) => {
            assumptions.value = { ...convention, [name]: JSON.parse(json) };
          }}
        />
      ))}
    </details>
  );
}

export function CheckTool({ check, report, onWatch }: { check: Check; report: Report; onWatch: () => void }) {
  const [app, { source, offer, judgement: verdict }] = [useApp(), report];
  const { subject, pasted, assumptions, allowsTies } = check;
  const [input, names] = [pasted[subject.value], [...offer.variables, "dist"]];
  const [label, placeholder, judge] = (
    {
      moves: ["Your moves", "RRDL, R2 D L, words or arrows", (page) => page.checkMoves(input.value)],
      program: [
        "Your distances",
        `${names.join(" ")}, one state a line`,
        (page) => page.checkDistances(input.value, assumptions.value),
      ],
      order: [
        "Your order of expansion",
        "(1,1) (2,1) (1,2) …",
        (page) => page.checkExpansions(input.value, allowsTies.value),
      ],
    } satisfies Record<string, [string, string, (page: Page) => void]>
  )[subject.value];
  // An order of expansion is judged by the search that is showing.
  const search = subject.value === "order" && JSON.stringify(report.panes[report.focus]?.contender);
  useLayoutEffect(() => {
    app.core.dispatch(judge);
  }, [
    check,
    subject.value,
    input.value,
    assumptions.value,
    allowsTies.value,
    search,
    source.generation,
    app.rulers.value,
  ]);

  const pick = (picked: typeof subject.value) => {
    subject.value = picked;
  };
  const onChange = (next: string, kind: string) => {
    if (kind === "new") assumptions.value = {};
    input.value = next;
  };
  useLayoutEffect(() => {
    // With no puzzle there is nothing to check, so a paste must be one.
    app.pasteTarget.current = source.caseCount > 0 ? (text) => onChange(text, "new") : null;
    return () => {
      app.pasteTarget.current = null;
    };
  });
  return (
    <>
      <Choice
        isJoined
        label="What to check"
        names={{ moves: "My moves", program: "My program", order: "My order" }}
        value={subject.value}
        onPick={pick}
      />
      {subject.value === "program" && !verdict && <PrintLine check={check} names={names} />}
      {subject.value === "order" && (
        <label class="row">
          <input
            type="checkbox"
            checked={allowsTies.value}
            onChange={() => {
              allowsTies.value = !allowsTies.value;
            }}
          />
          Allow any fair tie
        </label>
      )}
      <TextBox
        key={subject.value}
        label={label}
        placeholder={placeholder}
        text={input.value}
        onChange={onChange}
        onFile={(file) => readFile(app, file, (read) => onChange(read, "new"))}
      />
      <div aria-live="polite">
        {verdict && (
          <p class={verdict.isRight ? "verdict good" : "verdict bad"} role={verdict.isUnread ? "alert" : undefined}>
            {verdict.message}
          </p>
        )}
      </div>
      {verdict?.readAs && <p class="muted read-as">Moves read: {verdict.readAs}</p>}
      {verdict?.convention ? (
        <Assumed check={check} verdict={verdict} />
      ) : (
        verdict?.assumed && <p class="muted">Assumed: {verdict.assumed}</p>
      )}
      {subject.value === "moves" && verdict && !verdict.isUnread && !offer.isEndless && (
        <button type="button" onClick={onWatch}>
          Watch these moves
        </button>
      )}
    </>
  );
}
