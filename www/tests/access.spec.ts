/** For everyone: what axe checks, what a screen reader is given, and the keyboard alone. */

import { AxeBuilder } from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { type App, empty, scene, test } from "./app";
import { SITE, linkTo, mockWeb } from "./web";

type Audit = (name: string) => Promise<void>;

async function show(app: App, example: string, step: number) {
  await app.example(example);
  await app.seek(step);
}

/** Each leads the page through some of its modes. */
const TOURS: Record<string, (app: App, audit: Audit) => Promise<void>> = {
  async "maps and panels"(app, audit) {
    await audit("the first view");
    await show(app, "romania", 3);
    for (const tab of ["Trace", "Tree", "Check h", "Text", "Frontier"]) {
      await app.tab(tab);
      await audit(tab);
    }
    await app.press("Shift+ArrowRight");
    await expect(app.page.locator(".story")).toBeVisible();
    await audit("a story");
    await app.press("Enter");
    await audit("a node's form");
    for (const example of ["helsinki", "robot-maze", "own-estimate", "window"]) {
      await show(app, example, 9);
      await audit(example);
    }
    await app.drop({ "bad.json": "{" });
    await expect(app.message).toBeVisible();
    await audit("a message");
  },
  async "menus and dialogs"(app, audit) {
    for (const title of ["One", "Two"])
      await app.load({ wayfront: 1, title, grid: { rows: [".."] } });
    await app.myMaps();
    await app.button("Delete One").click();
    await app.button("Rename Two").click();
    await audit("My maps");
    await app.press("Escape", "Escape");
    await app.example("mud");
    for (const menu of ["map", "search", "rules", "stops", "speed"]) {
      await app.page.locator(`#${menu}-menu-button`).click();
      await audit(menu);
      await app.press("Escape");
    }
    for (const [dialog, ...tabs] of [
      ["Help"],
      ["Share", "Embed", "Export"],
      ["Learn", "Examples", "Practice", "Homework"],
    ]) {
      await app.button(dialog).click();
      await expect(app.page.locator("dialog[open]")).toBeVisible();
      await audit(dialog);
      for (const tab of tabs) {
        await app.tab(tab);
        await audit(tab);
      }
      await app.press("Escape");
    }
    const picture = new PNG({ width: 40, height: 40 });
    picture.data.fill(255).fill(0, 3200, 3240);
    for (const [name, content] of [
      ["a.csv", "from,to,km,minutes\nA,B,1,2\nB,C,2,3"],
      ["a.png", PNG.sync.write(picture)],
    ] as const) {
      await app.drop({ [name]: content });
      await expect(app.page.locator("dialog[open] :is(table, canvas)").first()).toBeVisible();
      await audit(name);
      await app.press("Escape");
    }
  },
  async "teaching and other frames"(app, audit) {
    const set = (name: string, value: string) =>
      app.view.evaluate((view: any, given) => view.setAttribute(...given), [name, value]);
    await show(app, "romania", 2);
    await app.press("p");
    await audit("presenting");
    await app.press("p");
    for (const way of ["answer", "numbers", "predict"]) {
      await set("practice", way);
      await app.view.evaluate((view: any) => view.toLink());
      await audit(way);
    }
    await app.page.locator(".pick").first().click();
    await expect(app.page.locator(".feedback")).toBeVisible();
    await audit("feedback");
    await set("lesson", "astar");
    await expect(app.page.locator(".prose")).toBeVisible();
    await audit("a lesson");
    await app.open(await linkTo("romania", 3, `${SITE}?embed`));
    await audit("an embed");
    await app.page.goto(`${SITE}#1.cut`);
    await expect(app.message).toBeVisible();
    await audit("a broken link");
    await app.page.setViewportSize({ width: 390, height: 844 });
    await app.open(await linkTo("mud", 5));
    await audit("a phone");
    await app.page.locator(".handle").click();
    await audit("its sheet");
    for (const [width, height] of [
      [390, 664],
      [844, 390],
    ]) {
      await app.page.setViewportSize({ width, height });
      await audit(`${width} × ${height}`);
    }
  },
};

for (const colorScheme of ["light", "dark"] as const) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`axe finds nothing in ${name}, ${colorScheme}`, async ({ blank: app, page }) => {
      await mockWeb(page);
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await app.open(SITE);
      const found: string[] = [];
      await tour(app, async (mode) => {
        // Every rule still runs, but the elements that pass are not listed, which is slow.
        const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] });
        const { violations } = await axe.setLegacyMode().analyze();
        found.push(
          ...violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html }) => `${mode}: ${id}: ${html.slice(0, 150)}`),
          ),
        );
      });
      expect(found).toEqual([]);
    });
  }
}

/** From now on, gathers what a screen reader would say unasked: each live region that changes. */
async function listen(page: Page): Promise<() => Promise<string>> {
  const heard = await page.locator("wayfront-view").evaluateHandle(({ shadowRoot }) => {
    const said = new Set<string>();
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const region = (target instanceof Element ? target : target.parentElement)?.closest(
          "[aria-live]",
        );
        if (region instanceof HTMLElement && region.ariaLive === "polite")
          said.add(region.innerText);
      }
    }).observe(shadowRoot!, { subtree: true, childList: true, characterData: true });
    return said;
  });
  return () => heard.evaluate((said) => [...said].join("\n"));
}

test("a screen reader hears each step and the cursor, and can read the open list", async ({
  app,
  page,
}) => {
  await show(app, "romania", 1);
  const heard = await listen(page);
  await app.press("ArrowRight");
  await expect.poll(heard).toMatch(/expands Sibiu.*393/);
  await expect(page.getByRole("group", { name: "lowest f first" })).toMatchAriaSnapshot(`
    - table:
      - rowgroup:
        - row:
          - columnheader "node"
          - columnheader "g"
          - columnheader "h"
          - columnheader "f"
      - rowgroup:
        - row:
          - rowheader "Rimnicu Vilcea"
          - cell "220"
          - cell "193"
          - cell "413"
          - cell "next"
  `);
  await app.press("Shift+ArrowDown");
  await expect.poll(heard).toContain("Timisoara is on the frontier");
  await app.press("Escape", "c", "ArrowRight");
  await expect.poll(heard).toMatch(/Dijkstra expands Timisoara/);
  // Where there is no room to show the sentences, they are still there to be heard.
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.getByRole("main")).toMatchAriaSnapshot(
    `- paragraph: /Dijkstra expands Timisoara/`,
  );
});

/** Presses Tab until the focus is on `name`. */
async function tabTo(app: App, name: string | RegExp) {
  const target = app.button(name).filter({ visible: true }).first();
  for (let presses = 0; presses < 99; presses++) {
    await app.press("Tab");
    if (await target.evaluate((button) => button.matches(":focus"))) return;
  }
  throw new Error(`Tab never reaches ${String(name)}`);
}

test("by keys alone, a graph is drawn, rearranged, mended and searched", async ({ app, page }) => {
  const at = (name: string) => expect(page.locator(".story h2")).toContainText(name);
  const fill = async (text: string) => {
    await expect(page.locator(".inspector input").first()).toBeFocused();
    await page.keyboard.type(`${text}\n`);
    await expect(page.locator(".inspector")).toBeHidden();
  };
  await tabTo(app, /^Map/);
  await app.press("Enter");
  await tabTo(app, /^Draw a graph/);
  await app.press("Enter");
  await app.node("G");

  await app.press("l", "Shift+ArrowLeft");
  await at("S");
  await app.press("Enter", "Shift+ArrowRight", "Enter");
  await fill("7");
  await app.press("Shift+ArrowLeft");
  await at("S");
  await app.press("Enter", "Shift+ArrowRight", "Enter");
  await fill("4");
  await app.press("Shift+ArrowRight", "Control+Shift+ArrowDown", "Control+Shift+ArrowDown");
  // Each nudge is 15% of the edge, which the first lengthens from 400 to 404.
  await expect.poll(async () => (await app.saved()).graph.at.G).toEqual([400, 121]);
  await app.press("v", "Enter");
  await fill("Home");
  await app.press("End");
  await app.expectState({ status: "found", cost: 4 });
  expect((await app.saved()).graph.edges).toEqual([["S", "Home", 4]]);
});

test("keys add nodes in view and apart, and a screen reader is told what they do", async ({
  app,
  page,
}) => {
  await tabTo(app, /^Map/);
  await app.press("Enter");
  await tabTo(app, /^Draw a graph/);
  await app.press("Enter");
  await expect(app.button(/^Map/)).toBeFocused();
  await app.node("G");
  const heard = await listen(page);
  await app.press("a", "Shift+ArrowRight");
  await expect.poll(heard).toContain("The goal G");
  for (const name of ["A", "B"]) {
    await app.press("Enter");
    await expect(page.locator(".story h2")).toContainText(`${name} is not reached`);
  }
  const [[x, y], [toX, toY]] = [await app.node("A"), await app.node("B")];
  expect(Math.hypot(toX - x, toY - y)).toBeGreaterThan(100);
  await app.press("l", "Enter");
  await expect.poll(heard).toMatch(/Edge tool.*Drawing an edge/s);
  await app.press("e", "Enter");
  await expect.poll(heard).toContain("B is removed");
  await app.press("p", "Escape");
  await expect(page.locator("canvas")).toBeFocused();
});

test("by keys alone, a landmark is moved", async ({ app }) => {
  await app.load(scene(empty(4, 2), [0, 0], [3, 1], { algorithm: "alt", landmarks: [[1, 0]] }));
  await app.press("Shift+ArrowRight", "Control+Shift+ArrowRight", "Control+Shift+ArrowDown");
  await expect.poll(async () => (await app.saved()).landmarks).toEqual([[2, 1]]);
});

test("Tab reaches every control of the page", async ({ app, page }) => {
  await app.example("window");
  const controls = await page
    .locator("button:enabled, input, canvas, .rows, .term")
    .filter({ visible: true })
    .elementHandles();
  const reached = await app.view.evaluateHandle(({ shadowRoot }) => {
    const focused = new Set<unknown>();
    shadowRoot!.addEventListener("focusin", ({ target }) => focused.add(target));
    return focused;
  });
  await app.press(...controls.map(() => "Tab"));
  const missed = await reached.evaluate(
    (focused, all) => all.filter((each) => !focused.has(each)).map((each) => each.textContent),
    controls,
  );
  expect([missed, controls.length > 30]).toEqual([[], true]);
});
