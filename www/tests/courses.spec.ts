/** A lecturer chooses a course, and works with its words, its tree and several goals. */

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type App, empty, scene, test } from "./app";

const ROMANIA = JSON.parse(
  readFileSync(new URL("../../crates/scene/maps/romania.json", import.meta.url), "utf8"),
);
const TREE_SEARCH = { ...ROMANIA, rules: { repeats: "none" } };

async function chooseCourse({ page }: App, name: string) {
  await page.locator("#rules-menu-button").click();
  await page.getByRole("combobox", { name: "Course" }).selectOption(name);
  await page.keyboard.press("Escape");
}

function branches({ page }: App) {
  return page.getByRole("list", { name: "Search tree" }).getByRole("listitem");
}

test("a course sets the rules and the words, travels in the address, and is remembered", async ({
  app,
  page,
  browser,
}) => {
  await app.example("romania");
  await chooseCourse(app, "MIT 6.034");
  await page.locator("#search-menu-button").click();
  await page.getByRole("searchbox").fill("branch and bound");
  await expect(page.locator("#search-menu .item:visible").first()).toContainText("Dijkstra");
  await app.press("Enter");
  await app.seek(2);
  await expect(page.locator(".headline")).toContainText("Branch and bound extends Arad→Zerind.");
  await expect(page.getByRole("tab", { name: "Agenda" })).toBeVisible();
  await expect(page.locator(".open-list tbody th")).toHaveText([
    "Arad→Timisoara",
    "Arad→Sibiu",
    "Arad→Zerind→Oradea",
  ]);

  const student = await browser.newPage();
  await expect(async () => {
    await student.goto("about:blank");
    await student.goto(page.url());
    await expect(student.locator(".headline")).toContainText("extends Arad→Zerind", {
      timeout: 3000,
    });
  }).toPass();
  await student.close();

  // On a grid a tree search would not end, so the first map begins as graph search.
  await app.open();
  await page.locator("#rules-menu-button").click();
  await expect(page.getByRole("combobox", { name: "Course" })).toHaveValue("MIT 6.034");
  await expect(page.locator(".course")).toContainText("begins as graph search");
  await app.seek(Infinity);
  await app.expectState({ status: "found", cost: 17 });
});

test("a changed rule is named, and one press brings the course's rules back", async ({
  app,
  page,
}) => {
  await app.load({ ...ROMANIA, algorithm: "dfs", course: "cs188", rules: { stack: "first" } });
  await page.locator("#rules-menu-button").click();
  await expect(page.locator(".course")).toContainText("override the course: “Try first”.");
  await app.button("Use the course’s rules").click();
  await expect(app.button("Last neighbour")).toHaveAttribute("aria-pressed", "true");
});

test("a term explains itself to the pointer and to the keyboard", async ({ app, page }) => {
  await app.seek(1);
  const [term, meaning] = [page.locator(".headline .term").last(), page.locator(".meaning")];
  await term.hover();
  await expect(meaning).toContainText("open list or fringe");
  await page.mouse.move(0, 0);
  await expect(meaning).toBeHidden();
  await term.focus();
  await expect(meaning).toBeVisible();
  await app.press("ArrowRight");
  await app.expectState({ step: 2 });
});

test("the tree is a main picture in the page, in present mode and after a reload", async ({
  app,
  page,
}) => {
  await app.load(TREE_SEARCH);
  await app.seek(Infinity);
  await app.tab("Tree");
  await app.button("Tree alone").click();
  await expect(branches(app)).toHaveCount(16);
  await expect(page.locator(".board .map")).toBeHidden();
  await expect
    .poll(() => app.writing())
    .toEqual(
      expect.arrayContaining(
        ["Timisoara", "6", "607"].map((text) => expect.stringContaining(text)),
      ),
    );
  await page.locator(".tree-view canvas").focus();
  await app.press("p");
  await expect(page.locator(".presenting .board .tree-view")).toBeVisible();
  await app.press("p", "r", "r");
  await expect(page.locator(".board :is(.map, .tree-view):visible")).toHaveCount(2);
  await expect(async () => {
    await app.reload();
    await expect(page.locator(".board .tree-view")).toBeVisible({ timeout: 2000 });
  }).toPass();
});

test("a large tree is folded, and unfolds by keyboard", async ({ app, page }) => {
  await app.load(
    scene(empty(30, 30), [0, 0], [29, 29], { algorithm: "bfs", course: "cs188", picture: "tree" }),
  );
  await app.seek(400);
  await expect(branches(app).filter({ hasText: "more below it" }).first()).toBeAttached();
  const before = await branches(app).allTextContents();
  expect(before.length).toBeLessThan(100);
  await page.locator(".tree-view canvas").focus();
  await app.press("Enter");
  await expect.poll(() => branches(app).allTextContents()).not.toEqual(before);
});

test("goals are added, dragged and removed, and the search ends at the nearest", async ({
  app,
  page,
}) => {
  await app.load(scene(empty(9, 5), [0, 2], [8, 2]));
  await app.seek(Infinity);
  await app.button("Goal").click();
  await app.choose("goal", "Add more goals");
  await page.mouse.click(...(await app.at([3, 2])));
  await app.expectState({ status: "found", cost: 3 });
  await app.button("Wall").click();
  await page.mouse.move(...(await app.at([3, 2])));
  await page.mouse.down();
  await page.mouse.move(...(await app.at([5, 2])));
  await page.mouse.up();
  await app.expectState({ cost: 5 });
  await app.button("Goal").click();
  await page.mouse.click(...(await app.at([5, 2])));
  await app.expectState({ cost: 8 });
});

test("a depth limit ends in a cutoff, and a new graph has natural order", async ({ app, page }) => {
  await app.load({ ...ROMANIA, algorithm: "depth-limited", rules: { depth_limit: 2 } });
  await app.seek(Infinity);
  await expect(app.status).toHaveText("Cutoff");
  await app.choose("map", "Draw a graph");
  await page.locator("#rules-menu-button").click();
  await expect(app.button("Natural")).toHaveAttribute("aria-pressed", "true");
});

test("a rule that the scene does not set is shown with its usual value", async ({ app, page }) => {
  await app.load({ ...ROMANIA, algorithm: "weighted-astar" });
  await app.seek(1);
  await expect(page.locator(".legend")).toContainText("2 ×");
  await expect.poll(async () => (await app.writing()).join("")).toContain("2×");
});

test("the Search menu leads with the course's name for Dijkstra", async ({ app, page }) => {
  await app.load({ ...ROMANIA, algorithm: "dijkstra", course: "cs188" });
  await expect(page.locator("#search-menu-button span")).toHaveText("UCS");
  await page.locator("#search-menu-button").click();
  await expect(page.locator("#search-menu [aria-pressed=true] span")).toHaveText("UCS (Dijkstra)");
  await app.load({ ...ROMANIA, algorithm: "astar", course: "cs188" });
  await expect(page.locator("#search-menu-button span")).toHaveText("A*");
  await expect(page.locator("#search-menu")).toContainText("UCS (Dijkstra)");
});
