// Builds the core into www/wasm, the site and the element into dist/, and the package's modules into lib/.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installWhatIsMissing, root, run, targetDirectory, wasmTarget } from "./shell.js";

// `npm pack` prints its result on standard output, so a build keeps off it.
/** @type {import("node:child_process").SpawnSyncOptions} */
const toStandardError = { stdio: ["ignore", 2, 2] };

installWhatIsMissing();
const library = ["--locked", "--lib", "--no-default-features", "--crate-type=cdylib"];
// Optimising for size outright halves the speed. This keeps vectorised loops, and inlines little
// but what the hot ones mark `inline(always)`.
const thrifty = ["inline-threshold=5", "inlinehint-threshold=30", "unroll-threshold=20"].map(
  (it) => `-Cllvm-args=-${it}`,
);
run("cargo", ["rustc", ...library, "--profile=wasm", "--target", wasmTarget, "--", ...thrifty], toStandardError);
const wasm = join(targetDirectory(), wasmTarget, "wasm", "tumbleweed_bfs.wasm");
run("cargo", ["run", "--locked", "--quiet", "--package=bindgen", "--example=bindgen", wasm, "www/wasm"]);

const core = await import(pathToFileURL(join(root, "www/wasm/core.js")).href);
core.initSync({ module: readFileSync(join(root, "www/wasm/core_bg.wasm")) });
writeFileSync(join(root, "www/wasm/palette.css"), `:where(.tumbleweed) {\n${core.paletteCss()}}\n`);

if (!process.argv.includes("--core-only")) {
  for (const mode of ["site", "single-file", "element", "library"]) {
    run("vite", ["build", "--mode", mode, "--logLevel", "warn"], toStandardError);
  }
  const declare = ["--ignoreConfig", "--declaration", "--emitDeclarationOnly", "--stripInternal", "--outDir", "lib"];
  run("tsc", ["www/api.ts", ...declare, "--module", "nodenext", "--target", "esnext"], toStandardError);
  // Only the element's own files, since nothing of the app is in its types.
  const element = [
    "www/element.ts",
    "www/element/define.ts",
    "www/element/step-detail.ts",
    "www/element/search-element.ts",
    "--noResolve",
    "--noCheck",
  ];
  run("tsc", [...element, ...declare, "--module", "nodenext", "--target", "esnext"], toStandardError);
  // These let the types stand alone, whatever `lib` the user's project sets.
  const needs = ["dom", "es2022", "esnext.disposable"].map((lib) => `/// <reference lib="${lib}" />\n`);
  mkdirSync(join(root, "lib/wasm"), { recursive: true });
  writeFileSync(join(root, "lib/wasm/core.d.ts"), needs.join("") + readFileSync(join(root, "www/wasm/core.d.ts")));
}
