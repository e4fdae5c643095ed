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
    await page.screenshot({ path: picture(name) });
  };

  await page.getByRole("slider", { name: "Timeline" }).fill("7450");
  await shoot("page.png");

  const download = page.waitForEvent("download");
  await press("Export");
  await press("GIF of the search");
  await (await download).saveAs(picture("search.gif"));

  await page.getByRole("textbox", { name: "Puzzle" }).fill("X..E....\n.#......\n.#..E..O\n........");
  await page.getByRole("tab", { name: "Check" }).click();
  await press("My program");
  await page.getByLabel("Your distances").fill("0 0 0 0\n1 0 2 1\n0 1 1 1\n3 0 0 2\n0 3 0 2");
  await shoot("debug.png");
});
