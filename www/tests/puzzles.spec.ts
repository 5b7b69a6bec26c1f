/** Puzzles: the tree with its pictures, setting a board, typing a problem, long searches and the comparison. */

import { expect } from "@playwright/test";
import { type App, expectWhole, test } from "./app";
import { SCRIPT, SITE, linkTo, mockWeb, visitCourse } from "./web";

const tiles = (start: number[], more = {}) => ({
  wayfront: 1,
  puzzle: { kind: "tiles", start },
  ...more,
});
/** Board 1 of Korf (1985). */
const KORF = [14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3];

async function expectCost(app: App, cost: number) {
  await app.seek(Infinity);
  await app.expectState({ status: "found", cost });
}

test("the tree draws boards, the State tab explains h, and the solution plays", async ({
  app,
  page,
}) => {
  await app.example("eight-puzzle");
  await app.seek(4);
  await expect.poll(() => app.writing()).toEqual(expect.arrayContaining(["left", "down", "8"]));
  await expect(page.getByRole("img", { name: "The goal" })).toBeVisible();
  await expect(page.locator(".reason")).toContainText(/h\s=\s2\. .* 1 \+ 1/);
  await expectWhole(page.locator(".reason"));
  await expectCost(app, 5);
  await app.button("Play the solution").click();
  await expect(page.locator(".player output")).toHaveText("Move 1 of 5: up");
  await app.button("Pause").click();
  await app.button("Previous move").click();
  await expect(page.getByRole("img", { name: /^283\/1/ })).toBeVisible();
  await app.tab("Check h");
  await expect(page.getByRole("tabpanel")).toContainText("all 181,440 boards");
});

test("a board is set by dragging, by keys, by typing and by shuffling", async ({ app, page }) => {
  await app.load(tiles([1, 0, 2, 3, 4, 5, 6, 7, 8]));
  await app.tab("Edit");
  const tile = (name: string) =>
    page.getByRole("group", { name: "Start" }).getByRole("button", { name });
  await tile("Tile 7").dragTo(tile("Tile 8"));
  await expect(page.locator(".headline")).toContainText(
    "No moves solve this board. It has 1 inversion",
  );
  await app.tab("State");
  await expect(page.locator(".reason")).toContainText("An inversion is a pair of tiles");
  await app.tab("Edit");
  await tile("Tile 7").press("Enter");
  await tile("Tile 8").press("Enter");
  await expectCost(app, 1);

  await page.getByLabel("The puzzle as text").fill("724/5_6/831");
  await expectCost(app, 26);
  await page.getByLabel("Moves of the solution").fill("31");
  await app.button("Shuffle").click();
  await expect.poll(async () => (await app.saved()).puzzle.start.join("")).not.toBe("724506831");
  await expectCost(app, 31);
  await app.button("Undo").click();
  await expectCost(app, 26);
});

test("a typed problem has its faults at their place, and is kept", async ({ app, page }) => {
  await app.example("walk-or-tram");
  await app.tab("Edit");
  const field = page.getByLabel("The puzzle as text");
  const good =
    "start: n = 1\ngoal: n == 12\nmove add: n = n + 1\nmove double: if n % 2 == 1 then n = 2 * n";
  await field.fill(good);
  // By hand: 1, 2, 3, 4, 5, 10, 11, 12.
  await expectCost(app, 7);
  await expect.poll(async () => (await app.stored())[0]?.scene.puzzle.goal).toBe("n == 12");
  await app.reload();
  await expectCost(app, 7);
  await app.tab("Edit");
  await field.fill(good.replace("n + 1", "m + 1"));
  await expect(page.getByRole("tabpanel").getByRole("status")).toContainText(
    /line 3.*character 15/i,
  );
});

test("dots are painted, and the map shows one set of them at a time", async ({ app, page }) => {
  await app.load({
    wayfront: 1,
    grid: { rows: ["....."], moves: 4 },
    start: [1, 0],
    visit: [[0, 0]],
  });
  await expectCost(app, 1);
  await page.locator("canvas").first().focus();
  await app.press("d", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", "Enter");
  await expect
    .poll(async () => (await app.saved()).visit)
    .toEqual([
      [0, 0],
      [4, 0],
    ]);
  await expectCost(app, 5);
  const sets = page.getByRole("group", { name: "Dots that are left" });
  await sets.getByRole("button", { name: "AB" }).click();
  await expect(sets.getByRole("button", { pressed: true })).toHaveText("AB");
});

test("a Pacman layout with several dots is a tour of them", async ({ app }) => {
  await app.drop({ "tiny.lay": "%%%%%%%\n%. P .%\n%%%%%%%\n" });
  await app.expectMap("tiny");
  await expectCost(app, 6);
});

test("IDA* on Korf's first board shows its progress, can be cancelled, and finishes", async ({
  app,
  page,
}) => {
  await app.load(tiles(KORF, { algorithm: "idastar" }));
  await expect(page.locator(".searching")).toContainText(/steps so far, and the bound is/);
  await app.button("Cancel").click();
  await expect(page.locator(".searching")).toContainText("Cancelled");
  await app.button("Go on").click();
  await expectCost(app, 57);
});

test("a link keeps the step and the counts by depth and f", async ({ blank, page }) => {
  await mockWeb(page);
  await blank.open(await linkTo(tiles([7, 2, 4, 5, 0, 6, 8, 3, 1]), 300, SITE));
  await page.locator(".tree-view").hover();
  await blank.button("Count the whole tree by depth").click();
  await expect.poll(() => blank.writing()).toContain("depth");
  await blank.press("ArrowRight");
  await blank.expectState({ step: 301 });
  await blank.open(await blank.address());
  await blank.expectState({ step: 301 });
  await expect.poll(() => blank.writing()).toContain("depth");
});

test("one action compares the heuristics over many boards", async ({ app, page }) => {
  await app.example("eight-puzzle");
  await app.button("Compare on many boards").click();
  await page.getByLabel("Up to depth").fill("10");
  await page.getByLabel("Up to depth").press("Enter");
  const rows = page.locator("dialog.experiment tbody tr");
  await expect(app.button("Save the table")).toBeVisible();
  await expect(rows).toHaveCount(5);
  const generated = (await rows.last().locator("td").allInnerTexts())
    .slice(0, 4)
    .map((text) => Number(text.replace(",", "")));
  expect(new Set(generated).size).toBe(4);
  expect(generated).toEqual(generated.toSorted((a, b) => b - a));
});

test("an embed shows the state beside the tree", async ({ blank, page }) => {
  await page.setViewportSize({ width: 960, height: 540 });
  await visitCourse(
    page,
    `${SCRIPT}<wayfront-view example="missionaries" step="4" style="height: 500px"></wayfront-view>`,
  );
  await blank.expectState({ step: 4 });
  await expectWhole(page.getByRole("img", { name: "(2, 2, 0)" }));
  await expect.poll(() => blank.writing()).toContain("(3, 3, 1)");
});

test("homework on tiles names its heuristic, and shows both boards", async ({ app, page }) => {
  await app.button("Learn").click();
  await app.tab("Practice");
  await app.button("8-puzzle").click();
  await app.button("Whole order").click();
  await expect(page.locator(".rule-list")).toContainText("Manhattan distance");
  await expect.poll(() => app.writing()).toEqual(expect.arrayContaining(["Start", "Goal"]));
});
