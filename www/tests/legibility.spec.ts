/** Every built-in map and lesson stop, in a hall and on phones: no text is cut, or lies over other text. */

import { readFileSync, readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { type App, expectWhole, test } from "./app";
import { faultsOf, recordWriting } from "./legibility";

const MAPS = new URL("../../crates/scene/maps/", import.meta.url);
const LESSONS = new URL("../../crates/practice/lessons/", import.meta.url);
const HALL = { width: 1280, height: 720 };
const SMALLEST = { width: 375, height: 553 };
const SCREENS = [HALL, { width: 390, height: 720 }, SMALLEST, { width: 844, height: 340 }];
/** These searches take long, so they are seen near their start. Others are seen at their end. */
const LONG = ["half-million", "fifteen-puzzle"];

function idsIn(folder: URL): string[] {
  return readdirSync(folder).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);
}

/** Returns what is wrong on each screen. It begins with the screen that is set, since a change takes time. */
async function inspect(app: App, name: string, screens = SCREENS): Promise<string[]> {
  const { page } = app;
  const isSet = (screen: typeof HALL) => Number(screen.width === page.viewportSize()?.width);
  const faults = [];
  for (const screen of screens.toSorted((a, b) => isSet(b) - isSet(a))) {
    const isHall = screen === HALL;
    if (!isSet(screen)) {
      if (isHall || isSet(HALL)) await app.press("p");
      await page.setViewportSize(screen);
    }
    const found = await app.view.evaluate(faultsOf, { least: isHall ? 16 : 0, canScroll: !isHall });
    faults.push(...found.map((fault) => `${name}, ${screen.width}×${screen.height}: ${fault}`));
  }
  return faults;
}

test.use({ viewport: HALL, hasTouch: true, reducedMotion: "reduce" });

test.beforeEach(async ({ blank: app, page }) => {
  test.slow();
  await page.addInitScript(recordWriting);
  // A window on the full screen cannot change its size.
  await page.addInitScript(() => Reflect.deleteProperty(Element.prototype, "requestFullscreen"));
  await app.open();
  await app.press("p");
  await expect(page.locator(".presenting")).toBeVisible();
});

test("the faults that are looked for are found", async ({ blank: app }) => {
  const demands = { least: 40, canScroll: false };
  await app.view.evaluate((view) => {
    const style = ".headline { height: 1em; overflow: hidden } .legend li { margin-right: -4em }";
    view.shadowRoot!.append(Object.assign(document.createElement("style"), { textContent: style }));
  });
  const faults = (await app.view.evaluate(faultsOf, demands)).join("\n");
  for (const fault of [/is cut by p\.headline/, /“Frontier” meets “Expanded”/, /“S” has \d/])
    expect(faults).toMatch(fault);
});

test("every map is legible", async ({ blank: app }) => {
  const faults = [];
  for (const id of idsIn(MAPS)) {
    await app.example(id);
    await app.seek(LONG.includes(id) ? 3 : Infinity);
    faults.push(...(await inspect(app, id)));
  }
  expect(faults).toEqual([]);
});

test("every stop of every lesson is legible", async ({ blank: app, page }) => {
  const next = () => app.view.evaluate((view: any) => view.nextStop());
  const faults = [];
  for (const id of idsIn(LESSONS)) {
    const { lesson } = JSON.parse(readFileSync(new URL(`${id}.json`, LESSONS), "utf8"));
    await app.view.evaluate((view: any, given) => {
      view.setAttribute("lesson", given);
      return view.slides();
    }, id);
    const stops: { caption: string }[] = lesson.flatMap((chapter: any) => chapter.stops);
    for (const [index, { caption }] of stops.entries()) {
      await expect(page.locator("h1")).toContainText(`${index + 1} of ${stops.length}`);
      // Each screen takes time, so the larger phones see only a lesson's first stop.
      const screens = index === 0 ? SCREENS : [HALL, SMALLEST];
      faults.push(...(await inspect(app, `${id}, stop ${index + 1}`, screens)));
      if (caption.includes("{predict}")) {
        await next();
        faults.push(...(await inspect(app, `${id}, answer ${index + 1}`, [HALL])));
      }
      await next();
    }
  }
  expect(faults).toEqual([]);
});

test("in a hall, Romania keeps its sums and all its costs", async ({ blank: app }) => {
  await app.example("romania");
  await app.seek(4);
  const { graph } = JSON.parse(readFileSync(new URL("romania.json", MAPS), "utf8"));
  const costs = graph.edges.map(([, , cost]: unknown[]) => String(cost));
  await expect
    .poll(() => app.writing())
    .toEqual(expect.arrayContaining([...Object.keys(graph.h), ...costs, "239", "176", "415"]));
  expect(await inspect(app, "romania", [HALL])).toEqual([]);
});

test("in a hall, a deep tree names its root, and a short caption leaves the sentence its size", async ({
  blank: app,
  page,
}) => {
  const romania = JSON.parse(readFileSync(new URL("romania.json", MAPS), "utf8"));
  await app.press("p");
  await app.load({ ...romania, stops: [{ step: 5, caption: "Look at Bucharest." }] });
  await app.tab("Tree");
  await app.press("p");
  const size = () => page.locator(".headline").evaluate((it) => getComputedStyle(it).fontSize);
  await app.seek(4);
  const usual = await size();
  await app.seek(5);
  await expect(page.locator(".said")).toHaveText("Look at Bucharest.");
  expect(await size()).toBe(usual);
  await expect(page.locator(".from-root")).toHaveText(
    "Path: Arad → Sibiu → Rimnicu Vilcea → Pitesti",
  );
  await expect(page.locator(".from-root")).toBeInViewport({ ratio: 1 });
});

test("in a hall, words are measured only when they or their room change", async ({
  blank: app,
  page,
}) => {
  await app.seek(3);
  await app.view.evaluate(faultsOf, { least: 0, canScroll: false });
  await page.locator(".speech").evaluate((box) => {
    const count = () => Reflect.set(window, "measured", true) && 0;
    Object.defineProperty(box, "scrollHeight", { get: count });
  });
  await app.hover([2, 5]);
  await expect(page.locator(".story")).toBeVisible();
  expect(await page.evaluate("window.measured")).toBeUndefined();
  await app.seek(4);
  expect(await page.evaluate("window.measured")).toBe(true);
});

test("on a short phone, a lesson's graph shows the g that its words speak of", async ({
  blank: app,
  page,
}) => {
  await app.press("p");
  await page.setViewportSize(SMALLEST);
  await app.view.evaluate(async (view: any) => {
    view.setAttribute("lesson", "bad-estimates");
    for (let click = 0; click < 7; click++) await view.nextStop();
  });
  await expect(page.locator(".prose")).toContainText("expanded it with g = 5");
  await expect
    .poll(async () => (await app.writing()).join("").replace(/\s/g, ""))
    .toContain("C5+1=6");
});

test("in a hall, the long sentences of a comparison are whole", async ({ blank: app }) => {
  await app.example("helsinki");
  const faults = [];
  for (const step of [1, 40, 300, 900]) {
    await app.seek(step);
    faults.push(...(await inspect(app, `step ${step}`, [HALL])));
  }
  expect(faults).toEqual([]);
});

test("on a desktop, an unsolvable board shows its remedy, and Check h fills its room", async ({
  blank: app,
  page,
}) => {
  const start = [0, 2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
  await app.load({ wayfront: 1, puzzle: { kind: "tiles", start } });
  await expect(page.locator(".speech").getByText("No moves solve")).toHaveCount(1);
  await app.press("p");
  await expect(page.locator(".detail")).toContainText("swap any two tiles");
  await expectWhole(page.locator(".detail"));
  await page.setViewportSize({ width: 1440, height: 1100 });
  await app.example("overestimate");
  await app.tab("Check h");
  await expect(page.locator(".finding")).toHaveCount(2);
  const rows = (await page.locator(".check .rows").boundingBox())!;
  const last = (await page.locator(".finding ul").last().boundingBox())!;
  expect(rows.y + rows.height - last.y - last.height).toBeLessThan(30);
  expect(await app.view.evaluate(faultsOf, { least: 0, canScroll: false })).toEqual([]);
});
