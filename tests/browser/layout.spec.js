import { generate } from "tumbleweed-bfs";
import { expect, fragment, test } from "./app.js";

const SPLIT = "X..E.\n.....\n....O\nsplit 2,2 sends 2,1 3,3\nsoft 1,2 opens 2,5\nheavy 1,3 opens 2,5";
const TEXTS = [SPLIT, "X.O", "X..\n...", "0 0 999999999999999998 0", "0 0 1 1", ""];

const LARGE = `X${`${".".repeat(4000)}\n`.repeat(4000).slice(1, -2)}O`;

for (const [width, address] of [
  [1360, ""],
  [900, ""],
  [390, ""],
  [720, "?embed"],
  [320, "?embed"],
]) {
  test(`the board holds still whatever is said about it, at ${width} px ${address}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 720 });
    await app.open(`./${address}`);
    const box = () =>
      page.locator(".board").evaluate((board) => {
        const { x, y, width, height } = board.getBoundingClientRect();
        return [x, y + scrollY, width, height, document.documentElement.scrollWidth];
      });
    const first = await box();
    for (const link of [
      ...TEXTS.map((text) => fragment({}, text)),
      fragment({ options: { garden: "dragon" } }, "20 20 -20 22"),
      "#v2.cut",
    ]) {
      await app.open(`./${address}${link}`);
      await app.picture();
      expect(await box(), link).toEqual(first);
    }
    // A search that takes long enough to show its progress.
    await app.open(`./${address}${fragment({}, LARGE)}`);
    await app.press("Stop");
    expect(await box()).toEqual(first);
  });
}

test("a long message can be read in full, and Draw's hint is clear of the board", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 720 });
  await app.tool("Draw");
  const hint = await page.locator(".hint").boundingBox();
  expect(hint.y + hint.height).toBeLessThanOrEqual((await app.canvas.boundingBox()).y);
  await app.upload(Buffer.from("%PDF-1.7\n\0\0"), `${"long name ".repeat(20)}.pdf`);

  const before = await app.canvas.boundingBox();
  await expect(app.alert).not.toBeInViewport({ ratio: 1 });
  await page.locator(".answer").getByRole("button", { name: "More" }).click();
  await expect(app.alert).toBeInViewport({ ratio: 1 });
  expect(await app.canvas.boundingBox()).toEqual(before);
});

for (const [width, height] of [
  [320, 640],
  [390, 720],
  [915, 412],
]) {
  test(`the board, the step's sentence, the controls and a tapped state fit ${width}×${height}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.press("Step");
    const sentence = page.locator(".sentence");
    await expect(sentence).toContainText("row 2, col 2, standing");
    for (const part of [app.canvas, sentence, app.button("Step"), app.button("Help and keys")])
      await expect(part).toBeInViewport({ ratio: 1 });
    const board = await app.canvas.boundingBox();
    expect(board.height).toBeGreaterThan(240);
    await app.keys("Shift+ArrowDown");
    await expect(page.locator(".inspected")).toBeInViewport({ ratio: 1 });
    expect(await app.canvas.boundingBox()).toEqual(board);
    await app.sheet("Queue");
    await expect(page.getByRole("region", { name: "Queue" })).toBeVisible();
    await expect(app.canvas).toBeInViewport({ ratio: 1 });
  });
}

test("a notice goes with the next change, and hides no error", async ({ app }) => {
  await app.enter("X.....O");
  await app.tool("Draw");
  await app.press("Make me one");
  await expect(app.alert).toContainText("cannot be made");
  await app.click([1, 7], 1, 4);
  await expect(app.alert).toHaveCount(0);
  await app.enter("0 0 1 1");
  await app.open("./#v2.cut");
  await expect(app.alert).toContainText(/damaged.*Line 1/);
});

test("Tab and the arrows visit every row of a long list, and case numbers are never squeezed", async ({
  app,
  page,
}) => {
  const focused = page.locator(":focus");
  // Enough cases that one pixel of the scroll bar is more than a pixel of the list.
  await app.upload(Buffer.from("0 0 999999999999999998 0\n".repeat(200_000)));
  await page.getByRole("button", { name: "Case 1 " }).first().focus();
  const walks = [
    ["Tab", 20, 21],
    ["ArrowDown", 20, 41],
    ["Shift+Tab", 9, 32],
    ["End", 1, 200000],
    ["ArrowUp", 9, 199991],
  ];
  for (const [key, times, row] of walks) {
    await app.keys(...Array(times).fill(key));
    await expect(focused).toContainText(`Case ${row} `);
    await expect(focused).toBeInViewport({ ratio: 0.9 });
  }
  await app.keys("Home");
  await expect(focused).toContainText("Case 1 Distance 9");
  expect(
    await focused
      .locator("span")
      .first()
      .evaluate((it) => it.scrollWidth - it.clientWidth),
  ).toBe(0);

  await app.enter(generate("block", 100, 100, 1));
  await expect(app.status).toHaveText(/moves/);
  await app.timeline.fill("6000");
  const queue = page.getByRole("region", { name: "Queue" }).getByRole("button");
  const wanted = await queue.nth(25).textContent();
  await queue.first().focus();
  await app.keys(...Array(25).fill("Tab"));
  await expect(focused).toHaveText(wanted);
});
