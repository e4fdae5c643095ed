import { generate, load } from "tumbleweed-bfs";
import { expect, test } from "./app.js";

test("bad input is named and marked, the text stays, and the other cases are answered", async ({ app, page }) => {
  const text = "1 4\nX.?O\n1 4\nX..O\n";
  await app.enter(text);
  await expect(app.alert).toContainText("Line 2, column 3");
  await expect(page.locator(".sheet mark")).toBeVisible();
  await expect(app.puzzle).toHaveValue(text);
  await app.press("Case 2 2 moves");
  await expect(app.status).toHaveText("2 moves");
});

test("users' text stays text", async ({ app, page }) => {
  await app.enter("X,<img src=x onerror=alert(1)>,O\n.,.,.");
  await expect(app.alert).toContainText("<img");
  await expect(page.locator("img")).toHaveCount(0);
});

test("unknown symbols are asked about, and a click places the start", async ({ app, page }) => {
  await app.enter("1 1 1 9 0\n0 1 1 1 1");
  for (const [symbol, role] of Object.entries({ 1: "floor", 0: "hole", 9: "goal" })) {
    await page.locator("main").getByLabel(`${symbol} means`).selectOption(role);
  }
  await expect(app.alert).toContainText("no start");
  await app.click([2, 5], 1, 1);
  await expect(app.status).toHaveText("2 moves");
  await expect(page.getByText("Read as")).toHaveText("Read as: your own legend, 1 case, start at 1,1");
  await page.reload();
  await expect(app.status).toHaveText("2 moves");
  const link = await app.share();
  await app.enter("X.O");
  await app.open(link);
  await expect(app.status).toHaveText("2 moves");
});

test("the format can be chosen where two fit, and skipped lines are named", async ({ app, page }) => {
  await app.enter("Sample Input\nSG");
  await expect(app.alert).toContainText("read it differently");
  await page.getByText("Read as").click();
  await page.getByLabel("Format").selectOption("maze");
  await expect(app.status).toHaveText("1 move");
  await expect(page.getByText("Skipped line 1")).toBeVisible();
});

test("text arrives by UTF-16 file, by drop, and by paste anywhere", async ({ app, page }) => {
  await app.upload(Buffer.from("\ufeff1 4\r\nX..O\r\n", "utf16le"));
  await expect(app.status).toHaveText("2 moves");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["X.O"], "level.txt"));
    return transfer;
  });
  await app.canvas.dispatchEvent("drop", { dataTransfer });
  await expect(app.status).toHaveText("Impossible");
  await page.evaluate(() => navigator.clipboard.writeText("0 0 10 10"));
  await app.keys("ControlOrMeta+v");
  await expect(app.status).toHaveText("Distance 30");
});

test("a megabyte is shown through a window, and is still edited, copied and replaced whole", async ({ app, page }) => {
  const board = generate("block", 500, 500, 2);
  const text = `${board}\n`.repeat(4);
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await app.puzzle.focus();
  await app.keys("ControlOrMeta+a", "ControlOrMeta+v");
  await expect(app.status).toHaveText(`${load(board).answer()} moves`);
  expect((await app.puzzle.inputValue()).length).toBeLessThan(20_000);
  await app.press("Later text");
  await app.puzzle.focus();
  await app.keys("ControlOrMeta+Home", "?");
  await expect(app.alert).toContainText("this row has 501");
  await app.keys("Backspace", "ControlOrMeta+a");
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await app.keys("ControlOrMeta+c");
  expect(await app.clipboard()).toBe(text);
  await app.enter("X..O");
  await expect(page.getByText("Read as")).toContainText("1 case");
});

test("an error deep in a long text is brought into view", async ({ app, page }) => {
  const lines = generate("block", 500, 500, 2).split("\n");
  lines[400] = `${lines[400].slice(0, 300)}?${lines[400].slice(301)}`;
  await app.enter(lines.join("\n"));
  await expect(app.alert).toContainText("Line 401, column 301");
  await expect(page.locator(".sheet mark")).toBeInViewport();
  await expect(app.puzzle).toHaveValue(/\?/);
});

test("undo in the text box goes back through typing, examples and a deleted long text", async ({ app }) => {
  await app.menu("Examples", "A 500×500 field");
  await expect(app.status).toHaveText("672 moves");
  await app.puzzle.focus();
  await app.keys("ControlOrMeta+a", "Delete", ..."X..O");
  await expect(app.status).toHaveText("2 moves");
  await app.menu("Examples", "Fragile tiles");
  await app.puzzle.focus();
  await app.keys("ControlOrMeta+z");
  await expect(app.puzzle).toHaveValue("X..O");
  for (let presses = 0; presses < 5 && (await app.puzzle.inputValue()); presses++) await app.keys("ControlOrMeta+z");
  await app.keys("ControlOrMeta+z");
  await expect(app.status).toHaveText("672 moves");
  await app.keys("ControlOrMeta+Shift+z");
  await expect(app.puzzle).toHaveValue("");
});

test("a pasted query is in the dragon garden only if the viewer chose it", async ({ app }) => {
  await app.menu("Examples", "Among the dragons");
  await app.enter("0 0 10 10");
  await expect(app.status).toHaveText("Distance 30");
  await app.press("Dragon");
  await app.enter("200 200 200 202");
  await expect(app.status).toHaveText("Distance 7174");
});
