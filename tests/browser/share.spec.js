import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { generate } from "tumbleweed-bfs";
import { App, expect, fragment, ROOM, test } from "./app.js";

test("a link opens on exactly the same picture", async ({ app, page, browser }) => {
  for (const text of [`X..O\n\n${ROOM}`, "0 0 2 2\n900000000000000000 0 900000000000000020 0"]) {
    await app.enter(text);
    await page.getByRole("button", { name: "Case 2" }).click();
    if (text.includes("X")) await app.press("Maze");
    await app.press("move", "Step", "Step", "Step", "Zoom in");
    const link = await app.share();
    await expect.poll(() => app.clipboard()).toBe(link);
    const other = await new App(await browser.newPage()).open(link);
    await other.expectText(await app.text());
    await expect(other.caption).toHaveText(await app.caption.textContent());
    expect(await other.picture()).toBe(await app.picture());
  }
});

// What version 1 stored must open for good: never regenerate these.
const VERSION_1 = JSON.parse(readFileSync("tests/data/version-1.json", "utf8"));

for (const { name, link, text, status, caption } of VERSION_1.links) {
  test(`a version 1 link still opens: ${name}`, async ({ app }) => {
    await app.open(`./${link}`);
    expect((await app.savedText()).replace(/^(piece walker|garden dragon)\n/, "")).toBe(text);
    await expect(app.status).toHaveText(status);
    await expect(app.caption).toHaveText(caption);
  });
}

test("damaged, newer and explosive links get a message", async ({ app }) => {
  const links = [
    [fragment({}, ROOM).slice(0, -6), "damaged"],
    ["#v3.abc", "newer version"],
    [fragment({ view: { mode: "dance" } }, ROOM), "damaged"],
    [fragment({ view: { moves: -1 } }, ROOM), "damaged"],
    [fragment({}, ".".repeat(70 << 20)), "limit of 64 MB"],
  ];
  await app.enter("X..O");
  await app.tool("Check");
  for (const [link, message] of links) {
    await app.open(`./${link}`);
    await expect(app.alert).toContainText(message);
    await app.expectText("X..O");
  }
});

test("a link with absurd numbers opens on something", async ({ app }) => {
  const camera = {
    anchor: ["9223372036854775807", "-9223372036854775808"],
    fraction: [0, 9e9],
    pin: [1e11, 0],
    scale: 1e-300,
  };
  for (const [text, status] of [
    ["X..O", "2 moves"],
    ["0 0 10 10", "Distance 30"],
  ]) {
    await app.open(
      `./${fragment({ view: { case: 99, taken: 4e9, tried: 200, inspected: 1e6, setting: 1e6, camera } }, text)}`,
    );
    await app.press("Back", "Zoom in");
    await expect(app.status).toHaveText(status);
  }
});

test("a puzzle too large for a link is offered as a file", async ({ app, page }) => {
  await app.enter(generate("block", 1000, 1000, 1));
  await app.press("Share");
  const download = page.waitForEvent("download");
  await app.press("Save the file");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(generate("block", 1000, 1000, 1));
});

test("a PNG and looping GIFs are exported, and the encoder loads only then", async ({ app, page }) => {
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  const exported = async (item) => {
    const download = page.waitForEvent("download");
    await app.menu("Export", item);
    return readFileSync(await (await download).path());
  };
  await app.enter("X..O");
  expect((await exported("PNG")).toString("latin1", 1, 4)).toBe("PNG");
  expect(await scripts()).not.toContain("/gif-");
  for (const [item, frames] of [
    // Two steps, acted out at 60 ms a frame, and then the route.
    ["GIF of the search", 30],
    ["GIF of the solution", 17],
  ]) {
    const decoded = await page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: "image/gif" });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        return [decoder.tracks.selectedTrack.frameCount, decoder.tracks.selectedTrack.repetitionCount];
      },
      [...(await exported(item))],
    );
    expect(decoded[0]).toBeGreaterThanOrEqual(frames);
    expect(decoded[1]).toBe(Infinity);
  }
  expect(await scripts()).toContain("/gif-");
});

test("a GIF can be cancelled", async ({ app, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await app.menu("Examples", "A long snake");
  await app.menu("Export", "GIF of the solution");
  await app.press("Cancel the GIF");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.menu("Export", "Text file");
  await expect.poll(() => downloads).toEqual(["puzzle.txt"]);
});

test("the single file works from disk with no network", async ({ page, context }) => {
  await context.setOffline(true);
  const app = await new App(page).open(pathToFileURL("dist/tumbleweed.html").href);
  await app.enter("X..O");
  await expect(app.status).toHaveText("2 moves");
  expect(await app.share()).toMatch(/^file:.*tumbleweed\.html#v2\./);
  const download = page.waitForEvent("download");
  await app.menu("Export", "GIF of the search");
  expect((await download).suggestedFilename()).toBe("tumbleweed-search.gif");
});

test("Share writes to the clipboard within the click, and says so only if that was allowed", async ({ app, page }) => {
  // As strict as Safari, until `isRefusing`.
  await page.evaluate(() => {
    for (const name of ["write", "writeText"]) {
      const write = navigator.clipboard[name].bind(navigator.clipboard);
      navigator.clipboard[name] = (data) =>
        window.event?.type === "click" && !window.isRefusing
          ? write(data)
          : Promise.reject(new DOMException("", "NotAllowedError"));
    }
  });
  const panel = page.locator(".share");
  await app.press("Share");
  await expect(panel).toContainText("Link copied.");
  await expect(panel).toContainText("only on this computer");
  expect(await app.clipboard()).toBe(await page.getByLabel("Link").inputValue());
  await app.keys("Escape");
  await page.evaluate(() => Object.assign(window, { isRefusing: true }));
  await app.press("Share", "Copy as an iframe");
  await expect(app.button("Not allowed to copy")).toBeVisible();
  await expect(panel).toContainText("Copy this link.");
});

test("Back and Forward bring the puzzle that goes with the address", async ({ app, page }) => {
  await app.menu("Examples", "Fragile tiles");
  const example = await app.text();
  await app.open(`./${fragment({}, "X..O")}`);
  await app.expectText("X..O");
  await app.enter("X.O");
  await app.open(`./${fragment({}, ROOM)}`);
  await app.expectText(ROOM);
  for (const [go, text] of [
    ["goBack", "X.O"],
    ["goBack", example],
    ["goForward", "X.O"],
    ["goForward", ROOM],
  ]) {
    await page[go]();
    await app.expectText(text);
  }
});

test("a GIF takes the viewer's camera only if it is aimed at the GIF's subject", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  const film = async (name) => {
    await app.sheet();
    return (await app.download(() => app.menu("Export", name))).toString("base64");
  };
  await app.enter("garden dragon\n100 100 102 100");
  const [wall, search] = [await film("GIF of the wall"), await film("GIF of the search")];
  await app.press("Go to P", "Zoom in");
  expect((await film("GIF of the wall")) === wall).toBe(true);
  expect((await film("GIF of the search")) === search).toBe(false);
  await app.tool("Build the wall");
  await app.press("Zoom in");
  expect((await film("GIF of the search")) === search).toBe(true);
});

test("the GIF of the solution is not of the moves being checked", async ({ app, page }) => {
  const film = async () => (await app.download(() => app.menu("Export", "GIF of the solution"))).toString("base64");
  await app.enter("X..O");
  const solution = await film();
  await app.tool("Check");
  await page.getByLabel("Your moves").fill("RU");
  await expect(page.locator(".verdict")).toContainText("Illegal");
  expect((await film()) === solution).toBe(true);
});
