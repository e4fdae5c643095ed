import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("the manual's example draws a moment on a canvas of one's own, and the next moment differs", async ({ page }) => {
  const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);
  const example = examples.find((it) => it.includes("document.")).replace("tumbleweed-bfs", "./lib/api.js");
  const body = `<canvas width="300" height="200"></canvas><script type="module">${example}; window.maze = maze</script>`;
  await page.route("**/lib/*", (route) => route.fulfill({ path: `lib/${route.request().url().split("/").at(-1)}` }));
  await page.route("**/own.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("own.html");
  await page.waitForFunction(() => window.maze);
  const [drawn, later, back, size] = await page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const after = (move) => {
      move();
      window.maze.draw(canvas, { theme: "dark" });
      return canvas.toDataURL();
    };
    return [canvas.toDataURL(), after(() => window.maze.step()), after(() => window.maze.back()), canvas.width];
  });
  expect(later).not.toBe(drawn);
  expect([back, size]).toEqual([drawn, 300]);
});
