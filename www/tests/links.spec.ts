/** The address, and the Share dialog. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { isPublic } from "../src/state/site";
import { App, DIST, expectWhole, scene, test } from "./app";
import { CORRIDOR, COURSE, SCRIPT, SITE, linkTo, mockWeb } from "./web";

/** Opens an address as a student does, in a browser that has kept nothing. */
async function asStudent({ page }: App, address: string, files = {}) {
  const context = await page.context().browser()!.newContext({ viewport: page.viewportSize() });
  const student = new App(await context.newPage());
  await mockWeb(student.page, files);
  await student.open(address);
  return student;
}

async function sharedLink({ page }: App) {
  const field = page.getByRole("textbox", { name: "Link", exact: true });
  await expect(field).toHaveValue(/#1\./);
  return field.inputValue();
}

test("the first view is within 330 kB, and asks no other server", async ({ blank: app, page }) => {
  const asked = await mockWeb(page);
  for (const address of [SITE, await linkTo("romania", 3)]) {
    await app.open(address);
    await app.seek(Infinity);
  }
  const names = [...new Set(asked)].map((url) => url.replace(SITE, "") || "index.html");
  expect(names.map((name) => name.split(".")[0])).toEqual(["index", "site", "parts/small-core"]);
  const size = (name: string) => gzipSync(readFileSync(new URL(name, DIST))).length;
  expect(names.reduce((sum, name) => sum + size(name), 0)).toBeLessThanOrEqual(330_000);
});

test("the address holds the map, the search, the step and the view", async ({
  blank: app,
  page,
}) => {
  await mockWeb(page);
  await app.open(SITE);
  const entries = await page.evaluate(() => history.length);
  await app.drag([0, 0], [3, 0]);
  await app.choose("search", "Dijkstra (uniform-cost search)");
  await app.tab("Trace");
  await app.press("+", ...Array.from({ length: 12 }, () => "ArrowRight"));
  await app.expectState({ step: 12 });
  const link = await app.view.evaluate((view: any) => view.toLink());
  await expect(page).toHaveURL(link);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const student = await asStudent(app, link);
  expect(await student.state()).toEqual(await app.state());
  expect(await student.saved()).toEqual(await app.saved());
  await expect(student.page.getByRole("tab", { selected: true })).toHaveText("Trace");
  const { x, width } = await app.rect([4, 4]);
  expect(await student.rect([4, 4])).toMatchObject({
    x: expect.closeTo(x, -0.5),
    width: expect.closeTo(width, 0),
  });
  await app.reload();
  await app.expectState({ step: 12 });
});

test("a pasted link opens, and looking at it replaces no work", async ({ blank: app, page }) => {
  await mockWeb(page);
  await app.open(SITE);
  await app.drag([0, 0], [3, 0]);
  const mine = await app.saved();
  await page.goto(await linkTo("romania", 3));
  await expect(page.locator(".headline")).toContainText("Rimnicu Vilcea");
  await app.open(SITE);
  expect(await app.saved()).toEqual(mine);
});

test("a damaged link is explained, and no map stands in for it", async ({ blank: app, page }) => {
  await mockWeb(page);
  const link = await linkTo(CORRIDOR, 2);
  for (const [address, cause] of [
    [link.slice(0, -11), "was cut short"],
    [link.replace("#1.A", "#1.B"), "was altered"],
    [link.replace("#1.", "#2."), "newer Wayfront"],
  ]) {
    await expect(app.open(address)).rejects.toThrow(cause);
    await expect(app.message).toContainText(cause);
    await expect(page.locator("canvas")).toHaveCount(0);
    expect(page.url()).toBe(address);
  }
  await app.button("Open Wayfront without the link").click();
  await expect(app.status).toHaveText("Ready");
  await page.goto(link.slice(0, -2));
  await expect(page.locator("canvas")).toBeHidden();
  await app.button("Back to my map").click();
  await expect(page.locator("canvas")).toBeVisible();
});

test("Share warns of a private address, and its QR code is the link", async ({ app, page }) => {
  await app.seek(7);
  await app.button("Share").click();
  await expect(page.locator(".caution")).toContainText("will not open for students");
  await page.getByLabel("Public address").fill(SITE.slice("https://".length, -1));
  await expect(page.locator(".caution")).toHaveCount(0);
  await page.getByLabel("Title").fill("<b>R&D_1%");
  await page.getByLabel("Note for students").fill("<img src=x> Why?");
  const link = await sharedLink(app);

  await app.button("Show to the room").click();
  const code = page.getByRole("img", { name: "QR code" });
  expect((await code.boundingBox())!.height).toBeGreaterThan(800);
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(link);

  const student = await asStudent(app, link);
  await student.expectState({ step: 7 });
  await expect(student.page).toHaveTitle("<b>R&D_1% · Wayfront");
  await expect(student.page.locator(".note")).toHaveText("<b>R&D_1% <img src=x> Why?");
});

test("students see the whole note, on any screen", async ({ blank: app, page }) => {
  await mockWeb(page);
  const note = "Before you press Play, write down the order in which cells are taken. ".repeat(3);
  await app.open(await linkTo({ ...CORRIDOR, title: "Week 3", note }));
  for (const [width, height] of [
    [1440, 900],
    [1024, 600],
    [390, 844],
    [375, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await expectWhole(page.locator(".note"));
  }
});

test("Share knows the addresses that students cannot reach", () => {
  const hidden = ["lab7", "nas.lan", "100.64.0.9", "192.168.1.2", "[fe80::1]", "[fd00::2]"];
  const open = ["example.edu", "100.128.0.9", "172.32.0.1", "[2001:db8::1]", "lan.example.edu"];
  expect([...hidden, ...open].filter((host) => isPublic(`http://${host}/`))).toEqual(open);
});

test("an element seeks a link's file at the site, and not at its host", async ({ page }) => {
  const files = { "week/map.json": CORRIDOR, host: "" };
  const app = new App(page);
  await mockWeb(page, files);
  await app.open(SITE);
  await app.load(CORRIDOR);
  await app.button("Share").click();
  await page.getByLabel("Public address").fill(`${COURSE}week/`);
  await page.getByText("Name a scene file instead").click();
  await page.getByLabel("Address of the scene file").fill("map.json");
  await app.button("Link to it").click();
  await expect(page.locator(".outcome")).toContainText("now names that file");
  const link = await sharedLink(app);
  for (const named of [`link="${link}"`, `link="${new URL(link).hash}" site="${COURSE}week/"`]) {
    files.host = `${SCRIPT}<wayfront-view ${named} step="end"></wayfront-view>`;
    await app.open(`${COURSE}host`);
    await app.expectState({ status: "found", cost: 4 });
  }
});

test("a long link is warned of, and can name a scene file", async ({ blank: app, page }) => {
  let seed = 1;
  const cell = () => String(1 + ((seed = (seed * 48271) % 2147483647) % 9));
  const rows = Array.from({ length: 60 }, () => Array.from({ length: 60 }, cell).join(""));
  const files = { "big.json": scene(rows, [0, 0], [59, 59]), "other.json": CORRIDOR };
  await mockWeb(page, files);
  await app.open(SITE);
  await app.load(files["big.json"]);
  await app.seek(40);
  await app.button("Share").click();
  await expect(page.locator(".caution")).toContainText(/This link has 2,\d+ characters/);
  for (const [name, outcome] of [
    ["other.json", "holds another scene"],
    ["big.json", "now names that file"],
  ]) {
    await page.getByLabel("Address of the scene file").fill(COURSE + name);
    await app.button("Link to it").click();
    await expect(page.locator(".outcome")).toContainText(outcome);
  }
  const link = await sharedLink(app);
  expect(link.length).toBeLessThan(120);
  expect(await (await asStudent(app, link, files)).state()).toEqual(await app.state());
  await expect(asStudent(app, link)).rejects.toThrow("big.json: the server answered 404");
});

test("the embed code gives what its preview shows", async ({ blank: app, page }) => {
  const files = { iframe: "", element: "" };
  await mockWeb(page, files);
  await app.open(await linkTo("romania", 3));
  await app.button("Share").click();
  await page.getByLabel("Title").fill('"><b>');
  await app.tab("Embed");
  await page.getByLabel("Play", { exact: true }).uncheck();
  await page.getByLabel("Title").check();
  await app.button("Dark").click();
  files.iframe = await page.getByLabel("Embed code").inputValue();
  await app.button("Script tag").click();
  files.element = await page.getByLabel("Embed code").inputValue();

  for (const kind of ["preview", "iframe", "element"]) {
    if (kind !== "preview") await page.goto(COURSE + kind);
    const scope = kind === "iframe" ? page.frameLocator("iframe") : page;
    const view = scope.locator("wayfront-view").last();
    await expect(view.locator(".headline")).toContainText("Rimnicu Vilcea");
    await expect(view.locator("h1")).toContainText('"><b>');
    await expect(view.locator(".root")).toHaveClass(/dark/);
    await expect(view.locator(".open-list")).toBeVisible();
    await expect(view.getByRole("button", { name: "Next step" })).toBeVisible();
    await expect(view.getByRole("button", { name: "Play" })).toHaveCount(0);
  }
});
