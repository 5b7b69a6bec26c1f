/** Homework, from the assignment to the gradebook, as a lecturer and a student go through it. */

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";
import { App, test } from "./app";
import { SITE, mockWeb } from "./web";

const EXPORTS = new URL("../../crates/practice/tests/course-sites/", import.meta.url);
const exported = (name: string) => readFileSync(new URL(name, EXPORTS), "utf8");

async function homework(app: App) {
  const asked = await mockWeb(app.page);
  await app.open(SITE);
  await app.button("Learn").click();
  await app.tab("Homework");
  return asked;
}

async function saved(page: Page, name: string) {
  const download = page.waitForEvent("download");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
  return readFileSync(await (await download).path(), "utf8");
}

async function choose(app: App, button: string, name: string, text: string) {
  const chooser = app.page.waitForEvent("filechooser");
  await app.button(button).click();
  await (await chooser).setFiles({ name, mimeType: "", buffer: Buffer.from(text) });
}

/** The links, and the right answers of the first student. */
async function makeFiles(app: App, list: string): Promise<[string, string[]]> {
  const { page } = app;
  await app.button("Hand it out").click();
  await page.getByText("A link and a sheet for each").click();
  await page.getByLabel("Class list", { exact: true }).fill(list);
  await app.button("Make the files").click();
  const [links, key] = [await saved(page, "Links"), await saved(page, "Key as a table")];
  const cells = key.split("\n")[1].match(/"[^"]*"|[^,]+/g)!;
  return [links, cells.slice(2).map((cell) => cell.replaceAll('"', ""))];
}

async function expectAccessible(page: Page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test("one link goes out, a text comes back, and its grade lands in the gradebook", async ({
  blank: app,
  page,
}) => {
  const asked = await homework(app);
  await page.getByLabel("Title").fill("Week <b>3</b>");
  await page.getByLabel("Part 1", { exact: true }).selectOption("dijkstra");
  await app.button("Add a part").click();
  await page.getByLabel("Part 2", { exact: true }).selectOption("h");
  await expect(page.getByText("12 points in all")).toBeVisible();
  const [, [order, path, cost, verdict]] = await makeFiles(app, exported("class.csv"));
  await page.getByText("One link for the class").click();
  await expect(page.getByRole("dialog")).toContainText("not secure");
  await expect(page.getByLabel("Link for the class")).toHaveValue(/#1\./);
  await expectAccessible(page);

  const student = new App(await page.context().newPage());
  const { page: own } = student;
  await student.open(await page.getByLabel("Link for the class").inputValue());
  await expect(own.getByRole("heading", { level: 1 })).toContainText("Week <b>3</b>");
  await own.keyboard.type("01001\n");
  await expect(own.locator(".rule-list")).toContainText("lowest g");
  await expect(own.getByRole("button", { name: /Check|Step|Play|Share/ })).toHaveCount(0);
  await own.getByLabel("Order of expansion").fill("S, Zed");
  await expect(own.getByText("There is no node called “Zed”.")).toBeVisible();
  await own.getByLabel("Order of expansion").fill(order);
  await own.getByLabel("Path").fill(path);
  await own.getByLabel("Cost").fill(`${cost}0`);
  await student.reload();
  await expect(own.getByLabel("Path")).toHaveValue(path);
  await expectAccessible(own);
  await student.button("Next part").click();
  await student.button(verdict === "yes" ? "Yes" : "No").click();
  await student.button("Hand in").last().click();
  await expect(own.getByLabel("Hand-in text")).toHaveValue(/^WF1-\w{20,120}-END$/);
  const text = await own.getByLabel("Hand-in text").inputValue();

  await page.bringToFront();
  await app.button("Mark it").click();
  await app.button("One link").click();
  const worksheet = exported("moodle-worksheet-answers.csv").replace(/@[AB]@/g, text);
  await choose(app, "Open a file: Answers", "worksheet.csv", worksheet);
  await expect(page.getByLabel("What “Online text” holds")).toHaveValue("answer");
  await expect(page.locator(".unmatched")).toContainText(
    /Bo Birch.*hand-in text is that of Ann Ash/s,
  );
  await expectAccessible(page);
  await app.button("Mark").click();
  await expect(page.locator(".totalled")).toContainText("1 wrong, 0 with no answer, 1 not marked");
  await expect(page.getByRole("link", { name: /Gave the wrong cost/ })).toHaveAttribute(
    "href",
    /^https:.*#1\./,
  );
  const gradebook = exported("canvas-gradebook.csv");
  await choose(app, "Open the gradebook", "grades.csv", gradebook);
  expect(await saved(page, "Gradebook to upload")).toBe(
    gradebook.replace("ann,S1,", "ann,S1,8.33"),
  );
  await expectAccessible(page);
  expect(
    asked.filter((url) => !/^((parts\/[\w-]+|site)\.\w+\.js|)$/.test(url.replace(SITE, ""))),
  ).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ann|uni\.example/);
});

test("a column and a student can be put right before marking", async ({ blank: app, page }) => {
  await homework(app);
  const [, [order]] = await makeFiles(app, exported("class.csv"));
  await app.button("Mark it").click();
  await page
    .getByLabel("Answers", { exact: true })
    .fill(`Email,BFS,A*\nann@home.example,S G,"${order}"`);
  await expect(page.locator(".caution")).toContainText("both “BFS” and “A*”");
  await expect(app.button("Mark")).toBeDisabled();
  await page.getByText("2 other columns").click();
  await page.getByLabel("What “A*” holds").selectOption("answer");
  for (const [who, told] of [
    ["Nobody", "known as “Nobody”"],
    ["1001", "Taken for Ann Ash"],
  ]) {
    await page.getByLabel("The student of line 2").fill(who);
    await app.press("Enter");
    await expect(page.getByRole("dialog")).toContainText(told);
  }
  await app.button("Mark").click();
  expect(await saved(page, "Results")).toMatch(/1001,Ann Ash,.*,6,10\n/s);
});

test("practice links check the order, and names stay text", async ({ blank: app, page }) => {
  await homework(app);
  // BFS cannot have the property that is ticked at first.
  await page.getByLabel("Part 1", { exact: true }).selectOption("bfs");
  await expect(page.getByLabel("A frontier node that gets a cheaper path")).toBeDisabled();
  await page.getByLabel("Steps of BFS").selectOption("14");
  await app.button("Next").click();
  await page.getByText("A link and a sheet for each").click();
  await page.getByLabel("For practice").check();
  const [links, [order]] = await makeFiles(app, "ID\tName\n7001\t<b>Seat 1</b>\n7002\t=Seat 2");
  const sheets = await saved(page, "Question sheets");
  expect(links).toContain("'=Seat 2");

  await app.open(/https:[^\s,"]+/.exec(links)![0]);
  for (const [typed, told] of [
    [order.toLowerCase().replaceAll(", ", " -> "), "all 14 steps"],
    ["S\nG", "Step 2."],
    [`${order}; cost 999`, "The order is right, but the cost is not."],
  ]) {
    await page.getByLabel("Your order").fill(typed);
    await app.button("Check").click();
    await expect(page.locator(".feedback")).toContainText(told);
  }
  await page.setContent(sheets);
  await expect(page.getByText("<b>Seat 1</b>")).toBeVisible();
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("making this week's homework leaves last week's marking alone", async ({
  blank: app,
  page,
}) => {
  await homework(app);
  const list = "id,name\n7001,One";
  const [, [order, path, cost]] = await makeFiles(app, list);
  await app.button("Mark it").click();
  await page
    .getByLabel("Answers", { exact: true })
    .fill(`id,answer\n7001,"${order} path ${path} cost ${cost}"`);
  await app.button("Set it").click();
  await app.button("New").click();
  expect((await makeFiles(app, list))[1][0]).not.toBe(order);
  await app.button("Mark it").click();
  await app.button("Mark").click();
  await expect(page.locator(".totalled")).toContainText("1 right, 0 wrong");
  // Grades that no longer follow from step 3 are not on offer.
  await app.button("Mark it").click();
  await page.getByLabel("Answers", { exact: true }).fill("id,answer\n7001,S");
  await app.button("Grades").click();
  await expect(page.getByRole("dialog")).toContainText("again after any change");
});

test("an assignment outlasts a reload and New, and its file opens again", async ({
  blank: app,
  page,
}) => {
  await homework(app);
  await page.getByLabel("Title").fill("Week 3");
  await page.getByLabel("Part 1: points for order").fill("");
  await page.keyboard.type("6,7");
  await app.press("Backspace", "2", "5");
  await page.getByLabel("Part 1: points for path").fill("");
  await app.reload();
  await app.button("Learn").click();
  await app.tab("Homework");
  const file = await saved(page, "Save");
  expect(JSON.parse(file).assignment).toEqual([{ search: "astar", order: 6.25, cost: 2 }]);
  await app.button("New").click();
  await expect(page.getByLabel("Title")).toHaveValue("Exercise");
  await app.button("Back to the one before").click();
  await choose(app, "Open", "bad.json", file.replace('"order"', '"oder"'));
  await expect(page.getByRole("dialog")).toContainText("“oder” is not a known key");
  await expect(page.getByLabel("Title")).toHaveValue("Week 3");
  await choose(app, "Open", "next.json", file.replace("Week 3", "Next year"));
  await expect(page.getByLabel("Title")).toHaveValue("Next year");
});

test("New, a reload and going back lose no assignment", async ({ blank: app, page }) => {
  await homework(app);
  const title = page.getByLabel("Title");
  for (const text of ["One", "Two"]) {
    await title.fill(text);
    await app.button("New").click();
  }
  await title.fill("Three");
  await app.reload();
  await app.button("Learn").click();
  await app.tab("Homework");
  for (const text of ["Two", "One", "Three"]) {
    await app.button("Back to the one before").click();
    await expect(title).toHaveValue(text);
  }
});

test("new homework has a search that its course teaches, and a chosen search stays", async ({
  blank: app,
  page,
}) => {
  await homework(app);
  const [course, part] = [
    page.getByLabel("Course", { exact: true }),
    page.getByLabel("Part 1", { exact: true }),
  ];
  for (const [id, search] of [
    ["decision-maths", "dijkstra"],
    ["cs188", "astar"],
    ["clrs", "dijkstra"],
  ]) {
    await course.selectOption(id);
    await expect(part).toHaveValue(search);
  }
  await part.selectOption("bfs");
  await course.selectOption("aima");
  await expect(part).toHaveValue("bfs");
});

test("homework begins with the search of the course on screen, and keeps it once handed out", async ({
  app,
  page,
}) => {
  const openUnder = async (course: string) => {
    await app.load({ wayfront: 1, course, graph: { edges: [["S", "G", 1]] } });
    await app.button("Learn").click();
    await app.tab("Homework");
    await app.button("Set it").click();
    await expect(page.getByLabel("Part 1", { exact: true })).toHaveValue("dijkstra");
  };
  await openUnder("decision-maths");
  await app.button("Next").click();
  await app.press("Escape");
  await openUnder("aima");
});

for (const [course, entry, end] of [
  ["clrs", "Row 2", "G"],
  ["decision-maths", "Row G, column Final label", "99"],
]) {
  test(`a table that stops short of the goal is pointed out, under ${course}`, async ({
    app,
    page,
  }) => {
    const assignment = [{ search: "dijkstra", table: 5 }];
    await app.load({ wayfront: 1, student: "7", course, assignment });
    await page.locator(".filled td input").first().fill("1");
    await app.button("Hand in").first().click();
    await expect(page.getByText("Your table does not reach the goal")).toBeVisible();
    await page.getByRole("group", { name: "Parts" }).getByRole("button").first().click();
    await page.getByLabel(entry, { exact: true }).fill(end);
    await app.button("Hand in").first().click();
    await expect(page.getByLabel("Hand-in text")).toHaveValue(/^WF1/);
    await expect(page.getByText("Your table does not reach the goal")).toBeHidden();
  });
}

test("a long bank counts its variants, and can be cancelled", async ({ blank: app, page }) => {
  await homework(app);
  await page.getByLabel("Course", { exact: true }).selectOption("mit-6034");
  for (let count = 0; count < 2; count++) await app.button("Add a part").click();
  await app.button("Next").click();
  await page.getByText("A question bank", { exact: true }).click();
  await page.getByLabel("Variants").fill("500");
  await app.button("Make the bank").click();
  await expect(page.locator(".outcome")).toContainText(/[1-9]\d* of 500/);
  await app.button("Cancel").click();
  await page.getByLabel("Variants").fill("2");
  await app.button("Make the bank").click();
  expect((await saved(page, "Question bank")).match(/type="cloze"/g)).toHaveLength(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("the main button leads through the questions, and only then hands in", async ({
    app,
    page,
  }) => {
    await app.load({ wayfront: 1, student: "7", assignment: [{ search: "astar" }] });
    const main = page.locator(".actions .main");
    await app.button("Show the rules").tap();
    await expect(page.locator(".rule-list div").first()).toBeInViewport();
    for (const [name, label] of [
      ["Answer", "Order of expansion"],
      ["Next question", "Path"],
      ["Next question", "Cost"],
    ]) {
      await expect(main).toHaveText(name);
      await main.tap();
      await expect(page.getByLabel(label, { exact: true })).toBeFocused();
      await expect(page.getByLabel(label, { exact: true })).toBeInViewport({ ratio: 1 });
    }
    await expect(main).toHaveText("Hand in");
  });

  test("the main button goes back to a question that was passed over", async ({ app, page }) => {
    await app.load({ wayfront: 1, student: "7", assignment: [{ search: "astar" }] });
    await page.getByLabel("Cost", { exact: true }).fill("9");
    await app.button("Next question").tap();
    await expect(page.getByLabel("Order of expansion", { exact: true })).toBeFocused();
  });

  test("a graph has the costs and the h values of the map in words, and no h that is not needed", async ({
    app,
    page,
  }) => {
    for (const search of ["astar", "dijkstra"]) {
      await app.load({ wayfront: 1, student: "7", assignment: [{ search }] });
      const lines = await page.locator("details:not(.rules) p").allTextContents();
      const nodes = lines.flatMap((line) => {
        const [, name, h] = /^(\w) (?:has h = (\d+), and )?leads to/.exec(line) ?? [];
        return name ? [name + (h ? `h=${h}` : "")] : [];
      });
      expect(nodes.join().includes("h=")).toBe(search === "astar");
      const written = async (part: string) =>
        (await page.locator(`.figure ${part}`).allTextContents())
          .map((text) => text.replace(/\s/g, ""))
          .toSorted();
      await expect.poll(() => written(".node")).toEqual(nodes.toSorted());
      // The words give each edge from both its ends.
      const costs = lines.flatMap((line) => line.split("leads to")[1]?.match(/\d+/g) ?? []);
      expect((await written(".cost")).flatMap((cost) => [cost, cost])).toEqual(costs.toSorted());
    }
  });

  test("a grid's cells are tapped", async ({ app, page }) => {
    await app.load({ wayfront: 1, student: "7", map: "grid", assignment: [{ search: "bfs" }] });
    await page.touchscreen.tap(...(await app.at([1, 2])));
    await expect(page.getByLabel("Order of expansion")).toHaveValue("(1, 2)");
  });
});
