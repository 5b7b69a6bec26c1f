/** Real touch events, on a phone's screen. */

import { expect } from "@playwright/test";
import { type App, DIST, type Point, empty, expectWhole, scene, test } from "./app";
import { linkTo } from "./web";

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});

const FIELD = scene(empty(6, 4), [0, 0], [5, 3]);

/** Each entry gives where the fingers are at one moment. */
async function touch({ page }: App, ...moments: Point[][]) {
  const browser = await page.context().newCDPSession(page);
  let down = 0;
  for (const fingers of [...moments, []]) {
    const type =
      fingers.length > down ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    down = fingers.length;
  }
}

test("one finger paints, and drags an end", async ({ app }) => {
  await app.load(FIELD);
  await touch(app, [await app.at([2, 0])], [await app.at([2, 2])]);
  await touch(app, [await app.at([5, 3])], [await app.at([4, 0])]);
  await app.button("Last step").tap();
  await app.expectState({ status: "found", cost: 10 });
  expect(await app.rows()).toEqual(["..@...", "..@...", "..@...", "......"]);
});

test("two fingers zoom, and leave no mark", async ({ app }) => {
  await app.load(FIELD);
  const { width } = await app.rect([0, 0]);
  const [left, right] = [await app.at([2, 1]), await app.at([3, 1])];
  await touch(
    app,
    [left],
    [left, right],
    [
      [left[0] - width / 2, left[1]],
      [right[0] + width / 2, right[1]],
    ],
  );
  await expect.poll(async () => (await app.rect([0, 0])).width / width).toBeCloseTo(2, 1);
  expect(await app.rows()).toEqual(empty(6, 4));
});

test("the sheet holds the open list, and nothing sticks out of the screen", async ({
  app,
  page,
}) => {
  await expect(page.locator("tbody tr")).toBeHidden();
  await page.locator(".handle").tap();
  await expect(page.locator("tbody tr")).toBeInViewport();
  for (const control of await page.locator("header button:visible, footer button:visible").all())
    await expect(control).toBeInViewport({ ratio: 1 });
  await expect(app.status).toBeInViewport({ ratio: 1 });
});

test("at no width is the search's name cut, or a control pushed off the screen", async ({
  app,
  page,
}) => {
  for (const example of ["wall-and-swamp", "window"]) {
    await app.example(example);
    await app.seek(Infinity);
    for (const width of [360, 600, 860, 1024, 1060, 1120, 1260, 1440]) {
      await page.setViewportSize({ width, height: 768 });
      for (const part of ["#search-menu-button span", ".outward", ".totals"])
        await expectWhole(page.locator(part));
    }
  }
});

test("every key of the legend is on the screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 780 });
  for (const example of ["two-fronts", "jumps", "any-angle", "robot-maze", "window"]) {
    await app.example(example);
    if (example === "window") await app.button("Plane").tap();
    for (const step of [3, Infinity]) {
      await app.seek(step);
      await expectWhole(page.locator(".legend"));
      for (const key of await page.locator(".legend li").all())
        await expect(key).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("on a link that was sent, a tap tells of a cell and paints nothing", async ({ app, page }) => {
  await app.open(await linkTo("wall-and-swamp", 5, new URL("index.html", DIST).href));
  const before = await app.rows();
  await page.touchscreen.tap(...(await app.at([2, 5])));
  await expect(page.locator(".story")).toContainText("The start (2, 5) was expanded");
  await page.touchscreen.tap(...(await app.at([9, 1])));
  expect(await app.rows()).toEqual(before);
  await app.button("Wall").tap();
  await page.touchscreen.tap(...(await app.at([9, 1])));
  expect((await app.rows())[1]).toBe("......@..@...");
});

test("one finger turns a world, and two slide and zoom it", async ({ app, page }) => {
  await app.example("window");
  const picture = () => page.locator("canvas").evaluate((canvas: any) => canvas.toDataURL());
  const box = (await page.locator("canvas").boundingBox())!;
  const at = (across: number): Point => [box.x + box.width / 2 + across, box.y + box.height / 2];
  const [first, saved, seen] = [await picture(), await app.saved(), new Set()];
  for (const moments of [
    [[at(0)], [at(60)]],
    [[at(-30)], [at(-30), at(30)], [at(20), at(80)]],
    [[at(-30)], [at(-30), at(30)], [at(-70), at(70)]],
  ]) {
    await touch(app, ...moments);
    await expect.poll(picture).not.toBe(first);
    seen.add(await picture());
    await app.press("0");
    await expect.poll(picture).toBe(first);
  }
  expect(seen.size).toBe(3);
  expect(await app.saved()).toEqual(saved);
});
