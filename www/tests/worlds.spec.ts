/** Three dimensions: turning a world, editing it on its plane, and doing without WebGL. */

import { join } from "node:path";
import { expect } from "@playwright/test";
import { type App, type Point, test } from "./app";
import { SITE, linkTo, mockWeb } from "./web";

const DATA = process.env.WAYFRONT_DATA;
const ROUTE = [0x12, 0x92, 0x4a];
const FAULT = [0xc8, 0x1e, 0x1e];
/** A wall across x, with one hole in the top layer. */
const ROOM = {
  wayfront: 1,
  world: { size: [5, 3, 3], blocks: [[2, 0, 0, 2, 2, 2]], gaps: [[2, 1, 2]] },
  start: [0, 1, 0],
  goal: [4, 1, 0],
};
const THROUGH_THE_HOLE = 4 + 2 * Math.SQRT2;

async function expectCost(app: App, cost: number) {
  await expect.poll(async () => (await app.state()).cost).toBeCloseTo(cost, 5);
}

/** The part of the canvas that shows space. */
function space({ page }: App) {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width / 2, canvas.height);
    return data.reduce((sum, value) => (sum * 31 + value) | 0, 0);
  });
}

async function inSpace({ page }: App): Promise<Point> {
  const { x, y, width, height } = (await page.locator("canvas").boundingBox())!;
  return [x + width / 4, y + height / 2];
}

test("three.js is fetched with the first world, and draws its path", async ({ blank, page }) => {
  const asked = await mockWeb(page);
  await blank.open(SITE);
  await blank.example("romania");
  expect(asked.join()).not.toContain("solid");
  await blank.example("window");
  await blank.button("3D").click();
  expect(asked.join()).toContain(`${SITE}parts/solid.`);
  expect(await blank.share(ROUTE)).toBe(0);
  await blank.seek(Infinity);
  await expect.poll(() => blank.share(ROUTE)).toBeGreaterThan(0);
});

test("mouse and keys turn, slide and zoom the world, and 0 puts it back", async ({ app, page }) => {
  await app.load(ROOM);
  const [[x, y], first, saved] = [await inSpace(app), await space(app), await app.saved()];
  const drag = async (button: "left" | "right") => {
    await page.mouse.move(x, y);
    await page.mouse.down({ button });
    await page.mouse.move(x + 60, y + 20);
    await page.mouse.up({ button });
  };
  for (const move of [
    () => drag("left"),
    () => drag("right"),
    () => page.mouse.wheel(0, -200),
    () => app.press("h", "Shift+ArrowLeft"),
    () => app.press("Control+Shift+ArrowUp"),
    () => app.press("+"),
  ]) {
    await move();
    await expect.poll(() => space(app)).not.toBe(first);
    await app.press("0");
    await expect.poll(() => space(app)).toBe(first);
  }
  expect(await app.saved()).toEqual(saved);
});

test("the picture in space is kept only while nothing in it changes", async ({ app, page }) => {
  await app.load({ ...ROOM, algorithm: "theta" });
  const seen = [await space(app)];
  for (const change of [
    () => app.seek(2),
    () => app.drag([3, 0]),
    () => app.press("ArrowUp"),
    () => page.emulateMedia({ colorScheme: "dark" }),
  ]) {
    await change();
    await expect.poll(async () => seen.includes(await space(app))).toBe(false);
    seen.push(await space(app));
  }
  await app.reload();
  await expect.poll(() => space(app)).toBe(seen.at(-1));
});

test("the plane shows numbers, and takes blocks and ends", async ({ app }) => {
  await app.load(ROOM);
  await app.button("Plane").click();
  await app.seek(1);
  expect(await app.texts([1, 1])).toEqual(["1", "3", "4"]);
  await app.seek(Infinity);
  await expectCost(app, THROUGH_THE_HOLE);

  await app.press("e");
  await app.drag([2, 0], [2, 2]);
  await expectCost(app, 4);
  await app.press("Control+z", "ArrowUp", "ArrowUp", "w");
  await app.drag([2, 1]);
  await app.expectState({ status: "no-path", step: 0 });
  await app.press("Control+z");
  // The goal's shadow brings it up onto the plane.
  await app.drag([4, 1], [3, 1]);
  await expectCost(app, 3 + Math.SQRT2);
  expect((await app.saved()).goal).toEqual([3, 1, 2]);
});

test("a world is edited by keys alone", async ({ app }) => {
  await app.load(ROOM);
  await app.seek(Infinity);
  await app.press("e", "Shift+ArrowRight");
  await expect(app.page.locator(".story")).toContainText("(1, 1, 0)");
  await app.press("Shift+ArrowRight");
  await expect(app.page.locator(".story")).toContainText("(2, 1, 0)");
  await app.press("Enter");
  await expectCost(app, 4);
});

test("a link brings back the edits, the step, the plane and the viewpoint", async ({
  app,
  page,
}) => {
  await app.example("window");
  await app.drag([8, 20], [10, 24]);
  await app.press("x", "ArrowUp", "h", "Shift+ArrowLeft");
  await app.seek(40);
  const [state, picture, saved] = [await app.state(), await space(app), await app.saved()];
  await app.open(
    await app.view
      .evaluate((view: any) => view.toLink())
      .then((link) => new URL(link, page.url()).href),
  );
  expect([await app.state(), await app.saved()]).toEqual([state, saved]);
  expect(saved.world.blocks).toEqual([[8, 20, 8, 10, 24, 8]]);
  await expect.poll(() => space(app)).toBe(picture);
});

test("a blocked line of sight shows, though the way runs close by it", async ({ app, page }) => {
  await app.example("window");
  await app.load({ ...(await app.saved()), algorithm: "lazy-theta" });
  await app.button("3D").click();
  await app.seek(1005);
  const before = await app.share(FAULT);
  await app.seek(1006);
  await expect(page.locator(".detail")).toContainText("blocks the line");
  await expect.poll(() => app.share(FAULT)).toBeGreaterThan(before + 0.0002);
});

test("the picture comes back when the browser gives WebGL back", async ({ blank, page }) => {
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    prototype.getContext = new Proxy(Reflect.get(prototype, "getContext"), {
      apply(original, canvas, given) {
        const context = Reflect.apply(original, canvas, given);
        if (given[0] === "webgl2")
          Reflect.set(window, "loser", context.getExtension("WEBGL_lose_context"));
        return context;
      },
    });
  });
  await blank.open();
  await blank.load(ROOM);
  await blank.button("3D").click();
  await page.evaluate("loser.loseContext()");
  await blank.seek(Infinity);
  expect(await blank.share(ROUTE)).toBe(0);
  await page.evaluate("loser.restoreContext()");
  await expect.poll(() => blank.share(ROUTE)).toBeGreaterThan(0);
});

test("a world that is embedded without controls has no bar", async ({ blank, page }) => {
  await mockWeb(page);
  await blank.open(await linkTo("window", 2 ** 32 - 1, `${SITE}?embed&controls=none&panels=none`));
  await expect.poll(() => blank.share(ROUTE)).toBeGreaterThan(0);
  await expect(page.locator("button:visible, input:visible")).toHaveCount(0);
});

test("an embedded comparison has a world in each pane", async ({ blank, page }) => {
  await mockWeb(page);
  await page.setViewportSize({ width: 960, height: 540 });
  await blank.open(await linkTo("sphere", 2 ** 32 - 1, `${SITE}?embed`));
  for (const pane of [0, 1]) await expect.poll(() => blank.share(ROUTE, pane)).toBeGreaterThan(0);
});

test("without WebGL the plane still works, and the page says why it is alone", async ({
  blank,
  page,
}) => {
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement;
    prototype.getContext = new Proxy(Reflect.get(prototype, "getContext"), {
      apply: (original, canvas, given) =>
        given[0] === "2d" ? Reflect.apply(original, canvas, given) : null,
    });
  });
  await blank.open();
  await blank.load(ROOM);
  await expect(page.locator(".world-bar")).toContainText("no WebGL");
  await blank.seek(Infinity);
  await blank.press("e");
  await blank.drag([2, 1]);
  await expectCost(blank, 4);
});

test("bad input gets its cause, and the world stays", async ({ app }) => {
  await app.load(ROOM);
  const before = await app.saved();
  for (const [name, text, cause] of [
    ["huge.3dmap", "voxel 5000 5000 5000", "sides are from 1 to 2048"],
    ["out.3dmap", "voxel 4 4 4\n1 1 1\n4 0 0", "line 3: the voxel (4, 0, 0) is outside"],
    [
      "buried.json",
      JSON.stringify({ ...ROOM, goal: [2, 0, 0] }),
      "the goal (2, 0, 0) is inside an obstacle",
    ],
  ]) {
    await app.drop({ [name]: text });
    await expect(app.message).toContainText(cause);
  }
  await app.press("s");
  await app.drag([2, 2]);
  await expect(app.message).toContainText("(2, 2, 0) is inside an obstacle");
  expect(await app.saved()).toEqual(before);
});

test("A1, of 89 million voxels, opens and is crossed", async ({ app }) => {
  test.skip(!DATA, "set WAYFRONT_DATA to open it");
  await app.openFile(["A1.3dmap", "A1.3dmap.3dscen"].map((name) => join(DATA!, "voxel", name))[0]);
  await expect(app.page.locator(".caption")).toContainText("896 × 390 × 255 voxels");
  await app.choose("search", "Lazy Theta*");
  await app.seek(2000);
  expect((await app.state()).closed).toBeGreaterThan(500);
});

test("a path at any angle is not said to be beaten by a dearer one", async ({ app, page }) => {
  await app.example("sphere");
  await app.seek(Infinity);
  await expect(page.locator(".standing").first()).toContainText("best on voxels");
  await expect(page.locator(".notice .gain")).toContainText("This path costs 70.34");
});

test("on the plane, the path is green only where it lies in it", async ({ app }) => {
  await app.example("window");
  await app.button("Plane").click();
  await app.seek(Infinity);
  expect(await app.writing()).toContain("z = 8: x across, y down");
  expect(await app.share(ROUTE)).toBe(0);
  await app.load({ ...ROOM, goal: [1, 2, 0] });
  await app.seek(Infinity);
  await expect.poll(() => app.share(ROUTE)).toBeGreaterThan(0);
});
