// Which of the page's three arrangements suits the screen.

import { type ReadonlySignal, signal } from "@preact/signals";

/** A desktop's three columns, an upright phone, or a phone on its side. */
export type Shape = "wide" | "tall" | "low";

export function watchShape(lifetime: AbortSignal): ReadonlySignal<Shape> {
  const [isLow, isNarrow] = [matchMedia("(height < 500px) and (width >= 560px)"), matchMedia("(width < 900px)")];
  const measure = (): Shape => (isLow.matches ? "low" : isNarrow.matches ? "tall" : "wide");
  const shape = signal(measure());
  const follow = () => {
    shape.value = measure();
  };
  for (const media of [isLow, isNarrow]) media.addEventListener("change", follow, { signal: lifetime });
  return shape;
}
