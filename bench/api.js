// The JavaScript API: in Chromium beside a native program, and in Node beside PathFinding.js.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { root } from "../scripts/shell.js";
import { withBrowser } from "./browser.js";
import { feed, saved } from "./command.js";
import { KINDS } from "./inputs.js";
import { figure, geometricMean, median, race, table } from "./measure.js";

/** @typedef {typeof import("../www/api.js")} Api */

const apiPath = join(root, "lib/api.js");
const pathFinding = createRequire(import.meta.url)("pathfinding");

/** @param {import("./run.js").Bench} bench */
export async function benchApi(bench) {
  const peer = bench.peers.at(-1);
  await withBrowser(async (open) => {
    const page = await open();
    await page.route("**/lib/*", (route) =>
      route.fulfill({ path: join(root, "lib", basename(route.request().url())) }),
    );
    const against = peer ? [`${basename(peer)}, native`, "ratio, with the trace", "ratio, answer only"] : [];
    const title = "The API in Chromium: 20 of 500×500, from text, in ms a board";
    const row = table(title, ["map", "whole trace kept", "answer only", ...against]);
    /** @type {number[][]} */
    const ratios = [];
    for (const kind of KINDS) {
      const text = bench.inputs.maps(kind, 500, 20);
      const ours = (await page.evaluate(timeBoards, text)).map((times) => median(times) / 20);
      const input = saved(bench, text);
      const native = peer ? (race([() => feed([peer], input)], 5)[0] ?? 0) / 20 : 0;
      ratios.push(ours.map((time) => native / time));
      row(kind, ...ours, ...(peer ? [native, ...ours.map((time) => `${figure(native / time)}×`)] : []));
    }
    const means = [0, 1].map((nth) => `${figure(geometricMean(ratios.map((it) => it[nth] ?? 0)))}×`);
    if (peer) row("geometric mean", "", "", "", ...means);
  });

  /** @type {Api} */
  const { Cases, load } = await import(apiPath);
  const row = table("The API in Node: a walker, from text, in ms", [
    "board",
    "wanted",
    "tumbleweed",
    "PathFinding.js, search only",
    "ratio",
    "with its grid",
    "ratio",
  ]);
  for (const side of [500, 2000]) {
    const text = bench.inputs.maps("holes", side);
    const matrix = wallsOf(text, side);
    const rounds = side > 500 ? 3 : 31;
    let [grid, theirs, ours, answered] = [undefined, 0, 0, 0];
    const answer = () => {
      const cases = new Cases(text, { piece: "walker" });
      answered = Number(cases.answer(0));
      cases.free();
    };
    const search = () => {
      const walker = load(text, { piece: "walker" });
      ours = walker.route()?.length ?? -1;
      walker.free();
    };
    const build = () => {
      grid = new pathFinding.Grid(matrix);
    };
    const find = () => {
      theirs = new pathFinding.BreadthFirstFinder().findPath(2, 2, side - 3, side - 3, grid).length - 1;
    };
    const [times, [building = 0, finding = 0]] = [race([search, answer], rounds), race([build, find], rounds)];
    assert.deepEqual([ours, answered], [theirs, theirs]);
    times.forEach((time, nth) => {
      const peers = [finding, building + finding].flatMap((peer) => [peer, `${figure(peer / time)}×`]);
      row(`${side}×${side}`, nth === 0 ? "the route" : "the answer", time, ...peers);
    });
  }

  besidePathFindingJs(bench, load);

  const queries = bench.inputs.queries(100_000);
  const [time = 0] = race(
    [
      () => {
        const cases = new Cases(queries);
        for (let index = 0; index < 100_000; index++) cases.answer(index);
        cases.free();
      },
    ],
    3,
  );
  console.log(`\nA garden query at 10^18 takes ${figure(time / 100)} µs through the API, reading included.`);
}

/** @type {(text: string, side: number) => number[][]} as PathFinding.js takes them */
const wallsOf = (text, side) =>
  text
    .split("\n", side + 1)
    .slice(1)
    .map((line) => [...line].map((tile) => Number(tile === "#")));

/**
 * The other searches as the page runs them, with every step kept.
 * @param {import("./run.js").Bench} bench
 * @param {Api["load"]} load
 */
function besidePathFindingJs(bench, load) {
  const side = 500;
  const text = bench.inputs.maps("rooms", side);
  const title = `The API in Node: each search of ${side}×${side} rooms with its log and its route, from text, in ms`;
  const row = table(title, [
    "search",
    "block",
    "ns an expansion",
    "walker",
    "ns an expansion",
    "PathFinding.js",
    "ratio",
  ]);
  for (const [algorithm, Finder] of /** @type {const} */ ([
    ["dijkstra", pathFinding.DijkstraFinder],
    ["astar", pathFinding.AStarFinder],
    ["greedy", pathFinding.BestFirstFinder],
    ["two-way", pathFinding.BiBreadthFirstFinder],
    ["dfs", undefined],
  ])) {
    const [block = [], walker = []] = /** @type {const} */ (["block", "walker"]).map((piece) => {
      let expanded = 0;
      const search = () => {
        const opened = load(text, { piece, algorithm });
        opened.route();
        opened.seek(Number.MAX_SAFE_INTEGER);
        expanded = opened.position().expanded;
        opened.free();
      };
      const [time = 0] = race([search], 9);
      return [time, (time * 1e6) / expanded];
    });
    /** @type {unknown} */
    let grid;
    const tasks = [
      () => {
        grid = new pathFinding.Grid(wallsOf(text, side));
      },
      () => new Finder().findPath(2, 2, side - 3, side - 3, grid),
    ];
    const theirs = Finder && race(tasks, 5)[1];
    row(algorithm, ...block, ...walker, ...(theirs ? [theirs, `${figure(theirs / (walker[0] ?? 0))}×`] : ["", ""]));
  }
}

/**
 * Runs in the page.
 * @param {string} text
 */
async function timeBoards(text) {
  /** @type {Api} */
  const { Cases } = await import(new URL("lib/api.js", location.href).href);
  return [true, false].map((keepsTrace) =>
    Array.from({ length: 7 }, () => {
      const [started, cases] = [performance.now(), new Cases(text)];
      for (let index = 0; index < cases.length; index++) {
        const search = keepsTrace ? cases.open(index) : undefined;
        search ? search.answer() : cases.answer(index);
        search?.free();
      }
      cases.free();
      return performance.now() - started;
    }),
  );
}
