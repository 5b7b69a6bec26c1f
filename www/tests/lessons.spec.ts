/** The lessons and the gallery. The practice crate's tests check what the lessons claim. */

import { readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { type App, DIST, empty, scene, test } from "./app";
import { SCRIPT, SITE, mockWeb, visitCourse } from "./web";

const FOLDER = new URL("../../crates/practice/lessons/", import.meta.url);
const TINY = {
  graph: {
    edges: [
      ["S", "A", 1],
      ["S", "B", 4],
      ["A", "G", 5],
      ["B", "G", 1],
    ],
  },
};

function lessonOf(...captions: string[]) {
  const stops = captions.map((caption, index) => ({ step: index + 1, caption }));
  return { wayfront: 1, title: "Mine", lesson: [{ ...TINY, algorithm: "dijkstra", stops }] };
}

async function begin(app: App, title: string) {
  await app.button("Learn").click();
  await app.page.getByRole("dialog").getByText(title, { exact: true }).click();
  await expect(app.page.locator("h1")).toContainText(title);
}

test.use({ reducedMotion: "reduce" });

for (const file of readdirSync(FOLDER)) {
  const { title, lesson } = JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
  test(`the lesson “${title}” plays to its end`, async ({ app, page }) => {
    const stops = lesson.flatMap((chapter: any) => chapter.stops);
    await begin(app, title);
    for (const [index, { caption }] of stops.entries()) {
      await expect(page.locator("h1")).toContainText(`${index + 1} of ${stops.length}`);
      await expect(page.locator(".prose")).not.toContainText(/[{}\\]|\*\*/);
      await expect(page.locator(".pane-head button")).toHaveCount(0);
      if (caption.includes("{predict}")) {
        await page.locator(".pick").first().click();
        await expect(page.locator(".feedback")).toBeVisible();
      }
      await app.button("Next").click();
    }
    await expect(page.locator(".score")).toContainText(/\d of [1-9] right/);
    await expect(app.message).toHaveCount(0);
  });
}

test("a lesson leaves the user's map as it was, even through a reload", async ({ app, page }) => {
  await app.load(scene(empty(4, 2), [0, 0], [3, 1]));
  await app.drag([1, 1]);
  await app.seek(2);
  await begin(app, "A*, and why it is right");
  await app.press("PageDown");
  await expect(page.locator(".pick")).toHaveCount(5);
  await app.button("Back to my map").click();
  await app.expectState({ step: 2 });
  expect(await app.rows()).toEqual(["....", ".@.."]);
  const own = page.url();
  await begin(app, "A*, and why it is right");
  await expect(page).not.toHaveURL(own);
  await page.goBack();
  await expect(page.locator(".coach")).toHaveCount(0);
  await begin(app, "A*, and why it is right");
  await app.open();
  expect(await app.rows()).toEqual(["....", ".@.."]);
});

test("a lesson is linked at its stop, presented, and saved offline", async ({
  blank: app,
  page,
}) => {
  await mockWeb(page);
  await app.open(SITE);
  await begin(app, "A*, and why it is right");
  await app.press("p", "PageDown");
  await expect(page.locator(".presenting .pick")).toHaveCount(5);
  // A clicker shows the answer before it moves on.
  await app.press("PageDown");
  await expect(page.locator(".coach")).toContainText("Rimnicu Vilcea");
  await app.expectState({ step: 3 });
  await app.press("PageDown", "p");
  await expect(page.locator("h1")).toContainText("3 of 7");
  await app.open(await app.view.evaluate((view: any) => view.toLink()));
  await expect(page.locator(".prose")).toContainText("with g = 450");

  await app.button("Share").click();
  await app.tab("Export");
  const download = page.waitForEvent("download");
  await page.getByText("Save as a web page").click();
  const path = test.info().outputPath("lesson.html");
  await (await download).saveAs(path);
  await page.context().setOffline(true);
  await app.open(pathToFileURL(path).href);
  await expect(page.locator(".prose")).toContainText("with g = 450");
});

test("a lesson and a practice are embedded by an attribute", async ({ page }) => {
  const views = `<wayfront-view lesson="greedy"></wayfront-view><wayfront-view example="romania" practice step="2"></wayfront-view>`;
  await visitCourse(page, SCRIPT + views);
  const [lesson, practice] = await page.locator("wayfront-view").all();
  await lesson.getByRole("button", { name: "Next", exact: true }).click();
  await expect(lesson.locator("h1")).toContainText("2 of");
  await practice.scrollIntoViewIfNeeded();
  await practice.getByRole("button", { name: /^Fagaras/ }).click();
  await expect(practice.locator(".feedback.wrong")).toContainText("413");
  await practice.evaluate((view) => view.setAttribute("practice", "answer"));
  await expect(practice.getByLabel("Your order")).toBeVisible();
  await practice.evaluate((view) => view.removeAttribute("practice"));
  await expect(practice.locator(".coach")).toHaveCount(0);
});

test("a lecturer's Markdown is set, and HTML in it stays text", async ({ blank: app, page }) => {
  const asked = await mockWeb(page);
  await app.open(new URL("wayfront.html", DIST).href);
  const hostile = `<img src="https://course.test/a" onerror="alert(1)"> ![pic](https://course.test/b) [run](javascript:alert(1))`;
  const text = `A* and **A\\*** and **D*** cost *{cost}*. [Notes](https://course.test/) ${hostile}`;
  await app.drop({ "mine.json": JSON.stringify(lessonOf(text)) });
  const prose = page.locator(".prose");
  await expect(prose).toContainText("A* and A* and D* cost 5. Notes <img src=");
  await expect(prose.locator("b")).toHaveText(["A*", "D*"]);
  await expect(prose.locator("em")).toHaveText("5");
  await expect(prose.locator("a")).toHaveText(["Notes"]);
  await expect(prose.locator("img")).toHaveCount(0);
  expect(asked).toEqual([]);
});

test("a bad lesson is refused with its cause, and the map stays", async ({ app }) => {
  await app.seek(4);
  await app.drop({ "mine.json": JSON.stringify(lessonOf("It has {g Nowhere}.")) });
  await expect(app.message).toContainText(/mine\.json.*\{g Nowhere\}/);
  await app.expectState({ step: 4 });
});

test("a lecturer makes a lesson of their own scenes, which lasts", async ({ app, page }) => {
  await app.load({
    wayfront: 1,
    ...lessonOf("Two are open. {predict}", "It costs {cost}.").lesson[0],
  });
  await app.button("Learn").click();
  await page.getByText("Make a lesson of your own").click();
  await page.getByLabel("Title of the lesson").fill("Week 2");
  await app.button("Add this scene").click();
  await expect(page.locator(".maker li")).toContainText("2 stops");
  await app.open();
  await app.button("Learn").click();
  await page.locator(".maker").getByRole("button", { name: "Play" }).click();
  await expect(page.locator(".pick")).toHaveCount(2);
  await app.open(await app.view.evaluate((view: any) => view.toLink()));
  await expect(page.locator("h1")).toContainText("Week 2");
  await page.getByRole("button", { name: /^A g/ }).click();
  await expect(page.locator(".feedback.right")).toBeVisible();
});

test("the gallery draws each example's search, and opens it", async ({ app, page }) => {
  await app.button("Learn").click();
  await app.tab("Examples");
  const card = page.getByRole("dialog").getByRole("button", { name: /^Romania/ });
  const colours = () =>
    card.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d")!;
      copy.drawImage(canvas, 0, 0);
      return new Set(
        new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer),
      ).size;
    });
  await expect.poll(colours).toBeGreaterThan(50);
  await card.click();
  await app.node("Sibiu");
  await expect(page.getByRole("dialog")).toBeHidden();
});
