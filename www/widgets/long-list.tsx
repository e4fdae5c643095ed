// A list of any length, which makes only the rows in view. Each row holds one button.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import "./long-list.css";

const ROWS_DRAWN = 30;
/** Browsers cap an element's height, so a longer list scrolls more than a row for each row's height. */
const TALLEST = 4_000_000;

interface LongListProps {
  label: string;
  count: number;
  /** A row to scroll to, if it is out of sight. */
  reveal?: number;
  /** In CSS pixels. */
  rowHeight?: number;
  /** Each row's key is its place in the list, so that the focus stays with it. */
  rows: (first: number, count: number) => JSX.Element[] | undefined;
}

export function LongList({ label, count, reveal, rowHeight = 24, rows }: LongListProps) {
  const ref = useRef<HTMLElement>(null);
  /** `offset` is in the whole list's pixels, which may be finer than the scroll bar's. */
  const scrolled = useSignal({ top: 0, offset: 0, height: 0 });
  const rowToFocus = useRef<number>(undefined);
  const full = count * rowHeight;
  const height = Math.min(full, TALLEST);
  const gear = (view: number) => (full > TALLEST ? (full - view) / (TALLEST - view) : 1);
  const top = Math.min(scrolled.value.top, Math.max(0, height - scrolled.value.height));
  const offset = Math.min(scrolled.value.offset, Math.max(0, full - scrolled.value.height));
  const first = Math.floor(offset / rowHeight);
  const buttons = () => [...(ref.current?.querySelectorAll("button") ?? [])];

  const scrollToRow = (row: number, isToTop = false) => {
    const list = ref.current as HTMLElement;
    const [view, start] = [list.clientHeight, row * rowHeight];
    const nearest = Math.max(Math.min(offset, start), start + rowHeight - view);
    const wanted = Math.max(0, Math.min(isToTop && nearest !== offset ? start : nearest, full - view));
    list.scrollTop = wanted / gear(view);
    scrolled.value = { top: list.scrollTop, offset: wanted, height: view };
  };
  useEffect(() => {
    if (reveal !== undefined && reveal < count) scrollToRow(reveal, true);
  }, [reveal]);
  useLayoutEffect(() => {
    if (rowToFocus.current !== undefined) buttons()[rowToFocus.current - first]?.focus({ preventScroll: true });
    rowToFocus.current = undefined;
  });

  const onScroll = () => {
    const { scrollTop, clientHeight } = ref.current as HTMLElement;
    if (scrollTop === scrolled.peek().top) return;
    scrolled.value = { top: scrollTop, offset: scrollTop * gear(clientHeight), height: clientHeight };
  };
  // The browser would move among the rows that happen to be made.
  const onKeyDown = (event: KeyboardEvent) => {
    const nth = buttons().indexOf(event.target as HTMLButtonElement);
    const row = rowToFocus.current ?? first + nth;
    const targets: Record<string, number> = event.shiftKey
      ? { Tab: row - 1 }
      : { Tab: row + 1, ArrowDown: row + 1, ArrowUp: row - 1, Home: 0, End: count - 1 };
    const target = targets[event.key];
    if (nth < 0 || target === undefined) return;
    const isInList = target >= 0 && target < count;
    if (isInList || event.key !== "Tab") event.preventDefault();
    if (!isInList) return;
    rowToFocus.current = target;
    scrollToRow(target);
  };
  return (
    <section class="long-list scrolls" aria-label={label} ref={ref} onScroll={onScroll} onKeyDown={onKeyDown}>
      <div style={{ height: `${height}px`, "--row": `${rowHeight}px` }}>
        <ul style={{ top: `${top - (offset % rowHeight)}px` }}>{rows(first, ROWS_DRAWN)}</ul>
      </div>
    </section>
  );
}
