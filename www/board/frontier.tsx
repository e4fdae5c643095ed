// The states that wait to be taken, next first.

import { useRef } from "preact/hooks";
import { useCore } from "../state/context.js";
import type { Step } from "../wasm/core.js";
import { Action } from "../widgets/controls.js";
import { LongList } from "../widgets/long-list.js";
import { useSlidingRows } from "./slide.js";
import "./frontier.css";

export function Frontier({ step, rowHeight }: { step: Step; rowHeight?: number }) {
  const { queueLength, pointed, pointedPlace } = step;
  const [{ query, schedule, isCalm }, section] = [useCore(), useRef<HTMLElement>(null)];
  useSlidingRows(section, isCalm);
  const pointAt = (id?: number) => () => schedule((page) => page.pointAt(id));
  const rows = (first: number, count: number) =>
    query((page) => page.queueRows(first, count))?.map(({ id, icon, text, cost, setting }, nth) => (
      <li
        key={first + nth}
        data-id={id}
        data-place={first + nth}
        onPointerEnter={pointAt(id)}
        onPointerLeave={pointAt()}
      >
        <Action
          aria-current={id === pointed}
          title={setting}
          onFocus={pointAt(id)}
          onBlur={pointAt()}
          run={(page) => page.inspect(id)}
        >
          <span class={`key queued ${icon}`} />
          <span class="grow">{text}</span> <span class="muted">{cost}</span>
        </Action>
      </li>
    ));

  return (
    <section class="queue" ref={section}>
      <h2>Queue · {queueLength.toLocaleString("en")}</h2>
      <LongList label="Queue" count={queueLength} reveal={pointedPlace} rowHeight={rowHeight} rows={rows} />
    </section>
  );
}
