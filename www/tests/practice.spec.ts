/** Predicting each step. Romania's numbers are Russell and Norvig's. */

import { type Page, expect } from "@playwright/test";
import { type App, expectWhole, test } from "./app";

async function practise(app: App, way: string, example = "romania") {
  await app.example(example);
  await app.button("Learn").click();
  await app.tab("Practice");
  await app.page.getByText(way, { exact: true }).click();
  await expect(app.page.locator(".coach .prompt")).toBeVisible();
}

function choice(page: Page, name: string) {
  return page.locator(".pick", { hasText: name });
}

test("a new exercise has a search of the course on screen", async ({ app, page }) => {
  await app.load({ wayfront: 1, course: "decision-maths", graph: { edges: [["S", "G", 1]] } });
  await app.button("Learn").click();
  await app.tab("Practice");
  const search = page.getByRole("dialog").getByLabel("Search", { exact: true });
  await expect(search).toHaveValue("dijkstra");
  await page.getByRole("dialog").getByLabel("Course", { exact: true }).selectOption("aima");
  await expect(search).toHaveValue("astar");
});

test("predicting by keyboard: nothing gives it away, and mistakes are named", async ({
  app,
  page,
}) => {
  await practise(app, "Predict each step");
  const answer = async (name: string) => {
    await app.press((await choice(page, name).getAttribute("aria-keyshortcuts"))!);
    await expect(page.locator(".pick")).toHaveCount(0);
  };
  for (const name of ["Arad", "Sibiu"]) {
    await answer(name);
    await expect(page.locator(".feedback.right")).toBeVisible();
    await app.press("Enter");
  }
  await expect(page.locator(".pick b")).toHaveText([
    "Fagaras",
    "Oradea",
    "Rimnicu Vilcea",
    "Timisoara",
    "Zerind",
  ]);
  expect([...(await app.writing()), await page.locator(".slide").innerText()].join()).not.toMatch(
    /41[35]/,
  );
  await app.press("End", " ", "h", "h");
  await expect(page.locator(".clue")).toHaveCount(2);
  await app.expectState({ step: 2 });
  await answer("Fagaras");
  await expect(page.locator(".feedback.wrong")).toContainText(/lowest h.*greedy.*413.*415/);
  await app.press("Enter");
  await answer("Fagaras");
  await app.press("Enter");
  await answer("Bucharest");
  await expect(page.locator(".feedback.wrong")).toContainText(/417.*450|450.*417/);
  await app.button("Finish").click();
  await expect(page.locator(".score")).toContainText("3 of 5");
  await expect(page.locator(".habits li")).toHaveText([/Left out g.*step 3/, /first seen.*step 5/]);
  await expect(page.locator(".coach")).toContainText("not for exams");
});

test("the neighbours' numbers are marked", async ({ app, page }) => {
  await practise(app, "Predict with the numbers");
  await choice(page, "Arad").click();
  const typed = { Sibiu: [140, 393], Timisoara: [118, 447], Zerind: [75, 374] };
  for (const [name, [g, f]] of Object.entries(typed)) {
    await page.getByLabel(`g of ${name}`).fill(String(g));
    await page.getByLabel(`f of ${name}`).fill(String(f));
  }
  await app.expectState({ step: 0 });
  await app.press("Enter");
  await expect(page.locator(".feedback.wrong")).toHaveText([/Zerind.*449/]);
  await app.expectState({ step: 1 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a node is tapped on the map, and one that is not open earns another try", async ({
    app,
    page,
  }) => {
    await practise(app, "Predict each step", "reopening");
    await page.touchscreen.tap(...(await app.node("G")));
    await expect(page.locator(".feedback.wrong")).toContainText("Try again");
    await expectWhole(page.locator(".feedback"));
    await page.touchscreen.tap(...(await app.node("S")));
    await expectWhole(app.button("Next step"));
    await app.expectState({ step: 1 });
  });
});
