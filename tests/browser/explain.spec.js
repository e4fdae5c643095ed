import { expect, ROOM, test } from "./app.js";

test("each move is explained, with its line of code", async ({ app, page }) => {
  await app.enter("X..E\n...O");
  await app.press("Step", "move", "Step", "Step", "Step", "Step", "Step");
  await expect(page.locator(".this-step")).toContainText("Took row 1, col 2, lying east–west, distance 1.");
  await expect(page.locator(".attempts li")).toHaveText([
    "↑ falls off",
    "↓ new: joins the queue at distance 2",
    "← seen before, at distance 0",
    "→ breaks a fragile tile",
  ]);
  await expect(page.locator(".code [aria-current=true]")).toContainText("skip");
});

test("pointing at the queue lights the board, and the reverse", async ({ app, page }) => {
  await app.enter(ROOM);
  await app.press("Step", "Step");
  const [before, row] = [
    await app.picture(),
    page.getByRole("region", { name: "Queue" }).getByRole("button", { name: "row 4, col 1, standing" }),
  ];
  await row.hover();
  expect(await app.picture()).not.toBe(before);
  await app.status.hover();
  await expect(row).toHaveAttribute("aria-current", "false");
  await page.mouse.move(...(await app.cell([4, 6], 4, 1)));
  await expect(row).toHaveAttribute("aria-current", "true");
  const line = page.locator(".attempts li").nth(1);
  await expect(line).toHaveClass(/pointed/);
  await app.status.hover();
  await expect(row).toHaveAttribute("aria-current", "false");
  await line.hover();
  await expect(row).toHaveAttribute("aria-current", "true");
});

test("the words follow the viewer's way of counting, which outlasts a reload", async ({ app, page }) => {
  await app.enter(".X..O");
  await page.getByLabel("From 0").check();
  await page.reload();
  await expect(page.locator(".queue li")).toContainText("row 0, col 1, standing");
});

test("a state is inspected by click or keyboard, and leads to the step that found it", async ({ app, page }) => {
  await app.enter("S..\n...\n..G");
  const card = page.locator(".inspected");
  await app.click([3, 3], 2, 3);
  await expect(card).toContainText(/row 2, col 3, distance 3.*Found by R from row 2, col 2.*Shortest routes to it: 3/);
  await app.press("Go to when it was found");
  await expect(page.locator(".this-step")).toContainText("Took row 2, col 2");
  await app.keys("Shift+ArrowDown", "Shift+ArrowDown");
  await expect(card).toContainText(/row 3, col 3, distance 4.*Shortest routes to it: 6/);
});

test("each view changes the picture, and Impossible says why", async ({ app, page }) => {
  const pictures = [];
  await page.getByText("Ways of looking").click();
  for (const view of ["Search past the goal", "Show the search tree", "Poses side by side"]) {
    await app.press("Jump to the end");
    pictures.push(await app.picture());
    await page.getByLabel(view).check();
    expect(pictures).not.toContain(await app.picture());
  }
  await app.enter("X.O");
  await expect(page.locator(".note")).toHaveText("The block can lie on the goal but never stand on it.");
});

test("moves get their verdict and can be watched", async ({ app, page }) => {
  await app.enter("X..O");
  await app.tool("Check");
  const verdicts = {
    "→ →": "Shortest",
    R: "Does not end on the goal",
    RU: "Illegal at move 2",
    RLR2: "2 moves too long",
  };
  for (const [moves, verdict] of Object.entries(verdicts)) {
    await page.getByLabel("Your moves").fill(moves);
    await expect(page.locator(".verdict")).toContainText(verdict);
  }
  await app.press("Watch these moves");
  await expect(app.caption).toHaveText("move 4 of 4");
});

test("a program's first wrong state is found under its own convention, which can be changed", async ({ app, page }) => {
  await app.enter("X..E..O");
  await app.tool("Check");
  await app.press("My program", "Python");
  await expect(page.locator(".print-line")).toHaveText("print(row, col, pose, dist)");
  await page.getByLabel("Your distances").fill("0 0 0 0\n0 1 1 1\n0 3 0 2\n0 4 1 3\n0 6 0 4");
  await expect(page.locator(".verdict")).toContainText(
    "row 1, col 4, standing: your program stands on a fragile tile here",
  );
  await expect(page.locator(".attempts li").last()).toHaveText("→ breaks a fragile tile");
  await page.getByText("counted from 0").click();
  await page.getByLabel("Count from").selectOption("1");
  await expect(page.locator(".verdict")).toContainText("row 0, col 0");
});
