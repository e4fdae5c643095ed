import AxeBuilder from "@axe-core/playwright";
import { expect, ROOM, test } from "./app.js";

const SCREENS = [
  ["dark", { width: 1360, height: 760 }],
  ["light", { width: 1360, height: 760 }],
  ["light", { width: 390, height: 800 }],
];

for (const [colorScheme, viewport] of SCREENS) {
  test.describe(`${colorScheme} at ${viewport.width} px`, () => {
    test.use({ colorScheme, viewport });

    test("no mode has an axe violation or scrolls sideways", async ({ app, page }) => {
      const scenes = {
        inspect: () => app.keys("ArrowRight", "ArrowRight", "Shift+ArrowDown"),
        queue: () => app.sheet("Queue"),
        presenter: () => app.keys("p"),
        tour: () => app.keys("Escape").then(() => app.press("Tour")),
        race: () => app.menu("Examples", "A race").then(() => app.keys("ArrowRight")),
        predict: () => app.tool("Predict"),
        level: () => app.menu("Examples", "Teamwork"),
        check: () => app.tool("Check").then(() => page.getByLabel("Your moves").fill("RR")),
        program: () => app.press("My program"),
        draw: () => app.tool("Draw"),
        play: () => app.tool("Play it"),
        watch: () => app.tool("Watch"),
        robot: () => app.menu("Examples", "A contest file"),
        garden: () => app.tool("Inspect").then(() => app.menu("Examples", "A dragon at")),
        error: () => app.enter("1 0 9\n1 1 1"),
        examples: () => page.getByRole("button", { name: "Examples" }).click(),
        share: () => app.keys("Escape").then(() => app.press("Share")),
        drafts: () => app.keys("Escape").then(() => app.menu("Examples", "Manage drafts")),
        help: () => app.keys("Escape", "?").then(() => expect(page.getByRole("dialog")).toBeVisible()),
        embed: () => app.open("./?embed"),
      };
      for (const [name, setUp] of Object.entries(scenes)) {
        await setUp();
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            name,
          )
          .toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(viewport.width);
      }
    });
  });
}

test("the board follows the system's theme", async ({ app, page }) => {
  const light = await app.picture();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await app.picture()).not.toBe(light);
});

test("a step is announced once the search rests, and playing is not", async ({ app, page }) => {
  const announcer = page.locator(".announcer");
  await app.enter(ROOM);
  await app.press("Step");
  await expect(announcer).toContainText("Took row 1, col 1, standing. ↑ falls off");
  await app.press("Play");
  await expect(announcer).toHaveText("Playing");
});

test("with reduced motion nothing starts by itself or glides", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await expect(app.button("Play")).toBeVisible();
  await app.tool("Watch");
  await expect(app.button("Play")).toBeVisible();
  await app.press("Step");
  expect(await app.caption.textContent()).toBe("move 1 of 12");
});

test("if the wasm does not load, the page says so and keeps the text", async ({ app, page }) => {
  await app.enter(ROOM);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(app.alert).toContainText("could not load");
  await app.expectText(ROOM);
});

test("if the core traps, the page says so and keeps the text", async ({ app, page }) => {
  await app.enter(ROOM);
  // The core calls this as it draws, so the trap comes from inside it, as a panic's would.
  await page.evaluate(() => {
    Object.defineProperty(CanvasRenderingContext2D.prototype, "lineCap", {
      set() {
        throw new WebAssembly.RuntimeError("unreachable");
      },
    });
  });
  await app.press("Step");
  await expect(app.alert).toContainText("core stopped");
  await app.expectText(ROOM);
});
