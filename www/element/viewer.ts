// The app inside one element, for as long as the element is in a document.

import { signal } from "@preact/signals";
import { createApp } from "../app/create-app.js";
import type { Theme } from "../state/core.js";
import { USUAL_PANELS } from "../state/embed.js";
import { STRIDES } from "../state/strides.js";
import type { Page } from "../wasm/core.js";
import { amount, oneOf, panelsOf, SEARCH_ATTRIBUTES, searchesOf, stepOf } from "./attributes.js";
import type { StepDetail } from "./step-detail.js";

export type Viewer = Awaited<ReturnType<typeof createViewer>>;

export async function createViewer(host: HTMLElement, root: HTMLElement) {
  const [theme, panels, canEdit, isSeen] = [signal<Theme>(), signal(USUAL_PANELS), signal(false), signal(false)];
  const app = await createApp(root, { embed: { panels, canEdit }, theme, isSeen, open: () => {} });
  const { core, puzzle, notice } = app;
  /** What is wrong with each attribute that is at fault. */
  const faults = new Map<string, string>();
  /** Playing by itself waits until the search has been made. */
  let isPlayDue = false;
  let [position, isApplying, hasText] = ["", false, true];
  /** Reaching the step that it opens on is no event, even if the search takes a while to get there. */
  let isOpening = true;

  const settings: Record<string, (page: Page) => void> = {
    theme: () => {
      const chosen = oneOf(host, "theme", ["light", "dark", "auto"]);
      theme.value = chosen === "auto" ? undefined : chosen;
      root.dataset.theme = theme.value ?? "auto";
    },
    panels: () => {
      panels.value = panelsOf(host);
    },
    editable: () => {
      canEdit.value = hasText && host.hasAttribute("editable");
    },
    algorithm: (page) => {
      const fault = page.setSearches(searchesOf(host));
      if (fault) throw new RangeError(fault);
    },
    tool: (page) => page.setMode(oneOf(host, "tool", ["inspect", "predict", "play", "watch", "fly"]) ?? "inspect"),
    stride: (page) => page.setStride(oneOf(host, "stride", STRIDES) ?? "state"),
    step: (page) => page.seekTaken(stepOf(host) ?? 0),
    speed: (page) => {
      const rate = amount(host, "speed");
      if (rate) page.setRate(rate);
    },
    autoplay: () => {
      isPlayDue = host.hasAttribute("autoplay") && !core.isCalm.matches;
    },
  };

  function apply(names: string[]): void {
    core.dispatch((page) => {
      for (const name of names) {
        try {
          faults.delete(name);
          settings[name]?.(page);
        } catch (error) {
          if (!(error instanceof RangeError)) throw error;
          faults.set(name, error.message);
        }
      }
    });
    notice.value = [...faults.values()].join(" ") || undefined;
    settle();
  }

  function settle(): void {
    const report = core.report.peek();
    if (!isPlayDue || !report?.timeline.hasTrack || report.result.progress) return;
    isPlayDue = false;
    core.dispatch((page) => page.setPlaying(true));
  }

  function detail(): StepDetail {
    const { step, result, panes = [] } = core.report.peek() ?? {};
    return {
      // A race's clock goes on after the pane in focus has finished.
      taken: Math.max(step?.taken ?? 0, ...panes.map(({ expanded }) => expanded)),
      tried: step?.attempts.filter(({ kind }) => kind !== "waiting").length ?? 0,
      state: step?.took?.text ?? null,
      sentence: step?.sentence ?? "",
      frontier: step?.queueLength ?? 0,
      status: result?.headline ?? "",
    };
  }

  /** Opens a text, or whatever the call puts in the core, and sets it up as the attributes say. */
  function open(what: string | ((page: Page) => void)): void {
    [isOpening, isApplying, hasText] = [true, true, typeof what === "string"];
    typeof what === "string" ? puzzle.visit({ text: what }) : core.dispatch(what);
    // A search that was handed over has an algorithm and a cursor, which hold unless an attribute says otherwise.
    const holds = (name: string) => !hasText && ["algorithm", "step"].includes(name) && !host.hasAttribute(name);
    apply(Object.keys(settings).filter((name) => !holds(name)));
    [isOpening, isApplying] = [Boolean(core.report.peek()?.result.progress), false];
  }

  const unsubscribe = core.report.subscribe(() => {
    const [before, now] = [position, detail()];
    position = `${now.taken} ${now.tried}`;
    const isStep = before !== position && !isOpening;
    if (!isApplying) isOpening &&= Boolean(core.report.peek()?.result.progress);
    // Later, so that a listener may call the element again.
    queueMicrotask(() => {
      settle();
      if (isStep) host.dispatchEvent(new CustomEvent("step", { detail: now, bubbles: true, composed: true }));
    });
  });
  const sight = new IntersectionObserver((entries) => {
    isSeen.value = entries.at(-1)?.isIntersecting ?? false;
  });
  sight.observe(host);

  return {
    app,
    open,
    detail,
    run(call: (page: Page) => void): void {
      isOpening = false;
      core.dispatch(call);
    },
    follow(name: string): void {
      // Another search begins at its start, so it is sent to the step again.
      apply(SEARCH_ATTRIBUTES.includes(name) ? ["algorithm", "step"] : [name]);
    },
    destroy(): void {
      sight.disconnect();
      unsubscribe();
      app.destroy();
    },
  };
}
