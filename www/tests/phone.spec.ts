/** Real touch events, on a phone's screen. */

import { expect } from "@playwright/test";
import { type App, DIST, type Point, empty, expectWhole, scene, test } from "./app";
import { faultsOf } from "./legibility";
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
  await app.button("Close the card").tap();
  await expect(page.locator(".story")).toBeHidden();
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

for (const [width, height] of [
  [390, 720],
  [375, 553],
  [844, 340],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: 1 });

    test("the tools have names, and Undo keeps its place", async ({ app, page }) => {
      const place = await app.button("Undo").boundingBox();
      await page.touchscreen.tap(...(await app.at([1, 1])));
      await expect(app.button("Clear")).toBeVisible();
      expect(await app.button("Undo").boundingBox()).toEqual(place);
      await expect(page.locator(".tool span:visible")).toHaveCount(9);
      for (const name of await page.locator(".tool span").all()) await expectWhole(name);
    });

    test("the legend, the warning and every tab can be reached", async ({ app, page }) => {
      await app.example("overestimate");
      await app.seek(Infinity);
      await expect(page.locator(".notice")).toContainText("14% more");
      for (const part of [".notice span", ".legend ul"]) await expectWhole(page.locator(part));
      if (width < height) await page.locator(".handle").tap();
      await expect(page.locator("tbody tr").first()).toBeInViewport();
      await app.example("eight-puzzle");
      await expect(page.getByRole("tab")).toHaveCount(6);
      for (const tab of await page.getByRole("tab").all()) await expectWhole(tab);
    });

    test("a long note and a long caption leave the cells large enough", async ({ app }) => {
      const words = "Write down the order in which the cells are expanded. ".repeat(7);
      const stops = [{ step: 2, caption: words.slice(0, 280) }];
      await app.load(scene(empty(13, 9), [0, 0], [12, 8], { note: words, stops }));
      await app.seek(2);
      await expect.poll(async () => (await app.rect([0, 0])).width).toBeGreaterThanOrEqual(12);
    });

    test("a long name of a search leaves room for the heuristic", async ({ app, page }) => {
      await app.load({ ...FIELD, title: "A long name of a map", algorithm: "greedy" });
      await expectWhole(page.locator("#search-menu-button"));
      for (const menu of ["map", "estimate"])
        expect((await page.locator(`#${menu}-menu-button`).boundingBox())?.width).toBeGreaterThan(
          44,
        );
    });

    test("homework shows its whole graph in 12 px or more, and where to answer", async ({
      app,
      page,
    }) => {
      const several = ["dfs", "astar", "hill-climbing"].map((search) => ({ search }));
      for (const more of [
        {},
        { steps: 14 },
        { steps: 14, assignment: several },
        { course: "decision-maths", assignment: [{ search: "dijkstra", table: 5 }] },
      ]) {
        await app.load({ wayfront: 1, student: "7", assignment: [{ search: "astar" }], ...more });
        expect(await app.view.evaluate(faultsOf, { least: 0, canScroll: true })).toEqual([]);
        await expect(page.locator(".figure svg")).toBeInViewport({ ratio: 0.99 });
        const sizes = await page
          .locator(".figure text")
          .evaluateAll((all) =>
            all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize)),
          );
        expect(sizes.length).toBeGreaterThan(20);
        expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
        await expect(page.getByText("Read the rules")).toBeInViewport({ ratio: 1 });
        await expect(page.locator(".question input").first()).toBeInViewport({ ratio: 0.9 });
      }
    });

    test("all three fields of a label box are in view", async ({ app, page }) => {
      await app.load({
        wayfront: 1,
        graph: { edges: [["Rimnicu Vilcea", "Sibiu", 80]] },
        start: "Sibiu",
        goal: "Rimnicu Vilcea",
        algorithm: "dijkstra",
      });
      await app.view.evaluate((view) => view.setAttribute("practice", "boxes"));
      for (const name of ["Order", "Label", "Values"])
        await expect(page.getByPlaceholder(name).first()).toBeInViewport({ ratio: 0.99 });
    });

    test("Romania opens whole, and then follows the search with names and numbers", async ({
      app,
      page,
    }) => {
      const isInView = (name: string) =>
        app.view.evaluate((view: any, given) => {
          const [card, map] = [
            view.nodeRect(given),
            view.shadowRoot.querySelector("canvas").getBoundingClientRect(),
          ];
          return (
            card.left >= map.left &&
            card.right <= map.right &&
            card.top >= map.top &&
            card.bottom <= map.bottom
          );
        }, name);
      await app.example("romania");
      expect([await isInView("Oradea"), await isInView("Eforie")]).toEqual([true, true]);
      const steps = {
        Arad: 366,
        Sibiu: 393,
        "Rimnicu Vilcea": 413,
        Fagaras: 415,
        Pitesti: 417,
        Bucharest: 418,
      };
      for (const [name, f] of Object.entries(steps)) {
        await app.button("Step forward").tap();
        await expect(page.locator(".headline")).toContainText(`expands ${name}`);
        await expect.poll(() => isInView(name)).toBe(true);
        expect((await app.writing()).join("")).toContain(`${name}f\u2009${f}`);
      }
      expect(await isInView("Eforie")).toBe(false);
      await app.button("Fit the map").tap();
      await expect.poll(() => isInView("Eforie")).toBe(true);
      await app.button("Fit the map").tap();
      await expect.poll(() => isInView("Eforie")).toBe(false);
    });

    test("an edit does not move a graph that is followed", async ({ app, page }) => {
      await app.example("romania");
      await app.seek(3);
      await app.button("Erase").tap();
      const [x, y] = await app.node("Craiova");
      await page.touchscreen.tap(...(await app.node("Rimnicu Vilcea")));
      await expect(page.locator(".headline")).toContainText("expands Fagaras");
      const [newX, newY] = await app.node("Craiova");
      // Its card may make way for another.
      expect(Math.hypot(newX - x, newY - y)).toBeLessThan(15);
    });

    test("nothing lies over a puzzle's tree", async ({ app, page }) => {
      await app.example("eight-puzzle");
      const tree = (await page.locator(".tree-view canvas").boundingBox())!;
      const goal = (await page.getByRole("img", { name: "The goal" }).boundingBox())!;
      const zoom = (await app.button("Fit the tree").boundingBox())!;
      expect(goal.x + goal.width).toBeLessThanOrEqual(tree.x);
      expect(zoom.y + zoom.height).toBeLessThanOrEqual(tree.y + 1);
    });
  });
}

test("a problem's lines wrap, and each number stays beside its line", async ({ app, page }) => {
  await app.example("missionaries");
  await page.locator(".handle").tap();
  await app.tab("Edit");
  const field = page.getByLabel("The puzzle as text");
  await expect(field).toHaveValue(/move MC/);
  const [wider, height] = await field.evaluate((it) => [
    it.scrollWidth - it.clientWidth,
    it.scrollHeight,
  ]);
  expect(wider).toBe(0);
  const [numbers, last] = [
    (await page.locator(".numbered pre").boundingBox())!,
    (await page.locator(".numbered pre span").last().boundingBox())!,
  ];
  // Under the last line there is only the field's padding.
  expect(Math.abs(last.y + last.height - numbers.y + 7 - height)).toBeLessThan(5);
});
