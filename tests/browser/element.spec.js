import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { load } from "tumbleweed-bfs/element";

const test = base.extend({
  /** Opens plain HTML beside dist/element.js, and counts what the elements do in `window.seen`. */
  host: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    await page.addInitScript(() => {
      window.seen = { memories: [], drawn: new Set(), steps: [] };
      const [instantiate, { putImageData }] = [WebAssembly.instantiate, CanvasRenderingContext2D.prototype];
      WebAssembly.instantiate = async (...args) => {
        const made = await instantiate(...args);
        seen.memories.push(made.instance.exports.memory);
        return made;
      };
      CanvasRenderingContext2D.prototype.putImageData = function (...args) {
        seen.drawn.add(this.canvas.getRootNode().host?.id);
        putImageData.apply(this, args);
      };
      addEventListener("step", ({ detail }) => seen.steps.push(detail));
    });
    await use(async (html) => {
      const script = html.includes("element.js") ? "" : '<script type="module" src="element.js"></script>';
      const body = `<!doctype html><html lang="en"><title>Notes</title>${script}<main><h1>Notes</h1>${html}</main>`;
      await page.route("**/notes.html", (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body }));
      await page.goto(`${baseURL}notes.html#theirs`);
    });
    expect(faults).toEqual([]);
  },
});

test("its text and attributes set it up, and its methods step it and tell of each step", async ({ page, host }) => {
  await host(`<tumbleweed-search algorithm="dfs" step="2" panels="status queue" theme="dark">
      S..
      ...
      ..G
    </tumbleweed-search>`);
  const element = page.locator("tumbleweed-search");
  await expect(page.getByRole("region", { name: "Stack" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Play" })).toHaveCount(0);
  await expect(element.locator(".tumbleweed")).toHaveCSS("background-color", "rgb(16, 19, 26)");
  await element.evaluate((it) => [it.step(), it.back(), it.seek(1)]);
  expect(await page.evaluate(() => seen.steps.map(({ taken }) => taken))).toEqual([3, 2, 1]);
  expect(await element.evaluate((it) => it.position.state)).toBe("row 1, col 1");
  await element.evaluate((it) => it.setAttribute("algorithm", "zigzag"));
  await expect(page.getByRole("alert")).toContainText("“zigzag”, not one of bfs");
  await element.evaluate((it) => [it.removeAttribute("algorithm"), it.replaceChildren("X..O")]);
  await expect(page.getByRole("status")).toHaveText("2 moves");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("it leaves its host alone until it is focused, and is edited only if it is editable", async ({ page, host }) => {
  await host(`<button>Theirs</button><tumbleweed-search>0 0 10 10</tumbleweed-search>
    <tumbleweed-search editable>X..O</tumbleweed-search>`);
  const [fixed, editable] = [0, 1].map((nth) => page.locator("tumbleweed-search").nth(nth));
  await expect(page.getByRole("status")).toHaveText(["Distance 30", "2 moves"]);
  await expect(page.getByRole("button", { name: "Theirs" })).toHaveCSS("border-radius", "0px");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("ArrowRight");
  await fixed.getByRole("img").hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  await fixed.getByRole("button", { name: "Go to Q" }).click();
  await fixed.getByRole("img").dragTo(fixed.getByRole("img"), { targetPosition: { x: 99, y: 99 } });
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".caption")).toHaveText([/state 1 /, /state 0 /]);
  await editable.getByRole("textbox", { name: "Puzzle" }).fill("X.....O");
  await expect(page.getByRole("status")).toHaveText(["Distance 30", "4 moves"]);
  const putBack = async (it) => {
    const parent = it.parentNode;
    it.remove();
    await new Promise(requestAnimationFrame);
    parent.append(it);
    await it.ready;
    return it.text;
  };
  expect(await editable.evaluate(putBack)).toBe("X.....O");
  const touched = () => [location.hash, localStorage.length, document.styleSheets.length];
  expect(await page.evaluate(touched)).toEqual(["#theirs", 0, 0]);
});

test("twenty share one core, draw only on screen, and free their memory", async ({ page, host }) => {
  const texts = Array.from({ length: 20 }, (_, nth) => `S${".".repeat(nth + 1)}G`);
  await host(texts.map((text, nth) => `<tumbleweed-search id="${nth}" autoplay>${text}</tumbleweed-search>`).join(""));
  await expect(page.getByRole("status")).toHaveText(texts.map((text) => `${text.length - 1} moves`));
  const last = page.locator("tumbleweed-search").last();
  await expect.poll(() => page.evaluate(() => [...seen.drawn].sort())).toEqual(["0", "1"]);
  expect(await last.evaluate((it) => it.position.taken)).toBe(0);
  await last.scrollIntoViewIfNeeded();
  await expect.poll(() => last.evaluate((it) => it.position.taken)).toBeGreaterThan(0);

  const sizes = await page.evaluate(async () => {
    const [{ generate }, sizes] = [await import("./element.js"), []];
    for (let round = 0; round < 8; round++) {
      const element = Object.assign(document.createElement("tumbleweed-search"), {
        text: generate("block", 300, 300, 1),
      });
      document.body.append(element);
      await element.ready;
      while (element.shadowRoot.querySelector("progress")) await new Promise(requestAnimationFrame);
      element.remove();
      await new Promise(requestAnimationFrame);
      sizes.push(seen.memories.map(({ buffer }) => buffer.byteLength));
    }
    return sizes;
  });
  expect(sizes[7]).toHaveLength(1);
  // Each one that was kept would add over 4 MB. Freed memory may be cut up differently, which adds a little.
  expect(sizes[7][0] - sizes[3][0]).toBeLessThan(8e6);
});

test("an error from the core has a stack of ordinary length", () => {
  const thrown = () => {
    try {
      load("1 4\nX.?O");
    } catch (error) {
      return error;
    }
  };
  expect(thrown().stack.length).toBeLessThan(5000);
});

test("the manual's examples each show an answer", async ({ page, host }) => {
  const examples = [...readFileSync("docs/element.md", "utf8").matchAll(/```html\n(.*?)```/gs)].map((it) => it[1]);
  await host(examples.join(""));
  await expect(page.getByRole("status")).toHaveText(examples.map(() => /^\d+ moves/));
  await expect(page.getByRole("alert")).toHaveCount(0);
});
