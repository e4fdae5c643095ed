import { readdirSync, readFileSync } from "node:fs";
import { generate } from "tumbleweed-bfs";
import { expect, test } from "./app.js";

test("a level with a switch is drawn, played by keyboard and won", async ({ app, page }) => {
  await app.enter("X.....O");
  await app.tool("Draw");
  await app.press("Erase");
  await app.click([1, 7], 1, 4);
  await expect(app.status).toHaveText("Impossible");
  await app.press("Soft", "opens");
  await app.click([1, 7], 1, 2);
  await app.click([1, 7], 1, 4);
  await app.expectText("X..#..O\nsoft 1,2 opens 1,4");
  await expect(app.status).toHaveText("4 moves");

  await app.tool("Play it");
  const message = page.locator(".playing .clamped p");
  await app.keys("ArrowUp");
  await expect(message).toContainText("falls off");
  await app.keys("z", "ArrowRight", "h");
  await expect(message).toHaveText("3 moves left at best. Hint: go right.");
  await app.keys("ArrowRight", "ArrowRight", "ArrowRight");
  await expect(message).toHaveText("You won in 4 moves, the fewest possible.");
});

test("the answer follows a stroke, which ends wherever it is released and undoes as one", async ({ app, page }) => {
  await app.enter("X.....O\n.......");
  await app.tool("Draw");
  const [from, to] = [await app.cell([2, 7], 1, 4), await app.cell([2, 7], 2, 4)];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await expect(app.status).toHaveText("Impossible");
  await page.mouse.move(to[0], 750);
  await page.mouse.up();
  await page.mouse.move(...(await app.cell([2, 7], 2, 6)));
  await app.expectText("X..#..O\n...#...");
  await app.press("Undo");
  await app.expectText("X.....O\n.......");
  await app.press("Redo");
  const download = page.waitForEvent("download");
  await app.press("Save as text");
  expect(readFileSync(await (await download).path(), "utf8")).toBe("X..#..O\n...#...");
});

test("a board is resized, drawn on by keyboard, and made from a seed", async ({ app, page }) => {
  await app.enter("X..O");
  await app.tool("Draw");
  await page.getByLabel("Rows").fill("2");
  await app.press("Resize", "Fragile");
  await app.keys("Shift+ArrowDown", "Shift+ArrowDown", "Enter");
  await app.expectText("X..O\nE...");
  for (const [name, value] of Object.entries({ Rows: "9", Columns: "11", Seed: "42" }))
    await page.getByLabel(name).fill(value);
  await app.press("Make me one");
  expect(await app.savedText()).toBe(generate("block", 9, 11, 42));
});

test("playing says when the level can no longer be won", async ({ app, page }) => {
  await app.enter("...X..O\nsoft 1,3 closes 1,5");
  await app.tool("Play it");
  await app.keys("ArrowLeft");
  await expect(page.locator(".playing .clamped p")).toHaveText("The level can no longer be won from here.");
});

test("each level gives its answer, and its copied route is judged shortest", async ({ app, page }) => {
  await app.tool("Check");
  for (const name of readdirSync("tests/data").filter((it) => /^level.*in$/.test(it))) {
    await app.enter(readFileSync(`tests/data/${name}`, "utf8"));
    await expect(app.status).toHaveText(
      `${readFileSync(`tests/data/${name.replace(/in$/, "out")}`, "utf8").trim()} moves`,
    );
    await app.page.locator(".answer button").click();
    await page.getByLabel("Your moves").fill(await app.clipboard());
    await expect(page.locator(".verdict")).toContainText("Shortest");
  }
});

test("pointing at a switch lights its bridges, and one setting of them can be picked", async ({ app, page }) => {
  await app.enter("X..#..O\nsoft 1,2 opens 1,4");
  const plain = await app.picture();
  await page.mouse.move(...(await app.cell([1, 7], 1, 2)));
  expect(await app.picture()).not.toBe(plain);
  await app.press("Step", "Step");
  const all = await app.picture();
  await app.press("as at the start 0");
  expect(await app.picture()).not.toBe(all);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 800 }, deviceScaleFactor: 2 });

  const touch = (app, ...frames) => app.touch(...frames.map((points) => points.map((x) => [x, 250])));

  test("a pinch zooms a canvas that is sharp, and swipes play", async ({ app, page }) => {
    await app.enter("X..O");
    const before = await app.picture();
    expect(await app.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
    await touch(app, [170, 220], [150, 240], [120, 270], [100, 290]);
    expect(await app.picture()).not.toBe(before);
    await app.tool("Play it");
    await touch(app, [100], [150], [200]);
    await touch(app, [100], [150], [200]);
    await expect(page.locator(".playing .clamped p")).toContainText("You won in 2 moves");
  });

  test("a pinch leaves no tile and keeps Redo, and a tap still draws", async ({ app }) => {
    const row = "X........O";
    await app.enter(row);
    await app.tool("Draw");
    const at = async (...frames) => {
      const { y, height } = await app.canvas.boundingBox();
      await app.touch(...frames.map((points) => points.map((x) => [x, y + height / 2])));
    };
    await at([180]);
    await app.expectText("X...#....O");
    await app.press("Undo");
    // The first finger may rest, or slide, before the second lands.
    for (const slide of [[], [[150], [130]]]) {
      await at([180], ...slide, [130, 220], [120, 240], [110, 260]);
      await app.expectText(row);
      await expect(app.button("Redo")).toBeEnabled();
    }
    expect(await app.draftTexts()).toEqual([row]);
  });
});
