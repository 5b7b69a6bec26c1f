/** A deck of many iframes opens only those that are near the slide on show. */

import { type Page, expect } from "@playwright/test";
import { test } from "./app";
import { CORRIDOR, SITE, linkTo, stepOf, visitCourse } from "./web";

function openFrames(page: Page): number {
  return page.frames().filter((frame) => frame.url().startsWith(SITE)).length;
}

function deckOf(slides: string): string {
  return `<link rel="stylesheet" href="${SITE}deck/reveal.css">
    <div class="reveal"><div class="slides">${slides}</div></div>
    <script src="${SITE}deck/reveal.js"></script><script src="${SITE}wayfront-reveal.js"></script>
    <script>Reveal.initialize({ hash: true, transition: "none", plugins: [RevealWayfront] })</script>`;
}

test("a long deck opens at a stop of a late slide, and the clicker finds every stop", async ({
  page,
}) => {
  const link = await linkTo({ ...CORRIDOR, stops: [2, 4] }, 0, `${SITE}?embed`);
  const slide = `<section><iframe loading="lazy" src="${link}" width="900" height="600"></iframe></section>`;
  await visitCourse(page, deckOf(slide.repeat(30)), "#/20/0/0");
  const expectAt = async (at: number, step: number) => {
    await expect.poll(() => page.evaluate("Reveal.getIndices().h")).toBe(at);
    await expect
      .poll(() => stepOf(page.frameLocator("iframe").nth(at).locator("wayfront-view")))
      .toBe(step);
  };
  await expectAt(20, 2);
  await expect(page.locator("[data-wayfront-opening]")).toHaveCount(5);
  await expect.poll(() => openFrames(page)).toBe(5);
  // Lazy frames that were never opened are left alone, since to empty them holds up the first view.
  await expect(page.locator("iframe[src]")).toHaveCount(30);
  await page.keyboard.press("PageUp");
  await expectAt(20, 0);
  await page.keyboard.press("PageUp");
  await expectAt(19, 4);

  await page.evaluate("Reveal.slide(3)");
  await expect(page.locator("section.present [data-wayfront-stop]")).toHaveCount(2);
  await expectAt(3, 0);
  for (const [at, step] of [
    [3, 2],
    [3, 4],
    [4, 0],
    [4, 2],
  ]) {
    await expect(page.locator("section.present [data-wayfront-stop]")).toHaveCount(2);
    await page.keyboard.press("PageDown");
    await expectAt(at, step);
  }
  await expect.poll(() => openFrames(page)).toBe(5);
  await page.evaluate("Reveal.slide(20, 0, 1)");
  await expectAt(20, 4);
  await page.keyboard.press("PageUp");
  await expectAt(20, 2);
});

test("a far frame stays open if someone has worked in it", async ({ page }) => {
  const link = await linkTo("romania", 0, `${SITE}?embed`);
  const slide = `<section><iframe src="${link}" width="900" height="600"></iframe></section>`;
  await visitCourse(page, deckOf(slide.repeat(12)));
  await expect(page.locator("iframe").last()).not.toHaveAttribute("src");
  const frame = page.frameLocator("iframe").first();
  await frame.locator("wayfront-view").evaluate(async (view: any) => {
    await view.ready;
    view.setAttribute("practice", "predict");
  });
  await frame.locator(".pick").first().click();
  await expect(frame.locator(".feedback")).toBeVisible();
  await expect(page.locator("iframe").nth(1)).toHaveAttribute("data-wayfront-opening");
  await page.evaluate("Reveal.slide(9)");
  await expect(page.locator("iframe").nth(1)).not.toHaveAttribute("src");
  await expect(page.locator("section.present iframe")).toHaveAttribute("data-wayfront-opening");
  await page.evaluate("Reveal.slide(0)");
  await expect(frame.locator(".feedback")).toBeVisible();
});
