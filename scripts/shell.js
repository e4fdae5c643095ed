// Running other programs, and installing what a fresh clone lacks. This file needs no packages.

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const wasmTarget = "wasm32-unknown-unknown";

/**
 * Runs a command in the project, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string} its output, if `stdio` asked for that
 */
export function run(command, args, options = {}) {
  const PATH = join(root, "node_modules", ".bin") + delimiter + process.env.PATH;
  const shell = process.platform === "win32";
  const env = { ...process.env, PATH };
  const result = spawnSync(command, args, { cwd: root, stdio: "inherit", shell, env, ...options });
  if (result.status !== 0) {
    console.error(`${[command, ...args].join(" ")} failed. ${result.error?.message ?? ""}`);
    process.exit(result.status ?? 1);
  }
  return result.stdout?.toString().trim() ?? "";
}

/** @type {import("node:child_process").SpawnSyncOptions} */
export const captured = { stdio: ["ignore", "pipe", "inherit"] };

/** Where Cargo builds, which a setting can move. */
export function targetDirectory() {
  return JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version=1"], captured)).target_directory;
}

export function installWhatIsMissing() {
  const installed = join(root, "node_modules", ".package-lock.json");
  const lock = join(root, "package-lock.json");
  const isStale = existsSync(installed) && statSync(installed).mtimeMs < statSync(lock).mtimeMs;
  if (isStale || !existsSync(join(root, "node_modules", "vite"))) {
    // Without --ignore-scripts, `prepare` would start this build again.
    run("npm", [
      "ci",
      "--ignore-scripts",
      "--include=dev",
      "--no-audit",
      "--no-fund",
      "--global=false",
      "--dry-run=false",
    ]);
  }
  if (!existsSync(run("rustc", ["--print", "target-libdir", "--target", wasmTarget], captured))) {
    run("rustup", ["target", "add", wasmTarget]);
  }
}
