// The search's motion as the frame loop shows it. What each frame holds is tested in Rust.

import { expect, ROOM, test } from "./app.js";

/** Presses a key, and counts the different pictures shown until the page stops asking for frames. */
async function picturesAfter(app, key) {
  await app.canvas.evaluate((canvas) => {
    window.nativeFrame ??= requestAnimationFrame.bind(window);
    Object.assign(window, { pictures: new Set(), framesDue: 0 });
    let now = performance.now();
    window.requestAnimationFrame = (callback) => {
      window.framesDue++;
      return window.nativeFrame(() => {
        // A clock of its own gives the same frames on a slow machine.
        now += 40;
        callback(now);
        window.pictures.add(canvas.toDataURL());
        window.framesDue = Math.max(0, window.framesDue - 1);
      });
    };
  });
  await app.keys(key);
  await expect.poll(() => app.page.evaluate(() => window.framesDue)).toBe(0);
  return app.page.evaluate(() => window.pictures.size);
}

test("Step and Back are acted out and then leave the page idle, unless motion is reduced", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.enter(ROOM);
  await expect(app.status).toContainText("moves");
  await app.picture();
  expect(await picturesAfter(app, "ArrowRight")).toBeGreaterThan(5);
  expect(await picturesAfter(app, "ArrowLeft")).toBeGreaterThan(5);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.picture();
  expect(await picturesAfter(app, "ArrowRight")).toBeLessThan(2);
  await expect(app.caption).toContainText("state 1 ");
});
