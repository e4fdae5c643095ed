// Keeps the viewer's way of counting rows and columns from one visit to the next.

import { type Signal, signal } from "@preact/signals";
import type { Rulers } from "../wasm/core.js";

const KEY = "tumbleweed.rulers";

function read(): Rulers {
  try {
    const { isHidden, isFromZero, isXy } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return { isHidden: isHidden === true, isFromZero: isFromZero === true, isXy: isXy === true };
  } catch {
    return {};
  }
}

export function storedRulers(): Signal<Rulers> {
  const rulers = signal(read());
  const first = rulers.peek();
  rulers.subscribe((chosen) => {
    try {
      if (chosen !== first) localStorage.setItem(KEY, JSON.stringify(chosen));
    } catch {
      // The choice then lasts as long as the page.
    }
  });
  return rulers;
}
