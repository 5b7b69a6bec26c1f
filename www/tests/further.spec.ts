/** The further searches, the robot and formulas, as a lecturer uses them. */

import { expect } from "@playwright/test";
import { empty, scene, test } from "./app";
import { SITE, linkTo, mockWeb } from "./web";

test("a further search fetches the full core, and a map that it does not suit says why", async ({
  blank: app,
  page,
}) => {
  const asked = await mockWeb(page);
  await app.open(SITE);
  await page.locator("#search-menu-button").click();
  const jumps = page.locator("#search-menu").getByRole("button", { name: /^Jump point search/ });
  await expect(jumps).toBeDisabled();
  await expect(jumps).toContainText("this grid has weights");
  expect(asked.join()).not.toContain("parts/full-core");
  await page.locator("#search-menu").getByText("Bidirectional Dijkstra").click();
  await app.expectState({ step: 0, open: 2 });

  await app.open(await linkTo("jumps", 1));
  await expect(page.locator(".detail")).toContainText("Its scans add");
  await app.press("5");
  await app.drag([0, 9]);
  await expect(app.status).toHaveText("Stopped");
  await expect(page.locator(".notice")).toContainText("needs cells of equal cost");
  await app.press("Control+z");
  await app.expectState({ step: 1, closed: 1 });
});

test("a wall dropped before the robot lies on the timeline, and travels in the link", async ({
  app,
  page,
}) => {
  await app.load(scene([".......", ".@@@@@.", "......."], [0, 0], [6, 0]));
  await page.locator("#rules-menu-button").click();
  await app.button("A robot").click();
  await app.press("Escape");
  await app.seek(3);
  await app.drag([4, 0]);
  await app.expectState({ step: 3, cost: 2 });
  await app.seek(Infinity);
  // On to (3, 0), back to the start, and round by the lower row.
  await app.expectState({ status: "found", cost: 16 });
  expect(await app.saved()).toMatchObject({
    grid: { rows: [".......", ".@@@@@.", "......."] },
    robot: { changes: [{ step: 3, at: [4, 0], to: "@" }] },
  });
  await expect.poll(async () => (await app.picture(7, 1))[0][4]).toBe("#");
  await app.open(await app.view.evaluate((view: any) => view.toLink()));
  await app.expectState({ cost: 16 });
  await app.press("c");
  await expect(page.locator(".verdict")).toContainText(/A\* makes \d+ expansions, and walks 16/);
});

test("a robot with no way out says so, and goes on when a wall is lifted", async ({
  app,
  page,
}) => {
  await app.load(scene(["..@.."], [0, 0], [4, 0], { algorithm: "dstar-lite", robot: {} }));
  await app.seek(Infinity);
  await app.expectState({ status: "no-path", step: 2 });
  await expect(page.locator(".detail")).toContainText("so there is no path");
  await app.press("e");
  await app.drag([2, 0]);
  await app.expectState({ status: "searching", step: 2 });
  await app.seek(Infinity);
  await app.expectState({ status: "found", cost: 4 });
});

test("a formula changes the search and its check as it is typed", async ({ app, page }) => {
  await app.load(scene(empty(6, 4), [0, 0], [5, 3], {}, 8));
  await app.choose("estimate", "Your own");
  const [field, remark] = [page.getByLabel("Formula for h"), page.locator(".formulas small")];
  await field.pressSequentially("max(dx, dy");
  await expect(remark).toHaveText("this ( is never closed");
  await field.pressSequentially(")");
  await expect(page.getByRole("tabpanel")).toContainText("h is never more than the true cost");
  await field.fill("dx + dy");
  await expect(page.getByRole("tabpanel")).toContainText("Not admissible");
  await field.fill("1 / dx");
  await expect(remark).toHaveText("it divides by zero at (5, 0)");
  await field.press("Enter");
  await app.open(await app.view.evaluate((view: any) => view.toLink()));
  await expect(field).toHaveValue("1 / dx");
  await expect(remark).toHaveText("it divides by zero at (5, 0)");
});

test("a landmark is dragged by its label", async ({ app, page }) => {
  const rows = [".........", "....@....", "....@....", "....@....", "........."];
  await app.load(scene(rows, [2, 2], [7, 2], { algorithm: "alt", landmarks: [[4, 4]] }));
  await expect.poll(() => app.writing()).toContain("L1: 1");
  const foot = (await app.rect([4, 4])).width / 2 - 12;
  const [from, to] = [await app.at([4, 4]), await app.at([8, 2])];
  await page.mouse.move(from[0], from[1] + foot);
  await page.mouse.down();
  await page.mouse.move(to[0], to[1] + foot);
  await page.mouse.up();
  await expect.poll(() => app.writing()).toContain("L1: 9");
  expect(await app.saved()).toMatchObject({ landmarks: [[8, 2]], grid: { rows } });
});

test("each further example opens from the gallery, reaches its end, and steps back", async ({
  app,
  page,
}) => {
  await page.locator("#map-menu-button").click();
  await page.getByText("All examples").click();
  const items = page.locator("h3:text('Further searches') + .cards b");
  await expect(items.first()).toBeVisible();
  const names = await items.allTextContents();
  expect(names.length).toBeGreaterThanOrEqual(13);
  await app.press("Escape");
  for (const name of names) {
    await app.fromGallery(name);
    await expect(page).toHaveTitle(`${name} · Wayfront`);
    await app.seek(Infinity);
    await app.expectState({ status: "found" });
    const { step } = await app.state();
    await app.press("ArrowLeft");
    await app.expectState({ status: "searching", step: step - 1 });
    await expect(app.message).toHaveCount(0);
  }
});
