/** The manual, as the site publishes it. */

import { readFileSync, readdirSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { manualFiles } from "../scripts/manual";
import { DIST, test } from "./app";
import { SITE, mockWeb } from "./web";

const DOCS = new URL("../../docs/", import.meta.url);
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);

test("every link, anchor and picture of the manual leads somewhere", () => {
  const files = manualFiles();
  const pages = [...files.keys()].filter((name) => name.endsWith(".html"));
  const broken = pages.flatMap((name) =>
    all(String(files.get(name)), /<(?:a href|img src)="([^"]*)"/g)
      .filter((address) => {
        if (address.startsWith("https://") || address === "../index.html") return false;
        const [path, id] = decodeURI(address).split("#");
        const target = files.get(path || name);
        return !target || (id !== undefined && !String(target).includes(` id="${id}"`));
      })
      .map((address) => `${name}: ${address}`),
  );
  expect(broken).toEqual([]);
  // So the links of the README were checked too.
  expect(pages).toContain("about.html");
});

test("the front page lists every page, and every screenshot is shown", () => {
  const listed = all(readFileSync(new URL("README.md", DOCS), "utf8"), /\]\(([\w-]+\.md)/g);
  const pages = readdirSync(DOCS).filter((name) => name.endsWith(".md") && name !== "README.md");
  expect(pages.filter((name) => !listed.includes(name))).toEqual([]);
  const files = manualFiles();
  const pictures = readdirSync(new URL("pictures", DOCS));
  expect(pictures.filter((name) => !files.has(`pictures/${name}`))).toEqual([]);
});

test("Help opens the manual, which fits a phone and needs no other server", async ({
  blank: app,
  page,
}) => {
  const asked = await mockWeb(page);
  await app.open(SITE);
  await app.button("Help").click();
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "The manual" }).click();
  const manual = await opened;
  await manual.setViewportSize({ width: 375, height: 553 });
  await manual.emulateMedia({ colorScheme: "dark" });
  await manual.getByRole("link", { name: "Your first lecture" }).first().click();
  await expect(manual).toHaveURL(`${SITE}manual/first-lecture.html`);
  await manual.waitForLoadState();
  expect(await manual.evaluate("[...document.images].map((it) => it.naturalWidth)")).not.toContain(
    0,
  );
  expect((await new AxeBuilder({ page: manual }).analyze()).violations).toEqual([]);
  for (const name of ["first-lecture", "courses", "homework"]) {
    await manual.goto(`${SITE}manual/${name}.html`);
    expect(await manual.evaluate("document.documentElement.scrollWidth"), name).toBe(375);
  }
  expect(asked.filter((url) => !url.startsWith(SITE))).toEqual([]);
});

test("the single file has no manual beside it, and links to none", async ({ blank: app, page }) => {
  await app.open(new URL("wayfront.html", DIST).href);
  await app.button("Help").click();
  await expect(page.getByRole("dialog")).toContainText("The manual is not in this file");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(0);
});
