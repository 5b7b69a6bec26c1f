/** A deck of many iframes opens only those that are near the slide on show. */

import { expect } from "@playwright/test";
import { test } from "./app";
import { CORRIDOR, SITE, linkTo, stepOf, visitCourse } from "./web";

test("a long deck opens at a stop of a late slide, and the clicker finds every stop", async ({
  page,
}) => {
  const link = await linkTo({ ...CORRIDOR, stops: [2, 4] }, 0, `${SITE}?embed`);
  const slide = `<section><iframe loading="lazy" src="${link}" width="900" height="600"></iframe></section>`;
  const deck = `<link rel="stylesheet" href="${SITE}deck/reveal.css">
    <div class="reveal"><div class="slides">${slide.repeat(30)}</div></div>
    <script src="${SITE}deck/reveal.js"></script><script src="${SITE}wayfront-reveal.js"></script>
    <script>Reveal.initialize({ hash: true, transition: "none", plugins: [RevealWayfront] })</script>`;
  await visitCourse(page, deck, "#/20/0/0");
  const expectAt = async (at: number, step: number) => {
    await expect.poll(() => page.evaluate("Reveal.getIndices().h")).toBe(at);
    await expect
      .poll(() => stepOf(page.frameLocator("iframe").nth(at).locator("wayfront-view")))
      .toBe(step);
  };
  await expectAt(20, 2);
  await expect(page.locator("[data-wayfront-opening]")).toHaveCount(5);
  await expect(page.locator("iframe[src]")).toHaveCount(5);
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
  await expect(page.locator("iframe[src]")).toHaveCount(5);
  await page.evaluate("Reveal.slide(20, 0, 1)");
  await expectAt(20, 4);
  await page.keyboard.press("PageUp");
  await expectAt(20, 2);
});
