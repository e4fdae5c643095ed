// Rolling block, maze or garden.

import { useRef } from "preact/hooks";
import { useApp } from "../state/context.js";
import type { Source } from "../wasm/core.js";
import { Choice } from "../widgets/controls.js";
import { examples } from "./examples.js";

const KINDS = { block: "Rolling block", walker: "Maze", garden: "Garden" };
type Kind = keyof typeof KINDS;

export function KindChoice({ source }: { source: Source }) {
  const [{ core, puzzle }, isGarden] = [useApp(), source.garden !== undefined];
  /** The board or the garden query that was showing when the other took its place. */
  const putAside = useRef<{ isGarden: boolean; bringBack: () => void }>(undefined);
  // Choosing a piece keeps the text. Only a garden, which has no grid, needs another.
  const pick = (kind: Kind) => {
    if (isGarden !== (kind === "garden")) {
      const first = { block: examples["Rolling block"], walker: examples.Mazes, garden: examples.Gardens }[kind][0];
      const bringBack = putAside.current?.isGarden === !isGarden && putAside.current.bringBack;
      putAside.current = { isGarden, bringBack: puzzle.putAside() };
      if (bringBack) bringBack();
      else if (first) puzzle.visit(first.open());
    }
    if (kind !== "garden") core.dispatch((page) => page.choosePiece(kind));
  };
  return <Choice isJoined label="Kind" names={KINDS} value={isGarden ? "garden" : source.piece} onPick={pick} />;
}
