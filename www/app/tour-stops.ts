// What the tour shows and says. Each stop is one of the examples, on the real page.

import type { StoredView } from "../wasm/core.js";

export interface Stop {
  title: string;
  words: string;
  example: string;
  /** The moment that the words are about, as a link would have it. */
  view?: StoredView;
  /** States a second, where the usual speed is too quick to follow. */
  rate?: number;
}

export const STOPS: Stop[] = [
  {
    title: "A maze",
    words:
      "Press Play. The search spreads from the start like water, one step at a time, until it touches the ring. Each number is a distance from the start.",
    example: "A plain maze",
  },
  {
    title: "Why the route is shortest",
    words:
      "Amber cells wait in a queue, and the oldest goes first. Press Step: every 6 leaves before any 7, so the first way found to a cell is a shortest one.",
    example: "A plain maze",
    view: { taken: 14, tried: 4 },
    rate: 2,
  },
  {
    title: "A state is more than a cell",
    words:
      "After one roll the block lies on the ring, but it must stand there. So each pose has its own mark: a square for standing, a bar for lying. Press Step.",
    example: "Lying on the goal is not winning",
    view: { taken: 2, tried: 0 },
    rate: 2,
  },
  {
    title: "An endless garden",
    words:
      "P and Q are neighbours, with a fractal wall between them. The same search works in a world with no edge. Press Play, drag P or Q, or fly along the route.",
    example: "Neighbours that are far apart",
  },
  {
    title: "A race",
    words:
      "Press Play. Depth-first (DFS) and greedy search may be quick, but can miss the shortest route. A* finds it, from fewer states than breadth-first (BFS).",
    example: "A race",
  },
];
