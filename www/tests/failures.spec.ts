/** Each failure ends in a plain message, with the scene intact. */

import { type Page, chromium, expect } from "@playwright/test";
import { launchOptions } from "../scripts/browser";
import { App, empty, scene, test } from "./app";
import { SITE, mockWeb } from "./web";

const STORAGE: Record<string, (page: Page) => Promise<unknown>> = {
  forbidden: (page) =>
    page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
    }),
  async full(page) {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Storage.overrideQuotaForOrigin", {
      origin: new URL(SITE).origin,
      quotaSize: 1,
    });
  },
};

for (const [state, spoil] of Object.entries(STORAGE)) {
  test(`storage that is ${state} is told of at the first edit`, async ({ blank: app, page }) => {
    await mockWeb(page);
    await spoil(page);
    await app.open(SITE);
    await app.seek(3);
    await expect(app.message).toHaveCount(0);
    await app.drag([0, 0], [3, 0]);
    await expect(app.message).toContainText("full or turned off. The address holds your work");
    await app.seek(Infinity);
    await app.reload();
    await expect(app.status).toHaveText("Path found");
    expect((await app.rows())[0]).toBe("@@@@.........");
    await app.load(scene(empty(1500, 1500), [0, 0], [1, 0]));
    await expect(app.message).toContainText("A reload may lose your work");
  });
}

const DEATHS: Record<string, () => void> = {
  "is killed": () => Reflect.get(window, "workers").at(-1).deref().terminate(),
  throws: () => Reflect.get(window, "workers").at(-1).deref().dispatchEvent(new Event("error")),
};

for (const [how, kill] of Object.entries(DEATHS)) {
  test(`a worker that ${how} is replaced, with the edits intact`, async ({ blank: app, page }) => {
    await mockWeb(page);
    await app.open(SITE);
    await app.load(scene(empty(3, 2), [0, 0], [2, 0]));
    await app.drag([1, 0]);
    await app.seek(1);
    const count = () => page.evaluate(() => Reflect.get(window, "workers").length);
    const started = await count();
    await page.evaluate(kill);
    await expect(app.message).toContainText("your map is intact");
    await app.press("End");
    await app.expectState({ status: "found", cost: 4 });
    expect(await count()).toBe(started + 1);
  });
}

test("a search that the device has no memory for stops, and the map can be saved", async () => {
  const { args = [], ...options } = launchOptions();
  // 200 MB, where the search needs over 400.
  const browser = await chromium.launch({
    ...options,
    args: [...args, "--js-flags=--wasm-max-mem-pages=3200"],
  });
  const app = new App(await browser.newPage());
  await app.open();
  const rows = empty(4096, 4096).with(1, "@".repeat(4095) + ".");
  await app.load(scene(rows, [0, 0], [4095, 4095], { algorithm: "dijkstra" })).catch(() => {});
  await app.press("End");
  await expect(app.message).toContainText("your map is intact. This device may lack the memory");
  expect((await app.rows()).slice(0, 3)).toEqual(rows.slice(0, 3));
  await app.press("Control+z");
  await app.seek(Infinity);
  await expect(app.status).toHaveText("Path found");
  await browser.close();
});
