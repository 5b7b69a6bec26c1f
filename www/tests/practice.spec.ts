/** Predicting, giving a whole order, and homework. Romania's numbers are Russell and Norvig's. */

import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { type App, expectWhole, test } from "./app";
import { SITE, mockWeb } from "./web";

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

async function saved(page: Page, name: string) {
  const download = page.waitForEvent("download");
  await page.locator(".learn .item", { hasText: name }).first().click();
  return readFileSync(await (await download).path(), "utf8");
}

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

test("homework goes out and is marked, and nothing about a student is sent", async ({
  blank: app,
  page,
}) => {
  const asked = await mockWeb(page);
  await app.open(SITE);
  await app.button("Learn").click();
  await app.tab("Homework");
  await expect(page.getByRole("dialog")).toContainText("not for secure exams");
  await page.getByRole("tabpanel").getByLabel("Steps").selectOption("14");
  await page
    .getByLabel("Class list", { exact: true })
    .fill("ID\tName\n7001\t<b>Seat 1</b>\n7002\t=Seat 2");
  await app.button("Make the files").click();
  const [links, key] = [await saved(page, "Links"), await saved(page, "Key as a table")];
  const sheets = await saved(page, "Question sheets");
  const order = /"(S, [^"]*G)"/.exec(key)![1];
  await page
    .getByLabel("Answers", { exact: true })
    .fill(`id,answer\n7001,${order}\n7002,S G\n7003,S`);
  await app.button("Mark").click();
  await expect(page.locator(".totalled")).toContainText("1 right, 1 wrong");
  await expect(page.getByRole("dialog")).toContainText("Line 4 was not marked");
  expect(await saved(page, "Results")).toContain("'=Seat 2");

  await app.open(/https:[^\s,"]+/.exec(links)![0]);
  await page.getByLabel("Your order").fill(order.toLowerCase().replaceAll(", ", " -> "));
  await app.button("Check").click();
  await expect(page.locator(".feedback.right")).toContainText("all 14 steps");
  await page.getByLabel("Your order").fill("S\nG");
  await app.button("Check").click();
  await expect(page.locator(".feedback.wrong")).toContainText("Step 2.");
  expect(
    asked.filter((url) => !/^(parts\/\w+\.js|site\.js|)$/.test(url.replace(SITE, ""))),
  ).toEqual([]);

  await page.setContent(sheets);
  await expect(page.getByText("<b>Seat 1</b>")).toBeVisible();
  await expect(page.getByText("Ties", { exact: true })).toHaveCount(2);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});
