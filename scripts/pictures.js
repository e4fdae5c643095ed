// Makes the pictures in the docs from the built page. The GIF comes from the page's own Export menu.

import { join } from "node:path";
import { withBrowser } from "../bench/browser.js";
import { root } from "./shell.js";

/** @param {string} name */
const picture = (name) => join(root, "docs/pictures", name);

await withBrowser(async (open) => {
  const page = await open();
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name }).first().click();
  /** @param {string} name */
  const shoot = async (name) => {
    await page.locator("h1").click();
    // The last step has to come to rest.
    await page.waitForTimeout(600);
    await page.screenshot({ path: picture(name) });
  };

  /** @type {(example: string, notch: number) => Promise<void>} */
  const goTo = async (example, notch) => {
    await press("Examples");
    await press(example);
    await page.getByRole("slider", { name: "Timeline" }).fill(String(notch));
  };

  await goTo("A race", 6500);
  await shoot("race.png");
  await goTo("A first search", 7450);
  await shoot("page.png");

  const desktop = /** @type {{ width: number, height: number }} */ (page.viewportSize());
  await page.setViewportSize({ width: 390, height: 720 });
  await shoot("phone.png");
  await page.setViewportSize(desktop);

  const download = page.waitForEvent("download");
  await press("Export");
  await press("GIF of the search");
  await (await download).saveAs(picture("search.gif"));

  await page.getByRole("textbox", { name: "Puzzle" }).fill("X..E....\n.#......\n.#..E..O\n........");
  await page.getByRole("tab", { name: "Check" }).click();
  await press("My program");
  await page.getByLabel("Your distances").fill("0 0 0 0\n1 0 2 1\n0 1 1 1\n3 0 0 2\n0 3 0 2");
  await shoot("debug.png");

  await page.setViewportSize({ width: 1700, height: 900 });
  await goTo("Neighbours, light-years apart", 0);
  await page.getByRole("tab", { name: "Fly along the route" }).click();
  await page.getByRole("slider", { name: "Timeline" }).fill("7000");
  await page.locator("main canvas").screenshot({ path: picture("flight.png") });
});
