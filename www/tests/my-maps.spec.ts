/** My maps, the browser's history, and the storage of the first release. */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { App, empty, scene, test } from "./app";
import { CORRIDOR, SITE, linkTo, mockWeb } from "./web";

const EDITED = "Wall and swamp, edited";

test.beforeEach(async ({ blank: app, page }) => {
  await mockWeb(page);
  await app.open(SITE);
});

async function secondTab({ page }: App) {
  const tab = new App(await page.context().newPage());
  await tab.open(SITE);
  return tab;
}

/** The first row of each saved grid. */
function expectRows(app: App, ...rows: string[]) {
  const stored = async () => (await app.stored()).map((map) => map.scene.grid?.rows[0]);
  return expect.poll(stored).toEqual(rows);
}

function expectTitles(app: App, ...titles: string[]) {
  return expect.poll(async () => (await app.stored()).map(({ title }) => title)).toEqual(titles);
}

/** Resolves once the address is that of what is on screen. */
async function addressed(app: App) {
  await expect(app.page).toHaveURL(await app.view.evaluate((view: any) => view.toLink()));
}

async function tryHomework(app: App) {
  await app.button("Learn").click();
  await app.tab("Homework");
  await app.button("Try one").click();
  await expect(app.page.getByLabel("Order of expansion")).toBeVisible();
}

test("looking saves nothing, and the first edit makes a map", async ({ blank: app, page }) => {
  await app.choose("map", "Romania");
  await app.press("End");
  await app.choose("search", "Dijkstra (uniform-cost search)");
  await page.goto(await linkTo(CORRIDOR, 2));
  await app.expectState({ step: 2 });
  await app.open(await linkTo(CORRIDOR));
  await app.view.evaluate((view) => view.setAttribute("lesson", "astar"));
  await app.button("Next").click();
  await app.button("Back to my map").click();
  await tryHomework(app);
  await app.button("Back to my map").click();
  await app.seek(0);
  expect(await app.stored()).toEqual([]);
  for (const [x, row] of [
    [1, ".@.."],
    [2, ".@@."],
  ] as const) {
    await app.drag([x, 0]);
    await expectRows(app, row);
    await app.reload();
  }
});

test("a drawing outlasts an example, an exercise and a reload", async ({ blank: app, page }) => {
  await app.drag([0, 0], [3, 0]);
  const mine = await app.saved();
  await app.choose("map", "Romania");
  await app.expectMap("Romania");
  await addressed(app);
  await app.reload();
  await app.expectMap("Romania");
  await app.choose("map", EDITED);
  await expect.poll(() => app.saved()).toEqual(mine);
  for (const isReloaded of [false, true]) {
    await tryHomework(app);
    await addressed(app);
    if (isReloaded) await app.reload();
    await app.button("Back to my map").click();
    await app.expectMap(EDITED);
    expect(await app.saved()).toEqual(mine);
  }
  await page.locator("#map-menu-button").click();
  await expect(page.locator(".saved")).toHaveText([/edited\s*\d+ \w+ 20\d\d, \d\d:\d\d/]);
  await expect(page.locator(".saved img")).toHaveJSProperty("naturalWidth", 480);
});

test("two tabs that edit one map end up with two", async ({ blank: app }) => {
  await app.drag([0, 0]);
  await expectRows(app, "@............");
  const other = await secondTab(app);
  await app.drag([2, 0]);
  await expectRows(app, "@.@..........");
  await other.drag([4, 0]);
  await expect(other.message).toContainText("My maps now has both versions");
  await other.drag([5, 0]);
  await expectRows(app, "@...@@.......", "@.@..........");
  await addressed(other);
  for (const tab of [app, other]) await tab.reload();
  expect([(await app.rows())[0], (await other.rows())[0]]).toEqual([
    "@.@..........",
    "@...@@.......",
  ]);
});

test("two tabs that begin with nothing saved keep a drawing each", async ({ blank: app }) => {
  const other = await secondTab(app);
  await app.drag([0, 0]);
  await other.drag([1, 0]);
  await expectRows(app, ".@...........", "@............");
});

test("a map is renamed, copied, deleted and brought back", async ({ blank: app, page }) => {
  await app.drag([0, 0]);
  await app.choose("map", "Mud");
  await app.myMaps();
  await app.button(`Rename ${EDITED}`).click();
  await page.keyboard.type("<b>Week 1");
  await app.press("Enter");
  await app.button("Copy <b>Week 1").dblclick();
  await expectTitles(app, "<b>Week 1 (copy)", "<b>Week 1");
  await app.button("Delete <b>Week 1").dblclick();
  await expectTitles(app, "<b>Week 1 (copy)");
  await app.button("Undo deleting <b>Week 1").click();
  await expectTitles(app, "<b>Week 1 (copy)", "<b>Week 1");
  await app.button("<b>Week 1 (copy)").click();
  await app.expectMap("<b>Week 1 (copy)");
  await app.drag([1, 0]);
  await expectRows(app, "@@...........", "@............");

  await app.myMaps();
  await app.button("Delete <b>Week 1 (copy)").click();
  await expectTitles(app, "<b>Week 1");
  await app.reload();
  await app.seek(1);
  await expectTitles(app, "<b>Week 1");
});

test("Clear begins a new map, and a held Ctrl+Z stops at the edge of one", async ({
  blank: app,
  page,
}) => {
  await app.drag([0, 0]);
  await app.button("Clear").click();
  await app.drag([1, 0]);
  await expectRows(app, ".@...........", "@............");
  await page.keyboard.down("Control");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("z");
  await page.keyboard.up("z");
  await page.keyboard.up("Control");
  await expectRows(app, ".............", "@............");
});

test("Back and Forward go from map to map, however large", async ({ blank: app, page }) => {
  let seed = 1;
  const cell = () => String(2 + ((seed = (seed * 48271) % 2147483647) % 8));
  const rows = Array.from({ length: 1500 }, () => Array.from({ length: 1500 }, cell).join(""));
  await app.drag([0, 0]);
  await addressed(app);
  await app.load(scene(rows, [0, 0], [9, 9], { title: "Huge" }));
  await app.seek(7);
  await expect.poll(() => page.evaluate("history.state.view.step")).toBe(7);
  expect(page.url()).toBe(SITE);
  await app.choose("map", "Romania");
  await app.expectMap("Romania");
  await app.seek(3);
  await expectTitles(app, "Huge", EDITED);
  await app.reload();
  for (const [move, title, step] of [
    ["goBack", "Huge", 7],
    ["goBack", EDITED, 0],
    ["goForward", "Huge", 7],
    ["goForward", "Romania", 3],
  ] as const) {
    await page[move]();
    await app.expectMap(title);
    await app.expectState({ step });
    if (title === "Huge") expect(await app.rows()).toEqual(rows);
  }
  await expectTitles(app, "Huge", EDITED);
});

test("Back closes Share, whose link was another map's", async ({ blank: app, page }) => {
  await app.choose("map", "Romania");
  await app.expectMap("Romania");
  await addressed(app);
  await app.button("Share").click();
  const field = page.getByRole("textbox", { name: "Link", exact: true });
  await expect(field).toHaveValue(page.url());
  await page.goBack();
  await expect(field).toBeHidden();
  await app.expectMap("Wall and swamp");
  await app.button("Share").click();
  await expect(field).toHaveValue(page.url());
});

test("a saved web page opens with the stop that was added in it", async ({ blank: app, page }) => {
  await app.choose("map", "Romania");
  await app.button("Share").click();
  await app.tab("Export");
  const download = page.waitForEvent("download");
  await page.getByText("Save as a web page").click();
  const path = test.info().outputPath("romania.html");
  await (await download).saveAs(path);
  await app.open(pathToFileURL(path).href);
  await app.seek(2);
  await app.press("k");
  await expectTitles(app, "Romania");
  await app.open(pathToFileURL(path).href);
  expect((await app.saved()).stops).toEqual([2]);
  await expect(app.message).toContainText("with your changes");
  await app.button("Open the original").click();
  await expect.poll(async () => (await app.saved()).stops).toBeUndefined();
  expect((await app.stored())[0].scene.stops).toEqual([2]);
});

/** The file is all that the first release had in its storage, after it was used in a browser. */
test("the first release's storage opens whole, and only once", async ({ blank: app, page }) => {
  const released = JSON.parse(
    readFileSync(new URL("released-storage.json", import.meta.url), "utf8"),
  );
  const { scene: last, step, earlier } = released.indexed;
  await page.evaluate(async ({ indexed, local }) => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open("wayfront");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("page", "readwrite");
    for (const [key, value] of Object.entries(indexed))
      transaction.objectStore("page").put(value, key);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, released);
  const scenes = [last, ...earlier.map(({ text }: any) => text)].map((text) => JSON.parse(text));
  expect(scenes).toHaveLength(6);
  await app.open(SITE);
  await app.expectState({ step });
  for (const [index, expected] of scenes.entries()) {
    await app.myMaps();
    await page.locator(".maps .open").nth(index).click();
    await expect(page.locator("dialog.maps")).toBeHidden();
    expect(await app.saved()).toEqual(expected);
  }
  await app.myMaps();
  await app.button(`Delete ${scenes[1].title}`).click();
  await expect.poll(() => app.stored()).toHaveLength(5);
  await app.open(SITE);
  expect((await app.stored()).map((map) => map.scene)).toEqual(scenes.toSpliced(1, 1));

  await app.button("Learn").click();
  await page.locator(".maker").getByRole("button", { name: "Play" }).click();
  await expect(page.locator("h1")).toContainText("Week 1");
  await expect(page.locator(".prose")).toHaveText("Sibiu is next.");
});

test("without storage, the maps of this visit are listed and Back finds them", async ({
  blank: app,
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(IDBFactory.prototype, "open"));
  await app.open(SITE);
  await app.load(scene(empty(300, 300), [0, 0], [9, 9], { title: "Mine" }));
  await expect(app.message).toContainText("full or turned off");
  await app.example("mud");
  await page.goBack();
  await app.expectMap("Mine");
  await page.locator("#map-menu-button").click();
  await expect(page.locator(".saved")).toHaveText([/Mine\s*Not saved/]);
});

test("exploring after practice on a comparison goes back to the user's own map", async ({
  app,
  page,
}) => {
  await app.load(scene(empty(5, 3), [0, 0], [4, 0], { title: "Mine" }));
  await app.press("c");
  await expect(page.locator("canvas")).toHaveCount(2);
  await app.button("Learn").click();
  await app.tab("Practice");
  await page.getByText("Predict each step").first().click();
  await app.button("Finish").click();
  await app.button("Explore this map").click();
  await expect(page.locator("canvas")).toHaveCount(2);
  await app.drag([2, 2]);
  await expect
    .poll(async () => (await app.stored()).map((map) => map.scene.grid.rows[2]))
    .toEqual(["..@.."]);
});

test("after Back, Undo takes back the stroke on the map that came back", async ({ app, page }) => {
  await app.load(scene(empty(5, 3), [0, 0], [4, 0], { title: "Mine" }));
  await app.drag([2, 2]);
  await app.choose("map", "Romania");
  await expect(page).toHaveTitle(/Romania/);
  await app.seek(1);
  await page.goBack();
  await app.expectMap("Mine");
  await app.press("Control+z");
  expect(await app.rows()).toEqual(empty(5, 3));
});
