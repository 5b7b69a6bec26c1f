/** No goal, the tables of an exam, and negative costs. Rust tests hold the numbers to brute force. */

import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { type App, expectWhole, test } from "./app";

function rows(page: Page) {
  return page.locator(".exam tbody tr").evaluateAll((all) =>
    all.map((row) =>
      row.textContent
        .replace(/ from /g, "/")
        .trim()
        .replace(/\s+/g, " "),
    ),
  );
}

async function practise(app: App, way: string) {
  await app.button("Learn").click();
  await app.tab("Practice");
  await app.page.getByText(way, { exact: true }).click();
}

test("the goal is removed and placed again, and a link keeps that there is none", async ({
  app,
  page,
}) => {
  await app.example("romania");
  await app.button("Goal").click();
  await app.choose("goal", "Remove the goal");
  await expect(page.locator("#search-menu-button")).toContainText("Dijkstra");
  await app.seek(99);
  await expect(app.status).toHaveText("Done");
  await app.expectState({ ending: "done", closed: 20 });
  await page.mouse.move(...(await app.node("Craiova")));
  await expect(page.getByRole("tooltip")).toContainText("Arad → Sibiu → Rimnicu Vilcea → Craiova");

  await app.open(await app.view.evaluate((view: any) => view.toLink()));
  await expect(page.getByRole("tab", { name: "Table" })).toHaveAttribute("aria-selected", "true");
  await app.expectState({ ending: "done", step: 20 });
  await app.button("Goal").click();
  await page.mouse.click(...(await app.node("Sibiu")));
  await app.seek(99);
  await app.expectState({ status: "found", cost: 140 });
});

test("a grid and streets are searched with no goal", async ({ app }) => {
  for (const id of ["wall-and-swamp", "helsinki"]) {
    await app.example(id);
    await app.button("Goal").click();
    await app.choose("goal", "Remove the goal");
    await app.seek(1e9);
    await app.expectState({ ending: "done", open: 0 });
  }
});

test("the table follows the step, and is whole on a projector", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.example("distance-table");
  await app.seek(2);
  await expect
    .poll(() => rows(page))
    .toEqual(["At first 0 ∞ ∞ ∞ ∞", "S 0 4/S 2/S ∞ ∞", "C 0 3/C 2/S 10/C 14/C"]);
  await expect(page.locator(".exam td.changed")).toHaveCount(5);
  await app.press("p", "End");
  await expect.poll(async () => (await rows(page)).length).toBe(6);
  await expectWhole(page.locator(".presenting .exam .rows"));
});

test("a typed negative edge breaks Dijkstra, and Bellman-Ford beside it is right", async ({
  app,
  page,
}) => {
  await app.example("first-sight");
  await app.tab("Text");
  await page.locator(".tab.text textarea").fill("S -> A 2\nS -> B 5\nA -> G 2\nB -> A -4");
  await expect.poll(() => app.writing()).toContain("−4");
  await app.seek(9);
  await expect(page.locator(".detail")).toContainText("A was settled too early");
  await app.button("Compare").click();
  await expect(page.locator(".verdict")).toContainText(
    /Bellman-Ford takes \d steps, and finds the cheapest path/,
  );
});

test("Floyd-Warshall lights the three entries of a comparison", async ({ app, page }) => {
  await app.example("all-pairs");
  await app.seek(1);
  await app.press("n", "ArrowRight", "ArrowRight");
  await expect(page.locator(".exam td.added")).toHaveText(["4", "−2"]);
  await expect(page.locator(".exam td.compared")).toHaveText("2");
});

test("a table that is filled in has its first wrong entry explained, and is kept", async ({
  app,
  page,
}) => {
  await app.example("distance-table");
  await practise(app, "Fill in the table");
  const entries = {
    "Row 1": "S",
    "Row 1, column B": "4 S",
    "Row 1, column C": "2 S",
    "Row 2": "C",
    "Row 2, column B": "4 S",
  };
  for (const [name, text] of Object.entries(entries))
    await page.getByLabel(name, { exact: true }).fill(text);
  await app.press("Enter");
  await expect(page.locator(".told")).toContainText(
    "Row 2, column B. The path through C costs 2 + 1 = 3.",
  );
  await expect(page.locator("input[aria-invalid=true]")).toHaveValue("4 S");
  await expect(page).toHaveURL(/#/);
  await app.open(await app.view.evaluate((view: any) => view.toLink()));
  await expect(page.getByLabel("Row 1, column C", { exact: true })).toHaveValue("2 S");
});

test("boxes show the working values, and are exported", async ({ app, page }) => {
  await app.example("label-boxes");
  await app.seek(3);
  await expect.poll(async () => (await app.writing()).join(" ")).toContain("B 3 3 4 3");
  await app.button("Share").click();
  await app.tab("Export");
  const saved = page.waitForEvent("download");
  await page.getByText("Boxes as CSV").click();
  expect(readFileSync(await (await saved).path(), "utf8")).toContain('E,5,11,"14, 11"');
});

test("a matrix with −1 in it is shown both ways", async ({ app, page }) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", ",A,B,C\nA,0,4,-1\nB,-1,0,2\nC,-1,-1,0");
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(app.preview.getByRole("button", { name: /−1 means no edge/ })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await app.preview.getByRole("button", { name: /−1 is a cost/ }).click();
  await expect(app.preview).toContainText("3 are negative");
});
