// Presenter view: the board, one large sentence and the queue, for the back of a room.

import { useEffect } from "preact/hooks";
import { magnification } from "../board/canvas.js";
import { Frontier } from "../board/frontier.js";
import { type App, useApp } from "../state/context.js";
import type { Report } from "../wasm/core.js";
import "./presenter.css";

export function present({ root, core, board, isPresenting }: App, isOn: boolean): void {
  isPresenting.value = isOn;
  // A zoom that suited the small board would not suit the large one.
  core.dispatch((page) => {
    page.escape();
    page.fit();
  });
  board.current?.focus({ preventScroll: true });
  // A browser that refuses the full screen still shows the view, in its window.
  if (isOn) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement === root) document.exitFullscreen();
}

export function Presenter({ report: { step, quiz, panes, focus } }: { report: Report }) {
  const app = useApp();
  // In full screen the browser keeps Escape for itself.
  useEffect(() => {
    const follow = () => document.fullscreenElement || present(app, false);
    app.root.addEventListener("fullscreenchange", follow);
    return () => app.root.removeEventListener("fullscreenchange", follow);
  }, []);
  return (
    <aside class={step ? "presenter" : "presenter bare"} aria-label="Presenter view">
      <button type="button" class="small" aria-label="Leave presenter view" onClick={() => present(app, false)}>
        Leave
      </button>
      {step && <p class="named">{panes[focus]?.title}</p>}
      {step && <Frontier step={step} quiz={quiz} scale={1.45 * magnification(app)} />}
    </aside>
  );
}
