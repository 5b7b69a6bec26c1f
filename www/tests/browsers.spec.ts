/** What a student does with a link, in the two other engines. */

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import sirv from "sirv";
import { lacks } from "../scripts/viewers";
import { DIST, type Point, empty, scene } from "./app";
import { firefox, webKit } from "./browsers";
import { HOMEWORK, hasKept, hostSite } from "./site";
import { linkTo } from "./web";

const VIEW = "document.querySelector('wayfront-view')";
/** The page would ask before it is left, for as long as it is still saving. */
const IS_SAVED = "dispatchEvent(new Event('beforeunload', { cancelable: true }))";
const FIELD = scene(empty(5, 3), [0, 0], [4, 0]);

for (const [name, launch] of [
  ["Firefox", firefox],
  ["WebKit", webKit],
] as const) {
  test(`${name} opens a link, steps, paints and embeds`, async () => {
    test.skip(lacks(name), `${name} is not installed`);
    let course = "";
    const files = sirv(fileURLToPath(DIST), { dev: true });
    const server = createServer((request, response) =>
      files(request, response, () => response.setHeader("Content-Type", "text/html").end(course)),
    );
    const port = await findFreePort();
    await new Promise<void>((resolve) => server.listen(port, "127.0.0.1", resolve));
    const site = `http://127.0.0.1:${port}/`;
    const browser = await launch();
    try {
      const state = () => browser.evaluate(`${VIEW}.ready.then(() => ${VIEW}.state)`);
      const at = async (cell: Point): Promise<Point> => {
        const { x, y, width } = await browser.evaluate(
          `${VIEW}.cellRect([${cell.join()}]).toJSON()`,
        );
        return [x + width / 2, y + width / 2];
      };
      await browser.goto(await linkTo(FIELD, 2, site));
      expect(await state()).toMatchObject({ step: 2, cost: 1 });
      await browser.press("ArrowRight");
      await expect.poll(state).toMatchObject({ step: 3, cost: 2 });
      await browser.drag(await at([2, 0]), await at([2, 1]));
      await browser.press("End");
      await expect.poll(state).toMatchObject({ status: "found", cost: 8 });
      const colour = `(({ x, y }, canvas) => canvas.getContext("2d").getImageData(${(await at([2, 1])).map((value, axis) => `${value} - ${"xy"[axis]}`).join()}, 1, 1).data.join())`;
      const canvas = `${VIEW}.shadowRoot.querySelector("canvas")`;
      expect(
        await browser.evaluate(`${colour}(${canvas}.getBoundingClientRect(), ${canvas})`),
      ).toBe("43,50,66,255");

      const link: string = await browser.evaluate(`${VIEW}.toLink()`);
      course = `<!doctype html><script>onmessage = ({ data }) => (window.framed = data.state)</script>
        <iframe width="640" height="360" src="${link.replace("#", "?embed#")}"></iframe>
        <script src="/wayfront.js"></script><wayfront-view example="window" step="end"></wayfront-view>`;
      // Another origin, as a course's site is.
      await browser.goto(`${site.replace("127.0.0.1", "localhost")}course`);
      await expect
        .poll(() => browser.evaluate("window.framed"))
        .toMatchObject({ status: "found", cost: 8 });
      expect(await state()).toMatchObject({ status: "found" });
    } finally {
      await browser.close();
      server.close();
    }
  });

  test(`${name} keeps a map through an update of the site, opens homework, and works offline`, async () => {
    test.skip(lacks(name), `${name} is not installed`);
    const [site, browser] = [await hostSite(), await launch()];
    try {
      const inside = (selector: string) =>
        `${VIEW}.shadowRoot.querySelector(${JSON.stringify(selector)})`;
      const visit = async (address: string) => {
        await browser.goto("about:blank");
        await browser.goto(address);
        await browser.evaluate(`${VIEW}.ready`);
      };
      const cost = () => browser.evaluate(`${VIEW}.seek(99).then(() => ${VIEW}.state.cost)`);
      await visit(site.address);
      await browser.evaluate(
        `${VIEW}.load(${JSON.stringify(scene(empty(38, 1), [0, 0], [37, 0]))})`,
      );
      await expect.poll(() => browser.evaluate(IS_SAVED)).toBe(true);

      site.update("learn");
      await visit(site.address);
      expect(await cost()).toBe(37);
      await visit(site.address + HOMEWORK);
      expect(site.asked).toContain("/parts/learn.1111111111.js");
      await browser.evaluate(
        `Object.assign(${inside(".question input")}, { value: "7" }).dispatchEvent(new Event("input"))`,
      );
      await browser.evaluate(`${inside(".actions .main")}.click()`);
      await expect
        .poll(() => browser.evaluate(`${inside(".coach")}.textContent`))
        .toContain("Change number");

      for (const kept of [/site\./, /small-core/])
        await expect.poll(() => browser.evaluate(hasKept(kept))).toBe(true);
      await expect
        .poll(() => browser.evaluate("navigator.serviceWorker.ready.then((it) => !it.installing)"))
        .toBe(true);
      site.setDown(true);
      await visit(site.address);
      expect(await cost()).toBe(37);
    } finally {
      await browser.close();
      site.close();
    }
  });
}
