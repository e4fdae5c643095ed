// Small controls that several parts use.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { act, isDark, painters } from "../core.js";
import type { Page } from "../wasm/core.js";

type ButtonProps = JSX.IntrinsicElements["button"];

/** A button that calls the core. With `label`, its face is only a symbol. */
export function Action({ run, label, ...rest }: ButtonProps & { run: (page: Page) => unknown; label?: string }) {
  return <button type="button" aria-label={label} title={label} onClick={() => act(run)} {...rest} />;
}

interface ChoiceProps<T extends string> {
  label: string;
  names: Partial<Record<T, string>>;
  value: T | undefined;
  onPick: (value: T) => void;
}

const entries = <T extends string>(names: Partial<Record<T, string>>) => Object.entries(names) as [T, string][];

/** Buttons of which one is pressed. Radio buttons would take the arrow keys from the timeline. */
export function Choice<T extends string>({ label, names, value, onPick }: ChoiceProps<T>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {entries(names).map(([key, name]) => (
        <button type="button" key={key} aria-pressed={key === value} onClick={() => onPick(key)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

export function Select<T extends string>({ label, names, value, onPick }: ChoiceProps<T>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onPick(event.currentTarget.value as T)}>
        {entries(names).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Copy({ text, children }: { text: () => string | undefined; children: string }) {
  const said = useSignal<string>();
  const copy = async () => {
    said.value = (await toClipboard(text() ?? "")) ? "Copied" : "Not allowed to copy";
    setTimeout(() => {
      said.value = undefined;
    }, 1500);
  };
  return (
    <button type="button" class="small" aria-live="polite" onClick={copy}>
      {said.value ?? children}
    </button>
  );
}

export async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

type Draw = (
  page: Page,
  context: CanvasRenderingContext2D,
  size: [number, number],
  density: number,
  isDark: boolean,
) => void;

/** A canvas that fills its parent and is drawn with each report. */
export function useCanvas(draw: Draw) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    let size: [number, number] | undefined;
    const paint = (page: Page) => size && draw(page, context, size, devicePixelRatio, isDark.matches);
    const observer = new ResizeObserver(([entry]) => {
      // Whole CSS pixels, so that the browser does not resample the picture.
      size = [Math.floor(entry?.contentRect.width ?? 0), Math.floor(entry?.contentRect.height ?? 0)];
      Object.assign(canvas.style, { width: `${size[0]}px`, height: `${size[1]}px` });
      act(() => {});
    });
    observer.observe(canvas.parentElement as HTMLElement);
    painters.add(paint);
    return () => {
      observer.disconnect();
      painters.delete(paint);
    };
  }, []);
  return ref;
}

const ROW_HEIGHT = 24;
const ROWS_DRAWN = 30;
/** Browsers cap an element's height, so a longer list scrolls more than a row for each row's height. */
const TALLEST = 4_000_000;

interface LongListProps {
  label: string;
  count: number;
  /** A row to scroll to, if it is out of sight. */
  reveal?: number;
  rows: (first: number, count: number) => ComponentChildren;
}

/** A list that makes only the rows in view. */
export function LongList({ label, count, reveal, rows }: LongListProps) {
  const [ref, scrolled] = [useRef<HTMLElement>(null), useSignal({ top: 0, height: 0 })];
  const full = count * ROW_HEIGHT;
  const height = Math.min(full, TALLEST);
  const gear = full > TALLEST ? (full - scrolled.value.height) / (TALLEST - scrolled.value.height) : 1;
  const top = Math.min(scrolled.value.top, Math.max(0, height - scrolled.value.height));
  const first = Math.floor((top * gear) / ROW_HEIGHT);
  useEffect(() => {
    const list = ref.current;
    if (list && reveal !== undefined && (reveal < first || (reveal + 1 - first) * ROW_HEIGHT > list.clientHeight)) {
      list.scrollTop = (reveal * ROW_HEIGHT) / gear;
    }
  }, [reveal]);
  const onScroll = ({ currentTarget }: TargetedEvent<HTMLElement>) => {
    scrolled.value = { top: currentTarget.scrollTop, height: currentTarget.clientHeight };
  };
  return (
    <section class="long-list scrolls" aria-label={label} ref={ref} onScroll={onScroll}>
      <ul style={{ height: `${height}px`, paddingTop: `${Math.max(0, top - ((top * gear) % ROW_HEIGHT))}px` }}>
        {rows(first, ROWS_DRAWN)}
      </ul>
    </section>
  );
}
