/** Generated road maps, and searches side by side. */

import { expect } from "@playwright/test";
import { test } from "./app";

const [PAPER, EXPANDED, FRONTIER, ROUTE, MOTORWAY] = [
  [244, 243, 239],
  [40, 105, 203],
  [255, 191, 51],
  [18, 146, 74],
  [119, 117, 107],
];

test("the search colours the roads, the path is green, and a click moves an end", async ({
  app,
  page,
}) => {
  await app.fromGallery("Roads");
  await expect.poll(() => app.share(PAPER)).toBeLessThan(0.95);
  expect([await app.share(EXPANDED), await app.share(ROUTE)]).toEqual([0, 0]);
  const paper = await app.share(PAPER);
  expect(paper).toBeGreaterThan(0.6);
  await app.seek(Infinity);
  expect(await app.share(EXPANDED)).toBeGreaterThan(0.002);
  expect(await app.share(FRONTIER)).toBeGreaterThan(0.002);
  expect(await app.share(ROUTE)).toBeGreaterThan(0.003);
  expect(await app.share(PAPER), "the ground between roads stays").toBeGreaterThan(0.9 * paper);

  const { cost } = await app.state();
  const box = (await page.locator("canvas").boundingBox())!;
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await expect.poll(async () => (await app.state()).cost).toBeLessThan(0.6 * cost);
  await app.press("s");
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2 + 60);
  await expect.poll(async () => (await app.state()).cost).toBeLessThan(0.25 * cost);
  await app.press("+", "+", "+", "+", "+", "+");
  await expect.poll(async () => (await app.writing()).length).toBeGreaterThan(30);
});

test("travel time shows its main roads, and scales the estimate", async ({ app, page }) => {
  await app.submit({ Places: 3000, Seed: 4 }, "Travel time");
  await expect(page.locator(".notice")).toContainText("h is the straight-line distance × 0.03.");
  expect(await app.share(MOTORWAY)).toBeGreaterThan(0.002);
  expect((await app.saved()).roads).toEqual({ nodes: 3000, links: 5, seed: 4, costs: "speed" });
});

test("generating shows its progress, and can be cancelled", async ({ app, page }) => {
  await app.drag([0, 0]);
  await app.submit({ Places: 2_000_000, "Links each": 12 }, "Travel time");
  await expect
    .poll(() => page.locator(".building progress").evaluate((bar: any) => bar.value))
    .toBeGreaterThan(0);
  await app.button("Compare").click();
  await app.button("Cancel").click();
  await expect(page.locator(".building")).toBeHidden();
  await app.press("End");
  await app.expectState({ status: "found", cost: 17 });
  expect((await app.rows())[0]).toBe("@............");
  await expect(app.message).toBeHidden();
});

test("half a million places are compared, each search in its own worker", async ({ app, page }) => {
  await app.fromGallery("500,000 places");
  await expect(page.locator("canvas")).toHaveCount(2);
  await app.seek(Infinity);
  expect(page.workers()).toHaveLength(2);
  await expect(page.locator(".standing")).toHaveText([/best/, /best/]);
  await expect(page.locator(".results td:nth-child(3)")).toHaveText([/\d ms/, /\d ms/]);
  expect(await app.share(ROUTE, 1)).toBeGreaterThan(0.002);
  await app.press("c");
  await expect.poll(() => page.workers()).toHaveLength(1);
});

test("the raw distance is quick and wrong, and the page says why", async ({ app, page }) => {
  await app.example("raw-distance");
  await app.seek(Infinity);
  await expect(page.locator(".notice")).toContainText("h counts metres where costs are seconds");
  await expect(page.locator(".verdict")).toContainText(
    /A\* takes \d+ steps \(\d% of the steps of Dijkstra\), and its path costs \d+% more than the cheapest/,
  );
  await app.choose("estimate-2", "Straight line");
  await expect(page.locator(".standing")).toHaveText([/best/, /best/]);
});

test("four searches share one grid, one camera and one timeline", async ({ app, page }) => {
  const standings = page.locator(".standing");
  await app.example("greedy-trap");
  await app.button("Compare").click();
  await app.button("Add a search").click();
  await app.button("Add a search").click();
  await expect(app.button("Add a search")).toBeDisabled();
  await app.choose("search-4", "Dijkstra (uniform-cost search)");
  await app.seek(7);
  await expect(standings).toHaveText(Array.from({ length: 4 }, () => /^\s*7 steps/));
  await expect(page.locator(".plot polyline")).toHaveCount(4);

  const pictures = () =>
    page.locator("canvas").evaluateAll((all: any[]) => all.map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  await app.press("+");
  await expect
    .poll(async () => (await pictures()).map((picture, index) => picture === before[index]))
    .toEqual([false, false, false, false]);
  const zoomed = await pictures();
  expect(zoomed[1], "both are Dijkstra").toBe(zoomed[3]);

  await app.press("0");
  await app.seek(Infinity);
  await expect(standings).toHaveText([/over/, /cost 18 · best/, /cost 18 · best/, /best/]);
  await expect(page.locator(".results tbody tr").nth(2)).toHaveText(
    /A\*\s*\d+\s*[\d.]+ [µm]s\s*18\s*18\s*0%/,
  );
  await app.drag([6, 1]);
  await expect(standings.nth(2)).toContainText("cost 20 · best");
  await app.button("Remove Greedy best-first").click();
  await expect(standings).toHaveCount(3);
  expect(await app.saved()).toMatchObject({
    algorithm: "dijkstra",
    compare: [{ algorithm: "astar" }, { algorithm: "dijkstra" }],
  });
});
