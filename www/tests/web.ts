/** A mock of the web, with the built site on one host and a course on another. No request leaves. */

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { DIST, scene } from "./app";

export const SITE = "https://site.test/some/folder/";
export const COURSE = "https://course.test/";
export const CORRIDOR = scene(["....", "@@@."], [0, 0], [3, 1]);
export const SCRIPT = `<script src="${SITE}wayfront.js"></script>`;

/** `files` are the course's, by path. Returns the list to which each request is added. */
export async function mockWeb(page: Page, files: Record<string, string | object> = {}) {
  const asked: string[] = [];
  await page.context().route(/^http/, (route) => {
    const url = route.request().url();
    asked.push(url);
    const [address] = url.split("?");
    if (address.startsWith(SITE)) {
      const name = address.slice(SITE.length).replace(/(?<=^|\/)$/, "index.html");
      const path = fileURLToPath(new URL(name, DIST));
      return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    }
    const file = files[address.replace(COURSE, "")];
    if (typeof file !== "string") return route.fulfill(file ? { json: file } : { status: 404 });
    return route.fulfill({
      contentType: "text/html; charset=utf-8",
      body: `<!doctype html>${file}`,
    });
  });
  return asked;
}

export async function visitCourse(page: Page, markup: string, suffix = "") {
  const asked = await mockWeb(page, { "": markup, "corridor.json": CORRIDOR });
  await page.goto(COURSE + suffix);
  return asked;
}

/** The library, as it is built. */
export async function open(source: object | string, reading = {}) {
  const library = await import(new URL("library.js", DIST).href);
  return library.open(source, reading);
}

export async function linkTo(source: object | string, step = 0, base = SITE): Promise<string> {
  return (await open(source)).link({ base, step });
}

/** Reading the state does not start a view. */
export function stepOf(view: Locator): Promise<number> {
  return view.evaluate((element: any) => element.state?.step);
}
