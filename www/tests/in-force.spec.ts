/** What is shown is what is in force. */

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { empty, scene, test } from "./app";
import { CORRIDOR, COURSE, SITE, linkTo, mockWeb, open } from "./web";

test("a formula with a fault gets no verdict, and is stored as it stands", async ({
  app,
  page,
}) => {
  await app.load(scene(empty(6, 4), [0, 0], [5, 3], {}, 8));
  await app.choose("estimate", "Your own");
  const [field, panel] = [page.getByLabel("Formula for h"), page.getByRole("tabpanel")];
  await field.pressSequentially("(dx^2+dy^2)^0.3");
  await expect(page.locator(".formulas small")).toContainText("a whole number or a half");
  await expect(panel).toHaveText("There is nothing to check until the search can run.");
  await expect(app.status).toHaveText("Stopped");
  await field.press("Backspace");
  await field.pressSequentially("5+");
  await expect.poll(async () => (await app.stored())[0].scene.formula).toBe("(dx^2+dy^2)^0.5+");
  await app.open();
  await expect(page.locator(".notice")).toContainText("The formula for h fails");
  await field.press("End");
  await field.press("Backspace");
  await expect(panel).toContainText("h is never more than the true cost");
  await app.button("h").click();
  await expect.poll(() => app.texts([1, 0])).toEqual(["5"]);
});

test("a stroke after typing is undone as one, and so is the typing", async ({ app, page }) => {
  await app.load(scene(empty(6, 4), [0, 0], [5, 3]));
  await app.choose("estimate", "Your own");
  const field = page.getByLabel("Formula for h");
  await field.pressSequentially("dx + dy");
  await app.drag([1, 1], [2, 1], [3, 1]);
  await app.press("Control+z");
  expect(await app.saved()).toMatchObject({ formula: "dx + dy", grid: { rows: empty(6, 4) } });
  await app.press("Control+z");
  await expect(field).toHaveValue("");
});

test("the check leaves with the formula, and a phone can hide it", async ({ app, page }) => {
  await page.setViewportSize({ width: 700, height: 720 });
  const meanings = page.locator(".meanings");
  await app.choose("estimate", "Your own");
  await expect(meanings).toContainText("the true cost");
  await app.choose("estimate", "Euclidean");
  await expect(meanings).toContainText("cost so far");
  await page.setViewportSize({ width: 390, height: 720 });
  await app.view.evaluate((view: any) =>
    view.shadowRoot.querySelector("#estimate-menu .item:last-child").click(),
  );
  await app.button("Hide the check").click();
  await expect(meanings).not.toContainText("the true cost");
});

test("each search of a comparison is told with its own number of steps", async ({ app, page }) => {
  const source = JSON.parse((await open("romania")).export("scene"));
  const names = { astar: "A*", greedy: "Greedy best-first", bfs: "BFS", dijkstra: "Dijkstra" };
  const compare = ["greedy", "bfs", "dijkstra"].map((algorithm) => ({ algorithm }));
  await app.load({ ...source, compare });
  for (const [algorithm, name] of Object.entries(names)) {
    const { steps } = (await open("romania")).solve({ algorithm });
    await expect(page.locator(".verdict")).toContainText(`${name} takes ${steps} steps`);
  }
});

test("walls from a robot's walk can be erased and cleared", async ({ app }) => {
  const walk = scene(empty(6, 3), [0, 0], [5, 0], { algorithm: "dstar-lite", robot: { range: 1 } });
  const changes = async () => (await app.saved()).robot.changes.map(({ at }: any) => at);
  await app.load(walk);
  await app.seek(2);
  await app.drag([3, 2], [5, 2]);
  await app.press("e");
  await app.drag([5, 2]);
  expect(await changes()).toEqual([
    [3, 2],
    [4, 2],
  ]);
  await app.seek(Infinity);
  await app.drag([4, 2]);
  expect(await changes()).toEqual([[3, 2]]);
  await app.button("Clear").click();
  expect(await changes()).toEqual([]);
});

test("Erase removes a wall under the start and under the goal", async ({ app }) => {
  await app.load(scene(["@.@"], [0, 0], [2, 0]));
  await app.press("e");
  await app.drag([0, 0]);
  await app.drag([2, 0]);
  await app.seek(Infinity);
  await app.expectState({ status: "found", cost: 2 });
});

test("robot practice tells a step that only plans, and accepts an equally cheap move", async ({
  app,
  page,
}) => {
  await app.load(
    scene(empty(3, 3), [0, 0], [2, 2], { algorithm: "dstar-lite", robot: { range: 1 } }),
  );
  await app.view.evaluate((view) => view.setAttribute("practice", "predict"));
  await page.locator(".pick", { hasText: /1,\s0/ }).click();
  await expect(page.locator(".feedback.wrong")).toContainText("it only looks round and plans");
  await app.button("Next step").click();
  await page.locator(".pick", { hasText: /0,\s1/ }).click();
  await expect(page.locator(".feedback.right")).toContainText("It is a tie");
});

test("a double click erases one node, and gives no answer away", async ({ app, page }) => {
  await app.example("romania");
  await app.press("e");
  await page.mouse.dblclick(...(await app.node("Craiova")));
  await expect.poll(async () => Object.keys((await app.saved()).graph.h)).toHaveLength(19);
  await app.view.evaluate((view) => view.setAttribute("practice", "predict"));
  await page.locator(".pick").click();
  const next = (await app.button("Next step").boundingBox())!;
  await page.mouse.click(next.x + next.width - 20, next.y + 15);
  await expect(app.button("Show me")).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await app.seek(1);
  await expect(page.locator(".pick")).toHaveCount(3);
  expect(Object.keys((await app.stored())[0].scene.graph.h)).toHaveLength(19);
});

test("a double click on a menu paints nothing behind it", async ({ app, page }) => {
  await page.locator("#map-menu-button").click();
  await page.locator("#map-menu").getByText("Mud", { exact: true }).dblclick();
  await app.expectMap("Mud");
  await app.button("Step forward").dblclick();
  await app.expectState({ step: 2 });
  expect(await app.stored()).toEqual([]);
});

test("stops that fall together at the end are warned of", async ({ app, page }) => {
  await app.load({ ...CORRIDOR, stops: [2, 40, 50] });
  const button = page.locator("#stops-menu-button");
  await expect(button).toHaveText("1 stop hidden");
  await button.click();
  await expect(page.locator(".stops")).toContainText("ends at step 5, and 2 stops");
  await app.button("Remove the stop at step 40").dblclick();
  await expect(button).toHaveText(/Stops\s*2/);
});

test("a cancelled GIF says nothing more", async ({ app, page }) => {
  await app.button("Share").click();
  await app.tab("Export");
  await page.getByText("GIF", { exact: true }).click();
  const outcome = page.locator(".share .outcome");
  await expect(outcome).toContainText("%");
  await app.button("Cancel").click();
  await expect.poll(() => page.workers()).toHaveLength(1);
  await expect(outcome).toHaveText("");
});

test("a link whose server hangs says that it is loading, and then why it failed", async ({
  blank: app,
  page,
}) => {
  await mockWeb(page, { "a.json": CORRIDOR });
  await app.open(SITE);
  await app.load(CORRIDOR);
  await app.button("Share").click();
  await page.getByText("Name a scene file instead").click();
  await page.getByLabel("Address of the scene file").fill(`${COURSE}a.json`);
  await app.button("Link to it").click();
  await expect(page.locator(".outcome")).toContainText("now names that file");
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await page.route(`${COURSE}a.json`, () => {});
  await page.clock.install();
  const visit = async () => {
    await page.goto("about:blank");
    await Promise.all([page.waitForRequest(`${COURSE}a.json`), page.goto(link)]);
    await expect(page.locator(".failure")).toContainText("Loading the map");
  };
  await visit();
  await app.button("Open Wayfront without the link").click();
  await expect(page.locator("canvas")).toBeVisible();
  await visit();
  await page.clock.fastForward(20_000);
  await expect(app.message).toContainText("a.json: its server sent nothing for 20 seconds");
});

test("after a part fails to load, stepping goes on and the error ends with its cause", async ({
  blank: app,
  page,
}) => {
  await mockWeb(page);
  await app.open(await linkTo("romania"));
  // A further search is chosen in a menu, so that part must come.
  await page.route("**/parts/*", (route) =>
    route.request().url().includes("parts/menus.") ? route.fallback() : route.abort(),
  );
  const failures = [
    () => app.tab("Trace"),
    () => app.choose("search", "Bidirectional A*"),
    () => app.press("c"),
  ];
  for (const [index, fail] of failures.entries()) {
    await fail();
    await expect(app.message).toContainText("could not be loaded");
    await expect(page.locator("#search-menu-button span")).toHaveText("A*");
    await app.press("ArrowRight");
    await app.expectState({ step: index + 1 });
  }
  await app.button("Share").click();
  await expect(app.message).toContainText("parts/share.");
  await page.unroute("**/parts/*");
  await app.button("Share").click();
  await expect(page.locator("dialog.share")).toBeVisible();
  await expect(page.locator(".message")).toHaveCount(0);
});

test("Save waits for an edit that the worker has not made yet", async ({ app, page }) => {
  await app.example("romania");
  await app.press("e");
  const [clientX, clientY] = await app.node("Craiova");
  const download = page.waitForEvent("download");
  await page.locator("canvas").evaluate(
    (canvas, place) => {
      const both = { bubbles: true, composed: true };
      for (const type of ["pointerdown", "lostpointercapture"])
        canvas.dispatchEvent(
          new PointerEvent(type, { pointerId: 1, buttons: 1, ...place, ...both }),
        );
      canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "s", ctrlKey: true, ...both }));
    },
    { clientX, clientY },
  );
  const { graph } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(Object.keys(graph.h)).toHaveLength(19);
});
