// The page as the tests see it. Any test fails if the page throws or asks another origin for anything.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";

export { expect };

export const ROOM = "X.....\n...E..\n.#....\n.....O";

export const fragment = (header, text) =>
  `#v1.${deflateSync(`${JSON.stringify(header)}\n${text}`).toString("base64url")}`;

export class App {
  constructor(page) {
    this.page = page;
    this.puzzle = page.getByRole("textbox", { name: "Puzzle" });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.canvas = page.locator("main canvas").first();
    this.caption = page.locator(".caption");
  }

  async open(address = "./") {
    await this.page.goto(address);
    await this.page.locator("main").waitFor();
    return this;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** On a phone, opens that part of the sheet, or closes the sheet. */
  async sheet(name) {
    const bar = this.page.getByRole("navigation", { name: "Panels" });
    const button = bar.getByRole("button", { name, expanded: !name });
    if (await button.count()) await button.click();
  }

  async tool(name) {
    await this.sheet("Tools");
    await this.page.getByRole("tab", { name }).click();
  }

  async menu(menu, item) {
    await this.page.getByRole("button", { name: menu }).click();
    await this.page.getByRole("button", { name: item }).click();
  }

  async enter(text) {
    await this.sheet("Puzzle");
    await this.puzzle.fill(text);
    await this.puzzle.blur();
  }

  /** The lines that the editor has drawn: all of a short text. */
  text() {
    const lines = (box) => [...box.querySelectorAll(".cm-line:not(:has(.cm-placeholder))")].map((it) => it.textContent);
    const box = this.page.getByRole("textbox", { name: "Puzzle", includeHidden: true });
    return box.evaluate(lines).then((all) => all.join("\n"));
  }

  expectText(expected) {
    const poll = expect.poll(() => this.text());
    return typeof expected === "string" ? poll.toBe(expected) : poll.toMatch(expected);
  }

  async download(start) {
    const download = this.page.waitForEvent("download");
    await start();
    return readFileSync(await (await download).path());
  }

  async savedText() {
    return (await this.download(() => this.menu("Export", "Text file"))).toString();
  }

  upload(buffer, name = "puzzle.txt", mimeType = "text/plain") {
    return this.page.getByLabel("Open a file").setInputFiles({ name, mimeType, buffer });
  }

  /** Only the test is granted the clipboard, and only for this call. The page has what a visitor's has. */
  async #withClipboard(call, text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    const result = await this.page.evaluate(call, text);
    await this.page.context().clearPermissions();
    return result;
  }

  clipboard() {
    return this.#withClipboard(() => navigator.clipboard.readText());
  }

  copy(text) {
    return this.#withClipboard((copied) => navigator.clipboard.writeText(copied), text);
  }

  /** The stored drafts, newest first. */
  drafts() {
    return this.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("tumbleweed.draft.v2."))
        .map(([, json]) => JSON.parse(json))
        .sort((a, b) => b.savedAt - a.savedAt),
    );
  }

  async draftTexts() {
    return (await this.drafts()).map(({ text }) => text);
  }

  /** Whether the page would ask before closing. */
  isUnsaved() {
    return this.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  }

  /** Each frame lists the fingers' points. They lift after the last. */
  async touch(...frames) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [nth, points] of [...frames, []].entries()) {
      const type =
        points.length === 0 ? "touchEnd" : points.length > (frames[nth - 1]?.length ?? 0) ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    }
  }

  async share() {
    await this.press("Share");
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.keys("Escape");
    return link;
  }

  /** A digest of the board's pixels, once they have come to rest. */
  async picture() {
    const pixels = await this.canvas.evaluate(async (canvas) => {
      let [before, now] = [undefined, ""];
      // A film that is playing never rests.
      for (let round = 0; round < 20 && now !== before; round++) {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        [before, now] = [now, canvas.toDataURL()];
      }
      return now;
    });
    return createHash("sha1").update(pixels).digest("hex");
  }

  /** The middle of a cell, counted from 1, on a board small enough to be shown at full size. */
  async cell([rows, cols], row, col) {
    await this.picture();
    const { x, y, width, height } = await this.canvas.boundingBox();
    return [x + width / 2 + (col - 0.5 - cols / 2) * 76, y + height / 2 + (row - 0.5 - rows / 2) * 76];
  }

  async click(size, row, col) {
    await this.page.mouse.click(...(await this.cell(size, row, col)));
  }
}

export const test = base.extend({
  app: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(baseURL)) faults.push(request.url());
    });
    const app = await new App(page).open();
    // The first example plays by itself. Tests begin at its first step.
    await app.keys("Home");
    await use(app);
    expect(faults).toEqual([]);
  },
});
