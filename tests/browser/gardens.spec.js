// Far routes in the gardens: their digits, their flight, and its GIF.

import { expect, test } from "./app.js";

const NEIGHBOURS = "garden dragon\n314159265358979324 271828182845904524 314159265358979326 271828182845904524";

test("every digit of a far dragon answer shows on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.enter(NEIGHBOURS);
  await app.sheet();
  await expect(app.status).toHaveText("Distance 788491977868462979425309146");
  const { x, width } = await app.status.evaluate((status) => {
    const range = document.createRange();
    range.selectNodeContents(status);
    return range.getBoundingClientRect().toJSON();
  });
  expect(x >= 0 && x + width <= 360).toBe(true);
});

test("the flight plays, waits under reduced motion, is scrubbed and becomes a GIF", async ({ app, page }) => {
  await app.enter("garden dragon\n-14 10 12 -6");
  await app.tool("Fly along the route");
  await expect(app.caption).toContainText("rising from P");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.tool("Inspect");
  await app.tool("Fly along the route");
  await expect(app.button("Play")).toBeVisible();
  const atP = await app.picture();
  await app.timeline.fill("5000");
  await expect(app.caption).toContainText("the whole route");
  expect(await app.picture()).not.toBe(atP);
  const gif = await app.download(() => app.menu("Export", "GIF of the flight"));
  expect(gif.subarray(0, 6).toString()).toBe("GIF89a");
});
