// Installs the packages outside the checkout, each way that the docs offer, and uses them.
// The installs from git take what is committed.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { chromiumLaunch, requireChromium } from "./browsers.js";
import { captured, root, run, targetDirectory } from "./shell.js";

requireChromium();
const scratch = mkdtempSync(join(tmpdir(), "tumbleweed-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
// Sharing the build folder saves compiling every dependency three more times.
process.env.CARGO_TARGET_DIR = targetDirectory();

const example = /```js\n(.*?)```/s.exec(readFileSync(join(root, "README.md"), "utf8"))?.[1] ?? "";
const printed = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].flatMap((match) => match[1]?.split("; "));
assert(printed.length > 0);

/** It imports the API beside the element, and its types are checked too. */
const USING_ELEMENT = `
import "tumbleweed-bfs/element";
import { generate } from "tumbleweed-bfs";

const element = document.createElement("tumbleweed-search");
element.text = generate("walker", 9, 9, 1);
document.body.append(element);
element.seek(2);
`;

/** @param {string} project */
async function checkInBrowser(project) {
  const scripts = ["example", "element"].map((name) => `<script type="module" src="./${name}.ts"></script>`);
  writeFileSync(join(project, "index.html"), scripts.join(""));
  const config = { root: project, configFile: /** @type {const} */ (false), logLevel: /** @type {const} */ ("warn") };
  await build(config);
  const command = spawn(join(project, "node_modules/.bin/tumbleweed-web"), ["--port", "0"]);
  const address = /http\S+/.exec(String(await once(command.stdout, "data")))?.[0] ?? "";
  const servers = [await preview(config), await (await createServer(config)).listen()];
  const browser = await chromium.launch(chromiumLaunch);
  try {
    for (const server of servers) {
      const page = await browser.newPage();
      /** @type {string[]} */
      const logged = [];
      page.on("console", (message) => message.type() === "log" && logged.push(message.text()));
      const done = page.waitForEvent("console", () => logged.length === printed.length);
      await page.goto(server.resolvedUrls?.local[0] ?? "");
      await done;
      assert.deepEqual(logged, printed);
      await page.locator("tumbleweed-search .caption").getByText("state 2").waitFor();
    }
    const page = await browser.newPage();
    await page.goto(address);
    await page.getByRole("status").getByText("moves").waitFor();
    const plain = '<script type="module" src="element.js"></script><tumbleweed-search>X..O</tumbleweed-search>';
    await page.route("**/plain.html", (route) => route.fulfill({ contentType: "text/html", body: plain }));
    await page.goto(`${address}plain.html`);
    await page.getByRole("status").getByText("2 moves").waitFor();
  } finally {
    command.kill();
    await Promise.all([browser, ...servers].map((it) => it.close()));
  }
}

/**
 * @param {string} name
 * @param {string} source what `npm install` is given
 */
async function checkPackage(name, source) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--no-audit", "--no-fund", source], { cwd });
  for (const file of ["example.js", "example.ts"]) writeFileSync(join(cwd, file), example);
  assert.deepEqual(run("node", ["example.js"], { cwd, ...captured }).split("\n"), printed);
  writeFileSync(join(cwd, "element.ts"), USING_ELEMENT);
  run("tsc", ["example.ts", "element.ts", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"], {
    cwd,
  });
  await checkInBrowser(cwd);
  console.log(`The npm package works from ${name}.`);
}

/**
 * @param {string} name
 * @param {string[]} source what `cargo install` is given
 */
function checkCrate(name, source) {
  run("cargo", ["install", "--quiet", "--locked", "--debug", "--root", join(scratch, name), ...source], {
    cwd: scratch,
  });
  assert.equal(run(join(scratch, name, "bin/tumbleweed"), ["solve"], { input: "X..O", stdio: "pipe" }), "2");
  console.log(`The command works from ${name}.`);
}

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const repository = pathToFileURL(root).href.replace(/\/$/, "");
run("npm", ["pack", "--silent", "--pack-destination", scratch]);
await checkPackage("tarball", join(scratch, `tumbleweed-bfs-${version}.tgz`));
await checkPackage("git", `git+${repository}`);

run("cargo", ["package", "--quiet", "--locked", "--allow-dirty", "--no-verify"]);
run("tar", ["-xf", join(targetDirectory(), "package", `tumbleweed-bfs-${version}.crate`)], { cwd: scratch });
checkCrate("cargo-package", ["--path", join(scratch, `tumbleweed-bfs-${version}`)]);
checkCrate("cargo-git", ["--git", repository]);
