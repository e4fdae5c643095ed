// On a phone, the bar that opens the side panels in a sheet, one part at a time.

import { type SheetPart, useApp } from "../state/context.js";
import type { Report } from "../wasm/core.js";
import "./sheet-bar.css";

export function SheetBar({ report: { step, asking, tape }, open }: { report: Report; open?: SheetPart }) {
  const { sheet } = useApp();
  const part = (key: SheetPart, name: string, isOffered = true) => (
    <button
      type="button"
      aria-expanded={key === open}
      disabled={!isOffered && key !== open}
      onClick={() => {
        sheet.value = key === open ? undefined : key;
      }}
    >
      {name}
    </button>
  );
  return (
    <nav class="sheet-bar" aria-label="Panels">
      {part("steps", asking ? "Symbols" : tape ? "Robot" : "Queue", Boolean(step ?? asking ?? tape))}
      {part("code", "Algorithm", Boolean(step))}
      {part("text", "Puzzle")}
      {part("tools", "Tools")}
    </nav>
  );
}
