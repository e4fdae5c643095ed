// `npm run bench`: times the command, the crate, the JavaScript API and the page. docs/performance.md has the options.

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { benchCommand, benchCrate, benchLevels, benchReading, benchScaling } from "./command.js";
import { Inputs } from "./inputs.js";
import { benchRules } from "./rules.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: "string", multiple: true, default: [] },
    maps: { type: "string" },
    seed: { type: "string" },
  },
});
const seed = Number(values.seed ?? Math.floor(Math.random() * 1e6));
const scratch = mkdtempSync(join(tmpdir(), "tumbleweed-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @typedef {typeof bench} Bench */
const bench = { inputs: new Inputs(seed, values.maps), peers: values.peer, scratch, seed };
// The browser's packages load last, since a larger process is slower to start programs from.
/** @type {Record<string, (bench: Bench) => unknown>} */
const parts = {
  command: benchCommand,
  crate: benchCrate,
  scaling: benchScaling,
  reading: benchReading,
  levels: benchLevels,
  rules: benchRules,
  api: async (bench) => (await import("./api.js")).benchApi(bench),
  own: async (bench) => (await import("./own.js")).benchOwn(bench),
  page: async (bench) => (await import("./page.js")).benchPage(bench),
  frames: async (bench) => (await import("./page.js")).benchFrames(bench),
};

console.log(`Seed ${seed}, on ${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}.`);
for (const [name, part] of Object.entries(parts)) {
  if (positionals.length === 0 || positionals.includes(name)) await part(bench);
}
