// Everything that must pass: linters, the type check, and the tests of the crate, the API and the page.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { requireChromium } from "./browsers.js";
import { root, run, wasmTarget } from "./shell.js";

run("node", ["scripts/build.js"]);
run("cargo", ["fmt", "--all", "--check"]);
const strictly = ["--", "--deny", "warnings"];
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...strictly]);
run("cargo", ["clippy", "--locked", "--lib", "--no-default-features", "--target", wasmTarget, ...strictly]);
run("biome", ["ci", "--error-on-warnings"]);
run("tsc", []);
run("cargo", ["test", "--locked"]);
run("node", ["--test", ...readdirSync(join(root, "tests/node")).map((name) => `tests/node/${name}`)]);
requireChromium();
run("playwright", ["test"]);
