// The "?" sheet. keys.ts has the keys themselves.

import { useApp } from "../state/context.js";

import { present } from "./presenter.js";

const KEYS = [
  ["Space", "Play or pause"],
  ["← →", "Back, step"],
  ["↑ ↓", "Larger or smaller steps"],
  ["Home End", "Jump to either end"],
  ["+ −", "Faster, slower"],
  ["] [ F", "Zoom in, zoom out, fit"],
  ["Shift arrows", "Move over the board, inspecting states"],
  ["Enter", "There: draw, place, or go to when it was found"],
  ["Esc", "Let go of the selection"],
  ["Ctrl Z", "Undo drawing; with Shift, redo"],
  ["7 9 1 3", "In Play, go diagonally; also Home, Page Up, End, Page Down"],
  ["Ctrl Space", "In the puzzle, list the rule lines; Tab takes one"],
  ["P", "Presenter view, where a clicker steps; Esc leaves it"],
  ["?", "This sheet"],
];

export function Help() {
  const app = useApp();
  return (
    <dialog ref={app.help} aria-label="Help and keys">
      <form method="dialog" class="row">
        <h2 class="grow">Help and keys</h2>
        {/* A small screen's header has no room for this. */}
        {app.shape.value !== "wide" && !app.options.embed && (
          <button type="submit" onClick={() => present(app, true)}>
            Present
          </button>
        )}
        <button type="submit">Close</button>
      </form>
      <p>
        Paste a grid anywhere on the page, or drop a file on it. A 1×1×2 block rolls from <code>X</code> over floor (
        <code>.</code>) and must end standing on <code>O</code>. It falls into holes (<code>#</code>) and cannot stand
        on fragile tiles (<code>E</code>). Mazes and other legends are recognised too.
      </p>
      <p>
        Each mark is one state, drawn where the block's centre is, and its number is its distance from the start. Four
        even numbers such as <code>0 0 10 10</code> ask for the shortest path between two points of an endless garden.
      </p>
      <dl>
        {KEYS.map(([keys = "", action]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">
        Drag to pan, and scroll or pinch to zoom. While drawing, pan with the right button or two fingers. Nothing
        leaves your browser.
      </p>
    </dialog>
  );
}
