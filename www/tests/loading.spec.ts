/** What is fetched for a link, what is kept for a later visit, and what an update of the site does. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { loadCore } from "../scripts/core";
import { DIST, test } from "./app";
import { HOMEWORK, hasKept, hostSite } from "./site";
import { SITE, mockWeb } from "./web";

const partsIn = (asked: string[]) =>
  asked.flatMap((url) => /parts\/([\w-]+)/.exec(url)?.[1] ?? []).toSorted();

async function lessonLink(id: string) {
  const core = await loadCore();
  const view = { step: 0, isFine: false, part: null, tab: null, overlay: null, area: null };
  return `${SITE}#${core.fragment(core.packLesson(id), view)}`;
}

test("the page says that it is loading before any script has come", async ({ page }) => {
  await mockWeb(page);
  await page.route("**/site.*", (route) => route.abort());
  await page.goto(SITE);
  await expect(page.getByRole("status")).toHaveText("Loading Wayfront…");
  await expect(page.getByRole("status")).toHaveCSS("opacity", "1");
});

test("a lesson begins within 500 kB, and its questions need no full core", async ({
  blank: app,
  page,
}) => {
  const asked = await mockWeb(page);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/parts\/(student-)?core/, (route) => released.then(() => route.fallback()));
  await app.open(await lessonLink("astar"));
  await expect(page.getByText(/^1 of \d+$/)).toBeVisible();
  await expect(page.locator("#loading")).toBeHidden();
  const size = (url: string) =>
    gzipSync(readFileSync(new URL(url.slice(SITE.length) || "index.html", DIST))).length;
  expect(asked.reduce((sum, url) => sum + size(url), 0)).toBeLessThanOrEqual(500_000);
  release();
  while (!(await page.locator(".asking").isVisible())) await app.button("Next").click();
  await expect(page.locator(".pick").first()).toBeVisible();
  expect(partsIn(asked)).toEqual(["core", "learn", "small-core", "student-core"]);
});

test("homework fetches only the student's core, and an edit then fetches the full one", async ({
  blank: app,
  page,
}) => {
  const asked = await mockWeb(page);
  await app.open(SITE + HOMEWORK);
  await page.locator(".question input").fill("7");
  await app.button("Show my map").click();
  await expect(app.button("Change number")).toBeVisible();
  expect(partsIn(asked)).toEqual(["core", "learn", "student-core"]);
  await app.button("Back to my map").click();
  await app.load({ wayfront: 1, graph: { edges: [["S", "G", 4]] } });
  await app.seek(Infinity);
  await app.expectState({ cost: 4 });
  expect(partsIn(asked)).toContain("full-core");
});

test.describe("on a real server", () => {
  test.use({ serviceWorkers: "allow" });

  test("files come compressed, and only those with a hash are kept without asking", async () => {
    const site = await hostSite();
    const page = await fetch(site.address);
    const script = await fetch(site.address + /site\.\w+\.js/.exec(await page.text())![0]);
    expect(script.headers.get("content-encoding")).toBe("gzip");
    expect(script.headers.get("cache-control")).toContain("immutable");
    expect(page.headers.get("cache-control")).toBe("no-cache");
    const again = await fetch(site.address, {
      headers: { "if-none-match": page.headers.get("etag")! },
    });
    expect(again.status).toBe(304);
    site.close();
  });

  test("a later visit works offline with what was used, also after an update", async ({
    blank: app,
    page,
  }) => {
    const site = await hostSite();
    const openHelp = async () => {
      await app.button("Help").click();
      await expect(page.locator("dialog[open]")).toContainText("Play or pause");
      await app.press("Escape");
    };
    await app.open(site.address);
    await openHelp();
    for (const kept of [/site\./, /small-core/, /help/])
      await expect.poll(() => page.evaluate(hasKept(kept))).toBe(true);
    site.setDown(true);
    await app.open(site.address);
    await openHelp();
    await app.button("Share").click();
    await expect(app.message).toContainText("could not be loaded");

    site.setDown(false);
    site.update("help");
    await app.open(site.address);
    await expect.poll(() => page.evaluate(hasKept(/help\.1{10}/))).toBe(true);
    await expect
      .poll(() => page.evaluate("navigator.serviceWorker.ready.then((it) => !it.installing)"))
      .toBe(true);
    site.setDown(true);
    await app.open(site.address);
    await openHelp();
    site.close();
  });

  test("what was used just after an update is kept, and a silent host is not waited for", async ({
    page,
    context,
  }) => {
    const site = await hostSite();
    const openHelp = async (tab: typeof page) => {
      await tab.goto(site.address);
      await tab.getByRole("button", { name: "Help" }).click();
      await expect(tab.locator("dialog[open]")).toContainText("Play or pause");
    };
    const hasWaiting = "navigator.serviceWorker.ready.then((it) => Boolean(it.waiting))";
    await page.goto(site.address);
    await expect.poll(() => page.evaluate(hasKept(/small-core/))).toBe(true);
    site.update("help");
    await page.reload();
    await expect.poll(() => page.evaluate(hasWaiting)).toBe(true);
    await openHelp(page);
    await expect.poll(() => page.evaluate(hasKept(/help\.1{10}/))).toBe(true);
    // The newer worker takes over once no page uses the older one.
    await page.goto("about:blank");
    const later = await context.newPage();
    await expect(async () => {
      await later.goto("about:blank");
      await later.goto(`${site.address}deck/reveal.css`);
      expect(await later.evaluate("caches.keys()")).toHaveLength(1);
    }).toPass();
    site.setDown("silent");
    await openHelp(later);
    site.close();
  });

  test("a front page that comes in place of a part is not kept", async ({ context }) => {
    const [site, page] = [await hostSite(), await context.newPage()];
    await page.goto(site.address);
    await expect.poll(() => page.evaluate(hasKept(/small-core/))).toBe(true);
    site.setDown("front page");
    await page.getByRole("button", { name: "Help" }).click();
    await expect(page.getByText("could not be loaded")).toBeVisible();
    site.setDown(false);
    await page.getByRole("button", { name: "Help" }).click();
    await expect(page.locator("dialog[open]")).toContainText("Play or pause");
    site.close();
  });

  test("an open page never runs a part of a later version", async ({ blank: app, page }) => {
    const site = await hostSite();
    await app.open(site.address);
    await page.addScriptTag({ url: "parts/maps.js" });
    site.update("help");
    await page.addScriptTag({ url: "parts/help.js" });
    expect(await page.evaluate("['maps', 'help'].map((name) => name in wayfrontParts)")).toEqual([
      true,
      false,
    ]);
    await app.button("Help").click();
    await expect(app.message).toContainText("If Wayfront has been updated, reload the page");
    await app.reload();
    await app.button("Help").click();
    await expect(page.locator("dialog[open]")).toBeVisible();
    site.close();
  });
});
