/** On a very large grid, searches are recorded only as the user goes on. */

import { expect } from "@playwright/test";
import { empty, scene, test } from "./app";

const SIDE = 1100;
const CELLS = SIDE * SIDE;
const flood = (more = {}) =>
  scene(empty(SIDE, SIDE), [0, 0], [SIDE - 1, SIDE - 1], { algorithm: "dijkstra", ...more }, 8);

test("a comparison waits near its step, and goes on for a link and for the slider", async ({
  app,
  page,
}) => {
  const steps = page.locator(".steps");
  await app.load(flood({ compare: [{ algorithm: "astar" }] }));
  await expect(page.locator(".verdict")).toContainText("Go to the last step");
  await expect(steps).toHaveText("0 of 131,072…");

  await app.seek(300_000);
  await app.open(await app.view.evaluate((view: any) => view.toLink()));
  await expect(page.locator(".verdict")).toContainText("Go to the last step");
  await expect(steps).toHaveText("300,000 of 524,288…");

  await page.getByRole("slider", { name: "Step" }).fill("524288");
  await app.expectState({ status: "found", step: CELLS });
  await expect(page.locator(".results td:nth-child(3)")).toHaveText([/\d ms/, /\d [µm]s/]);
});

test("playing goes past what was recorded", async ({ app }) => {
  await app.load(flood());
  await app.seek(110_000);
  await app.button("Play").click();
  await expect.poll(async () => (await app.state()).step).toBeGreaterThan(135_000);
});

test("the slides reach the end of the search", async ({ app }) => {
  await app.load(flood());
  const slides = await app.view.evaluate((view: any) => view.slides());
  expect(slides.at(-1).step).toBe(CELLS);
});
