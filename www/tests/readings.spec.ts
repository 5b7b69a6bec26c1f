/** A text that could mean two things is shown both ways, and nothing is replaced before the user agrees. */

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type App, expectWhole, test } from "./app";

const ONES = "0 1 0 0\n1 0 1 1\n0 1 0 1\n0 1 1 0\n";
const WORKBOOK = readFileSync(new URL("two-sheets.xlsx", import.meta.url));

async function expectCost(app: App, cost: number) {
  await expect.poll(() => app.seek(Infinity).then(() => app.state())).toMatchObject({ cost });
}

test("zeros and ones are pictured as a maze and as a matrix, and the keys choose", async ({
  app,
}) => {
  await app.drop({ "a.txt": ONES });
  const [maze, matrix] = [app.button(/^A maze/), app.button(/^An adjacency matrix/)];
  await expect(app.preview).toContainText("Which one do you mean?");
  await expect(app.preview.locator(".readings img")).toHaveCount(2);
  await expect(maze).toHaveAttribute("aria-pressed", "true");
  await matrix.press("Enter");
  await expect(app.preview.getByRole("status")).toContainText(/4 nodes.*4 two-way edges/);
  await expect(maze).toHaveAttribute("aria-pressed", "false");
  await app.button("A, B, C").click();
  await app.accept();
  const { edges } = (await app.saved()).graph;
  expect(edges.map(([from, to]: string[]) => from + to)).toEqual(["AB", "BC", "BD", "CD"]);
});

test("the choice fits a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.drop({ "a.txt": ONES });
  for (const name of [/^A maze/, /^An adjacency matrix/, "4 moves", "Open"])
    await expectWhole(app.button(name));
});

test("a maze is previewed with its moves, and its walls can be swapped", async ({ app }) => {
  await app.drop({ "a.txt": "S...\n....\n...G\n" });
  await app.button("4 moves").click();
  await app.accept();
  await expectCost(app, 5);

  await app.drop({ "b.txt": "1 1 1 1 1\n0 0 0 0 1\n1 1 1 1 1\n" });
  await app.button("Swapped").click();
  await app.accept();
  expect(await app.rows()).toEqual([".....", "@@@@.", "....."]);
});

test("a shopping list that is pasted by mistake replaces nothing", async ({ app }) => {
  await app.example("romania");
  const before = await app.saved();
  await app.paste("Buy milk\nCall Anna");
  await expect(app.preview.getByRole("status")).toContainText("4 nodes");
  await app.press("Escape");
  expect([await app.saved(), await app.stored()]).toEqual([before, []]);
});

test("a dict from a program opens with its h, and its faults are marked by line", async ({
  app,
  page,
}) => {
  const code =
    "graph = {\n 'S': {'A': 2, 'G': 9},\n 'A': {'G': 3e30},\n}\nh = {'S': 4, 'A': 3, 'G': 0}";
  const field = page.getByLabel("The table or the code");
  await app.choose("map", "Paste a table or code");
  await field.fill(code);
  await app.button("Preview").click();
  await expect(app.preview.locator("mark")).toHaveText("3");
  await expect(app.preview.locator("pre")).toHaveText(/^1\s+2\s+3\s*4\s+5\s*$/);
  await field.fill(code.replace("e30", ""));
  await app.button("Preview").click();
  await app.accept();
  await expectCost(app, 5);
  expect((await app.saved()).graph.h).toEqual({ S: 4, A: 3, G: 0 });
});

test("any sheet of a workbook can be the graph", async ({ app }) => {
  await app.drop({ "roads.xlsx": WORKBOOK });
  await expect(app.preview).toContainText("1.5");
  await app.button("Winter").click();
  await expect(app.preview).not.toContainText("1.5");
  await app.accept();
  await expectCost(app, 7);
});

test("a list of answers can be a workbook", async ({ app, page }) => {
  await app.example("romania");
  await app.button("Learn").click();
  await app.tab("Homework");
  await app.button("Mark it").click();
  const chooser = page.waitForEvent("filechooser");
  await app.button("Open a file: Answers").click();
  await (await chooser).setFiles({ name: "class.xlsx", mimeType: "", buffer: WORKBOOK });
  await expect(page.getByLabel("Answers", { exact: true })).toHaveValue(/S\WA\W2\s+A\WG\W1\.5/);
});

test("the line numbers stand beside their lines, on a fresh page and after a long paste", async ({
  app,
  page,
}) => {
  await app.choose("map", "Paste a table or code");
  const [field, numbers] = [
    app.preview.locator("textarea"),
    app.preview.locator(".numbered > div"),
  ];
  await expect(numbers).toHaveCSS("position", "absolute");
  await field.focus();
  await page.keyboard.insertText("S A 1\n".repeat(60));
  const tops = () => Promise.all([field, numbers].map((box) => box.evaluate((it) => it.scrollTop)));
  await expect.poll(async () => tops().then(([one, other]) => one > 0 && one === other)).toBe(true);
});
