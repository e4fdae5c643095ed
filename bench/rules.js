// The walker's rules and the other searches: beside plain breadth-first search, `pathfinding` and warthog.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { captured, run } from "../scripts/shell.js";
import { built, feed, saved } from "./command.js";
import { figure, race, table } from "./measure.js";

/** Each rule's lines, the symbols that its floor is drawn from, and those that lie once on its board. */
const RULES = [
  ["plain", "", ".", ""],
  ["moves 8", "moves 8", ".", ""],
  ["moves knight", "moves knight", ".", ""],
  ["moves slide", "moves slide", ".", ""],
  ["key", "key a-c opens A-C", `${".".repeat(60)}ABC`, "abc"],
  ["collect", "collect *", ".", "***"],
  ["break", "break 2", ".", ""],
  ["climb", "climb 1 on a-c", "aaabbc", ""],
  ["moves octile", "moves octile", ".", ""],
  ["cost", "cost ~ 5", "..~", ""],
  ["cost digits", "cost digits", "0123456789", ""],
  ["turn", "turn 3", ".", ""],
];
/** The last has ten times the cells of the one before. */
const SIDES = [50, 500, 1581];

const ALGORITHMS = ["astar", "dijkstra", "greedy", "dfs", "two-way"];
const ONE_CORE = process.platform === "linux" ? ["taskset", "1"] : [];

/** @type {(seed: number) => (limit: number) => number} */
function dice(seed) {
  let state = seed + 1;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/**
 * A board with 15% walls, the start in its middle and the goal in a corner.
 * @type {(side: number, rule: string[], seed: number) => string}
 */
function board(side, [, lines, floor = "", singles = ""], seed) {
  const below = dice(seed);
  const cells = Array.from({ length: side * side }, () => (below(100) < 15 ? "#" : floor[below(floor.length)]));
  for (const symbol of singles) cells[below(cells.length)] = symbol;
  const middle = (side >> 1) * (side + 1);
  for (const end of [middle, cells.length - 2]) cells.fill(floor[0], end - 1, end + 2);
  cells.fill(floor[0], cells.length - side - 3, cells.length - side);
  const rows = Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join(""));
  const centre = (side >> 1) + 1;
  return `${side} ${side}\n${rows.join("\n")}\nwall #\nfloor .\nstart ${centre},${centre}\ngoal -1,-1\n${lines}\n`;
}

/**
 * The rows of a map in the style of Moving AI's: square rooms with walls one cell thick. A random tree joins them
 * all. In a maze the tree's walls are gone; otherwise they have a door, as most others do.
 * @type {(side: number, width: number, isMaze: boolean, seed: number) => string[]}
 */
function chambers(side, width, isMaze, seed) {
  const [below, pitch] = [dice(seed), width + 1];
  const count = Math.floor(side / pitch);
  const isFloor = (/** @type {number} */ at) => at < count * pitch && at % pitch > 0;
  const cells = Array.from({ length: side * side }, (_, at) =>
    isFloor(Math.floor(at / side)) && isFloor(at % side) ? "." : "@",
  );
  /** @type {(room: number, other: number) => void} */
  const join = (room, other) => {
    const later = Math.max(room, other);
    const [corner, step] = [
      pitch * (Math.floor(later / count) * side + (later % count)),
      Math.abs(room - other) > 1 ? 1 : side,
    ];
    const first = isMaze ? 1 : 1 + below(width);
    for (let nth = first; nth < first + (isMaze ? width : 1); nth++) cells[corner + nth * step] = ".";
  };
  const beside = (/** @type {number} */ room) =>
    [room - count, room + count, room % count ? room - 1 : -1, (room + 1) % count ? room + 1 : -1].filter(
      (it) => it >= 0 && it < count * count,
    );
  const [path, seen] = [[0], new Set([0])];
  for (let room = path.at(-1); room !== undefined; room = path.at(-1)) {
    const fresh = beside(room).filter((it) => !seen.has(it));
    const next = fresh[below(fresh.length)];
    if (next === undefined) {
      path.pop();
      if (!isMaze && below(5) < 3) join(room, beside(room)[below(2)] ?? 0);
    } else {
      join(room, next);
      path.push(next);
      seen.add(next);
    }
  }
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join(""));
}

/** @param {import("./run.js").Bench} bench */
export function benchRules(bench) {
  besidePlain(bench);
  besidePathfinding(bench);
  besideWarthog(bench);
}

/** @type {(command: string[]) => string[]} the lines that it prints, on one core */
function printed(command) {
  const [program = "", ...args] = [...ONE_CORE, ...command];
  const { stdout } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 30 });
  return stdout.trim().split("\n");
}

/**
 * `WARTHOG` is the path of its program.
 * @param {import("./run.js").Bench} bench
 */
function besideWarthog(bench) {
  const { WARTHOG } = process.env;
  if (!WARTHOG) return console.log("\nSet WARTHOG to the path of warthog to time A* beside it.");
  const [side, count, command] = [512, 30, built()];
  const title = `A* on one core: ${count} scenarios across ${side}×${side}, in ms from start to exit`;
  const row = table(title, ["map", "tumbleweed", "with --json", "warthog", "its ns an expansion", "ratio"]);
  for (const [kind, width] of /** @type {const} */ ([
    ["maze", 1],
    ["maze", 4],
    ["maze", 16],
    ["rooms", 7],
    ["rooms", 31],
  ])) {
    const [rows, below] = [chambers(side, width, kind === "maze", bench.seed), dice(bench.seed)];
    const map = saved(bench, `type octile\nheight ${side}\nwidth ${side}\nmap\n${rows.join("\n")}\n`);
    /** @type {(left: number) => string} */
    const end = (left) => {
      const [x, y] = [left + below(64), below(side)];
      return rows[y]?.[x] === "." ? `${x}\t${y}` : end(left);
    };
    const lines = Array.from({ length: count }, () => `0\t${map}\t${side}\t${side}\t${end(0)}\t${end(side - 64)}\t1\n`);
    const scen = saved(bench, `version 1\n${lines.join("")}`);
    const ours = [command, "solve", map, "--scen", scen, "--algorithm", "astar"];
    const peer = [WARTHOG, "--alg", "astar", "--scen", scen, "--map", map];
    const [answers, report] = [printed(ours), printed(peer)];
    const tasks = [ours, [...ours, "--json"], peer].map((words) => () => printed(words));
    const records = report.slice(1).map((line) => line.split("\t").map(Number));
    if (records.length !== count) throw new Error("warthog did not answer every scenario");
    records.forEach((record, nth) => {
      assert(Math.abs(Number(answers[nth]) / (record[9] ?? 0) - 1) < 1e-4, `the answers differ on ${lines[nth]}`);
    });
    const [alone = 0, json, theirs = 0] = race(tasks, 3);
    const expanded = records.reduce((sum, record) => sum + (record[2] ?? 0), 0);
    row(`${kind}, ${width} wide`, alone, json, theirs, (theirs * 1e6) / expanded, `${figure(theirs / alone)}×`);
  }
}

/** @param {import("./run.js").Bench} bench */
function besidePathfinding(bench) {
  const side = 500;
  const scattered = (/** @type {string[]} */ rule) => saved(bench, board(side, rule, bench.seed));
  const maze = chambers(side, 4, true, bench.seed).join("\n").replaceAll("@", "#");
  const winding = saved(bench, `${side} ${side}\n${maze}\nwall #\nfloor .\nstart 2,2\ngoal -1,-1\n`);
  const plain = scattered(RULES[0] ?? []);
  const cases = [
    ...RULES.slice(1).map((rule) => [
      rule[0] ?? "",
      /octile|cost|turn/.test(rule[0] ?? "") ? "dijkstra" : "bfs",
      scattered(rule),
    ]),
    ...RULES.filter(([name]) => name === "cost" || name === "turn").map((rule) => [
      rule[0] ?? "",
      "astar",
      scattered(rule),
    ]),
    ...ALGORITHMS.flatMap((algorithm) => [
      ["plain", algorithm, plain],
      ["plain maze", algorithm, winding],
    ]),
  ];
  const cargo = ["bench", "--quiet", "--locked", "--bench=crate", "--", "--searches"];
  const lines = run("cargo", [...cargo, ...cases.flat()], captured)
    .trim()
    .split("\n");
  const heads = ["rule", "search", "the answer", "`pathfinding`", "ratio", "with the route", "ratio"];
  const row = table(`The crate: each rule and search on ${side}×${side}, in ms`, heads);
  lines.forEach((line, nth) => {
    const [[rule, algorithm] = [], [alone = 0, theirs = 0, routed]] = [cases[nth], line.split(" ").map(Number)];
    const withRoute = routed && algorithm !== "astar" ? [routed, `${figure(theirs / routed)}×`] : ["", ""];
    row(rule, algorithm, alone, theirs, `${figure(theirs / alone)}×`, ...withRoute);
  });
}

/** @param {import("./run.js").Bench} bench */
function besidePlain(bench) {
  const solve = [...ONE_CORE, built(), "solve", "--json"];
  const heads = SIDES.flatMap((side) => [`${side}×${side}`, "× plain"]);
  const row = table("The command on one core: ns a state under each rule, with reading and the route", [
    "rule",
    ...heads,
  ]);
  /** @type {number[]} */
  const plain = [];
  for (const rule of RULES) {
    const cells = SIDES.flatMap((side, nth) => {
      const count = Math.ceil(2_000_000 / side ** 2);
      const input = saved(bench, Array.from({ length: count }, (_, it) => board(side, rule, bench.seed + it)).join(""));
      const records = readFileSync(feed(solve, input), "utf8").trim().split("\n");
      const states = records.reduce((sum, record) => sum + JSON.parse(record).states, 0);
      const [ms = 0] = race([() => feed(solve, input)], 3);
      const each = (ms * 1e6) / states;
      plain[nth] ??= each;
      return [each, figure(each / plain[nth])];
    });
    row(rule[0] ?? "", ...cells);
  }
}
