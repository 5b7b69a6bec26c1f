/** A random day's work in two tabs. The test keeps its own list of what must not be lost. */

import { expect } from "@playwright/test";
import { App, test } from "./app";
import { IS_SOAK, SEED, drive, faults } from "./driver";
import { SITE, linkTo, mockWeb } from "./web";

const ROUNDS = IS_SOAK ? 70 : 20;
const EXAMPLES = ["wall-and-swamp", "mud", "romania", "robot-maze", "reopening"];

const CHOICES = new Set("algorithm estimate space compare rules note".split(" "));

function work(file: string) {
  return JSON.stringify(Object.entries(JSON.parse(file)).filter(([key]) => !CHOICES.has(key)));
}

test.use({ viewport: { width: 1200, height: 720 }, reducedMotion: "reduce" });

test("after random edits, reloads, lessons and exercises, every edited map opens as it was left", async ({
  blank: first,
  page,
  context,
}) => {
  test.setTimeout(900_000);
  let state = SEED * 104_729;
  const below = (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const pick = <T>(items: T[]): T => items[below(items.length)];
  await mockWeb(page);
  const tabs = [first, new App(await context.newPage())];
  for (const tab of tabs) await tab.open(SITE);

  const settle = (app: App) =>
    app.view.evaluate((view: any) => view.ready.then(() => view.toLink()));
  const leaveGuide = async (app: App) => {
    await settle(app);
    if (await app.page.locator(".coach").isHidden()) return;
    await app.button("Back to my map").click();
    await expect(app.page.locator(".coach")).toBeHidden();
  };
  const learn = async (app: App, tab: string, button: RegExp | string) => {
    await app.button("Learn").click();
    await app.tab(tab);
    await app.page.locator("dialog.learn").getByRole("button", { name: button }).click();
    await expect(app.page.locator(".coach")).toBeVisible();
    if (below(2) === 0) await app.reload();
  };
  const moves: Record<string, (app: App) => Promise<unknown>> = {
    stay: async () => {},
    reload: (app) => app.reload(),
    "bare address": (app) => app.open(SITE),
    example: (app) => app.example(pick(EXAMPLES)),
    "pasted link": async (app) => app.page.goto(await linkTo(pick(EXAMPLES), below(4))),
    lesson: (app) => learn(app, "Lessons", pick([/What the numbers mean/, /Greedy search: quick/])),
    exercise: (app) => learn(app, "Homework", "Try one"),
    async back(app) {
      await app.page.goBack();
      if (!app.page.url().startsWith(SITE)) await app.open(SITE);
    },
    async "saved map"(app) {
      await app.page.locator("#map-menu-button").click();
      const rows = await app.page.locator(".saved").all();
      if (rows.length === 0) return app.press("Escape");
      await app.page.getByText("All my maps").click();
      await app.page.locator(".maps .open").nth(below(rows.length)).click();
      await expect(app.page.locator("dialog.maps")).toBeHidden();
    },
  };

  const mayLeave = (app: App) =>
    app.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  const wanted: string[] = [];
  const done: string[] = [];
  const shown = async (app: App) => JSON.stringify(await app.saved());
  for (let round = 0; round < ROUNDS; round++) {
    // The first rounds make sure that every move is tried.
    const [app, [name, move]] = [
      pick(tabs),
      Object.entries(moves)[round] ?? pick(Object.entries(moves)),
    ];
    done.push(`${tabs.indexOf(app)}: ${name}`);
    await app.page.bringToFront();
    await move(app);
    await leaveGuide(app);
    if (below(4) === 0) continue;
    const before = await shown(app);
    const run = { seed: SEED * 1000 + round, count: 25, isOneMap: true };
    expect(faults(await app.view.evaluate(drive, run))).toEqual([]);
    const after = await shown(app);
    // The page warns of leaving while it saves, and a user would wait.
    await expect.poll(() => mayLeave(app)).toBe(true);
    // Trying another search on an example is only looking.
    if (wanted.includes(before) ? after === before : work(after) === work(before)) continue;
    // An edit replaces the state that it began from, but never one that another tab has made since.
    if (wanted.includes(before)) wanted.splice(wanted.indexOf(before), 1);
    wanted.push(after);
  }
  expect(new Set(done.map((move) => move.slice(3)))).toEqual(new Set(Object.keys(moves)));
  expect(wanted.length).toBeGreaterThan(ROUNDS / 7);

  await first.open(SITE);
  const found: string[] = [];
  for (const { id } of await first.stored()) {
    await first.myMaps();
    await page.locator(`[data-map="${id}"] .open`).click();
    await expect(page.locator("dialog.maps")).toBeHidden();
    found.push(await shown(first));
  }
  expect(
    wanted.filter((map) => !found.includes(map)),
    done.join(", "),
  ).toEqual([]);
});
