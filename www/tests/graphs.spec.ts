/** Textbook graphs: reading them, drawing them and typing them. */

import { expect } from "@playwright/test";
import { type App, type Point, test } from "./app";
import { SITE, mockWeb } from "./web";

async function pull({ page }: App, from: Point, to: Point) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

async function fillForm({ page }: App, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields))
    await page.locator(".inspector").getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press("Enter");
}

async function midway(app: App, from: string, to: string): Promise<Point> {
  const [[x, y], [toX, toY]] = [await app.node(from), await app.node(to)];
  return [(x + toX) / 2, (y + toY) / 2];
}

/** Opens the site with its parts held back, until the function that is returned is called. */
async function openSlowly(app: App): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await mockWeb(app.page);
  await app.open(SITE);
  await app.page.route("**/parts/*", (route) => released.then(() => route.fallback()));
  await app.example("romania");
  return release;
}

test("keys that are typed before a node's form has come go into it", async ({
  blank: app,
  page,
}) => {
  const release = await openSlowly(app);
  await page.mouse.click(...(await app.node("Neamt")));
  await app.press("C", "e", "c", "x", "Backspace", "Tab", "4");
  release();
  await expect(page.locator(".inspector").getByLabel("h", { exact: true })).toBeFocused();
  await app.press("2", "Enter");
  await expect(page.locator(".inspector")).toBeHidden();
  expect((await app.saved()).graph.h).toMatchObject({ Cec: 42 });
  await expect(app.button("Move")).toHaveAttribute("aria-pressed", "true");
});

test("the costs of new edges can be typed before their forms have come", async ({ blank: app }) => {
  const release = await openSlowly(app);
  await app.button("Edge").click();
  await pull(app, await app.node("Neamt"), await app.node("Oradea"));
  await app.press("3", "7", "Enter");
  await pull(app, await app.node("Eforie"), await app.node("Giurgiu"));
  await app.press("5", "9", "Enter");
  release();
  const edges = (await app.saved()).graph.edges.map((edge: unknown[]) =>
    edge.map(String).toSorted().join(),
  );
  expect(edges).toEqual(expect.arrayContaining(["37,Neamt,Oradea", "59,Eforie,Giurgiu"]));
});

test("a search's name can be typed before the list has come", async ({ blank: app, page }) => {
  const release = await openSlowly(app);
  await page.locator("#search-menu-button").click();
  await expect(page.getByLabel("Find a search")).toBeFocused();
  await app.press("u", "c", "s");
  release();
  await expect(page.locator("#search-menu .item span:visible")).toHaveText([
    "Dijkstra (uniform-cost search)",
  ]);
});

test("Romania is told, traced and drawn as a tree", async ({ app, page }) => {
  await app.choose("map", "Romania");
  await expect(page.locator(".note")).toContainText("Russell and Norvig");
  await app.press("ArrowRight", "ArrowRight", "ArrowRight");
  await expect(page.locator(".headline")).toHaveText(
    "A* expands Rimnicu Vilcea. It has the lowest f on the frontier: 220 + 193 = 413.",
  );
  expect((await app.writing()).join("").replace(/\s/g, "")).toContain("Pitesti317+100=417");
  await app.tab("Trace");
  await expect(page.locator(".rules")).toContainText("when a node leaves the frontier");
  await expect(page.locator(".trace tbody tr")).toHaveCount(4);
  await app.press("End");
  await expect(page.locator(".trace td:nth-child(2) .name")).toHaveText([
    "Arad",
    "Sibiu",
    "Rimnicu Vilcea",
    "Fagaras",
    "Pitesti",
    "Bucharest",
  ]);
  await app.tab("Tree");
  await expect(page.locator(".tree-view li", { hasText: "discarded" })).toContainText("450");
  await page.mouse.move(...(await app.node("Craiova")));
  await expect(page.locator(".story li")).toHaveText("Step 3: added from Rimnicu Vilcea, g = 366");
  await app.choose("search", "Greedy best-first");
  await app.expectState({ status: "found", cost: 450 });
});

test("a graph is drawn by hand, and its text follows", async ({ app, page }) => {
  const text = page.getByLabel("The graph as text");
  await app.choose("map", "Draw a graph");
  await app.node("S");
  await app.tab("Text");
  const [x, y] = await midway(app, "S", "G");
  await page.mouse.click(x, y - 130);
  await app.node("A");
  await app.press("l");
  await pull(app, await app.node("S"), await app.node("A"));
  await fillForm(app, { Cost: "2" });
  await expect(text).toHaveValue(/S A 2/);
  await app.button("Arrow").click();
  await page.mouse.click(...(await app.node("A")));
  await page.mouse.click(...(await app.node("G")));
  await fillForm(app, { Cost: "far" });
  await expect(page.locator(".inspector p")).toContainText("the cost must be a number");
  await fillForm(app, { Cost: "1,5" });
  await expect(page.locator(".inspector")).toBeHidden();

  await app.press("v");
  await page.mouse.click(...(await app.node("A")));
  await fillForm(app, { Name: "<b>東京", h: "1" });
  await expect(text).toHaveValue(
    'start S\ngoal G\n\nS "<b>東京" 2\n"<b>東京" -> G 1.5\n\nh("<b>東京") = 1\nh(G) = 0\nh(S) = 0\n',
  );
  await app.seek(2);
  await expect(page.locator(".headline")).toContainText("A* expands <b>東京");
  await app.seek(Infinity);
  await app.expectState({ status: "found", cost: 3.5 });

  await page.mouse.click(...(await midway(app, "<b>東京", "G")));
  await app.button("G → <b>東京").click();
  await app.expectState({ status: "no-path" });
  await app.press("e");
  await page.mouse.click(...(await app.node("<b>東京")));
  await expect(text).not.toHaveValue(/東京/);
  await app.press("Control+z", "Control+z");
  await app.expectState({ status: "found", cost: 3.5 });
});

test("a drag moves only its node, and is undone as one", async ({ app }) => {
  await app.example("first-sight");
  const [a, b] = [await app.node("A"), await app.node("B")];
  await pull(app, a, [a[0] - 60, a[1] + 40]);
  await expect
    .poll(() => app.node("A"))
    // Places are rounded, to keep links short.
    .toEqual([expect.closeTo(a[0] - 60, -0.7), expect.closeTo(a[1] + 40, -0.7)]);
  expect(await app.node("B")).toEqual(b.map((value) => expect.closeTo(value, 0)));
  await expect(app.button("Undo")).toBeEnabled();
  await app.press("Control+z");
  await expect.poll(() => app.node("A")).toEqual(a.map((value) => expect.closeTo(value, 0)));
});

test("typed text is drawn, and bad text leaves the last good graph", async ({ app, page }) => {
  const [text, remark] = [page.getByLabel("The graph as text"), page.locator(".under p")];
  const typed = "# mine\nS A 2\nA -> B 3\nB G 0\nB B 1\nS A 9\n";
  await app.choose("map", "Type or paste a graph");
  await expect(text).toHaveValue(/start S/);
  await text.fill(typed);
  expect((await app.node("A"))[0]).toBeLessThan((await app.node("B"))[0]);
  await app.seek(Infinity);
  await app.expectState({ status: "found", cost: 5 });
  await expect(text).toHaveValue(typed);
  for (const [more, message] of [
    ["h(S) = -1", "is negative"],
    ["S G far", "line 7: the cost must be a number"],
    ["start Q", "line 7: the start “Q” is not a node"],
    ["h(S) = 1", "line 7: the h table has no value for “A”"],
  ]) {
    await text.fill(typed + more);
    await expect(remark).toContainText(message);
    await app.expectState({ status: "found", cost: 5 });
  }
  await text.fill(`${typed}S G 4`);
  await app.expectState({ cost: 4 });

  await app.button("Erase").click();
  await page.mouse.click(...(await app.node("B")));
  await expect(text).not.toHaveValue(/B/);
  await app.button("Undo").click();
  await expect(text).toHaveValue(`${typed}S G 4`);
  await app.button("Present").click();
  await expect(text).toBeHidden();
});

test("a graph is edited by keyboard, and survives a reload", async ({ app, page }) => {
  await app.example("too-high");
  await app.press("Shift+ArrowDown");
  await expect(page.locator(".story h2")).toContainText("B");
  await app.press("Enter");
  await expect(page.locator(".inspector input").first()).toBeFocused();
  await app.press("Tab", "Control+a", "4", "Enter");
  await expect(page.locator(".inspector")).toBeHidden();
  await app.press("End");
  await app.expectState({ status: "found", cost: 7 });
  const saved = await app.saved();
  await app.open();
  expect(await app.saved()).toEqual(saved);
});

test("the estimate is checked, on graphs and on grids", async ({ app, page }) => {
  await app.example("too-high");
  await expect(page.locator(".notice")).toContainText("h overestimates at B, 9 against a true 4");
  await app.choose("estimate", "Check the heuristic");
  await expect(page.locator(".finding h3")).toHaveText(["Not admissible", "Not consistent"]);
  expect(await app.writing()).toEqual(expect.arrayContaining(["h 9 > 4", "2 < 7"]));
  await app.button("Error of h").click();
  await expect.poll(() => app.writing()).toContain("+5");
  await app.button("Contours of f").click();
  await expect(page.locator(".check .key")).toContainText("The bold one is at 7");

  await app.example("overestimate");
  await app.button("Faults").click();
  await expect.poll(() => app.texts([9, 5])).toEqual(["2", ">1.4"]);
  await app.choose("estimate", "Octile");
  await expect(page.locator(".finding h3")).toHaveText(["Admissible", "Consistent"]);
  await app.button("h").click();
  await expect.poll(() => app.texts([9, 5])).toEqual(["1.4"]);
});

test("a reopening shows, and says why it happened", async ({ app, page }) => {
  await app.example("reopening");
  const pink = [251, 217, 243];
  expect(await app.share(pink)).toBeLessThan(0.0005);
  await app.seek(4);
  expect(await app.share(pink)).toBeGreaterThan(0.005);
  await expect(page.locator(".detail")).toContainText("From A to C, h falls by 6");
  await expect(page.locator(".legend")).toContainText("Reopened");
});

test("the goal's mark leaves the corner at which an edge arrives", async ({ app, page }) => {
  const graph = { edges: [["A", "B", 1, "->"]], at: { A: [0, 0], B: [200, 150] } };
  await app.load({ wayfront: 1, graph, start: "A", goal: "B" });
  const xOf = (name: string) =>
    page.evaluate<number>(`texts.find(({ text }) => text === "${name}")?.x`);
  await expect.poll(async () => (await xOf("G")) - (await xOf("B"))).toBeGreaterThan(0);
  expect(await xOf("S")).toBeLessThan(await xOf("A"));
});
