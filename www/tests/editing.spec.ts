/** Changing the map with the mouse and the keyboard. */

import { expect } from "@playwright/test";
import { empty, scene, test } from "./app";

const FIELD = scene(empty(5, 3), [0, 1], [4, 1]);

test("the path follows a wall while it is still being dragged", async ({ app, page }) => {
  await app.load(scene(empty(7, 4), [0, 0], [6, 0]));
  await app.seek(Infinity);
  await app.hover([3, 0]);
  await page.mouse.down();
  await app.expectState({ status: "found", cost: 8 });
  await app.hover([3, 2]);
  await app.expectState({ status: "found", cost: 12 });
  expect((await app.picture(7, 4)).map((row) => row[3])).toEqual(["#", "#", "#", "*"]);
  await app.hover([3, 3]);
  await expect(app.status).toHaveText("No path");
  expect((await app.picture(7, 4)).join("")).not.toContain("*");
});

test("the first screen holds back each control until it applies", async ({ app, page }) => {
  const later = page.getByRole("button", { name: /^(Redo|Clear)$/ });
  const isZoomSeen = () =>
    app.button("Zoom in").evaluate((button: any) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(button.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    });
  await expect(later).toHaveCount(0);
  expect(await isZoomSeen()).toBe(false);
  await app.button("Zoom in").focus();
  expect(await isZoomSeen()).toBe(true);
  await app.drag([0, 0]);
  await expect(later).toHaveCount(2);
  expect(await isZoomSeen()).toBe(false);
  await app.load(scene(empty(200, 200), [0, 0], [9, 9]));
  await expect.poll(isZoomSeen).toBe(true);
});

test("an edit in mid-search keeps the step, and shows it on the new map", async ({ app }) => {
  await app.load(FIELD);
  await app.seek(1);
  await app.expectPicture(["o....", "xo...", "o...."]);
  await app.drag([1, 1]);
  await app.expectState({ step: 1, open: 2 });
  await app.expectPicture(["o....", "x#...", "o...."]);
});

test("a quick drag leaves no gap, not even one that a diagonal could slip through", async ({
  app,
}) => {
  const grid = { rows: empty(40, 25), moves: 8, corners: "cut" };
  await app.load({ wayfront: 1, grid, start: [0, 24], goal: [39, 0] });
  await app.seek(Infinity);
  await app.drag([2, 0], [37, 24]);
  await expect(app.status).toHaveText("No path");
  expect((await app.rows()).join("").split("@").length - 1).toBe(35 + 24 + 1);
});

test("painting stops when the button is released outside the window", async ({ app, page }) => {
  await app.load(FIELD);
  const [x] = await app.at([2, 0]);
  await app.hover([2, 0]);
  await page.mouse.down();
  await page.mouse.move(x, -50);
  await page.mouse.up();
  await app.hover([1, 2]);
  await app.hover([3, 2]);
  expect(await app.rows()).toEqual(["..@..", ".....", "....."]);
});

test("painting stops even if the release is never reported", async ({ app, page }) => {
  await app.load(FIELD);
  await app.hover([2, 0]);
  await page.mouse.down();
  const [x, y] = await app.at([2, 2]);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y, buttons: 0 });
  expect(await app.rows()).toEqual(["..@..", ".....", "....."]);
});

test("weights are painted and charged, and erased again", async ({ app, page }) => {
  await app.load(FIELD);
  await app.seek(Infinity);
  await app.press("7");
  await expect(app.button("Weight")).toHaveAttribute("aria-pressed", "true");
  await app.drag([2, 0], [2, 2]);
  await app.expectState({ cost: 10 });
  expect(await app.texts([2, 0])).toContain("×7");
  await app.button("Erase").click();
  await app.drag([2, 0]);
  await app.expectState({ cost: 6 });
  await app.press("w");
  await page.mouse.click(...(await app.at([2, 1])), { button: "right" });
  expect(await app.rows()).toEqual([".....", ".....", "..7.."]);
});

test("the ends can be dragged, and no wall is built under them", async ({ app }) => {
  await app.load(FIELD);
  await app.seek(Infinity);
  await app.drag([0, 1], [1, 1], [1, 0]);
  await app.drag([4, 1], [9, 2]);
  await app.expectState({ cost: 5 });
  await app.drag([0, 0], [2, 0]);
  const grid = { rows: ["@.@..", ".....", "....."] };
  expect(await app.saved()).toMatchObject({ start: [1, 0], goal: [4, 2], grid });
});

test("undo and redo go a whole stroke at a time, and through Clear", async ({ app }) => {
  await app.load(FIELD);
  await app.drag([1, 0], [2, 0], [3, 0]);
  await app.drag([1, 2], [2, 2]);
  await app.button("Clear").click();
  await app.expectPicture([".....", "o....", "....."]);
  await app.button("Undo").click();
  await app.expectPicture([".###.", "o....", ".##.."]);
  await app.press("Control+z", "Control+z", "Control+Shift+z");
  await app.expectPicture([".###.", "o....", "....."]);
  await app.drag([4, 2]);
  await expect(app.button("Redo")).toBeDisabled();
});

test("the keyboard alone paints and moves the ends", async ({ app }) => {
  await app.load(FIELD);
  await app.press("Shift+ArrowRight", "Enter", "Shift+ArrowUp", "3", "Enter");
  await app.press("Shift+ArrowRight", "g", "Enter", "End");
  await app.expectState({ status: "found", cost: 5 });
  expect(await app.saved()).toMatchObject({
    goal: [2, 0],
    grid: { rows: [".3...", ".@...", "....."] },
  });
});

test("zooming keeps the cell under the pointer, and painting follows the view", async ({
  app,
  page,
}) => {
  await app.load(scene(empty(200, 120), [0, 0], [199, 119]));
  const [fitted, anchor] = [await app.rect([150, 30]), await app.at([150, 30])];
  await page.mouse.move(...anchor);
  for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, -150);
  await expect
    .poll(async () => (await app.rect([150, 30])).width / fitted.width)
    .toBeGreaterThan(5);
  const zoomed = await app.rect([150, 30]);
  expect(Math.abs(zoomed.x + zoomed.width / 2 - anchor[0])).toBeLessThan(zoomed.width / 2);

  await app.press("h");
  await app.drag([150, 30], [145, 33]);
  expect((await app.rect([150, 30])).x).toBeCloseTo(zoomed.x - 5 * zoomed.width, -1);
  await app.press("w");
  await app.drag([151, 31]);
  expect((await app.rows()).join("").indexOf("@")).toBe(31 * 200 + 151);
  await app.press("0");
  expect(await app.rect([150, 30])).toEqual(fitted);
});

test("resizing keeps the drawing, from 2 × 2 to 4096 × 4096", async ({ app, page }) => {
  await app.load(scene([".@.", ".5.", "..."], [0, 0], [2, 2]));
  await app.submit({ Width: 4096, Height: 4096 }, "Resize");
  await app.submit({ "Goal x": 4095, "Goal y": 4095 }, "Move");
  await app.press("End");
  await app.expectState({ status: "found", cost: 8190 });
  await app.submit({ Width: 2, Height: 2 }, "Resize");
  expect(await app.saved()).toMatchObject({ goal: [1, 1], grid: { rows: [".@", ".5"] } });

  await app.submit({ Width: 4097 }, "Resize");
  await expect(page.locator("input:invalid")).toHaveAttribute("name", "width");
  await app.press("Escape");
  expect(await app.rows()).toEqual([".@", ".5"]);
});

test("a generator gives the same map for the same seed", async ({ app, page }) => {
  const generate = async (kind: string, Seed: number) => {
    await app.submit({ Width: 31, Height: 21, Seed }, kind);
    await expect(page.locator("#map-menu-button")).toContainText(new RegExp(`${kind}.*${Seed}`));
    await app.seek(Infinity);
    await app.expectState({ status: "found" });
    return app.rows();
  };
  for (const kind of ["Maze", "Rooms", "Scatter", "Terrain"]) {
    const first = await generate(kind, 7);
    expect(await generate(kind, 8)).not.toEqual(first);
    expect(await generate(kind, 7)).toEqual(first);
  }
});

test("a drag does not carry on into a map that arrives in the middle of it", async ({
  app,
  page,
}) => {
  await app.hover([10, 4]);
  await page.mouse.down();
  const far = await app.at([12, 8]);
  await app.load(scene(empty(2, 2), [0, 0], [1, 0]));
  await page.mouse.move(...far);
  await page.mouse.up();
  expect(await app.saved()).toMatchObject({ goal: [1, 0], grid: { rows: ["..", ".."] } });
});
