import { App, expect, test } from "./app.js";

const FIELD = "S....\n.....\n....G";

test("each search shows its own frontier, and a long route or a bold estimate is owned up to", async ({
  app,
  page,
}) => {
  const choose = (algorithm) => page.getByLabel("Algorithm").selectOption(algorithm);
  await app.enter(FIELD);
  await choose("dfs");
  await expect(page.getByRole("region", { name: "Stack" })).toBeVisible();
  await expect(app.status).toHaveText(/^\d+ moves; the shortest is 6$/);
  await choose("two-way");
  await expect(page.locator(".queue li")).toHaveText([/row 1, col 1/, /row 3, col 5/]);
  await choose("astar");
  await expect(page.locator(".queue li")).toContainText("g 0 · h 6 · f 6");
  await page.locator(".conventions summary").click();
  await page.getByLabel("Weight").fill("3");
  await app.keys("Enter");
  await expect(page.locator(".warning")).toContainText("overshoot");
  await page.getByLabel("Order of moves").fill("UU?");
  await app.keys("Enter");
  await expect(app.alert).toBeVisible();
});

test("a race is tabled, and its link opens on a phone", async ({ app, page, browser }) => {
  await app.enter(FIELD);
  await app.press("Compare", "Add a pane", "Jump to the end");
  const costs = (shown) => shown.getByRole("table").locator("td:first-of-type");
  await expect(costs(page)).toHaveText(["6", "6", /\d+/]);
  const phone = await browser.newPage({ viewport: { width: 390, height: 720 } });
  await new App(phone).open(await app.share());
  await expect(phone.getByRole("table")).toHaveText(await page.getByRole("table").textContent());
  await expect(phone.getByRole("table")).toBeInViewport({ ratio: 1 });
  await page.reload();
  await expect(costs(page)).toHaveCount(3);
  await app.press("Only this");
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("the search runs until a state is taken, and back until a cost", async ({ app, page }) => {
  await app.enter(FIELD);
  await app.click([3, 5], 2, 4);
  await app.press("Run until this state is taken");
  await expect(page.locator(".this-step")).toContainText("Took row 2, col 4");
  await app.press("Run until");
  await page.getByRole("spinbutton", { name: "the distance reaches" }).fill("2");
  await app.press("Run back until the distance reaches");
  await expect(page.locator(".this-step")).toContainText(/Took .*, distance 2\./);
  await app.press("Run until");
  await page.getByRole("spinbutton", { name: "the distance reaches" }).fill("3");
  await app.keys("Enter");
  await expect(page.locator(".this-step")).toContainText(/Took .*, distance 3\./);
});

test("the steps are exported, and an order of expansion is checked", async ({ app, page }) => {
  await app.enter(FIELD);
  const table = await app.download(() => app.menu("Export", "Steps as Markdown"));
  expect(table.toString()).toMatch(/^\| step \| taken .*\n\|.*\n.*\(1,1\)/);
  await app.tool("Check");
  await app.press("My order");
  await page.getByLabel("Your order of expansion").fill("(1,1) (2,1) (3,1)");
  await expect(page.locator(".verdict")).toContainText(/step 3/i);
});

test("Predict asks for the state and then its moves, and keeps the score", async ({ app, page }) => {
  await app.enter(FIELD);
  await app.tool("Predict");
  await app.click([3, 5], 1, 1);
  await app.press("↓", "→", "Answer");
  await expect(page.locator(".score")).toHaveText("Score 2/2");
  await page.getByRole("region", { name: "Queue" }).getByRole("button", { name: "row 1, col 2" }).click();
  await expect(page.locator(".feedback")).toContainText("it takes row 2, col 1");
  await expect(page.locator(".score")).toHaveText("Score 2/3");
});
