/** "Your code": a student's own search, run in the page. */

import { readFileSync, readdirSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { loadCore } from "../scripts/core";
import { JavaScriptRunner } from "../src/features/code/worker/javascript-runner";
import { type App, DIST, expectWhole, scene, test } from "./app";
import { SITE, mockWeb } from "./web";

const PROGRAMS = new URL("../../crates/cli/tests/programs/", import.meta.url);
const program = (path: string) => readFileSync(new URL(path, PROGRAMS), "utf8");
const panel = (page: Page) => page.getByRole("complementary", { name: "Your code" });
const status = (page: Page) => panel(page).getByRole("status");

const EARLY = `function search(problem) {
  const open = [[0, [problem.start]]], seen = new Set();
  while (open.length) {
    open.sort((a, b) => a[0] + problem.h(a[1].at(-1)) - b[0] - problem.h(b[1].at(-1)));
    const [g, path] = open.shift(), node = path.at(-1);
    if (problem.isGoal(node)) return path;
    if (seen.has(node)) continue;
    seen.add(node);
    console.log("at", node);
    for (const [next, cost] of problem.neighbours(node)) {
      if (problem.isGoal(next)) return [...path, next];
      open.push([g + cost, [...path, next]]);
    }
  }
  return null;
}`;
const RIGHT = EARLY.replace(/.*isGoal\(next\).*\n/, "");

async function openEditor(app: App, language: string, text?: string) {
  await app.choose("search", "Your code");
  await panel(app.page).getByLabel("Language").selectOption(language);
  if (text) await type(app.page, text);
}

async function type(page: Page, text: string) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function addFiles(app: App, files: Record<string, string>) {
  const chooser = app.page.waitForEvent("filechooser");
  await app.choose("files", "Open files…");
  const file = ([name, text]: string[]) => ({ name, mimeType: "", buffer: Buffer.from(text) });
  await (await chooser).setFiles(Object.entries(files).map(file));
  await expect(status(app.page)).toContainText("The file that runs is");
}

test("every JavaScript program of the corpus gets its label", async () => {
  const core = await loadCore();
  const file = JSON.stringify({ wayfront: 1, graph: { edges: [["S", "G", 1]] } });
  // That one never calls the problem again, so only the page's clock can end it.
  const paths = ["right", "wrong"].flatMap((folder) =>
    readdirSync(new URL(folder, PROGRAMS))
      .filter((name) => name.endsWith(".js") && !name.includes("spins"))
      .map((name) => `${folder}/${name}`),
  );
  expect(paths).toHaveLength(25);
  for (const path of paths) {
    const [text, kind] = [program(path), path.split(/[/_]/)[1]];
    const judge = new core.Judge(file, kind, true);
    const given = { main: { name: "a.js", text }, helpers: [], kind, functionName: "" };
    new JavaScriptRunner(given, (line) => judge.hear(line) ?? "").serve();
    const [grade, label] = [judge.grade()!, /fault: (\S+)/.exec(text)?.[1]];
    expect.soft(grade.correct, `${path}: ${grade.finding?.mistake}`).toBe(!label);
    if (label && label !== "other") expect.soft(grade.finding?.kind, path).toBe(label);
    if (label) expect.soft(grade.summary, path).toMatch(/has [1-6] nodes?\./);
  }
});

test("a run steps both ways with its line, and stands beside ours", async ({ app, page }) => {
  await app.example("romania");
  await openEditor(app, "JavaScript", RIGHT);
  await app.press("ControlOrMeta+Enter");
  await expect(status(page)).toContainText("every step is one that A* could make");
  await app.expectState({ status: "found", cost: 418, step: 6 });
  await app.seek(2);
  await expect(page.locator(".headline")).toContainText("Your program expands Sibiu");
  await expect(page.locator(".lit-line")).toContainText("problem.neighbours(node)");
  await expect(page.locator(".printed .now")).toHaveText(/line 9\s*at Sibiu/);
  await app.button("Compare with ours").click();
  await app.seek(99);
  await expect(page.locator(".results tbody tr")).toHaveText([
    /Your program.*6.*418/s,
    /A\*.*6.*418/s,
  ]);
});

test("a test opens the smallest graph, whose link holds no code", async ({ app, page }) => {
  await openEditor(app, "JavaScript", EARLY);
  await app.button("Test").click();
  await expect(status(page)).toContainText("fails has 3 nodes");
  await expectWhole(status(page));
  await expectWhole(page.locator(".code .grade"));
  await app.button("Test").click();
  await expect(status(page)).toContainText("fails has 3 nodes");
  await app.button("Undo").click();
  await app.expectMap("Wall and swamp");
  await app.button("Redo").click();
  await expect(page.locator(".detail")).toContainText("It tests for the goal too early");
  const link: string = await app.view.evaluate((view: any) => view.toLink());
  const core = await loadCore();
  expect(new core.Link(link).scene()!.write()).not.toContain("problem");

  await app.open(`${new URL("index.html", DIST).href}#${link.split("#")[1]}`);
  await expect(page.locator(".detail")).toContainText("It tests for the goal too early");
  expect(await page.evaluate("'code' in wayfrontParts")).toBe(false);
  await app.choose("search", "Your code");
  await expect(page.locator(".cm-content")).toContainText("problem.isGoal(next)");
});

test("a changed map is not shown with an old run", async ({ app, page }) => {
  await app.load(scene(["...", "..."], [0, 0], [2, 0]));
  await openEditor(app, "JavaScript", RIGHT);
  await app.button("Run on this map").click();
  await app.expectState({ status: "found", cost: 2 });
  await page.mouse.click(...(await app.at([1, 0])));
  await expect(page.locator(".headline")).toContainText(
    "The map has changed since the program ran",
  );
  await app.choose("search", "BFS");
  await expect(page.locator("#search-menu-button")).toContainText("BFS");
  await expect(page.locator(".lit-line")).toHaveCount(0);
});

test("a program that never ends is stopped by Stop, or by the clock", async ({ app, page }) => {
  await openEditor(
    app,
    "JavaScript",
    "function search(p) {\n  p.neighbours(p.start);\n  for (;;);\n}",
  );
  await app.button("Run on this map").click();
  await app.button("Stop").click();
  await expect(status(page)).toHaveText("Stopped.");
  await app.button("Test").click();
  await expect(status(page)).toContainText("Its time ran out, after the call on line 2");
  await type(page, "function search(p) {\n  let a = 1;\n  let b = ) 2;\n}");
  await app.button("Run on this map").click();
  await expect(status(page)).toContainText("on line 3: SyntaxError");
});

test("Python comes from our site when it is asked for, and runs a course's files", async ({
  app,
  page,
}) => {
  await openEditor(app, "Python");
  await expect(status(page)).toContainText(
    "Python does not run when Wayfront is opened from a file",
  );
  const asked = await mockWeb(page);
  await app.open(SITE);
  await app.example("romania");
  await openEditor(app, "Python");
  expect(asked.filter((url) => url.includes("python"))).toEqual([]);
  const search = `import util\n${program("right/astar_berkeley_sorted_queue.py")}`;
  await addFiles(app, { "util.py": "print('helper')", "search.py": search });
  await app.button("Run on this map").click();
  await expect(status(page)).toContainText("every step is one that A* could make", {
    timeout: 120_000,
  });
  await expect(page.locator(".printed")).toHaveText(/line 1\s*helper/);
  await app.button("Test").click();
  await expect(status(page)).toContainText(/It passes all \d+ tests/);

  await addFiles(app, { "util.py": "def fail():\n    return {}['x']" });
  await expect(status(page)).toContainText("can bring back the earlier util.py");
  await app.button("search.py").click();
  await type(
    page,
    "import util\ndef search(problem):\n    problem.neighbours(problem.start)\n    util.fail()",
  );
  await app.button("Run on this map").click();
  await expect(status(page)).toContainText("It fails on line 4: KeyError: 'x'");
  await expect(page.locator(".printed")).toContainText("util.py, line 2, in fail");
  await expect(page.locator(".lit-line.wrong")).toHaveText("util.fail()");
  const detour = `def moves(problem, node):
    return problem.neighbours(node)
def search(problem):
    if moves(problem, problem.start):
        return [problem.start]
    return None`;
  await type(page, detour);
  await app.button("Run on this map").click();
  await expect(page.locator(".lit-line.wrong")).toHaveText("return [problem.start]");
  await type(page, "def search(problem):\n    while True:\n        pass");
  await app.button("Test").click();
  await expect(status(page)).toContainText(/Its time ran out on line [23]/);

  await app.load({ wayfront: 1, puzzle: { kind: "tiles", start: [1, 0, 2, 3] } });
  await panel(page).getByLabel("What it is").selectOption("A heuristic");
  await type(
    page,
    "def heuristic(board, problem):\n    return sum(a != b for a, b in zip(board, problem.goal))",
  );
  await app.button("Check on this map").click();
  await expect(status(page)).toContainText("h is 2, but the cheapest path to a goal costs only 1");
  expect(asked.filter((url) => !url.startsWith(SITE))).toEqual([]);
});

test("the lesson ends in the editor, which takes turns with the map on a phone", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.view.evaluate((view) => view.setAttribute("lesson", "write-astar"));
  await expect(page.getByText("1 of 8")).toBeVisible();
  while (!(await app.button("Open the editor").isVisible())) await app.press("PageDown");
  await app.button("Open the editor").click();
  await panel(page).getByLabel("Language").selectOption("JavaScript");
  await expect(page.locator(".cm-content")).toContainText("lowest g + h");
  await type(page, EARLY);
  await app.button("Run on this map").click();
  await expect(page.locator(".detail")).toContainText("Its path costs 450");
  await page.locator(".code .bar").click();
  await expect(status(page)).toContainText("It goes wrong in step 5");
});

test("a replaced or deleted file does not run, and can be brought back", async ({ app, page }) => {
  await openEditor(app, "JavaScript");
  const main = `import { Queue } from "./queue.js";\n${RIGHT.replace("function search", "function astar")}`;
  await addFiles(app, { "work.js": main, "queue.js": "export class Queue {}" });
  await addFiles(app, { "queue.js": "export class Queue { size = 0 }" });
  await app.button("Test").click();
  await expect(status(page)).toContainText("It passes all");
  await app.choose("files", "Delete queue.js");
  await app.reload();
  await app.choose("search", "Your code");
  await page.locator("#files-menu-button").click();
  await page.getByText("Bring back queue.js").last().click();
  await expect(page.locator(".cm-content")).toHaveText("export class Queue {}");
});

test("the editor stays open through a reload, until it is closed", async ({ app, page }) => {
  await openEditor(app, "JavaScript", EARLY);
  for (let reloads = 0; reloads < 2; reloads++) {
    await app.reload();
    await expect(page.locator(".cm-content")).toContainText("problem.isGoal(next)");
    await app.seek(0);
    await app.press("ArrowRight");
    await app.expectState({ step: 1 });
  }
  await app.button("Close your code").click();
  await app.reload();
  await app.seek(1);
  expect(await page.evaluate("'code' in wayfrontParts")).toBe(false);
});
