import { expect, test } from "./app.js";

test("only the first example plays by itself, and a paste in the box replaces it", async ({ app, page }) => {
  await app.open();
  await expect(app.button("Pause")).toBeVisible();
  await expect(page.locator(".note")).toContainText("Breadth-first search");
  await app.copy("X..O");
  await app.puzzle.click();
  await app.keys("ControlOrMeta+v");
  await app.expectText("X..O");
  await expect(app.button("Play")).toBeVisible();
  await app.keys("Enter", "ControlOrMeta+v");
  await app.expectText("X..O\nX..O");
  await page.reload();
  await app.expectText("X..O\nX..O");
  await expect(app.button("Play")).toBeVisible();
});

test("the gallery's examples each have a picture of their own", async ({ app, page }) => {
  await page.getByRole("button", { name: "Examples" }).click();
  const firstFour = (canvases) => new Set(canvases.slice(0, 4).map((canvas) => canvas.toDataURL())).size;
  await expect.poll(() => page.locator(".examples canvas").evaluateAll(firstFour)).toBe(4);
  await app.press("Fragile tiles");
  await expect(app.caption).toContainText("state 0");
});

test("the tour opens each stop on the page, keeps the draft, and ends with another text", async ({ app, page }) => {
  const tour = page.getByRole("region", { name: "Tour" });
  await app.enter("X..O");
  await app.press("Tour", "Next");
  // The stop's words speak of these distances.
  await expect(page.locator(".queue li")).toHaveText([/6$/, /7$/]);
  await app.press("Next", "Next");
  await expect(app.status).toContainText("Distance");
  await app.press("Skip the tour");
  await app.expectText("X..O");
  await expect(tour).toHaveCount(0);
  await app.press("Tour", "Return to your draft");
  await app.expectText("X..O");
  await expect(tour).toHaveCount(0);
});

test("presenter view follows a clicker, and a click lands on the enlarged board", async ({ app, page }) => {
  await app.enter("S..\n...\n..G");
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.press("Present");
  await expect(app.puzzle).toBeHidden();
  await app.keys("PageDown", "PageDown", "ArrowDown", "PageUp");
  await expect(app.caption).toContainText("state 2 ·");
  await expect(page.locator(".sentence")).toContainText("row 2, col 1");
  await app.canvas.hover();
  await expect(page.locator(".coordinates")).toHaveText("row 2, col 2");
  await app.keys("Escape");
  await expect(app.puzzle).toBeVisible();
});
