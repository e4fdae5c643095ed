// The timeline, and the controls that move along it.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useApp, useCore } from "../state/context.js";
import { isFilm } from "../state/modes.js";
import type { Report } from "../wasm/core.js";
import { Action, Choice } from "../widgets/controls.js";
import { useCanvas } from "./canvas.js";
import { RunUntil } from "./run-until.js";
import "./transport.css";

const NOTCHES = 10_000;
/** Milliseconds of rest before a step is read out. */
const SETTLE = 500;

/** Tells a screen reader where the search has come to rest, and nothing while it plays or is scrubbed. */
function Announcer({ report: { step, timeline } }: { report: Report }) {
  const said = useSignal("");
  const tried = step?.attempts.filter(({ kind }) => kind !== "waiting").map(({ arrow, text }) => `${arrow} ${text}`);
  const words = timeline.isPlaying
    ? "Playing"
    : [step?.took && `Took ${step.took.text}`, ...(tried ?? []), timeline.caption].filter(Boolean).join(". ");
  useEffect(() => {
    const timer = setTimeout(() => {
      said.value = words;
    }, SETTLE);
    return () => clearTimeout(timer);
  }, [words]);
  return (
    <p class="unseen announcer" aria-live="polite">
      {said}
    </p>
  );
}

function Skip({ isToEnd }: { isToEnd: boolean }) {
  return (
    <Action label={isToEnd ? "Jump to the end" : "Jump to the start"} run={(page) => page.seek(Number(isToEnd))}>
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={isToEnd ? "M1 1l7 5-7 5zM9 1h2v10H9z" : "M11 1L4 6l7 5zM1 1h2v10H1z"} />
      </svg>
    </Action>
  );
}

/** How far a step goes, and how fast they come. */
export function Pace({ report }: { report: Report }) {
  const [{ dispatch, schedule }, { stride, speed, rate }] = [useCore(), report.timeline];
  const pace = `${rate.toLocaleString("en", { maximumSignificantDigits: 2, notation: "compact" })}${report.mode === "fly" ? "×" : "/s"}`;
  return (
    <div class="pace">
      {!isFilm(report.mode) && (
        <div class="row">
          <span class="muted">by</span>
          <Choice
            isJoined
            label="Step by"
            names={{ move: "move", state: "state", layer: report.panes.length > 1 ? "layer" : report.timeline.bin }}
            value={stride}
            onPick={(picked) => dispatch((page) => page.setStride(picked))}
          />
        </div>
      )}
      <label class="row muted speed">
        <span class="name">Speed</span>
        <input
          type="range"
          aria-valuetext={pace}
          value={Math.round(speed * 100)}
          onInput={({ currentTarget }) => schedule((page) => page.setSpeed(currentTarget.valueAsNumber / 100))}
        />
        <span class="rate" aria-hidden="true">
          {pace}
        </span>
      </label>
    </div>
  );
}

export function Transport({ report, hasPace }: { report: Report; hasPace: boolean }) {
  const [{ dispatch, schedule }, { options, puzzle }] = [useCore(), useApp()];
  const canvas = useCanvas((page, ...rest) => page.drawTimeline(...rest));
  const { fraction, caption, isPlaying } = report.timeline;
  return (
    <>
      <div class="row moment">
        <p class="caption muted">{caption}</p>
        {report.step && !options.embed && !puzzle.opened.value?.isWelcome && <RunUntil report={report} />}
      </div>
      <div class="timeline">
        <canvas ref={canvas} />
        <input
          type="range"
          class="scrubber"
          aria-label="Timeline"
          aria-valuetext={isPlaying ? "playing" : caption}
          max={NOTCHES}
          value={Math.round(fraction * NOTCHES)}
          onInput={({ currentTarget }) => schedule((page) => page.seek(currentTarget.valueAsNumber / NOTCHES))}
          onChange={() => dispatch(() => {})}
        />
      </div>
      <fieldset class="controls" aria-label="Search controls" disabled={!report.timeline.hasTrack}>
        <div class="row">
          <Skip isToEnd={false} />
          <Action run={(page) => page.step(false)}>Back</Action>
          <Action class="primary" run={(page) => page.setPlaying(!isPlaying)}>
            {isPlaying ? "Pause" : "Play"}
          </Action>
          <Action run={(page) => page.step(true)}>Step</Action>
          <Skip isToEnd />
        </div>
        {hasPace && <Pace report={report} />}
      </fieldset>
      <Announcer report={report} />
    </>
  );
}
