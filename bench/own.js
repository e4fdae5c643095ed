// A puzzle of one's own through the API, beside a plain breadth-first search with a Map.

import assert from "node:assert/strict";
import { search } from "tumbleweed-bfs";
import { figure, race, table } from "./measure.js";

/** @param {string} tiles */
function slides(tiles) {
  const gap = tiles.indexOf("0");
  const next = [];
  for (const from of [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1]) {
    if (from < 0 || from > 8) continue;
    const [a, b] = from < gap ? [from, gap] : [gap, from];
    next.push(tiles.slice(0, a) + tiles[b] + tiles.slice(a + 1, b) + tiles[a] + tiles.slice(b + 1));
  }
  return next;
}

/** @param {{ start: any, neighbours: (state: any) => any[], isGoal: (state: any) => boolean }} puzzle */
function plainSearch({ start, neighbours, isGoal }) {
  const distances = new Map([[start, 0]]);
  const queue = [start];
  for (const state of queue) {
    const distance = (distances.get(state) ?? 0) + 1;
    for (const next of neighbours(state)) {
      if (distances.has(next)) continue;
      if (isGoal(next)) return distance;
      distances.set(next, distance);
      queue.push(next);
    }
  }
  return null;
}

/** @param {import("./run.js").Bench} bench */
export function benchOwn({ seed }) {
  const [modulus, goal] = [300_007, 1 + (seed % 300_000)];
  const puzzles = {
    "the hardest 8-puzzle": {
      start: "867254301",
      neighbours: slides,
      isGoal: (/** @type {string} */ it) => it === "123456780",
    },
    "numbers, with rules that cost nothing": {
      start: 0,
      neighbours: (/** @type {number} */ n) => [(n + 1) % modulus, (2 * n) % modulus, (3 * n) % modulus],
      isGoal: (/** @type {number} */ n) => n === goal,
    },
  };
  const row = table("A puzzle of one's own in Node, in ms", [
    "puzzle",
    "tumbleweed",
    "BFS with a Map",
    "times as long",
  ]);
  for (const [name, puzzle] of Object.entries(puzzles)) {
    const ours = () => {
      const run = search(/** @type {any} */ (puzzle));
      const answer = run.answer();
      run.free();
      return answer;
    };
    assert.equal(ours(), plainSearch(puzzle));
    const [own = 0, plain = 0] = race([ours, () => plainSearch(puzzle)]);
    row(name, own, plain, `${figure(own / plain)}×`);
  }
}
