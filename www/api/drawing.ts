// A moment on a canvas of the caller's own.

import type { Page } from "../wasm/core.js";
import { amount, oneOf } from "./arguments.js";

export interface DrawOptions {
  /** Light, unless it is said. */
  theme?: "light" | "dark";
  /** The canvas's pixels to a CSS pixel, which sizes the text and the lines. 1, unless it is said. */
  density?: number;
}

/** `lend` gives a page that is at the moment to draw. */
export function drawOn(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  { theme = "light", density = 1 }: DrawOptions,
  lend: (paint: (page: Page) => void) => void,
): void {
  const context = canvas?.getContext?.("2d") as CanvasRenderingContext2D | null | undefined;
  if (!context) throw new TypeError("expected a canvas that can give a 2D context");
  oneOf("the theme", theme, ["light", "dark"]);
  const scale = Math.min(Math.max(amount("the density", density), 0.25), 8);
  lend((page) => {
    page.setSize([canvas.width / scale, canvas.height / scale]);
    while (page.work(1 << 22));
    context.save();
    context.resetTransform();
    page.draw(context, scale, theme === "dark");
    context.restore();
  });
}
