/** A view as a guest: in any box, in a frame, and among many. */

import { type Page, expect } from "@playwright/test";
import { test } from "./app";
import { CORRIDOR, COURSE, SCRIPT, SITE, linkTo, mockWeb, stepOf, visitCourse } from "./web";

const FRAMED = `${SITE}?embed`;

test("it fits any box from 320 × 240, with any panels and any size of type", async ({
  blank: app,
  page,
}) => {
  await visitCourse(page, `${SCRIPT}<wayfront-view></wayfront-view>`);
  for (const [example, panels, scale] of [
    ["wall-and-swamp", "narration legend list", "1"],
    ["romania", "all", "1"],
    ["breadth-and-depth", "narration legend list", "1"],
    ["mud", "narration legend list", "3"],
  ]) {
    await app.view.evaluate(
      (view, given) => {
        for (const [name, value] of Object.entries(given)) view.setAttribute(name, value);
      },
      { panels, scale },
    );
    await app.example(example);
    await app.seek(3);
    for (const [width, height] of [
      [320, 240],
      [320, 640],
      [640, 240],
      [640, 480],
      [1280, 720],
    ]) {
      const strays = await app.view.evaluate(async (view: any, size) => {
        view.style.cssText = size;
        await view.seek(3);
        const box = view.getBoundingClientRect();
        const parts = [...view.shadowRoot.querySelectorAll("canvas, footer button, .speech")];
        const isStray = (part: Element) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          const isOut = left < box.left - 1 || right > box.right + 1 || bottom > box.bottom + 1;
          return isOut || (part.matches("canvas") && Math.min(right - left, bottom - top) < 100);
        };
        return parts.filter(isStray).map((part) => part.outerHTML.slice(0, 80));
      }, `width: ${width}px; height: ${height}px`);
      expect(strays, `${example} in ${width} × ${height}`).toEqual([]);
    }
  }
});

test("the host's CSS changes no pixel", async ({ blank: app, page }) => {
  await visitCourse(
    page,
    `${SCRIPT}<wayfront-view example="romania" step="3" style="position: fixed; inset: 0 auto auto 0; width: 800px; height: 450px"></wayfront-view>`,
  );
  await app.seek(3);
  const before = await app.view.screenshot();
  await page.addStyleTag({
    content: `html { font-size: 40px; direction: rtl }
      * { font: italic 900 50px/3 serif; color: red; text-align: right; letter-spacing: 4px; white-space: pre;
        text-transform: uppercase; text-shadow: 1px 1px red; --ink: red; --panel: red; --scale: 3 }
      button, canvas, p, div div { display: none !important }`,
  });
  await app.seek(3);
  expect((await app.view.screenshot()).equals(before)).toBe(true);
});

test("it stays sharp in a scaled slide, and is pointed at rightly", async ({
  blank: app,
  page,
}) => {
  await visitCourse(
    page,
    `${SCRIPT}<div style="width: 600px; transform-origin: 0 0"><wayfront-view src="corridor.json" editable></wayfront-view></div>`,
  );
  await app.seek(Infinity);
  await page.locator("body > div").evaluate((slide) => (slide.style.transform = "scale(2)"));
  const pixelsEach = (canvas: HTMLCanvasElement) =>
    canvas.width / canvas.getBoundingClientRect().width;
  await expect.poll(() => page.locator("canvas").evaluate(pixelsEach)).toBeCloseTo(1, 1);
  await app.drag([2, 0]);
  await app.expectState({ status: "no-path", closed: 2 });
});

test("it takes no scrolling, and no edits unless it is editable", async ({ blank: app, page }) => {
  await visitCourse(
    page,
    `${SCRIPT}<wayfront-view src="corridor.json" style="width: 600px"></wayfront-view>
    <iframe src="${await linkTo(CORRIDOR, 0, FRAMED)}" width="600" height="340"></iframe><div style="height: 9000px"></div>`,
  );
  await app.seek(Infinity);
  await app.drag([2, 0]);
  await app.expectState({ status: "found" });
  for (const canvas of [page.locator("canvas"), page.frameLocator("iframe").locator("canvas")]) {
    await canvas.hover();
    const before = await page.evaluate(() => scrollY);
    await page.mouse.wheel(0, 30);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(before + 30);
  }
});

test("thirty share one compiled core, and start only when seen", async ({ blank: app, page }) => {
  await page.addInitScript(() => {
    const compile = WebAssembly.compile;
    Reflect.set(window, "compiled", 0);
    WebAssembly.compile = (bytes) => {
      Reflect.set(window, "compiled", Reflect.get(window, "compiled") + 1);
      return compile(bytes);
    };
  });
  const view = '<wayfront-view example="mud" step="4" style="height: 500px"></wayfront-view>';
  const asked = await visitCourse(page, SCRIPT + view.repeat(30));
  await expect.poll(() => stepOf(app.view.first())).toBe(4);
  expect(await stepOf(app.view.nth(5))).toBe(0);
  expect(page.workers().length).toBeLessThanOrEqual(3);
  for (const each of await app.view.all()) {
    await each.scrollIntoViewIfNeeded();
    await expect.poll(() => stepOf(each)).toBe(4);
  }
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(4);
  await app.view.first().getByRole("button", { name: "Next step" }).click();
  await expect.poll(() => stepOf(app.view.first())).toBe(5);
  expect([asked.length, await page.evaluate(() => Reflect.get(window, "compiled"))]).toEqual([
    2, 1,
  ]);
});

test("autoplay waits until the view is seen", async ({ blank: app, page }) => {
  const view = '<wayfront-view src="corridor.json" autoplay></wayfront-view>';
  await visitCourse(page, `${SCRIPT}${view}<div style="height: 3000px"></div>${view}`);
  await app.view.last().evaluate((hidden: any) => hidden.ready);
  await expect.poll(() => stepOf(app.view.first())).toBe(5);
  expect(await stepOf(app.view.last())).toBe(0);
  await app.view.last().scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(app.view.last())).toBe(5);
});

test("postMessage drives a sandboxed frame", async ({ page }) => {
  await visitCourse(
    page,
    `<script>
      const heard = [];
      const ready = new Promise((resolve) => addEventListener("message", ({ data }) => {
        heard.push(data);
        if (data.wayfront === "ready") resolve(data);
      }));
      const ask = (wayfront, ...args) => new Promise((resolve) => {
        const id = Math.random();
        addEventListener("message", ({ data }) => data.id === id && resolve(data));
        frames[0].postMessage({ wayfront, args, id }, "*");
      });
    </script>
    <iframe sandbox="allow-scripts" src="${await linkTo("romania", 2, FRAMED)}" width="960" height="540"></iframe>`,
  );
  expect(await page.evaluate("ready")).toMatchObject({ state: { step: 2, cost: 140 } });
  expect(await page.evaluate("ask('seek', Infinity)")).toMatchObject({ state: { cost: 418 } });
  await page.frameLocator("iframe").getByRole("button", { name: "Previous step" }).click();
  await expect
    .poll(() => page.evaluate("heard.at(-1)"))
    .toMatchObject({ wayfront: "step", state: { step: 5 } });
  await page.evaluate(`ask('load', ${JSON.stringify(CORRIDOR)})`);
  expect(await page.evaluate("ask('next')")).toMatchObject({ state: { step: 1, open: 1 } });
  for (const [order, cause] of [
    ["'remove'", "there is no method"],
    ["'seek', 'far'", "must be a number"],
    ["'load', '{'", "line 1"],
  ]) {
    expect(await page.evaluate(`ask(${order})`)).toMatchObject({
      error: expect.stringContaining(cause),
      state: { step: 1 },
    });
  }
});

test("the element works inside a sandbox too", async ({ page }) => {
  await mockWeb(page, {
    "": '<iframe sandbox="allow-scripts" width="800" height="500" src="inner"></iframe>',
    inner: `${SCRIPT}<wayfront-view example="romania" step="end"></wayfront-view>`,
  });
  await page.goto(COURSE);
  await expect(page.frameLocator("iframe").locator(".speech")).toContainText("418");
});

async function sandboxed(page: Page, allowed: string) {
  const link = await linkTo("romania", 2, FRAMED);
  await visitCourse(
    page,
    `<iframe sandbox="${allowed}" src="${link}" width="960" height="540"></iframe><textarea></textarea>`,
  );
  return page.frameLocator("iframe");
}

test("in a plain sandbox, Open gives the address and Present fills the frame", async ({ page }) => {
  const frame = await sandboxed(page, "allow-scripts");
  await frame.getByRole("button", { name: "Open in Wayfront" }).click();
  await frame.getByRole("button", { name: "Copy the address" }).click();
  await page.locator("textarea").press("ControlOrMeta+v");
  await expect(page.locator("textarea")).toHaveValue(await linkTo("romania", 2));
  await frame.getByRole("button", { name: "Present" }).click();
  await expect(frame.locator(".root.presenting:not(:fullscreen)")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(frame.locator(".presenting")).toHaveCount(0);
});

for (const more of ["allow-popups", "allow-popups allow-popups-to-escape-sandbox"]) {
  test(`with ${more}, Open leads to the same step`, async ({ page }) => {
    const frame = await sandboxed(page, `allow-scripts ${more}`);
    const opened = page.context().waitForEvent("page");
    await frame.getByRole("button", { name: "Open in Wayfront" }).click();
    const view = (await opened).locator("wayfront-view");
    await expect.poll(() => stepOf(view)).toBe(2);
    await expect(frame.getByRole("alert")).toHaveCount(0);
  });
}
