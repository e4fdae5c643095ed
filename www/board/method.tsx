// Which search runs: its algorithm and conventions, and the panes of a comparison.

import { useMemo } from "preact/hooks";
import { useApp } from "../state/context.js";
import { type Algorithm, type Contender, type Report, searchChoices } from "../wasm/core.js";
import { Select } from "../widgets/controls.js";
import "./method.css";

type Pane = Report["panes"][number];
type Choices = ReturnType<typeof searchChoices>;

/** A new pane takes the first of these that is not running yet. They differ most from each other. */
const RIVALS: Algorithm[] = ["astar", "dfs", "bfs", "greedy"];

const byValue = <T extends string>(list: { value: T; name: string }[]) =>
  Object.fromEntries(list.map(({ value, name }) => [value, name])) as Record<T, string>;

interface ConventionsProps {
  pane: Pane;
  choices: Choices;
  isCompared: boolean;
  change: (to: Contender) => void;
}

function Conventions({ pane, choices, isCompared, change }: ConventionsProps) {
  const { heuristic = "auto", weight = 1, order = "", goalTest = "found", ties = "nearest" } = pane.contender;
  return (
    <details class="conventions">
      <summary class="muted">{pane.estimate ? `Estimate: ${pane.estimate}` : "Conventions"}</summary>

      {pane.estimate && (
        <>
          <Select
            label="Estimate"
            names={byValue(choices.heuristics)}
            value={heuristic}
            onPick={(to) => change({ heuristic: to })}
          />
          <label class="field">
            Weight
            <input
              key={weight}
              type="number"
              min={0}
              step={0.5}
              defaultValue={weight}
              onChange={({ currentTarget: { valueAsNumber } }) =>
                change({ weight: Number.isNaN(valueAsNumber) ? 1 : valueAsNumber })
              }
            />
          </label>
        </>
      )}
      <label class="field">
        Order of moves
        <input
          key={order}
          defaultValue={order}
          placeholder={pane.usualOrder}
          autoCapitalize="characters"
          spellcheck={false}
          onChange={({ currentTarget }) => change({ order: currentTarget.value.trim() })}
        />
      </label>
      {pane.usesGoalTest && (
        <Select
          label="Test for the goal"
          names={{ found: "when found", taken: "when taken" }}
          value={goalTest}
          onPick={(to) => change({ goalTest: to })}
        />
      )}
      {pane.usesTies && (
        <Select
          label="Ties go to"
          names={{ nearest: "the nearest", oldest: "the oldest" }}
          value={ties}
          onPick={(to) => change({ ties: to })}
        />
      )}
      {pane.otherPiece && (isCompared || pane.contender.piece) && (
        <Select
          label="Piece"
          names={{ block: "Block", walker: "Walker" }}
          value={pane.piece}
          onPick={(piece) => change({ piece })}
        />
      )}
    </details>
  );
}

export function Method({ report: { panes, focus } }: { report: Report }) {
  const { core, notice } = useApp();
  const choices = useMemo(searchChoices, []);
  const [pane, contenders, isCompared] = [panes[focus], panes.map((it) => it.contender), panes.length > 1];
  if (!pane) return null;
  const run = (searches: Contender[], focused: number) =>
    core.dispatch((page) => {
      notice.value = page.setSearches(searches);
      page.focusPane(focused);
    });
  const change = (to: Contender) => run(contenders.with(focus, { ...pane.contender, ...to }), focus);
  const add = () => {
    const algorithm = RIVALS.find((rival) => panes.every((it) => it.algorithm !== rival));
    run([...contenders, { ...pane.contender, algorithm }], panes.length);
  };
  return (
    <>
      {isCompared && (
        <div class="row">
          <h2 class="grow">
            Pane {focus + 1} of {panes.length}
          </h2>
          <button
            type="button"
            class="small"
            aria-label="Add a pane"
            disabled={panes.length === choices.mostPanes}
            onClick={add}
          >
            Add
          </button>
          <button type="button" class="small" onClick={() => run([pane.contender], 0)}>
            Only this
          </button>
        </div>
      )}
      <div class="row algorithm">
        <Select
          label="Algorithm"
          names={byValue(choices.algorithms)}
          value={pane.algorithm}
          onPick={(algorithm) => change({ algorithm })}
        />
        {isCompared ? (
          <button
            type="button"
            aria-label="Remove this pane"
            onClick={() => run(contenders.toSpliced(focus, 1), Math.max(0, focus - 1))}
          >
            Remove
          </button>
        ) : (
          <button type="button" onClick={add}>
            Compare
          </button>
        )}
      </div>
      {pane.algorithm !== "bfs" && <p class="summary muted">{pane.summary}</p>}
      <Conventions key={focus} pane={pane} choices={choices} isCompared={isCompared} change={change} />
    </>
  );
}
