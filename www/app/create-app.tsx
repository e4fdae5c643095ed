// Puts one Tumbleweed in an element. Any number can share a page.

import { computed, signal } from "@preact/signals";
import { createRef, render } from "preact";
// First, so that each part's styles come after it.
import "./base.css";
import { type App, AppContext, type AppOptions } from "../state/context.js";
import { createCore } from "../state/core.js";
import { createPuzzleText } from "../state/puzzle-text.js";
import { watchShape } from "../state/shape.js";
import { listenToPastes } from "../text/pasting.js";
import { listenToKeys } from "./keys.js";
import { Layout } from "./layout.js";

/** The palette and the rules for plain elements hold only under this class. */
const ROOT_CLASS = "tumbleweed";

export interface CreateOptions extends AppOptions {
  /** Opens the first puzzle. Nothing is shown until it has. */
  open: (app: App) => void | Promise<void>;
}

export async function createApp(root: HTMLElement, options: CreateOptions): Promise<App & { destroy(): void }> {
  const lifetime = new AbortController();
  const core = await createCore(lifetime.signal, options);
  const notice = signal<string>();
  // A notice is about the moment in which it was given.
  const moment = computed(() => {
    const { source, mode } = core.report.value ?? {};
    return `${source?.revision} ${source?.case} ${mode}`;
  });
  moment.subscribe(() => {
    notice.value = undefined;
  });
  const puzzle = createPuzzleText(core, notice, options);
  const app: App = {
    root,
    options,
    core,
    puzzle,
    notice,
    gifProgress: signal(),
    rulers: options.rulers ?? signal({}),
    shape: watchShape(lifetime.signal),
    sheet: signal(),
    isPresenting: signal(false),
    tourStop: signal(),
    hasToured: signal(false),
    board: createRef(),
    help: createRef(),
    pasteTarget: createRef(),
  };
  const unfollow = app.rulers.subscribe((rulers) => core.schedule((page) => page.setRulers(rulers)));
  lifetime.signal.addEventListener("abort", unfollow);
  await options.open(app);
  root.classList.add(ROOT_CLASS);
  render(
    <AppContext.Provider value={app}>
      <Layout />
    </AppContext.Provider>,
    root,
  );

  // An element hears all the events that a window does, though their types do not say so.
  const input = (options.inputFrom ?? root) as HTMLElement;
  listenToKeys(app, input, lifetime.signal);
  if (!options.embed) listenToPastes(app, input, lifetime.signal);
  root.addEventListener("pointerdown", puzzle.finishTyping, { capture: true, signal: lifetime.signal });

  const destroy = () => {
    puzzle.finishTyping();
    app.gifProgress.value = undefined;
    render(null, root);
    root.classList.remove(ROOT_CLASS);
    lifetime.abort();
  };
  return { ...app, destroy };
}
