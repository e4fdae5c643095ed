// Canvases that the core draws on.

import { useLayoutEffect, useRef } from "preact/hooks";
import { type App, useCore } from "../state/context.js";
import type { Page } from "../wasm/core.js";

type Draw = (
  page: Page,
  context: CanvasRenderingContext2D,
  size: [number, number],
  density: number,
  isDark: boolean,
) => void;

/** A canvas that fills its parent and is drawn with each report. */
export function useCanvas(draw: Draw) {
  const { dispatch, isDark, painters } = useCore();
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    let size: [number, number] | undefined;
    const paint = (page: Page) => size && draw(page, context, size, devicePixelRatio, isDark.peek());
    const observer = new ResizeObserver(([entry]) => {
      // Whole CSS pixels, so that the browser does not resample the picture.
      size = [Math.floor(entry?.contentRect.width ?? 0), Math.floor(entry?.contentRect.height ?? 0)];
      Object.assign(canvas.style, { width: `${size[0]}px`, height: `${size[1]}px` });
      dispatch(() => {});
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

/** The width, in CSS pixels, of the screen that the core's marks and numbers are sized for in presenter view. */
const LECTERN = 1280;

/** How many CSS pixels each of the core's takes up. Presenter view enlarges the numbers too, which a zoom does not. */
export const magnification = ({ isPresenting, root }: App) =>
  isPresenting.peek() ? Math.max(1, Math.round((4 * root.clientWidth) / LECTERN) / 4) : 1;

/** Zooms about the middle of the board. */
export function zoomBy(page: Page, app: App, factor: number): void {
  const [board, twice] = [app.board.current, 2 * magnification(app)];
  if (board) page.zoom(factor, [board.clientWidth / twice, board.clientHeight / twice]);
}

/** A canvas that is never shown. */
export function newContext(): CanvasRenderingContext2D {
  return document.createElement("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}
