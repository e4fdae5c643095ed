// The page: frame rates, the time from a paste or a stroke to its answer, memory, links and GIFs.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import sirv from "sirv";
import { root } from "../scripts/shell.js";
import { openFile, readProbe, withBrowser } from "./browser.js";
import { saved } from "./command.js";
import { figure, median, table } from "./measure.js";

/** @typedef {import("./run.js").Bench} Bench */
/** @typedef {import("@playwright/test").Page} Page */

/** Milliseconds for which a person looks at a fresh page before using it. */
const LOOK = 1000;
const ACTIONS = /** @type {const} */ (["play", "scrub", "pan", "zoom"]);

/**
 * Runs in the page: does an action in every frame for 0.7 seconds, and returns the frames a second.
 * @param {readonly [(typeof ACTIONS)[number], number]} what the action, and where on the timeline to begin
 */
async function countFrames([action, from]) {
  const canvas = /** @type {HTMLElement} */ (document.querySelector("main canvas"));
  const scrubber = /** @type {HTMLInputElement} */ (document.querySelector(".scrubber"));
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const middle = {
    clientX: left + width / 2,
    clientY: top + height / 2,
    bubbles: true,
    cancelable: true,
    pointerId: 1,
  };
  const seek = (fraction = 0) => {
    scrubber.valueAsNumber = fraction * 10_000;
    scrubber.dispatchEvent(new Event("input"));
  };
  const point = (type = "", by = 0) =>
    canvas.dispatchEvent(new PointerEvent(type, { ...middle, clientX: middle.clientX + by, buttons: 1 }));
  const toggle = () => /** @type {HTMLElement} */ (document.querySelector(".primary")).click();
  canvas.setPointerCapture = () => {};
  seek(from);
  await new Promise(requestAnimationFrame);
  if (action === "play") toggle();
  if (action === "pan") point("pointerdown", 40);
  let [frames, started] = [0, await new Promise(requestAnimationFrame)];
  for (let now = started; now - started < 700; now = await new Promise(requestAnimationFrame)) {
    const wave = Math.sin(++frames / 7);
    if (action === "scrub") seek(0.5 + wave / 2);
    if (action === "pan") point("pointermove", 40 + 120 * wave);
    if (action === "zoom")
      canvas.dispatchEvent(new WheelEvent("wheel", { ...middle, deltaY: frames % 42 < 21 ? -90 : 90 }));
  }
  const rate = (1000 * frames) / (performance.now() - started);
  if (action === "play") toggle();
  if (action === "pan") point("pointerup", 40);
  return rate;
}

/** @param {Bench} bench */
export async function benchFrames(bench) {
  const scenes = {
    "500×500 holes": bench.inputs.maps("holes", 500),
    "500×500 snake": bench.inputs.maps("snake", 500),
    "5000×5000 holes": bench.inputs.maps("holes", 5000),
    "30×30, with numbers": bench.inputs.maps("holes", 30),
    "a level with a queue over 100,000": `X${".".repeat(59)}\n${`${".".repeat(60)}\n`.repeat(59)}${"#".repeat(59)}O\nsplit 1,4 sends 20,20 40,40`,
    "watching 500×500 roll": bench.inputs.maps("holes", 500),
    "a race of four on 500×500": bench.inputs.maps("holes", 500),
    "stepping 30×30, with its moves acted out": bench.inputs.maps("holes", 30),
    "a depth-first route of some 300,000 moves": `${bench.inputs
      .maps("holes", 700)
      .replace(/^.*\n|0 0\n$/g, "")
      .replace(/[EO]/g, ".")
      .replace(/^(.*\n.*\n.{696})./, "$1O")}piece walker\nmoves 8`,
    "flying along a dragon route":
      "garden dragon\n314159265358979324 271828182845904524 314159265358979326 271828182845904524",
    "contest garden": "300 900 1500 200",
    "dragon garden": "200 200 200 202",
  };
  const row = table("The page: frames a second", ["scene", "density", ...ACTIONS, "longest task, ms"]);
  await withBrowser(async (open) => {
    for (const [name, text] of Object.entries(scenes)) {
      for (const density of [1, 2]) {
        const page = await open(density);
        await openFile(page, saved(bench, text));
        if (name.startsWith("dragon")) await page.getByRole("button", { name: "Dragon" }).click();
        if (name.startsWith("watching")) await page.getByRole("tab", { name: "Watch" }).click();
        if (name.startsWith("flying")) await page.getByRole("tab", { name: "Fly" }).click();
        if (name.startsWith("stepping")) await page.getByLabel("Speed").fill("14");
        if (name.startsWith("a depth-first")) {
          await page.getByLabel("Algorithm").selectOption("dfs");
          await page.locator("progress").waitFor({ state: "detached" });
        }
        // A route shows only at the end.
        const from = name.includes("route of") ? 1 : 0.5;
        if (name.startsWith("a race")) {
          for (const name of ["Compare", "Add a pane", "Add a pane"]) await page.getByRole("button", { name }).click();
          await page.locator("progress").waitFor({ state: "detached" });
        }
        const rates = [];
        for (const action of ACTIONS)
          rates.push(await page.evaluate(countFrames, /** @type {const} */ ([action, from])));
        row(name, `${density}×`, ...rates.map(Math.round), (await readProbe(page)).longestTask || "under 50");
      }
    }
  });
}

/**
 * Runs in the page: the milliseconds from each paste to the frame after its answer and picture.
 * @param {[string[], number]} pastes the texts, and how many pastes to make of them in turn
 */
async function timePastes([texts, count]) {
  const times = [];
  for (let nth = 0; nth < count; nth++) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", texts[nth % texts.length] ?? "");
    await new Promise(requestAnimationFrame);
    const started = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (document.querySelector("progress"));
    times.push(performance.now() - started);
  }
  return times;
}

/** Runs in the page: the milliseconds from the choice of a file to the frame after its answer and picture. */
async function timeOpening() {
  const [input, status] = ["input[type=file]", "[role=status]"].map((it) => document.querySelector(it));
  const before = status?.textContent;
  await new Promise((resolve) => input?.addEventListener("input", resolve));
  const started = performance.now();
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (status?.textContent === before || document.querySelector("progress"));
  return performance.now() - started;
}

/** Runs in the page: the milliseconds from each move of a brush to the end of the frame with its answer. */
async function timeStroke() {
  const canvas = /** @type {HTMLElement} */ (document.querySelector("main canvas"));
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const point = (type = "", by = 0) => {
    const place = { clientX: left + width / 2 - 90 + by, clientY: top + height / 2 };
    canvas.dispatchEvent(new PointerEvent(type, { ...place, bubbles: true, buttons: 1, pointerId: 1 }));
  };
  canvas.setPointerCapture = () => {};
  point("pointerdown");
  const times = [];
  for (let move = 1; move <= 60; move++) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const started = performance.now();
    point("pointermove", 3 * move);
    const handled = performance.now() - started;
    // The wait for the next frame is not work, so it is left out.
    const frameStart = await new Promise(requestAnimationFrame);
    while (document.querySelector("[role=status]")?.textContent?.includes("…"))
      await new Promise(requestAnimationFrame);
    times.push(handled + performance.now() - Math.max(frameStart, started + handled));
  }
  point("pointerup", 180);
  return times;
}

/** @type {(action: () => Promise<unknown>) => Promise<number>} */
async function timed(action) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

/**
 * The milliseconds from asking for the page, with nothing cached, to the frame that has the board's first picture.
 * @param {Page} page
 * @param {{ brotli?: boolean, gzip?: boolean }} sends
 */
async function timeFirstPictures(page, sends) {
  const server = createServer(sirv(join(root, "dist"), sends)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  const link = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
  await session.send("Network.emulateNetworkConditions", link);
  await page.addInitScript(() => {
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (/** @type {unknown[]} */ ...args) {
      requestAnimationFrame(() => performance.mark("picture"));
      CanvasRenderingContext2D.prototype.putImageData = put;
      Reflect.apply(put, this, args);
    };
  });
  const times = [];
  for (let nth = 0; nth < 5; nth++) {
    await page.goto("about:blank");
    await session.send("Network.clearBrowserCache");
    await page.goto(`http://127.0.0.1:${port}/`);
    const time = await page.waitForFunction(() => performance.getEntriesByName("picture")[0]?.startTime);
    times.push(Number(await time.jsonValue()));
  }
  server.close().closeAllConnections();
  return times;
}

/** @param {Page} page */
async function metrics(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  return async (name = "") => {
    if (name.startsWith("JSHeap")) await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === name)?.value ?? 0;
  };
}

/** @param {Bench} bench */
export async function benchPage(bench) {
  const row = table("The page: other work", ["work", "result"]);
  const first = [
    "index.html",
    ...readdirSync(join(root, "dist/assets"))
      .filter((it) => !it.startsWith("gif") && !/\.(br|gz)$/.test(it))
      .map((it) => `assets/${it}`),
  ];
  /** @param {(bytes: Buffer) => Buffer} compress */
  const size = (compress) =>
    figure(first.reduce((sum, it) => sum + compress(readFileSync(join(root, "dist", it))).length, 0) / 1000);
  row(
    "first load",
    `${size(brotliCompressSync)} KB with Brotli, ${size((it) => gzipSync(it, { level: 9 }))} KB with gzip`,
  );

  await withBrowser(async (open) => {
    const starts = [];
    for (let nth = 0; nth < 5; nth++) {
      const tab = await open();
      await tab.waitForTimeout(LOOK);
      starts.push((await readProbe(tab)).longestTask);
    }
    row("the longest task of a first visit", `${median(starts) || "under 50"} ms`);

    const loads = [];
    for (const sends of [{ brotli: true }, { gzip: true }, {}])
      loads.push(figure(median(await timeFirstPictures(await open(), sends))));
    row(
      "first picture at 10 Mbit/s and 40 ms",
      `${loads[0]} ms with Brotli, ${loads[1]} ms with gzip, ${loads[2]} ms with neither`,
    );

    const boards = /** @type {const} */ (["holes", "rooms", "open", "snake"]).map((kind) =>
      bench.inputs.maps(kind, 500),
    );
    const openings = [];
    for (const board of [...boards, ...boards]) {
      const [tab, path] = [await open(), saved(bench, board)];
      await tab.waitForTimeout(LOOK);
      const opening = tab.evaluate(timeOpening);
      await tab.locator("input[type=file]").setInputFiles(path);
      openings.push(await opening);
    }
    row(
      "open a 500×500 file in a fresh tab, to answer and picture",
      `${figure(median(openings))} ms, at worst ${figure(Math.max(...openings))} ms`,
    );

    let page = await open();
    /** @type {(texts: string[], count: number) => Promise<number[]>} */
    const paste = (texts, count) => page.evaluate(timePastes, /** @type {[string[], number]} */ ([texts, count]));
    await page.waitForTimeout(LOOK);
    const [cold, ...warm] = await paste(boards, 40);
    row("paste 500×500, to answer and picture", `${figure(cold)} ms the first time, then ${figure(median(warm))} ms`);
    const metric = await metrics(page);
    const memory = async () =>
      `${figure((await readProbe(page)).bytes / 1e6)} + ${figure((await metric("JSHeapUsedSize")) / 1e6)} MB`;
    const before = await memory();
    await paste(boards, 500);
    row("wasm + JavaScript memory, around 500 more pastes", `${before}, then ${await memory()}`);
    row(
      "paste 1 MB of four boards",
      `${figure(median(await paste([boards.join("").replaceAll("\n0 0\n", "\n")], 5)))} ms`,
    );

    await page.waitForTimeout(1500);
    const busy = await metric("TaskDuration");
    await page.waitForTimeout(3000);
    row("main thread while paused for 3 s", `${figure(1000 * ((await metric("TaskDuration")) - busy))} ms`);

    await paste(boards, 1);
    await page.getByRole("tab", { name: "Draw" }).click();
    row("a brush stroke on 500×500, to the new answer", `${figure(median(await page.evaluate(timeStroke)))} ms`);

    for (const side of [158, 500]) {
      page = await open();
      await paste([bench.inputs.maps("holes", side)], 1);
      await page.getByRole("button", { name: "Export" }).click();
      const gif = await timed(() =>
        Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "GIF of the search" }).click()]),
      );
      const link = await page.evaluate(async () => {
        const started = performance.now();
        [...document.querySelectorAll("button")].find((button) => button.textContent.startsWith("Share"))?.click();
        while (!document.querySelector(".share input")) await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - started;
      });
      row(`${side}×${side}: a link, and a GIF of the search`, `${figure(link)} ms, ${figure(gif / 1000)} s`);
    }

    page = await open();
    const { answered, indexed, reading, longestTask, bytes } = await openFile(
      page,
      saved(bench, bench.inputs.maps("open", 5000)),
    );
    row(
      "open 5000×5000: to the answer, and to the whole picture",
      `${figure(answered / 1000)} s, ${figure(indexed / 1000)} s`,
    );
    row(
      "its longest task: while reading, and while searching",
      `${figure(reading)} ms, ${longestTask || "under 50"} ms`,
    );
    row("its wasm memory for each possible state", `${figure(bytes / 75e6)} bytes`);
  });
}
