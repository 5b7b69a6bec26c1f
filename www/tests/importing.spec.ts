/** Other programs' files, dropped, chosen or pasted. */

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { expectEndedWorkersFreed, test } from "./app";
import { open } from "./web";

const TABLE = "Roads\r\nVon;Nach;km;Minuten\r\nKöln;Bonn;27,5;20\r\nBonn;<img src=x>;70;50\r\n";

test("a table is previewed, and its columns and direction can be changed", async ({
  app,
  page,
}) => {
  const dialog = app.preview;
  await app.drop({ "rhine.csv": TABLE });
  await expect(dialog.getByRole("status")).toContainText("could be any of “km”, “Minuten”");
  await expect(app.button("Open")).toBeDisabled();
  await dialog.getByLabel("Column km").selectOption("Cost");
  await expect(dialog.getByRole("status")).toContainText("Skipped line 1, “Roads”");
  await dialog.getByLabel("Column Von").selectOption("To");
  await expect(dialog.getByLabel("Column Nach")).toHaveValue("From");
  await app.button("One-way edges").click();
  await expect(page.locator("img")).toHaveCount(0);
  await app.accept();
  expect((await app.saved()).graph).toMatchObject({
    directed: true,
    edges: [
      ["Bonn", "Köln", 27.5],
      ["<img src=x>", "Bonn", 70],
    ],
  });
});

test("cells pasted from a spreadsheet open, with a node table added", async ({ app, page }) => {
  await app.paste("S\tA\t2\r\nA\tG\t1,5\r\n");
  const chooser = page.waitForEvent("filechooser");
  await app.button(/Add a node table/).click();
  await (
    await chooser
  ).setFiles({ name: "h.csv", mimeType: "", buffer: Buffer.from("node,h\nS,3\nA,1\nG,0") });
  await expect(app.preview).toContainText("Nodes: h.csv");
  await app.accept();
  await app.press("End");
  await app.expectState({ cost: 3.5 });
  expect((await app.saved()).graph.h).toEqual({ S: 3, A: 1, G: 0 });
});

test("a picture's threshold is previewed", async ({ app }) => {
  const image = new PNG({ width: 4, height: 1 });
  image.data.set([0, 100, 200, 255].flatMap((grey) => [grey, grey, grey, 255]));
  await app.drop({ "plan.png": PNG.sync.write(image) });
  await app.preview.getByLabel("A wall is darker than").fill("220");
  await expect(app.preview.getByRole("status")).toContainText("Darker than 220");
  await app.accept();
  expect(await app.rows()).toEqual(["@@@."]);
});

test("a .scen lists each published optimum beside ours, and a row asks its question", async ({
  app,
  page,
}) => {
  await app.drop({
    "a.scen": "version 1\n0 a.map 3 2 0 0 2 0 4\n0 a.map 3 2 0 1 2 1 1.5\n",
    "a.map": "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n",
  });
  const rows = page.locator(".queries tbody tr");
  await expect(rows).toHaveText([/4\.00\s+4\.00 ✓/, /1\.50\s+2\.00 ✗/]);
  await rows.last().click();
  await app.press("End");
  await app.expectState({ cost: 2 });
});

test("a long read shows its progress, and neither Cancel nor a fault touches the scene", async ({
  app,
  page,
}) => {
  await app.seek(5);
  const [before, state] = [await app.saved(), await app.state()];
  const dataTransfer = await page.evaluateHandle(() => {
    const [dragged, piece] = [new DataTransfer(), new Blob(["<bounds/>\n".repeat(100_000)])];
    dragged.items.add(
      new File(["<osm>", ...Array.from({ length: 1900 }, () => piece)], "long.osm"),
    );
    return dragged;
  });
  await page.locator("canvas").dispatchEvent("drop", { dataTransfer });
  await expect
    .poll(() => app.preview.locator("progress").evaluate((bar: any) => bar.value))
    .toBeGreaterThan(0);
  await app.button("Cancel").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await expectEndedWorkersFreed(page);

  for (const [name, text, message] of [
    ["a.gr", "p sp 4000000000 1\n", "a.gr: line 1: this header claims too much"],
    ["a.dot", "graph {\na -- b [label=1e30] }", "a.dot: line 2: the cost"],
  ]) {
    await app.drop({ [name]: text });
    await expect(app.message).toContainText(message);
  }
  expect([await app.saved(), await app.state()]).toEqual([before, state]);
});

test("the library reads them too", async () => {
  const table = await open(TABLE, {
    cost: "minuten",
    companion: "name;h\nKöln;2\nBonn;1\n<img src=x>;0",
  });
  expect(table.solve({ start: "Köln", goal: "Bonn" })).toMatchObject({
    cost: 20,
    warnings: expect.arrayContaining([expect.stringContaining("a title")]),
  });
  const again = await open(Buffer.from(table.export("dot")));
  expect(again.export("edges")).toBe(table.export("edges"));
  await expect(open("p sp 1 1\na 1 2 3")).rejects.toThrow("line 2: there is no node 2");
});

for (const kind of ["csv", "dimacs", "dot", "geojson", "graphml", "osm"]) {
  test(`every real ${kind} file opens in the page, with the library's answer`, async ({
    app,
    page,
  }) => {
    const data = process.env.WAYFRONT_DATA;
    test.skip(!data, "WAYFRONT_DATA is not set");
    const names = readdirSync(join(data, kind)).filter((name) => !/nodes|\.co$|\.p2p$/.test(name));
    for (const name of names) {
      await app.openFile(join(data, kind, name));
      if (kind === "csv") await app.accept();
      await expect(app.preview).toBeHidden();
      const { cost } = (
        await open(readFileSync(join(data, kind, name)), { name, labels: true })
      ).solve();
      await expect
        .poll(() => app.seek(Infinity).then(() => app.state()))
        .toMatchObject({ status: "found", cost });
      await expect(page.locator(".credit")).toHaveCount(Number(["osm", "graphml"].includes(kind)));
    }
    expect(names.length).toBeGreaterThan(0);
  });
}
