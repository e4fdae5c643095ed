// The native code: the command beside outside programs, the crate beside `pathfinding`, and how cost grows.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { captured, run, targetDirectory } from "../scripts/shell.js";
import { KINDS } from "./inputs.js";
import { figure, geometricMean, race, table } from "./measure.js";

/** @typedef {import("./run.js").Bench} Bench */

/** Goes before a command. Peers have it too, so that they pay the same for starting. */
const ONE_CORE = process.platform === "linux" ? ["taskset", "1"] : [];

let files = 0;

/** @type {(bench: Bench, text: string) => string} */
export function saved({ scratch }, text) {
  const path = join(scratch, `${files++}.txt`);
  writeFileSync(path, text);
  return path;
}

/**
 * Runs a program with a file as its standard input and another as its output, whose path it returns.
 * @param {string[]} command
 * @param {string} input
 */
export function feed([program = "", ...args], input) {
  const streams = [openSync(input, "r"), openSync(`${input}.out`, "w")];
  const { status, error } = spawnSync(program, args, { stdio: [...streams, "inherit"] });
  streams.forEach(closeSync);
  assert(status === 0 || (args[0] === "check" && status === 1), error ?? `${program} failed`);
  return `${input}.out`;
}

/** @type {(command: string[], input: string) => string} */
const outputOf = (command, input) => readFileSync(feed(command, input), "utf8");

export function built() {
  run("cargo", ["build", "--quiet", "--locked", "--release"]);
  return join(targetDirectory(), "release", "tumbleweed");
}

/** @param {Bench} bench */
export function benchCommand(bench) {
  const solve = [built(), "solve"];
  const oneCore = ONE_CORE.length > 0 ? [[...ONE_CORE, ...solve]] : [];
  const programs = [solve, ...oneCore, ...bench.peers.map((peer) => [...ONE_CORE, peer])];
  const names = ["tumbleweed", ...oneCore.map(() => "on one core"), ...bench.peers.map((peer) => basename(peer))];
  for (const cases of [20, 1]) {
    const row = table(`The command: ${cases} of 500×500 a file, in ms from start to exit`, ["map", ...names]);
    const times = KINDS.map((kind) => {
      const input = saved(bench, bench.inputs.maps(kind, 500, cases));
      const expected = outputOf(solve, input);
      for (const program of programs) assert.equal(outputOf(program, input), expected, program.at(-1));
      const timed = race(
        programs.map((program) => () => feed(program, input)),
        11,
      );
      row(kind, ...timed);
      return timed;
    });
    const means = programs.map((_, nth) => geometricMean(times.map((timed) => timed[nth] ?? 0)));
    row(`times as fast as ${names.at(-1)}`, ...means.map((mean) => `${figure((means.at(-1) ?? 0) / mean)}×`));
  }

  const row = table("The command: other sizes, in ms", ["input", ...names.slice(0, 1 + oneCore.length)]);
  /** @type {[string, string][]} */
  const others = [
    ["one 20×20 board", bench.inputs.maps("holes", 20)],
    ["2,000 boards of 20×20", bench.inputs.maps("holes", 20, 2000).replace(/0 0\n$/, "")],
    ["100,000 garden queries at 10^18", bench.inputs.queries(100_000)],
    ["100,000 dragon queries at 10^18", `garden dragon\n${bench.inputs.queries(100_000)}`],
  ];
  for (const [name, text] of others) {
    const input = saved(bench, text);
    row(name, ...race([solve, ...oneCore].map((program) => () => feed(program, input))));
  }
}

/** @param {Bench} bench */
export function benchCrate(bench) {
  const paths = KINDS.map((kind) => saved(bench, bench.inputs.maps(kind, 500)));
  const lines = run("cargo", ["bench", "--quiet", "--locked", "--bench=crate", "--", ...paths], captured).split("\n");
  const row = table("The crate: 500×500 with the route, in ms", [
    "map",
    "piece",
    "tumbleweed",
    "`pathfinding`",
    "ratio",
  ]);
  lines.forEach((line, nth) => {
    const [piece = "", ours, theirs] = line.split(" ");
    row(
      KINDS[nth >> 1],
      piece.toLowerCase(),
      Number(ours),
      Number(theirs),
      `${figure(Number(theirs) / Number(ours))}×`,
    );
  });
}

/** @param {Bench} bench */
export function benchScaling(bench) {
  const [command, { inputs }] = [built(), bench];
  const row = table("The command: cost as the work grows, less 1 start-up", [
    "work",
    "small, ms",
    "large, ms",
    "work ×",
    "time ×",
  ]);
  const empty = saved(bench, "X..O");
  /** @typedef {[args: string[], input: string, work: number]} Job */
  /** @type {(name: string, ...jobs: Job[]) => void} */
  const compare = (name, ...jobs) => {
    const tasks = jobs.map(
      ([args, input]) =>
        () =>
          feed([command, ...args], input),
    );
    const start = () => feed([command, "solve"], empty);
    // The run after a large one starts cold, so the first is not counted.
    const [, startUp = 0, ...times] = race([start, start, ...tasks], 5);
    const [small = 0, large = 0] = times.map((time) => time - startUp);
    row(name, small, large, (jobs[1]?.[2] ?? 0) / (jobs[0]?.[2] ?? 0), large / small);
  };
  /** @type {(text: string, ...options: string[]) => Job} */
  const search = (text, ...options) => {
    const [args, input] = [["solve", ...options], saved(bench, text)];
    return [args, input, JSON.parse(outputOf([command, ...args, "--json"], input)).states];
  };

  for (const kind of KINDS)
    compare(`${kind}, 1000 and 3160 wide`, search(inputs.maps(kind, 1000)), search(inputs.maps(kind, 3160)));
  /** @type {(count: number) => Job} */
  const dragon = (count) => [["solve", "--garden=dragon"], saved(bench, inputs.queries(count)), count];
  compare("dragon queries at 10^18", dragon(10_000), dragon(100_000));
  compare("level with switches", search(inputs.level(60)), search(inputs.level(190)));

  const boards = [316, 1000].map((side) => ({ side, path: saved(bench, inputs.maps("open", side)) }));
  /** @type {(job: (path: string) => [string[], string]) => Job[]} */
  const onBoards = (job) => boards.map(({ side, path }) => [...job(path), side * side]);
  compare(
    "check --distances",
    ...onBoards((path) => [
      ["check", path, "--distances=-"],
      saved(bench, outputOf([command, "solve", "--distances"], path)),
    ]),
  );
  const route = (path = "") => JSON.parse(outputOf([command, "solve", "--json"], path)).route;
  compare("check --moves, too long", ...onBoards((path) => [["check", path, `--moves=${route(path)}LR`], empty]));
}

/** @param {Bench} bench */
export function benchLevels(bench) {
  const solve = [...ONE_CORE, built(), "solve", "--json"];
  const row = table("The command on one core: every state, with `--json`", ["board", "states", "ms", "ns a state"]);
  for (const [name, text] of Object.entries({
    "20 plain, 500×500": bench.inputs.maps("holes", 500, 20),
    "40×40 with ten toggles": bench.inputs.level(40, 10),
  })) {
    const input = saved(bench, text);
    const records = outputOf(solve, input).trim().split("\n");
    const states = records.reduce((sum, record) => sum + JSON.parse(record).states, 0);
    const [ms = 0] = race([() => feed(solve, input)], 5);
    row(name, states, ms, (ms * 1e6) / states);
  }
}

/** @param {Bench} bench */
export function benchReading(bench) {
  const solve = [...ONE_CORE, built(), "solve"];
  /** @type {Record<string, (rows: string[]) => string>} */
  const formats = {
    judge: (rows) => rows.join("\n"),
    spaced: (rows) => rows.map((it) => [...it].join(" ")).join("\n"),
    CSV: (rows) => rows.map((it) => [...it].join()).join("\r\n"),
    JSON: (rows) => JSON.stringify(rows),
    "JSON, by cell": (rows) => JSON.stringify(rows.map((it) => [...it])),
    course: (rows) => rows.join("\n").replaceAll(".", "o").replaceAll("#", "–").replace("X", "S").replace("O", "T"),
    kata: (rows) => rows.join("\n").replaceAll(".", "1").replaceAll("#", "0").replace("X", "B").replace("O", "X"),
    maze: (rows) => rows.join("\n").replaceAll(".", " ").replace("X", "S").replace("O", "G"),
  };
  // With the goal next to the start, all that is left is reading and setting up.
  const grids = [950, 3000].map((side) =>
    bench.inputs.maps("rooms", side).replace("O", ".").replace("X...", "X..O").split("\n").slice(1, -2),
  );
  const row = table("The command on one core: reading, in ns a byte, less 1 start-up", [
    "format",
    "950×950",
    "3000×3000",
    "× judge",
  ]);
  let judge = 0;
  for (const [name, write] of Object.entries(formats)) {
    const texts = grids.map(write);
    // The run after a large one starts cold, so the first is not counted.
    const inputs = ["X..O", "X..O", ...texts].map((text) => saved(bench, text));
    const [, startUp = 0, ...times] = race(
      inputs.map((input) => () => feed(solve, input)),
      15,
    );
    const [small = 0, large = 0] = texts.map(
      (text, nth) => (((times[nth] ?? 0) - startUp) * 1e6) / Buffer.byteLength(text),
    );
    judge ||= large;
    row(name, small, large, `${figure(large / judge)}×`);
  }
}
