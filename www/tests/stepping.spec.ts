/** Moving through a search. The expected numbers were worked out on paper. */

import { expect } from "@playwright/test";
import { empty, scene, test } from "./app";

// A* takes (0,1), (0,0), (1,0), (2,0), (3,0) and (3,1).
const DETOUR = scene(["....", ".@@.", "...."], [0, 1], [3, 1]);

test("a first visit shows a map with numbers and a legend, and asks no server", async ({
  blank: app,
  page,
}) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await app.open();
  await expect(app.status).toHaveText("Ready");
  expect(await app.texts([2, 5])).toEqual(["0", "9", "9", "S"]);
  await expect(page.locator(".meanings")).toHaveText(
    /g\s+cost so far\s+\+\s+h\s+heuristic\s+=\s+f/,
  );
  await expect(app.button("Wall")).toHaveAttribute("aria-pressed", "true");
  expect(asked.filter((url) => /^https?:/.test(url))).toEqual([]);
});

test("a step shows on the cells, in the sentence, the list and the totals", async ({
  app,
  page,
}) => {
  await app.load(DETOUR);
  await app.press("ArrowRight", "ArrowRight");
  await app.expectState({ status: "searching", step: 2, open: 2, closed: 2, cost: 1 });
  await app.expectPicture(["xo..", "x##.", "o..."]);
  expect(await app.texts([1, 0])).toEqual(["2", "3", "5"]);
  expect(await app.texts([2, 0])).toEqual([]);
  await expect(page.locator(".headline")).toHaveText(
    "A* expands (0, 0). It has the lowest f on the frontier: 1 + 4 = 5.",
  );
  await expect(page.locator(".detail")).toContainText("This adds (1, 0) to the frontier.");
  await expect(page.locator("tbody tr")).toHaveText([
    /1,\s0\)\s*2\s*3\s*5\s*next/,
    /0,\s2\)\s*1\s*4\s*5/,
  ]);
  await expect(page.locator(".totals dd")).toHaveText(["2", "2", "1"]);
  await expect(app.status).toHaveText("Paused");

  const brightness = async (across: number) => (await app.pixel([1, 0], [across, 0.5]))[0];
  expect(await brightness(0.1), "the arrow points left, to the parent").toBeLessThan(150);
  expect(await brightness(0.9)).toBeGreaterThan(200);
});

test("stepping back and scrubbing bring back the picture as it was", async ({ app, page }) => {
  await app.load(DETOUR);
  const canvas = () =>
    page.locator("canvas").evaluate((element: HTMLCanvasElement) => element.toDataURL());
  await app.seek(3);
  const third = await canvas();
  await app.press("End");
  await expect(app.status).toHaveText("Path found");
  await app.expectState({ step: 6, cost: 5 });
  expect(await canvas()).not.toBe(third);
  await app.press("ArrowLeft", "ArrowLeft", "ArrowLeft");
  await app.expectState({ step: 3 });
  expect(await canvas()).toBe(third);
  await app.press("Home");
  await app.expectState({ step: 0, open: 1, closed: 0 });
  await page.getByRole("slider").fill("3");
  await app.expectState({ step: 3 });
  expect(await canvas()).toBe(third);
});

test("the finer mode goes neighbour by neighbour, and follows the pseudocode", async ({
  app,
  page,
}) => {
  const line = page.locator(".pseudocode [aria-current]");
  await app.load(DETOUR);
  await app.press("n", "ArrowRight");
  await expect(line).toContainText("remove the cell with the lowest f");
  await app.expectState({ step: 1, open: 0 });
  await app.press("ArrowRight");
  await expect(page.locator(".headline")).toHaveText(
    "(0, 0) is new, so it joins the frontier with f = 1 + 4 = 5.",
  );
  await expect(line).toContainText("if it is new");
  await app.expectPicture(["o...", "x##.", "...."]);
  await app.press("ArrowRight");
  await app.expectPicture(["o...", "x##.", "o..."]);
  await app.press("ArrowLeft");
  await app.expectState({ step: 1, open: 1 });
});

test("playing runs at the chosen speed, pauses, and ends on the path", async ({ app, page }) => {
  await app.load(scene(empty(60, 40), [0, 0], [59, 39], { algorithm: "bfs" }));
  await app.choose("speed", "1 a second");
  await app.press("Space");
  await expect(app.status).toHaveText("Running");
  await expect.poll(async () => (await app.state()).step).toBeGreaterThan(0);
  await app.button("Pause").click();
  await expect(app.status).toHaveText("Paused");
  await app.choose("speed", "3,000 a second");
  await app.press("]");
  await expect(page.locator("#speed-menu-button")).toContainText("10K/s");
  await app.button("Play").click();
  await app.expectState({ status: "found", step: 2400, cost: 98 });
  await expect(app.button("Play")).toBeVisible();
});

test("pointing at a cell tells when it was opened, improved and closed", async ({ app, page }) => {
  // (1,1) is first entered diagonally, for 5√2, and then from above, for 1 + 5.
  await app.load(scene(["..", ".5"], [0, 0], [1, 1], { algorithm: "dijkstra" }, 8));
  await app.seek(Infinity);
  await app.hover([1, 1]);
  await expect(page.locator(".story li")).toHaveText([
    "Step 1: added from (0, 0), g = 7.07",
    "Step 2: improved from (1, 0), g = 6",
    "Step 4: expanded",
  ]);
  await app.seek(1);
  await expect(page.locator(".story li")).toHaveCount(1);
  await expect(page.locator("tr.lit")).toContainText("(1, 1)");
  await expect(page.locator(".name.lit").first()).toHaveText("(1, 1)");
});

test("another search shows at once, with only its own numbers", async ({ app, page }) => {
  await app.load(DETOUR);
  await app.seek(Infinity);
  await app.choose("search", "BFS");
  await app.expectState({ status: "found", step: 10 });
  expect(await app.texts([1, 0])).toEqual(["2"]);
  await expect(page.locator("thead th")).toHaveText(["cell", "g"]);
  await expect(page.locator("#estimate-menu-button")).toHaveCount(0);
  await app.choose("search", "Greedy best-first");
  await expect.poll(() => app.texts([1, 0])).toEqual(["3"]);
});

test("a voided guarantee is named, with the distance from the best", async ({ app, page }) => {
  const notice = page.locator(".notice");
  await app.load(scene([".9.", "..."], [0, 0], [2, 0], { algorithm: "bfs" }));
  await app.seek(Infinity);
  await expect(notice).toHaveText(
    "BFS ignores weights, so it may miss the cheapest path. This path costs 10, which is 150% more than the cheapest, 4.",
  );
  await app.choose("search", "A*");
  await expect(notice).toContainText("any path that A* finds is the cheapest");
  await app.choose("estimate", "Manhattan");
  await app.choose("rules", "8");
  await expect(notice).toContainText("Manhattan overestimates diagonals");
});

test("odd questions get plain answers", async ({ app, page }) => {
  const words = page.locator(".words");
  await app.load(scene(["..", ".@"], [0, 0], [1, 1]));
  await expect(words).toContainText("The goal is on a wall");
  await expect(app.status).toHaveText("No path");
  await app.load(scene(["..", ".."], [1, 1], [1, 1]));
  await app.seek(Infinity);
  await expect(words).toContainText("The start is the goal");
  await app.expectState({ status: "found", cost: 0 });
  await app.load(scene([".@", "@."], [0, 0], [1, 1], {}, 8));
  await app.seek(Infinity);
  await expect(words).toContainText("no path leads to the goal");
  await app.expectState({ status: "no-path", cost: null });
  await app.choose("rules", "Cut");
  await app.expectState({ status: "found", cost: expect.closeTo(Math.SQRT2, 9) });
});

test("? opens help, and the keys rest while it is open", async ({ app, page }) => {
  await app.press("?");
  const help = page.getByRole("dialog", { name: "How to read Wayfront" });
  await expect(help).toContainText("is the cost of the best path found from the start");
  await app.press("ArrowRight", "ArrowRight", "Escape");
  await expect(help).toBeHidden();
  await app.press("ArrowRight");
  await app.expectState({ step: 1 });
});

test("a step is kept through a look at a shorter search", async ({ app }) => {
  await app.seek(30);
  await app.choose("search", "Greedy best-first");
  await app.expectState({ status: "found", step: 18 });
  await app.choose("search", "A*");
  await app.expectState({ status: "searching", step: 30 });
});

test("an example's note goes once its advice is followed", async ({ app, page }) => {
  await app.example("sealed");
  await app.choose("rules", "Cut");
  await expect(page.locator(".note")).toHaveText("13 × 9 cells, 8 moves, cutting corners.");
  await page.mouse.click(...(await app.at([0, 8])));
  expect((await app.rows())[8], "the click that closed the menu painted nothing").toBe(
    ".............",
  );
});

test("Help opens by its key, as often as it is asked for", async ({ app, page }) => {
  for (const _ of [1, 2]) {
    await app.press("?");
    await expect(page.getByRole("dialog", { name: "How to read Wayfront" })).toContainText(
      "Play or pause",
    );
    await app.press("Escape");
  }
  await expect(page.locator("dialog")).toHaveCount(1);
});

test("steps that were still waiting do not carry on from a later jump", async ({ app }) => {
  await app.view.evaluate(async (view: any) => {
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Home", "ArrowRight"])
      view.shadowRoot
        .querySelector("canvas")
        .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
    // Moves take their turns, so this one is the last.
    await view.next();
  });
  expect((await app.state()).step).toBe(2);
});
