// The Examples menu: a gallery, under the viewer's drafts.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../state/context.js";
import { excerpt, savedWhen } from "../storage/draft-words.js";
import { Item, Menu } from "../widgets/menu.js";
import { DraftsDialog } from "./drafts-dialog.js";
import { examples, findExample } from "./examples.js";
import { drawThumbnail } from "./thumbnails.js";
import "./examples-menu.css";

/** A picture is drawn when it first comes into view, and again if the theme has changed since. */
function Gallery() {
  const [{ puzzle, core }, gallery] = [useApp(), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    const [wasDark, inView] = [new Map<Element, boolean>(), new Set<Element>()];
    let drawing = Promise.resolve();
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const canvas = target as HTMLCanvasElement;
        const example = findExample(canvas.dataset.example);
        isIntersecting ? inView.add(canvas) : inView.delete(canvas);
        if (!isIntersecting || !example) continue;
        drawing = drawing.then(async () => {
          if (!inView.has(canvas) || wasDark.get(canvas) === core.isDark.peek()) return;
          wasDark.set(canvas, core.isDark.peek());
          await drawThumbnail(core, example, canvas);
        });
      }
    });
    for (const canvas of gallery.current?.querySelectorAll("canvas") ?? []) observer.observe(canvas);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={gallery}>
      {Object.entries(examples).map(([group, list]) => (
        <div key={group} class="examples">
          <h2>{group}</h2>
          {list.map(({ name, lesson, open }) => (
            <Item key={name} title={lesson} onPick={() => puzzle.visit(open())}>
              <canvas data-example={name} width={8} height={5} />
              {name}
            </Item>
          ))}
        </div>
      ))}
    </div>
  );
}

export function ExamplesMenu() {
  const { puzzle, options } = useApp();
  const { drafts } = options;
  const [isOpen, isManaging] = [useSignal(false), useSignal(false)];
  const setManaging = (isOn: boolean) => () => {
    isManaging.value = isOn;
  };
  return (
    <>
      <Menu name="Examples" isOpen={isOpen}>
        <div class="gallery">
          {/* A brush saves at every frame, and there may be hundreds of drafts to list. */}
          {drafts && isOpen.value && (
            <div class="own">
              {drafts.list.value.length > 0 && <h2>Your drafts</h2>}
              <Item onPick={setManaging(true)}>Manage drafts…</Item>
              {drafts.list.value.map((draft) => (
                <Item key={draft.id} onPick={() => puzzle.resume(draft.id)}>
                  {draft.name ?? (
                    <>
                      {savedWhen(draft)} <code class="muted">{excerpt(draft, 14)}</code>
                    </>
                  )}
                </Item>
              ))}
            </div>
          )}
          <Gallery />
        </div>
      </Menu>
      {drafts && isManaging.value && <DraftsDialog drafts={drafts} onClose={setManaging(false)} />}
    </>
  );
}
