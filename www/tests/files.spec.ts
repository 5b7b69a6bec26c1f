/** Opening, saving, and not losing work. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { empty, scene, test } from "./app";

const MAP = "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n";

function file(name: string, text: string, encoding?: BufferEncoding) {
  return { name, buffer: Buffer.from(text, encoding) };
}

test("a dropped map opens, and Undo brings back the one before", async ({ app, page }) => {
  await app.drop({ "tiny.map": MAP });
  await expect(page.locator("#map-menu-button")).toContainText("tiny");
  expect(await app.rows()).toEqual([".@.", "..."]);
  await app.press("Control+z");
  await expect(page.locator("#map-menu-button")).toContainText("Wall and swamp");
});

test("a map opens as Windows saves it", async ({ app, page }) => {
  const text = `\uFEFF${MAP.replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"] as const) {
    await app.openFile(file(`${encoding}.map`, text, encoding));
    await expect(page.locator("#map-menu-button")).toContainText(encoding);
    expect(await app.rows()).toEqual([".@.", "..."]);
  }
});

test("a saved scene opens with its rules, and its text stays text", async ({ app, page }) => {
  const title = `<img src=x onerror="throw 1">é`;
  const rules = { ties: "newest", goal_test: "generate", reopen: true, weight: 1.25 };
  const given = scene([".3.", "@.."], [0, 0], [2, 1], {
    title,
    note: title,
    algorithm: "weighted-astar",
    estimate: "euclidean",
    rules,
  });
  await app.load(given);
  const saved = await app.saved();
  expect(saved).toEqual(given);
  await app.choose("map", "Mud");
  await app.openFile(file("mine.json", JSON.stringify(saved)));
  await expect(page.locator(".note")).toHaveText(`${title} ${title}`);
  await expect(page.locator("img:not(.picture)")).toHaveCount(0);
  expect(await app.saved()).toEqual(given);
});

test("a bad file is refused with its line and cause, and the scene stays", async ({ app }) => {
  await app.seek(5);
  const [before, state] = [await app.saved(), await app.state()];
  for (const [bad, message] of [
    [
      file("a.map", MAP.replace("...", "..")),
      "a.map: line 6: this row has 2 cells, and the header says 3",
    ],
    [file("b.map", MAP.replace("width 3", "width 99999999")), /b\.map: line 3: .*4096/],
    [
      file("c.json", '{"wayfront": 1,\n"grid": {"rows": [".x"]}}'),
      "c.json: line 2: cell (1, 0) is “x”",
    ],
    [file("d.json", '{"wayfront": 1,\n\n"grid": '), "d.json: line 3:"],
    [file("e.map", ".".repeat(40_000_001)), "e.map: the file is 41 MB, and the limit is 40 MB"],
  ] as const) {
    await app.openFile(bad);
    await expect(app.message).toContainText(message);
  }
  expect([await app.saved(), await app.state()]).toEqual([before, state]);
});

test("the map, the search and the step survive a reload", async ({ app }) => {
  await app.drag([0, 0], [3, 0]);
  await app.choose("search", "Dijkstra (uniform-cost search)");
  await app.seek(9);
  const [before, state] = [await app.saved(), await app.state()];
  await expect.poll(() => app.stored()).toMatchObject([{ step: 9, scene: before }]);
  await app.open();
  await app.expectState(state);
  expect(await app.saved()).toEqual(before);
  expect(before.grid.rows[0]).toBe("@@@@.........");
});

test("a long search shows its progress, and takes an edit before it is done", async ({
  app,
  page,
}) => {
  await app.load(scene(empty(4096, 4096), [0, 0], [4095, 4095], { algorithm: "dijkstra" }, 8));
  await expect(page.locator(".steps")).toHaveText(/0 of [\d,]+…/);
  await expect(page.getByRole("progressbar")).toBeHidden();
  await app.press("End");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.choose("search", "A*");
  await expect(page.locator(".steps")).toHaveText("4,096 of 4,096");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("the page finds the published optimum of a 1024 × 1024 city", async ({ app, page }) => {
  const data = process.env.WAYFRONT_DATA;
  test.skip(!data, "WAYFRONT_DATA is not set");
  const map = join(data, "grid", "Boston_0_1024.map");
  const last = readFileSync(`${map}.scen`, "utf8").trim().split(/\s+/).slice(-5).map(Number);
  await app.openFile(map);
  await expect(page.locator("#map-menu-button")).toContainText("Boston");
  await app.submit(
    { "Start x": last[0], "Start y": last[1], "Goal x": last[2], "Goal y": last[3] },
    "Move",
  );
  await app.press("End");
  await app.expectState({ status: "found", cost: expect.closeTo(last[4], 4) });
  await expect(page.locator(".totals dd").last()).toHaveText(last[4].toFixed(2));
});
