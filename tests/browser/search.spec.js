import { readFileSync } from "node:fs";
import { expect, ROOM, test } from "./app.js";

test("the canvas changes on Step and returns exactly on Back, at every stride", async ({ app }) => {
  await expect(app.status).toHaveText("12 moves");
  for (const text of [ROOM, "0 0 10 10"]) {
    await app.enter(text);
    for (const stride of ["move", "state", "layer"]) {
      await app.press("Jump to the start", stride, "Step");
      const before = await app.picture();
      await app.press("Step");
      expect(await app.picture()).not.toBe(before);
      await app.press("Back");
      expect(await app.picture()).toBe(before);
    }
  }
});

test("keys play, pause, step, change the speed and jump to either end", async ({ app, page }) => {
  await app.keys("ArrowRight", "ArrowRight", "ArrowLeft");
  await expect(app.caption).toContainText("state 1 ·");
  await app.keys("End");
  await expect(app.caption).toContainText("layer 12 of 12");
  await app.keys("Home", ...Array(10).fill("-"));
  await expect(page.getByLabel("Speed")).toHaveValue("0");
  await app.keys("Space");
  await expect(app.button("Pause")).toBeVisible();
  await app.keys(...Array(10).fill("+"));
  await expect(app.caption).toContainText("layer 12 of 12");
  await expect(app.button("Play")).toBeVisible();
});

test("dragging the timeline seeks, and the route can be copied", async ({ app, page }) => {
  const { x, y, width } = await app.timeline.boundingBox();
  await page.mouse.move(x + 5, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 20, { steps: 4 });
  await page.mouse.up();
  await expect(app.caption).toContainText("layer 6 of 12");
  await app.enter("X..O");
  await app.press("Copy route");
  expect(await app.clipboard()).toBe("RR");
});

test("the wheel zooms, a drag pans, and Fit undoes both", async ({ app, page }) => {
  const pictures = [await app.picture()];
  await app.canvas.hover();
  await page.mouse.wheel(0, -300);
  await expect.poll(() => app.picture()).not.toBe(pictures[0]);
  pictures.push(await app.picture());
  await page.mouse.down();
  await page.mouse.move(500, 300, { steps: 3 });
  await page.mouse.up();
  expect(pictures).not.toContain(await app.picture());
  await app.press("Fit to view");
  expect(await app.picture()).toBe(pictures[0]);
});

test("a paused page asks for no frames", async ({ app, page }) => {
  await app.press("Play", "Pause");
  await app.picture();
  const frames = await page.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => count++;
    await new Promise((resolve) => setTimeout(resolve, 400));
    return count;
  });
  expect(frames).toBe(0);
});

test("every example opens with an answer", async ({ app, page }) => {
  const items = page.locator(".examples .item");
  expect(await items.count()).toBeGreaterThan(20);
  for (const item of await items.all()) {
    await page.getByRole("button", { name: "Examples" }).click();
    await item.click();
    await expect(app.status).toHaveText(
      (await item.textContent()).includes("impossible") ? "Impossible" : /moves|Distance|Cost|Farthest/,
    );
    await expect(app.alert).toHaveCount(0);
  }
});

for (const name of ["garden-32", "garden-2000", "garden-1e18", "dragon-near", "dragon-far"]) {
  test(`the list of cases fills with the answers of ${name}`, async ({ app, page }) => {
    await app.upload(readFileSync(`tests/data/${name}.in`));
    if (name.startsWith("dragon")) await app.press("Dragon");
    const answers = readFileSync(`tests/data/${name}.out`, "utf8").trim().split("\n");
    const expected = answers.map((line) => line.replace(/#(\d+):/, "$1 Distance"));
    const list = page.getByRole("region", { name: "Cases" });
    for (let first = 0; first < expected.length; first += 25) {
      await list.evaluate((element, row) => element.scrollTo(0, row * 24), first);
      await expect(list.getByRole("button")).toContainText(expected.slice(first, first + 25));
    }
    await list.getByRole("button").last().click();
    await expect(app.status).toHaveText(expected.at(-1).replace(/Case \d+ /, ""));
  });
}

test("a search at the size limit shows progress, stops and resumes", async ({ app, page }) => {
  const row = `${".".repeat(5000)}\n`;
  await app.upload(Buffer.from(`X${row.slice(1)}${row.repeat(4998)}${row.slice(1, -1)}O`));
  await app.press("Stop");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Resume");
  await expect(app.status).toHaveText("6666 moves", { timeout: 90_000 });
});

test("a far contest query is exact and still animates", async ({ app }) => {
  await app.enter("0 0 999999999999999998 0");
  await expect(app.status).toHaveText("Distance 999999999999999998");
  await app.press("Step", "Step");
  await expect(app.caption).toContainText("state 2 ·");
});

test("dragging P changes the text and the answer", async ({ app, page }) => {
  await app.enter("100000000000000000 4 100000000000000000 20");
  const before = await app.status.textContent();
  await app.press("Go to P");
  await app.canvas.hover();
  await expect(page.locator(".coordinates")).toHaveText("(100000000000000000, 4)");
  await page.mouse.down();
  const { x, y, width, height } = await app.canvas.boundingBox();
  await page.mouse.move(x + width / 2 + 130, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await app.expectText(/^1000000000000000(0[2-9]|1\d) 4 100000000000000000 20$/);
  await expect(app.status).not.toHaveText(before);
});

test("the robot steps through its tape", async ({ app, page }) => {
  await app.press("Garden");
  await app.tool("Build the wall");
  await app.press("Jump to the start", "Step", "Step");
  await expect(page.getByRole("list", { name: "Tape" })).toHaveText("LRRL");
  await expect(page.getByText("head on letter")).toHaveText("Mode A, head on letter 3 of 4.");
});

test("the same board runs with either piece", async ({ app }) => {
  await app.enter("S..G");
  await expect(app.status).toHaveText("3 moves");
  await app.press("Rolling block");
  await expect(app.status).toHaveText("2 moves");
});
