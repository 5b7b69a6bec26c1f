/** The built-in city, and streets from a file. */

import { expect } from "@playwright/test";
import { expectWhole, test } from "./app";
import { SCRIPT, SITE, mockWeb, open, visitCourse } from "./web";

/** A street that bends, and north of it one that meets no other. */
const TOWN = `<osm>
  <node id="1" lat="60" lon="25"/><node id="2" lat="60.001" lon="25.002"/><node id="3" lat="60" lon="25.004"/>
  <node id="4" lat="60" lon="25.008"/><node id="8" lat="60.002" lon="25.003"/><node id="9" lat="60.002" lon="25.005"/>
  <way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><tag k="highway" v="road"/><tag k="name" v="&lt;b&gt;Bow"/></way>
  <way id="2"><nd ref="3"/><nd ref="4"/><tag k="highway" v="road"/><tag k="name" v="Long Lane"/></way>
  <way id="3"><nd ref="8"/><nd ref="9"/><tag k="highway" v="road"/><tag k="name" v="Island"/></way>
</osm>`;

test("the city is fetched only when it is chosen, and a link brings it back at its step", async ({
  blank: app,
  page,
}) => {
  const asked = await mockWeb(page);
  await app.open(SITE);
  expect(asked.filter((url) => /parts\/(?!small-core)/.test(url))).toEqual([]);
  await app.choose("map", "Helsinki");
  await expect(page.locator("canvas")).toHaveCount(2);
  await expectWhole(page.getByRole("link", { name: /© OpenStreetMap contributors/ }));
  expect(asked.filter((url) => url.includes("import"))).toEqual([]);

  await app.choose("rules", "Car");
  await page.getByRole("button", { name: "Travel time" }).click();
  await app.press("Escape");
  await expect
    .poll(async () => (await app.saved()).streets)
    .toMatchObject({ city: "helsinki", profile: "car", costs: "time" });
  await app.seek(40);
  const [link, state] = [await app.view.evaluate((view: any) => view.toLink()), await app.state()];
  expect(link.length).toBeLessThan(300);
  await app.open(link);
  await app.expectState(state);
  await app.seek(Infinity);
  await app.expectState({
    cost: (await open("helsinki")).solve({ profile: "car", cost: "time" }).cost,
  });
});

test("the city opens close round its route, and a comparison tells that route", async ({
  app,
  page,
}) => {
  const ROUTE = [18, 146, 74];
  await app.example("helsinki");
  await app.seek(Infinity);
  const journeys = page.locator(".journeys");
  await expect(journeys).toHaveText(/^Both paths are 1\.49\skm and 17\smin.* on foot, along \w/);
  const close = await app.share(ROUTE);
  await app.press("0");
  await expect.poll(() => app.share(ROUTE), "all of the map").toBeLessThan(0.8 * close);

  await app.choose("search-2", "Greedy best-first");
  await expect(journeys).toHaveText(/^The path of Dijkstra is 1\.49.* The path of Greedy.* is 2\./);
});

test("the element shows the city on another site", async ({ blank: app, page }) => {
  await visitCourse(page, `${SCRIPT}<wayfront-view example="helsinki" step="end"></wayfront-view>`);
  await app.expectState({ status: "found", cost: (await open("helsinki")).solve().cost });
});

test("streets are named and measured, survive a reload, and a click snaps to a connected one", async ({
  app,
  page,
}) => {
  await app.drop({ "town.osm": TOWN });
  await expect(page.locator("#map-menu-button")).toContainText("town");
  await app.seek(2);
  await expect(page.locator(".words")).toContainText("<b>Bow & Long Lane");
  await app.seek(Infinity);
  await expect(page.locator(".words")).toContainText(/537\sm and 1\smin\s4\ss by car/);
  expect(await app.writing()).toContain("Long Lane");

  await page.mouse.click(...(await app.node("Island\u00a0#1")));
  await expect.poll(async () => (await app.saved()).goal).toBe(3);
  await app.seek(Infinity);
  const state = await app.state();
  await app.address();
  await app.reload();
  await app.expectState({ ...state, status: "found" });
});
