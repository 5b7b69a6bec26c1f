/** <wayfront-view> in someone else's page. */

import { expect } from "@playwright/test";
import { type App, expectEndedWorkersFreed, test } from "./app";
import { CORRIDOR, SCRIPT, visitCourse } from "./web";

function embed({ page }: App, markup: string) {
  return visitCourse(page, SCRIPT + markup);
}

test("the scene comes from an example, a URL or a child script", async ({ blank: app, page }) => {
  await embed(
    app,
    `<wayfront-view example="mud" algorithm="Dijkstra" step="3"></wayfront-view>
    <wayfront-view src="corridor.json" step="99"></wayfront-view>
    <wayfront-view step="2"><script type="application/json">${JSON.stringify(CORRIDOR)}</script></wayfront-view>`,
  );
  const states = await app.view.evaluateAll((views: any[]) =>
    Promise.all(views.map((view) => view.ready.then(() => view.state))),
  );
  expect(states).toMatchObject([
    { status: "searching", step: 3, closed: 3 },
    { status: "found", step: 5, open: 0, closed: 5, cost: 4 },
    { status: "searching", step: 2, open: 1, closed: 2, cost: 1 },
  ]);
  await expect(page.locator(".headline").first()).toContainText("Dijkstra expands");
});

test("calls take effect in order, and each step is announced", async ({ blank: app }) => {
  await embed(app, "<wayfront-view></wayfront-view>");
  const heard = await app.view.evaluate(async (view: any, given) => {
    await view.load(given);
    const steps: number[] = [];
    document.addEventListener("wayfront-step", (event: any) => steps.push(event.detail.step));
    void view.next();
    void view.next();
    await view.previous();
    await view.seek(Infinity);
    await view.next();
    await view.seek(-4);
    await view.previous();
    return steps;
  }, CORRIDOR);
  expect(heard).toEqual([1, 2, 1, 5, 0]);
  await app.view.evaluate((view: any) => view.play());
  await app.expectState({ status: "found" });
});

test("a changed attribute shows at once", async ({ blank: app, page }) => {
  await embed(app, '<wayfront-view example="mud"></wayfront-view>');
  await app.view.evaluate(async (view: any) => {
    await view.ready;
    view.setAttribute("src", "corridor.json");
    view.setAttribute("algorithm", "dfs");
    view.setAttribute("step", "3");
  });
  await expect(page.locator(".headline")).toContainText("DFS expands (2, 0)");
});

test("a scene that cannot be had is explained, and another can be loaded", async ({
  blank: app,
}) => {
  await embed(app, '<wayfront-view src="gone.json"></wayfront-view>');
  await expect(app.view.evaluate((view: any) => view.ready)).rejects.toThrow("404");
  await expect(app.message).toHaveText("gone.json: the server answered 404");
  await app.load(CORRIDOR);
  await app.seek(2);
  await expect(app.load({ ...CORRIDOR, goal: [9, 9] })).rejects.toThrow("goal");
  await app.expectState({ step: 2, closed: 2 });
});

test("it takes keys only while it has the focus", async ({ blank: app, page }) => {
  await embed(app, '<wayfront-view src="corridor.json"></wayfront-view>');
  await app.view.evaluate((view: any) => view.ready);
  await app.press("End");
  await page.locator("canvas").focus();
  await app.press("ArrowRight");
  await app.expectState({ step: 1 });
});

test("it lets go of its worker when removed, and carries on when put back", async ({
  blank: app,
  page,
}) => {
  await embed(app, '<wayfront-view src="corridor.json" step="2"></wayfront-view>');
  const handle = await app.view.evaluateHandle((view: any) => view.ready.then(() => view));
  expect(page.workers()).toHaveLength(1);
  await handle.evaluate((view) => view.remove());
  await expect.poll(() => page.workers()).toHaveLength(0);
  await expectEndedWorkersFreed(page);
  await handle.evaluate((view) => document.body.appendChild(view).next());
  await app.expectState({ step: 3 });
});
