/** Stops, present mode, and a clicker in the real reveal.js. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Locator, type Page, expect } from "@playwright/test";
import { lacks } from "../scripts/viewers";
import { DIST, expectWhole, scene, test } from "./app";
import { CORRIDOR, COURSE, SCRIPT, SITE, linkTo, mockWeb, stepOf, visitCourse } from "./web";

const STOPPED = {
  ...CORRIDOR,
  stops: [
    { step: 2, caption: "<i>Halfway" },
    { step: 4, caption: "Nearly" },
  ],
};

/** At scale 1, since Playwright aims its clicks wrongly inside a scaled frame. */
function deck(view: string) {
  return `<link rel="stylesheet" href="${SITE}deck/reveal.css">
    <div class="reveal"><div class="slides">
      <section>First</section><section>${view}</section><section>Last</section>
    </div></div>
    <script src="${SITE}deck/reveal.js"></script>${SCRIPT}<script src="${SITE}wayfront-reveal.js"></script>
    <script>Reveal.initialize({ hash: true, transition: "none", minScale: 1, maxScale: 1, plugins: [RevealWayfront] })</script>`;
}

async function markup(kind: string) {
  if (kind === "element")
    return `<wayfront-view link="${await linkTo(STOPPED)}" style="height: 600px"></wayfront-view>`;
  const sandbox = kind === "sandboxed iframe" ? 'sandbox="allow-scripts"' : "";
  return `<iframe ${sandbox} data-src="${await linkTo(STOPPED, 0, `${SITE}?embed`)}" width="900" height="600"></iframe>`;
}

async function expectAt(page: Page, view: Locator, slide: number, step?: number) {
  await expect.poll(() => page.evaluate("Reveal.getIndices().h")).toBe(slide);
  if (step !== undefined) await expect.poll(() => stepOf(view)).toBe(step);
}

async function printed(page: Page) {
  await page.locator(".wayfront-printable").waitFor();
  const input = await page.pdf({ preferCSSPageSize: true, printBackground: true });
  const text = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
  return text
    .split("\f")
    .slice(0, -1)
    .map((sheet) => sheet.replace(/\s+/g, " "));
}

test("a clicker goes from stop to stop, through the steps between, with no click first", async ({
  app,
  page,
}) => {
  await app.press("PageDown", "PageDown", "PageUp");
  await app.expectState({ step: 1 });
  for (const step of [20, 8]) {
    await app.seek(step);
    await app.press("k");
  }
  await page.locator("#stops-menu-button").click();
  await page.getByLabel("Caption of step 20").fill("<i>Look here");
  await app.press("Enter", "PageDown");
  await app.expectState({ step: 20 });
  await app.seek(0);
  await app.reload();

  await page.evaluate(
    "heard = []; addEventListener('wayfront-step', ({ detail }) => heard.push(detail.step))",
  );
  await app.press("PageDown", "PageDown");
  await app.expectState({ step: 20 });
  await expect(page.locator(".said")).toHaveText("<i>Look here");
  expect(await page.evaluate("heard.some((step) => step % 4 > 0)")).toBe(true);
  await app.press("PageDown");
  await app.expectState({ status: "found" });
  await app.press("PageUp", "PageUp");
  await app.expectState({ step: 8 });
  await app.press("PageUp");
  await app.expectState({ step: 0 });
});

test("present mode fills the screen with larger type, and obeys a clicker", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.load(STOPPED);
  const size = () =>
    page.locator(".detail").evaluate((words) => parseFloat(getComputedStyle(words).fontSize));
  const usual = await size();
  await app.press("p");
  await expect(page.locator(".root:fullscreen")).toBeVisible();
  expect(await size()).toBeGreaterThan(1.2 * usual);
  await app.press("PageDown");
  await expect(page.locator(".said")).toHaveText("<i>Halfway");
  await app.drag([3, 0]);
  await app.press("B");
  await expect(page.locator(".root")).toHaveClass(/blank/);
  await app.press(".", "F5", "PageDown");
  await app.expectState({ step: 4 });
  await app.press("Escape");
  await expect(app.button("Share")).toBeVisible();
  expect(await app.rows()).toEqual(CORRIDOR.grid.rows);
});

test("the longest caption is shown whole, and the map stays still", async ({ app, page }) => {
  const caption = "Watch the open list, and say which cell comes next. ".repeat(6).slice(0, 300);
  const stops = [{ step: 2, caption }, 3];
  for (const compare of [[], [{ algorithm: "bfs" }]]) {
    await app.load({ ...CORRIDOR, stops, compare });
    for (const key of ["", "p"]) {
      if (key) await app.press(key);
      await app.seek(3);
      const before = await app.rect([0, 0]);
      await app.seek(2);
      await expectWhole(page.locator(".said"));
      expect(await app.rect([0, 0])).toEqual(before);
    }
    await expect(page.locator(".verdict")).toHaveCount(0);
    await app.press("Escape");
  }
});

test("a zoomed view follows the search from stop to stop", async ({ app, page }) => {
  await app.load(scene([".".repeat(60), ".".repeat(60)], [0, 0], [59, 0], { stops: [55] }));
  await app.press("+", "+", "+", "+", "PageDown");
  await app.expectState({ step: 55 });
  const { x, width } = (await page.locator("canvas").boundingBox())!;
  await expect.poll(async () => (await app.rect([54, 0])).right).toBeLessThan(x + width);
});

for (const kind of ["element", "iframe", "sandboxed iframe"]) {
  const viewIn = (page: Page) =>
    (kind === "element" ? page : page.frameLocator("iframe")).locator("wayfront-view");

  test(`one clicker goes through slides and the stops of the ${kind}`, async ({
    blank: app,
    page,
  }) => {
    await visitCourse(page, deck(await markup(kind)));
    await page.locator(".reveal.ready").waitFor();
    const view = viewIn(page);
    const click = async (key: string, slide: number, step?: number) => {
      await app.press(key);
      await expectAt(page, view, slide, step);
    };
    await click("PageDown", 1, 0);
    await click("PageDown", 1, 2);
    await view.locator("canvas").click();
    await expect.poll(() => page.evaluate("document.activeElement.localName")).toBe("body");
    await click("PageDown", 1, 4);
    await click("PageDown", 2);
    await click("PageUp", 1, 4);
    await view.getByRole("button", { name: "Play" }).click();
    await expectAt(page, view, 1, 5);
    await click("PageUp", 1, 4);
    await click("PageUp", 1, 2);
    await expect(page).toHaveURL(/#\/1\/0\/0$/);
    await page.reload();
    await page.locator(".reveal.ready").waitFor();
    await expectAt(page, view, 1, 2);
    await click("PageUp", 1, 0);
    await view.getByRole("button", { name: "Next stop" }).click();
    await expect.poll(() => page.evaluate("Reveal.getIndices().f")).toBe(0);
    await click("PageDown", 1, 4);
    await click("PageUp", 1, 2);
    await click("PageUp", 1, 0);
    await click("PageUp", 0);
  });

  test(`printing shows each stop of the ${kind}`, async ({ page }) => {
    test.skip(lacks("Poppler"), "Poppler is not installed");
    await visitCourse(page, deck(await markup(kind)), "?print-pdf");
    const sheets = ["First", "Only the start", "<i>Halfway", "Nearly", "Last"];
    expect(await printed(page)).toEqual(sheets.map((words) => expect.stringContaining(words)));
  });
}

for (const plugins of ["RevealWayfront, RevealMarkdown", "RevealMarkdown, RevealWayfront"]) {
  test(`a view in Markdown has its stops, with the plugins ${plugins}`, async ({
    blank: app,
    page,
  }) => {
    const markdown = readFileSync(
      createRequire(import.meta.url).resolve("reveal.js/plugin/markdown"),
      "utf8",
    );
    await page.addInitScript(markdown);
    await visitCourse(
      page,
      deck(`<textarea data-template>${await markup("element")}</textarea>`)
        .replace("<section><textarea", "<section data-markdown><textarea")
        .replace("[RevealWayfront]", `[${plugins}]`),
    );
    await page.locator(".reveal.ready").waitFor();
    for (const step of [0, 2, 4]) {
      await app.press("PageDown");
      await expectAt(page, app.view, 1, step);
    }
  });
}

test("the code that Embed gives for reveal.js works in a deck", async ({ blank: app, page }) => {
  const files: Record<string, string> = {};
  await mockWeb(page, files);
  await app.open(await linkTo(STOPPED));
  await app.button("Share").click();
  await app.tab("Embed");
  await app.button("reveal.js").click();
  await expect(page.getByLabel("Embed code")).toHaveValue(/RevealWayfront/);
  const [slide, ...scripts] = (await page.getByLabel("Embed code").inputValue()).split("\n");
  files[""] =
    `<link rel="stylesheet" href="${SITE}deck/reveal.css"><div class="reveal"><div class="slides">${slide}</div></div>
    <script src="${SITE}deck/reveal.js"></script>${scripts.join("")}<script>Reveal.initialize({ plugins: [RevealWayfront] })</script>`;
  await page.goto(COURSE);
  await page.locator(".reveal.ready").waitFor();
  await app.press("PageDown");
  await expectAt(page, app.view, 0, 2);
});

test("a view that cannot open does not hold up its deck", async ({ blank: app, page }) => {
  await visitCourse(page, deck('<wayfront-view src="gone.json"></wayfront-view>'));
  await page.locator(".reveal.ready").waitFor();
  await app.press("PageDown");
  await expect(app.message).toContainText("404");
  await app.press("PageDown");
  await expectAt(page, app.view, 2);
});

test("the example deck runs from disk, and its searches end at the costs that it names", async ({
  blank: app,
  page,
}) => {
  await page.goto(new URL("deck/index.html", DIST).href);
  await page.locator(".reveal.ready").waitFor();
  const advance = (clicks: number) =>
    app.press(...Array.from({ length: clicks }, () => "PageDown"));
  const view = page.locator(".present wayfront-view");
  for (const [clicks, cost] of [
    [3, 18],
    [3, 10],
    [7, 418],
  ]) {
    await advance(clicks);
    await expect
      .poll(() => view.evaluate((shown: any) => shown.state))
      .toMatchObject({ status: "found", cost });
  }
  await advance(1);
  await expect(page.locator(".present h2")).toHaveText("What to remember");
});

test("the example deck prints a page for each stop", async ({ page }) => {
  test.skip(lacks("Poppler"), "Poppler is not installed");
  await mockWeb(page);
  await page.goto(`${SITE}deck/?print-pdf`);
  const sheets = await printed(page);
  expect([sheets.length, new Set(sheets).size]).toEqual([15, 15]);
});

test("the example deck opens on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(new URL("deck/index.html", DIST).href);
  await expect(page.locator(".reveal-scroll h1").first()).toBeVisible();
  await page.locator("wayfront-view").first().scrollIntoViewIfNeeded();
  await expect(page.locator("wayfront-view .said").first()).toContainText("Mud costs 5");
});
