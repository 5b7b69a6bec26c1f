/**
 * Follows the manual's two walk-throughs in the built site, and renews their pictures:
 * `npm run screenshots`. It fails if a step can no longer be done as the manual says.
 */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Locator, type Page, chromium, expect } from "@playwright/test";
import type { WayfrontElement } from "../src/element/public/element";
import { quickLaunchOptions } from "./browser";
import { ROOT } from "./run";

const SITE = pathToFileURL(join(ROOT, "dist/index.html")).href;
const PICTURES = join(ROOT, "docs/pictures");
/** It is only typed into a field, and never opened. */
const PUBLIC_ADDRESS = "https://example.edu/wayfront/";
const COURSE = "Russell and Norvig (AIMA)";
const LAPTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** The first is right. The second has a wrong order, and the third a wrong cost. */
const ANSWERS = [
  { student: "1001", order: "S, J, H, B, A, C, G", path: "S, H, B, A, C, G", cost: "15" },
  { student: "1002", order: "S, F, C, B, G", path: "S, F, C, B, G", cost: "23" },
  { student: "1003", order: "S, D, J, C, A, E, G", path: "S, D, A, E, G", cost: "21" },
];
const GRADEBOOK = [
  "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (501)",
  "    Points Possible,,,,,10.00",
  ...ANSWERS.map(({ student }, index) => `Student ${student},${index + 71},${student},,A,`),
].join("\n");

const browser = await chromium.launch(quickLaunchOptions());

const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });

async function open(device: typeof LAPTOP, fragment = ""): Promise<Page> {
  const page = await browser.newPage({ ...device, colorScheme: "light", reducedMotion: "reduce" });
  page.setDefaultTimeout(15_000);
  // The full screen of a browser with no window is 800 × 600, which would crop the picture.
  await page.addInitScript("Element.prototype.requestFullscreen = async () => {}");
  await page.goto(SITE + fragment);
  await page.locator("wayfront-view").evaluate((view: WayfrontElement) => view.ready);
  return page;
}

/** Of the whole window, or of one part. WebP keeps the pictures small, and the browser writes it. */
async function shoot(page: Page, name: string, part?: Locator): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(500);
  const box = await part?.boundingBox();
  // A box may end within a pixel, which would show what is behind it.
  const png = await page.screenshot(box ? { clip: { ...box, height: box.height - 1 } } : {});
  const webp = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return canvas.toDataURL("image/webp", 0.85).replace(/^.*,/, "");
  }, png.toString("base64"));
  writeFileSync(join(PICTURES, `${name}.webp`), webp, "base64");
}

async function pressUntil(page: Page, key: string, ...steps: number[]): Promise<void> {
  const view = page.locator("wayfront-view");
  for (const step of steps) {
    await page.keyboard.press(key);
    await expect.poll(() => view.evaluate((it: WayfrontElement) => it.state.step)).toBe(step);
  }
}

async function firstLecture(): Promise<void> {
  const page = await open(LAPTOP);
  await pressUntil(page, "ArrowRight", 1, 2, 3);
  await shoot(page, "lecture-step");

  await button(page, /^Map /).click();
  await page.locator("#map-menu").getByText("Romania", { exact: true }).click();
  await expect(button(page, "Map Romania")).toBeVisible();
  await button(page, "Rules and course").click();
  await page.getByRole("combobox", { name: "Course" }).selectOption(COURSE);
  await shoot(page, "lecture-course");
  await page.keyboard.press("Escape");

  await pressUntil(page, "ArrowRight", 1, 2);
  await page.keyboard.press("k");
  await pressUntil(page, "ArrowRight", 3, 4);
  await page.keyboard.press("k");
  await button(page, "Stops 2").click();
  await page.getByLabel("Caption of step 2").fill("Why is Rimnicu Vilcea next?");
  await page.getByLabel("Caption of step 4").fill("Bucharest is on the frontier. Why not stop?");
  await shoot(page, "lecture-stops");
  await page.keyboard.press("Enter");

  await pressUntil(page, "Home", 0);
  await page.keyboard.press("p");
  await pressUntil(page, "PageDown", 2, 4);
  await shoot(page, "lecture-present");
  await pressUntil(page, "ArrowRight", 5);
  await page.keyboard.press("Escape");

  await button(page, "Compare").click();
  await expect(button(page, "Add a search")).toBeVisible();
  await pressUntil(page, "End", 13);
  await shoot(page, "lecture-compare");
  await button(page, "Compare").click();
  await expect(button(page, "Search A*")).toBeVisible();

  await pressUntil(page, "Home", 0);
  await button(page, "Share").click();
  await page.getByLabel("Public address of Wayfront").fill(PUBLIC_ADDRESS);
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/^https/);
  await shoot(page, "lecture-share", page.getByRole("dialog"));
  await page.close();
}

/** Answers as each student, and returns the rows that a course site would give. */
async function handIn(link: string): Promise<string[]> {
  const page = await open(PHONE, new URL(link).hash);
  const rows = [];
  for (const { student, order, path, cost } of ANSWERS) {
    await page.getByLabel("Your student number").fill(student);
    await button(page, "Show my map").click();
    await expect(page.getByLabel("Order of expansion")).toBeVisible();
    if (rows.length === 0) await shoot(page, "homework-question");
    await page.getByLabel("Order of expansion").fill(order);
    await page.getByLabel("Path", { exact: true }).fill(path);
    await page.getByLabel("Cost", { exact: true }).fill(cost);
    await button(page, "Hand in").last().click();
    await expect(button(page, "Copy")).toBeEnabled();
    if (rows.length === 0) await shoot(page, "homework-hand-in");
    rows.push(`${student},${await page.getByLabel("Hand-in text").inputValue()}`);
    await button(page, "Change number").click();
  }
  await page.close();
  return rows;
}

async function firstHomework(): Promise<void> {
  const page = await open({ viewport: { width: 1280, height: 900 } });
  const dialog = page.getByRole("dialog");
  await button(page, "Learn").click();
  await page.getByRole("tab", { name: "Homework" }).click();
  await page.getByLabel("Title").fill("Week 3");
  await page.getByLabel("Course", { exact: true }).selectOption(COURSE);
  await shoot(page, "homework-set", dialog);

  await button(page, "Next").click();
  await page.getByLabel("Public address of Wayfront").fill(PUBLIC_ADDRESS);
  const link = page.getByLabel("Link for the class");
  await expect(link).toHaveValue(/^https/);
  await shoot(page, "homework-link", dialog);
  const rows = await handIn(await link.inputValue());

  await button(page, "Mark it").click();
  await button(page, "One link").click();
  await page.getByLabel("Answers", { exact: true }).fill(["id,answer", ...rows].join("\n"));
  await expect(button(page, "Mark")).toBeEnabled();
  await page.getByLabel("Answers", { exact: true }).evaluate((field) => field.scrollTo(0, 0));
  await shoot(page, "homework-mark", dialog);
  await button(page, "Mark").click();
  await expect(dialog).toContainText("1 right, 2 wrong");

  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open the gradebook").click();
  const file = { name: "grades.csv", mimeType: "text/csv", buffer: Buffer.from(GRADEBOOK) };
  await (await chooser).setFiles(file);
  await expect(button(page, /^Gradebook to upload/)).toBeVisible();
  await shoot(page, "homework-grades", dialog);
}

mkdirSync(PICTURES, { recursive: true });
try {
  await firstLecture();
  await firstHomework();
} finally {
  await browser.close();
}
