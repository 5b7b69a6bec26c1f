/** Whatever was typed, in any field, outlasts what the user does next. */

import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { type App, expectWhole, test } from "./app";
import { linkTo, mockWeb } from "./web";

const TINY = { wayfront: 1, title: "Tiny", graph: { edges: [["S", "G", 1]] } };

async function typeGraph(app: App, text: string) {
  await app.choose("map", "Type or paste a graph");
  const field = app.page.getByLabel("The graph as text");
  await expect(field).toBeFocused();
  await app.page.keyboard.type(text);
  return field;
}

function expectStored(app: App, part: object) {
  return expect.poll(async () => (await app.stored())[0]?.scene).toMatchObject(part);
}

async function downloaded(page: Page, act: Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent("download"), act]);
  return readFileSync(await download.path(), "utf8");
}

test("a typed graph keeps its fault and its remarks through a reload", async ({ app, page }) => {
  const typed = "# week 2\nS A 2 # the pass\nA G far";
  const field = await typeGraph(app, typed);
  await expectStored(app, { typed });
  for (const reopen of [() => app.reload(), () => app.open()]) {
    await reopen();
    await expect(field).toHaveValue(typed);
    await expect(page.locator(".under p")).toContainText("line 3");
  }
  await field.fill(typed.replace("far", "3"));
  await app.node("G");
  await app.button("Node").click();
  const [x, y] = await app.node("A");
  await page.mouse.dblclick(x, y - 150);
  await expect(field).toHaveValue(
    '# week 2\nstart S\ngoal G\n\nS A 2  # the pass\nA G 3\nnode "B"\n',
  );
  await app.seek(Infinity);
  expect(Object.keys((await app.saved()).graph.at)).toEqual(["A", "B", "G", "S"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 } });

  test("what is typed after “Type or paste a graph” is text", async ({ app }) => {
    await expect(await typeGraph(app, "p c 1\nc k 2")).toHaveValue("p c 1\nc k 2");
    await app.node("k");
  });
});

test("an h from a node's form completes the typed table", async ({ app, page }) => {
  const field = await typeGraph(app, "S A 2\nA G 3\nh(S) = 4\nh(A) = 3");
  await expectStored(app, { typed: await field.inputValue() });
  await expect(page.locator(".under p")).toContainText("no value for “G”");
  await page.mouse.click(...(await app.node("G")));
  await page.locator(".inspector").getByLabel("h", { exact: true }).fill("0");
  await app.press("Enter");
  await expectStored(app, { graph: { h: { S: 4, A: 3, G: 0 } } });
});

test("a cost counts however its form is left, but for Escape", async ({ app, page }) => {
  await app.load(TINY);
  const type = async (cost: string) => {
    await app.button("Move").click();
    const [[x, y], [toX, toY]] = [await app.node("S"), await app.node("G")];
    await page.mouse.click((x + toX) / 2, (y + toY) / 2);
    await page.getByLabel("Cost", { exact: true }).fill(cost);
  };
  const expectCost = (cost: number) => expectStored(app, { graph: { edges: [["S", "G", cost]] } });
  await type("7");
  await app.button("Node").click();
  await expectCost(7);
  await type("8");
  await app.press("Escape");
  await type("far");
  await app.button("Node").click();
  await expect(page.locator(".inspector p")).toContainText("must be a number");
  await expectCost(7);
  await page.getByLabel("Cost", { exact: true }).fill("9");
  await app.choose("map", "Mud");
  await expectCost(9);
});

test("a pasted table with a bad cell can be corrected, even after a reload", async ({
  app,
  page,
}) => {
  const [table, field] = [
    "From\tTo\tCost\nS\tA\t2\nA\tG\tx3\nS\tG\t9",
    page.getByLabel("The table"),
  ];
  await app.choose("map", "Paste a table or code");
  await field.fill(table);
  await app.button("Preview").click();
  await app.button("Edit the text").click();
  await expect(field).toHaveValue(table);
  await expect(page.locator(".fault")).toContainText("line 3");
  await app.reload();
  await app.choose("map", "Paste a table or code");
  await expect(field).toHaveValue(table);
  await field.fill(table.replace("x", ""));
  await app.button("Preview").click();
  await app.button("Open").click();
  await app.node("A");
  await app.choose("map", "Paste a table or code");
  await expect(field).toHaveValue("");
});

test("a homework order is kept for its own question", async ({ blank: app, page }) => {
  await mockWeb(page);
  const field = page.getByLabel("Your order");
  const ask = async (source: string) => {
    await app.open(await linkTo(source));
    await app.view.evaluate((view: any) => (view.setAttribute("practice", "answer"), view.seek(0)));
  };
  await ask("romania");
  await field.fill("Arad, Sibiu");
  await app.reload();
  await expect(field).toHaveValue("Arad, Sibiu");
  await app.button("Clear").click();
  await app.button("Undo").click();
  await ask("too-high");
  await expect(field).toHaveValue("");
  await ask("romania");
  await expect(field).toHaveValue("Arad, Sibiu");
});

test("K leaves a caption, and does nothing while presenting", async ({ app }) => {
  const stops = [1, { step: 2, caption: "Look here" }];
  await app.load({ ...TINY, stops });
  await app.seek(2);
  await app.press("k");
  await expect(app.message).toContainText("This stop has a caption");
  await app.seek(1);
  await app.press("p", "k", "p");
  expect((await app.saved()).stops).toEqual(stops);
  await app.press("k");
  expect((await app.saved()).stops).toEqual(stops.slice(1));
});

test("the lesson maker takes up corrections, undoes, and opens a saved lesson", async ({
  app,
  page,
}) => {
  const [rows, play] = [page.locator(".maker li"), page.locator(".maker .main")];
  await app.load({ ...TINY, stops: [{ step: 1, caption: "Teh start" }] });
  await app.button("Learn").click();
  await page.getByText("Make a lesson of your own").click();
  await page.getByLabel("Title of the lesson").fill("Week 2");
  await app.button("Add this scene").dblclick();
  await expect(rows).toHaveCount(1);
  await app.button("Remove Tiny").click();
  await page.locator(".maker").getByRole("button", { name: "Undo" }).click();
  await play.click();
  await expect(page.locator(".prose")).toHaveText("Teh start");
  await app.button("Back to my map").click();
  await page.locator("#stops-menu-button").click();
  await page.getByLabel("Caption of step 1").fill("The start");
  await app.press("Enter");
  await app.button("Learn").click();
  await play.click();
  await expect(page.locator(".prose")).toHaveText("The start");

  // Another search may be the next scene, so the first one waits to be told.
  await app.button("Back to my map").click();
  await app.choose("search", "Dijkstra (uniform-cost search)");
  await app.button("Learn").click();
  await expect(rows).toContainText("Its map has changed");
  await app.button("Add this scene").click();
  await expect(rows).toHaveCount(2);
  const file = await downloaded(page, app.button("Save the file").click());
  expect(JSON.parse(file).lesson.map(({ algorithm }: any) => algorithm)).toEqual([
    "astar",
    "dijkstra",
  ]);

  await app.press("Escape");
  await app.drop({
    "old.json": JSON.stringify({ wayfront: 1, title: "Week 1", lesson: [{ example: "mud" }] }),
  });
  await app.button("Edit this lesson").click();
  await expect(rows).toHaveText([/Mud/]);
  await app.button("Week 2").click();
  expect(await downloaded(page, app.button("Save the file").click())).toBe(file);
  await app.button("New lesson").click();
  const chooser = page.waitForEvent("filechooser");
  await app.button("Open a lesson file").click();
  await (await chooser).setFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(file) });
  await expect(rows).toHaveCount(2);
  await expect(page.locator(".others [data-once]")).toHaveText(["Week 1"]);
});

test("a correction outlasts the next scene, and Undo leaves the title", async ({ app, page }) => {
  const caption = async (text: string) => {
    await app.press("Escape");
    await page.locator("#stops-menu-button").click();
    await page.getByLabel("Caption of step 1").fill(text);
    await app.press("Enter");
  };
  const maker = (name: string) => page.locator(".maker").getByRole("button", { name }).click();
  await app.load({ ...TINY, stops: [{ step: 1, caption: "Teh start" }] });
  await app.button("Learn").click();
  await page.getByText("Make a lesson of your own").click();
  await maker("Add this scene");
  await caption("The start");
  await app.button("Learn").click();
  await expect(page.locator(".learn .outcome")).toContainText("has taken up");
  await expectWhole(app.button("Add this scene"));
  await caption("The start");
  await app.choose("search", "Dijkstra (uniform-cost search)");
  for (const text of ["Second", "Third"]) {
    await caption(text);
    await app.button("Learn").click();
    await maker("Add this scene");
  }
  await expect(page.locator(".maker li")).toHaveCount(3);
  await page.getByLabel("Title of the lesson").fill("Week 2");
  await maker("Undo");
  await expect(page.locator(".maker li")).toHaveCount(2);
  await maker("Redo");
  const file = JSON.parse(await downloaded(page, maker("Save the file")));
  expect([file.title, ...file.lesson.map(({ stops }: any) => stops[0].caption)]).toEqual([
    "Week 2",
    "The start",
    "Second",
    "Third",
  ]);
});

test("a graph whose text has a fault is not passed on in silence", async ({ app, page }) => {
  await app.choose("map", "Type or paste a graph");
  await page.getByLabel("The graph as text").fill("S A 1\nA G 5o");
  await expect(page.locator(".key.error")).toContainText("the last graph that had no fault");
  await app.button("Share").click();
  await expect(page.locator("dialog.share")).toContainText("Text has a fault");
  await app.press("Escape");
  await app.button("Learn").click();
  await page.getByText("Make a lesson of your own").click();
  await app.button("Add this scene").click();
  await expect(page.locator(".learn .outcome")).toContainText("Correct that first");
  await expect(page.locator(".maker li")).toHaveCount(0);
});

test("a map's captions for this week leave last week's lesson alone", async ({ app, page }) => {
  await app.load({ ...TINY, stops: [{ step: 1, caption: "First week" }] });
  await app.button("Learn").click();
  await page.getByText("Make a lesson of your own").click();
  await page.getByLabel("Title of the lesson").fill("Week 1");
  await app.button("Add this scene").click();
  await app.button("New lesson").click();
  await app.press("Escape");
  await page.locator("#stops-menu-button").click();
  await page.getByLabel("Caption of step 1").fill("Second week");
  await app.press("Enter");
  await app.button("Learn").click();
  await app.button("Add this scene").click();
  await expect(page.locator(".maker li")).toHaveCount(1);
  await app.button("Week 1").click();
  await expect(page.getByLabel("Title of the lesson")).toHaveValue("Week 1");
  await page.locator(".maker .main").click();
  await expect(page.locator(".prose")).toHaveText("First week");
});

test("Helsinki's goal comes back with the walker", async ({ app, page }) => {
  await app.example("helsinki");
  await app.seek(Infinity);
  const { cost } = await app.state();
  for (const traveller of ["Car", "Walking"]) {
    await page.locator("#rules-menu-button").click();
    await app.button(traveller).click();
    await expectStored(app, { streets: { profile: traveller.toLowerCase() } });
    await app.reload();
  }
  await app.seek(Infinity);
  await app.expectState({ cost });
});
