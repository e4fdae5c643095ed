// Ways of looking at the search, and placing its ends.

import { useApp } from "../state/context.js";
import type { Report, Rulers, Views } from "../wasm/core.js";
import { Action, Choice } from "../widgets/controls.js";
import { LongList } from "../widgets/long-list.js";

function Settings({ report: { settings, setting, step, offer } }: { report: Report }) {
  const all = { id: undefined, text: "every setting", queued: step?.queueLength };
  const choices = [all, ...settings];
  const rows = (first: number, count: number) =>
    choices.slice(first, first + count).map(({ id, text, queued }, nth) => (
      <li key={first + nth}>
        <Action aria-current={id === setting} run={(page) => page.pickSetting(id)}>
          <span class="grow">{text}</span> <span class="muted">{queued}</span>
        </Action>
      </li>
    ));
  return (
    <div class="settings">
      <h2>Queue by {offer.settings}</h2>
      <LongList label={`Each ${offer.settings}`} count={choices.length} rows={rows} />
    </div>
  );
}

/** How rows and columns are counted, on the rulers and in every word. */
function Counting() {
  const { rulers } = useApp();
  const box = (name: keyof Rulers, label: string, isInverse = false) => (
    <label class="row">
      <input
        type="checkbox"
        checked={Boolean(rulers.value[name]) !== isInverse}
        onChange={() => {
          rulers.value = { ...rulers.value, [name]: !rulers.value[name] };
        }}
      />
      {label}
    </label>
  );
  return (
    <fieldset class="counting" aria-label="Rows and columns">
      {box("isHidden", "Rulers", true)}
      {box("isFromZero", "From 0")}
      {box("isXy", "As x,y")}
    </fieldset>
  );
}

export function InspectTool({ report }: { report: Report }) {
  const {
    core: { dispatch },
    puzzle,
  } = useApp();
  const { views, offer, placing } = report;
  const view = (name: keyof Views, label: string) => (
    <label class="row">
      <input
        type="checkbox"
        checked={views[name]}
        onChange={() => dispatch((page) => page.setViews({ ...views, [name]: !views[name] }))}
      />
      {label}
    </label>
  );
  return (
    <details class="options" open={!puzzle.opened.value?.isWelcome}>
      <summary class="muted">Ways of looking</summary>
      <div>
        {view("tree", "Show the search tree")}
        {offer.copies && view("poses", offer.copies)}
        {view("everything", "Search past the goal")}
        {offer.size && <Counting />}
        <Choice
          label="Place with a click"
          names={{ start: `Place ${offer.ends[0]}`, goal: `Place ${offer.ends[1]}` }}
          value={placing}
          onPick={(end) => dispatch((page) => page.setPlacing(end === placing ? undefined : end))}
        />
        {report.settings.length > 0 && <Settings report={report} />}
      </div>
    </details>
  );
}
