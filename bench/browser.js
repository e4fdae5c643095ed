// The built page in Chromium, with a probe for what the benchmarks need to see.

import { chromium } from "@playwright/test";
import { preview } from "vite";
import { chromiumLaunch, requireChromium } from "../scripts/browsers.js";
import { root } from "../scripts/shell.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ memory?: WebAssembly.Memory, longestTask: number }} Probe */

function installProbe() {
  /** @type {Probe} */
  const probe = { longestTask: 0 };
  Object.assign(window, { probe });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    probe.memory = /** @type {WebAssembly.Memory} */ (result.instance.exports.memory);
    return result;
  };
  new PerformanceObserver((tasks) => {
    probe.longestTask = Math.max(probe.longestTask, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}

/**
 * The wasm memory in bytes, and the longest task over 50 ms since the last call.
 * @param {Page} page
 */
export function readProbe(page) {
  return page.evaluate(() => {
    const probe = /** @type {Probe} */ (Reflect.get(window, "probe"));
    const read = { bytes: probe.memory?.buffer.byteLength ?? 0, longestTask: probe.longestTask };
    probe.longestTask = 0;
    return read;
  });
}

/** @param {(open: (density?: number) => Promise<Page>) => Promise<void>} use */
export async function withBrowser(use) {
  requireChromium();
  const server = await preview({ root, logLevel: "warn", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch(chromiumLaunch);
  try {
    await use(async (deviceScaleFactor = 1) => {
      for (const context of browser.contexts()) await context.close();
      const permissions = ["clipboard-read", "clipboard-write"];
      const page = await browser.newPage({
        viewport: { width: 1360, height: 760 },
        deviceScaleFactor,
        colorScheme: "dark",
        permissions,
      });
      page.setDefaultTimeout(120_000);
      await page.addInitScript(installProbe);
      await page.goto(server.resolvedUrls?.local[0] ?? "");
      await page.getByRole("status").waitFor();
      return page;
    });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/**
 * Opens a file, and waits for the answer and for the search to be indexed.
 * @param {Page} page
 * @param {string} path
 * @returns the milliseconds that each took, and the longest task while reading and while searching
 */
export async function openFile(page, path) {
  await page.getByRole("textbox", { name: "Puzzle" }).fill("");
  // The page's own start is no part of this.
  await readProbe(page);
  const started = performance.now();
  await page.locator("input[type=file]").setInputFiles(path);
  /** @param {string} selector */
  const until = (selector) => page.waitForFunction((it) => document.querySelector(it), selector, { polling: 20 });
  await until("[role=status]:not(:empty)");
  await page.waitForTimeout(30);
  const reading = (await readProbe(page)).longestTask;
  await page.waitForFunction(() => !document.querySelector("[role=status]")?.textContent?.includes("…"), null, {
    polling: 20,
  });
  const answered = performance.now() - started;
  await until(".answer:not(:has(progress))");
  return { answered, indexed: performance.now() - started, reading, ...(await readProbe(page)) };
}
