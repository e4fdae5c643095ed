// The states that wait to be taken, next first: a queue, a stack, a priority queue or two queues.

import { useRef } from "preact/hooks";
import { useCore } from "../state/context.js";
import type { Report, StateRow, Step } from "../wasm/core.js";
import { Action } from "../widgets/controls.js";
import { LongList } from "../widgets/long-list.js";
import { useSlidingRows } from "./slide.js";
import "./frontier.css";

/** In characters. A longer name is set on two lines. */
const LONGEST_ON_A_LINE = 33;

interface FrontierProps {
  step: Step;
  quiz: Report["quiz"];
  /** Of the rows' height. */
  scale?: number;
}

function RowWords({ row: { text, cost, h, f } }: { row: StateRow }) {
  if (h === undefined) {
    return (
      <>
        <span class={text.length > LONGEST_ON_A_LINE ? "grow long" : "grow"}>{text}</span>{" "}
        <span class="muted">{cost}</span>
      </>
    );
  }
  return (
    <span class="grow">
      {text}{" "}
      <span class="estimate muted">
        g {cost} · h {h}
        {f !== undefined && <b> · f {f}</b>}
      </span>
    </span>
  );
}

/** `start` is where its rows begin among those of all the queues. */
function Queue({
  step,
  quiz,
  scale = 1,
  name,
  start,
  length,
}: FrontierProps & { name: string; start: number; length: number }) {
  const [{ query, schedule, isCalm }, section] = [useCore(), useRef<HTMLElement>(null)];
  useSlidingRows(section, isCalm);
  const pointAt = (id?: number) => () => schedule((page) => page.pointAt(id));
  const fetch = (first: number, count: number) =>
    query((page) => page.queueRows(start + first, Math.max(0, Math.min(count, length - first))));
  const rows = (first: number, count: number) =>
    fetch(first, count)?.map((row, nth) => (
      <li
        key={first + nth}
        data-id={row.id}
        data-place={first + nth}
        onPointerEnter={pointAt(row.id)}
        onPointerLeave={pointAt()}
      >
        <Action
          aria-current={row.id === step.pointed}
          title={row.setting}
          onFocus={pointAt(row.id)}
          onBlur={pointAt()}
          run={(page) => (quiz?.question === "state" ? page.predictState(row.id) : page.inspect(row.id))}
        >
          <span class={`key ${row.isBackward ? "backward" : "queued"} ${row.icon}`} />
          <RowWords row={row} />
        </Action>
      </li>
    ));
  const place = (step.pointedPlace ?? -1) - start;
  return (
    <section class="queue" ref={section}>
      <h2>
        {name} · {length.toLocaleString("en")}
      </h2>
      <LongList
        label={name}
        count={length}
        reveal={place >= 0 ? place : undefined}
        rowHeight={Math.round(scale * (fetch(0, 1)?.[0]?.h === undefined ? 24 : 36))}
        rows={rows}
      />
    </section>
  );
}

export function Frontier(props: FrontierProps) {
  const { queues } = props.step;
  const startOf = (nth: number) => queues.slice(0, nth).reduce((sum, { length }) => sum + length, 0);
  return (
    <>
      {queues.map((queue, nth) => (
        <Queue key={queue.name} {...props} {...queue} start={startOf(nth)} />
      ))}
    </>
  );
}
