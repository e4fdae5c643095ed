// A text box that stays quick with megabytes, by holding only a window on them.
// Selecting all of the window stands for all of the text: pasting over it, deleting and copying it.

import { useSignal } from "@preact/signals";
import type { TargetedEvent } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { readFile } from "../source.js";
import { endOfChange, TextHistory } from "../text-history.js";

/** In characters. A textarea takes about a millisecond to lay out each thousand. */
const LONGEST_WHOLE = 30_000;
const WINDOW = 8000;

interface Props {
  label: string;
  text: string;
  placeholder?: string;
  /** Long lines may wrap, as a grid's must not. */
  canWrap?: boolean;
  /** A place to mark, counted from 1. */
  mark?: { line: number; column: number };
  /** `isNew` means that nothing of the old text is left. */
  onChange: (text: string, isNew: boolean) => void;
}

/** The window that begins on the line at `near`. */
function windowAt(text: string, near: number): [number, number] {
  if (text.length <= LONGEST_WHOLE) return [0, text.length];
  const from = Math.max(0, Math.min(near, text.length - 1));
  const lineStart = text.lastIndexOf("\n", from - 1) + 1;
  const start = from > 0 && from - lineStart < WINDOW ? lineStart : from;
  const lineEnd = text.slice(start + WINDOW, start + 2 * WINDOW).indexOf("\n");
  return [start, Math.min(text.length, start + WINDOW + lineEnd + 1)];
}

function lineOffset(text: string, line: number): number {
  let offset = 0;
  for (let nth = 1; nth < line; nth++) offset = text.indexOf("\n", offset) + 1 || offset;
  return offset;
}

export function BigText({ label, text, placeholder, canWrap, mark, onChange }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const held = useRef({ text: "", start: 0, end: 0, marked: "", markAt: 0 }).current;
  const [turns, scrolled] = [useSignal(0), useSignal("")];

  const history = useMemo(() => new TextHistory(), []);

  const show = (near: number, whole = text) => {
    [held.start, held.end] = windowAt(whole, near);
    held.text = whole;
    if (box.current) box.current.value = whole.slice(held.start, held.end);
    turns.value++;
  };
  useLayoutEffect(() => {
    const [isFromOutside, marked] = [text !== held.text, mark ? `${mark.line},${mark.column}` : ""];
    if (isFromOutside && held.text) history.record(held.text, true);
    if (mark && (isFromOutside || marked !== held.marked)) held.markAt = lineOffset(text, mark.line);
    const isHidden = mark && marked !== held.marked && (held.markAt < held.start || held.markAt > held.end);
    if (isFromOutside || (isHidden && document.activeElement !== box.current)) {
      show(mark ? held.markAt : text.length === held.text.length ? held.start : 0);
      const marker = box.current?.parentElement?.querySelector("mark");
      if (mark)
        requestAnimationFrame(() => marker && box.current?.scrollTo(marker.offsetLeft - 100, marker.offsetTop - 60));
    }
    held.marked = marked;
    turns.value++;
  }, [text, mark?.line, mark?.column]);

  const isWindow = turns.value >= 0 && held.end - held.start < held.text.length;
  const isAllSelected = () =>
    box.current?.selectionStart === 0 && box.current.selectionEnd === box.current.value.length;
  /** Takes an edit that the textarea would be slow at, or that reaches past the window. */
  const intercept = (event: Event, inserted: string) => {
    const { value, selectionStart, selectionEnd } = box.current as HTMLTextAreaElement;
    if (inserted.length <= LONGEST_WHOLE && !(isWindow && isAllSelected())) return;
    event.preventDefault();
    const around = [
      held.text.slice(0, held.start) + value.slice(0, selectionStart),
      value.slice(selectionEnd) + held.text.slice(held.end),
    ];
    onChange(isAllSelected() ? inserted : around.join(inserted), isAllSelected());
  };
  const travel = (event: Event, isRedo: boolean) => {
    event.preventDefault();
    const version = history.travel(held.text, isRedo);
    if (!version) return;
    const caret = version.isNew ? 0 : endOfChange(held.text, version.text);
    show(caret < held.start || caret > held.end ? caret : held.start, version.text);
    box.current?.setSelectionRange(caret - held.start, caret - held.start);
    onChange(version.text, version.isNew);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key === "z" || key === "y") travel(event, key === "y" || event.shiftKey);
  };
  const replacesAll = useRef(false);
  const onBeforeInput = (event: InputEvent) => {
    replacesAll.current = isAllSelected();
    if (event.inputType.startsWith("history")) travel(event, event.inputType === "historyRedo");
    else if (event.cancelable) intercept(event, event.data ?? "");
  };
  const onInput = ({ currentTarget: { value } }: TargetedEvent<HTMLTextAreaElement>) => {
    const whole = held.text.slice(0, held.start) + value + held.text.slice(held.end);
    history.record(held.text, replacesAll.current);
    [held.text, held.end] = [whole, held.start + value.length];
    if (value.length > 2 * LONGEST_WHOLE) show(held.start, whole);
    onChange(whole, replacesAll.current);
  };
  const onCopy = (event: ClipboardEvent) => {
    if (!isWindow || !isAllSelected()) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (event.type === "cut") onChange("", true);
  };
  const onDrop = (event: DragEvent) => {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    readFile(event.dataTransfer.files[0], (dropped) => onChange(dropped, true));
  };

  const isMarked = mark && held.markAt >= held.start && held.markAt <= held.end;
  const row = isMarked ? text.slice(held.start, held.markAt).split("\n").length - 1 : 0;
  const percent = (offset: number) => Math.round((offset / text.length) * 100);
  return (
    <div class="big-text">
      <div class="sheet">
        <textarea
          ref={box}
          aria-label={label}
          aria-invalid={Boolean(mark)}
          placeholder={placeholder}
          wrap={canWrap && !mark ? "soft" : "off"}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onPaste={(event) => intercept(event, event.clipboardData?.getData("text") ?? "")}
          onScroll={({ currentTarget }) => {
            scrolled.value = `${-currentTarget.scrollLeft}px ${-currentTarget.scrollTop}px`;
          }}
          onCut={onCopy}
          {...{ onKeyDown, onBeforeInput, onInput, onCopy, onDrop }}
        />
        <mark
          hidden={!isMarked}
          style={{ "--row": row, "--column": (mark?.column ?? 1) - 1, translate: scrolled.value }}
        />
      </div>
      {isWindow && (
        <div class="row muted">
          <span class="grow">
            Part of {Math.round(text.length / 1000).toLocaleString("en")} KB, at {percent(held.start)}%
          </span>
          <button
            type="button"
            class="small"
            aria-label="Earlier text"
            disabled={held.start === 0}
            onClick={() => show(held.start - WINDOW)}
          >
            ↑
          </button>
          <button
            type="button"
            class="small"
            aria-label="Later text"
            disabled={held.end >= text.length}
            onClick={() => show(held.end)}
          >
            ↓
          </button>
        </div>
      )}
    </div>
  );
}
