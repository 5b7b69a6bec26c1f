/** Files from the Share dialog, opened in the programs that they are for. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { lacks } from "../scripts/viewers";
import { type App, DIST, empty, scene, test } from "./app";
import { wrap } from "../src/features/share/wrapping";
import { open } from "./web";

const NAMES = ["<b>R&D_1%", "=1+1", "\\end{x}#$", "a--b~^"];
const HOSTILE = {
  wayfront: 1,
  title: "</script>&_%",
  graph: { edges: NAMES.slice(1).map((name, index) => [NAMES[index], name, 1]) },
  start: NAMES[0],
  goal: NAMES[3],
  stops: [
    { step: 1, caption: "First <b>R&D_1%" },
    { step: 4, caption: "=1+1 at last" },
  ],
};

const HOSTILE_SLIDES = [...HOSTILE.stops.map(({ caption }) => caption), "A tie goes to"].map(
  (words) => expect.stringContaining(words),
);

async function exported(app: App, name: string) {
  const { page } = app;
  if (!(await page.locator("dialog.share").isVisible())) await app.button("Share").click();
  await app.tab("Export");
  const download = page.waitForEvent("download");
  await page.locator(".exports").getByText(name, { exact: true }).click();
  const path = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(path);
  return path;
}

/** Converts a file to PDF with `program`, and gives the text of each page. */
function pages(path: string, program: string, ...parameters: string[]) {
  execFileSync(program, [...parameters, path], { cwd: dirname(path) });
  const text = execFileSync("pdftotext", [path.replace(/\w+$/, "pdf"), "-"], { encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}

function slidesIn(path: string) {
  const profile = `-env:UserInstallation=${pathToFileURL(test.info().outputPath("profile")).href}`;
  return pages(path, "soffice", profile, "--headless", "--convert-to", "pdf");
}

const LESSON = {
  wayfront: 1,
  title: HOSTILE.title,
  lesson: [
    {
      example: "romania",
      stops: [
        { step: 1, caption: "A* has **three** choices. {predict}" },
        { step: 9999, caption: "It costs {cost}." },
      ],
    },
    { example: "distance-table", stops: [{ step: 9999, caption: "</script> is final." }] },
  ],
};
/** Words of each slide after the title. The second is the answer to the first. */
const LESSON_WORDS = [
  "A* has three choices.",
  "expands Sibiu",
  "It costs 418.",
  "</script> is final.",
];

/** All that is written on the next pictures. */
async function spyOnPictures({ page }: App, context = "OffscreenCanvasRenderingContext2D") {
  await page.evaluate(`written = [];
    ${context}.prototype.fillText = new Proxy(${context}.prototype.fillText, {
      apply: (original, context, given) => (written.push(given[0]), Reflect.apply(original, context, given)),
    })`);
  return () => page.evaluate<string[]>("written.splice(0)");
}

test("a whole lesson is one PowerPoint or Beamer file", async ({ app }) => {
  test.skip(lacks("TeX", "LibreOffice", "Poppler"), "TeX, LibreOffice or Poppler is not installed");
  await app.load(LESSON);
  const written = await spyOnPictures(app);
  const expected = [LESSON.title, ...LESSON_WORDS].map((words) => expect.stringContaining(words));
  const beamer = pages(
    await exported(app, "Beamer"),
    "pdflatex",
    "-halt-on-error",
    "-no-shell-escape",
  );
  expect(beamer.map((text) => text.replace(/\s+/g, " "))).toEqual(expected);
  await app.button("Frontier").click();
  expect(slidesIn(await exported(app, "PowerPoint"))).toEqual(expected);
  expect((await written()).join(" ")).toContain("Sibiu 140 253 ? Timisoara 118 329 ? Zerind");
});

test("a question beside its tree keeps the numbers that answer it", async ({ app }) => {
  await app.load({ ...LESSON, lesson: [{ ...LESSON.lesson[0], picture: "both" }] });
  const written = await spyOnPictures(app, "CanvasRenderingContext2D");
  await exported(app, "PowerPoint");
  const words = (await written()).join("");
  expect(words).toContain("Sibiu140+253=?");
  expect(words).not.toMatch(/Sibiu\?/);
});

test("a slide's picture has the frontier's marks and the weight, and no rules", async ({ app }) => {
  const edges = [
    ["S", "A", 1],
    ["S", "C", 4],
    ["A", "C", 1],
    ["C", "G", 5],
  ];
  await app.load({
    wayfront: 1,
    course: "cs188",
    algorithm: "weighted-astar",
    graph: { directed: true, edges },
    start: "S",
    goal: "G",
    stops: [2, 3],
  });
  const written = await spyOnPictures(app);
  await app.button("Share").click();
  await app.tab("Export");
  await app.button("Frontier").click();
  await exported(app, "PowerPoint");
  const words = (await written()).join(" ");
  expect(words).toMatch(/S→A→C [\d. ]+ next S→C [\d. ]+ .*S→C [\d. ]+ repeat/);
  expect(words).toContain("Weight: w = 2.");
  expect(words).not.toMatch(/Berkeley|Goal test/);
});

test("a slide with label boxes says what they hold", async ({ app }) => {
  await app.example("label-boxes");
  const written = await spyOnPictures(app);
  await exported(app, "PowerPoint");
  expect(await written()).toContain("Name, order and final label, over the working values");
});

test("on a slide, the map takes the room that a small tree leaves", async ({ app, page }) => {
  await app.load({
    ...LESSON,
    lesson: [
      {
        example: "romania",
        picture: "both",
        rules: { repeats: "none" },
        stops: [
          { step: 1, caption: "Small" },
          { step: 3, caption: "Wide" },
        ],
      },
    ],
  });
  await page.evaluate(`widths = [];
    OffscreenCanvasRenderingContext2D.prototype.drawImage = (...given) => widths.push(given[3])`);
  await exported(app, "PowerPoint");
  const [map, , laterMap] = await page.evaluate<number[]>("widths");
  expect(map).toBeGreaterThan(1.1 * laterMap);
});

test("nothing on a slide's map is smaller than in the hall", async ({ app, page }) => {
  await app.load({ ...LESSON, lesson: [{ ...LESSON.lesson[0], picture: "both" }] });
  await page.evaluate(`sizes = [];
    CanvasRenderingContext2D.prototype.fillText = function (text) {
      if (text === "Eforie" && this.canvas.closest("dialog")) sizes.push(Number(/([\\d.]+)px/.exec(this.font)[1]));
    }`);
  await exported(app, "PowerPoint");
  const sizes = await page.evaluate<number[]>("sizes");
  expect([sizes.length, sizes.filter((size) => size < 16)]).toEqual([3, []]);
});

test("a whole lesson is one deck, which a clicker moves with no network", async ({ app, page }) => {
  await app.load(LESSON);
  const deck = pathToFileURL(await exported(app, "reveal.js deck")).href;
  await page.context().setOffline(true);
  await page.goto(deck);
  await expect(page.locator(".reveal.ready .present h1")).toHaveText(LESSON.title);
  for (const words of LESSON_WORDS) {
    await app.press("PageDown");
    await expect(page.locator("section.present .said")).toContainText(words);
  }
  await expect(page.locator("section.present .exam")).toBeVisible();
});

test("a picture has the formula, the cheapest path, the table, and Japanese in lines", async ({
  app,
}) => {
  const caption =
    "この探索では、開いているリストの中で最も小さい値を持つ節点を次に展開します。".repeat(4);
  const written = await spyOnPictures(app);
  await app.load({
    ...scene([".9.", "..."], [0, 0], [2, 0]),
    estimate: "formula",
    formula: "20*dx",
    stops: [{ step: 99, caption }],
  });
  await app.seek(Infinity);
  await exported(app, "PNG");
  const texts = await written();
  expect(texts.join(" ")).toContain("h = 20*dx.");
  expect(texts).toContain("Cheapest path");
  const lines = texts.filter((text) => caption.includes(text) && text.length > 1);
  expect([lines.length > 1, lines.join("")]).toEqual([true, caption]);

  await app.press("Escape");
  await app.load({ ...HOSTILE, algorithm: "dijkstra" });
  await app.button("Share").click();
  await app.tab("Export");
  await app.button("Table").click();
  await exported(app, "PNG");
  expect(await written()).toContain("∞");
});

test("lines end between words, and never before a full stop", () => {
  const lines = (text: string) => wrap(text, (line) => line.length <= 6);
  expect(lines("A* has g\u00a0=\u00a01 abcdefgh")).toEqual([
    "A* has",
    "g\u00a0=\u00a01",
    "abcdef",
    "gh",
  ]);
  expect(lines("東京から大阪。京都")).toEqual(["東京から", "大阪。京都"]);
});

test("a GIF keeps the lines of a grid", async ({ app, page }) => {
  await app.load(scene(empty(60, 24), [0, 0], [1, 0]));
  const lines = await page.evaluate(
    async (base64) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const { image } = await new ImageDecoder({ data, type: "image/gif" }).decode();
      const context = new OffscreenCanvas(960, 540).getContext("2d")!;
      context.drawImage(image, 0, 0);
      const row = context.getImageData(0, 270, 960, 1).data.filter((_, at) => at % 4 === 2);
      return row.filter((blue, x) => blue < 255 && row[x - 1] === 255).length;
    },
    readFileSync(await exported(app, "GIF"), "base64"),
  );
  expect(lines).toBe(60);
});

test("TeX compiles each kind of LaTeX, and names stay text", async ({ app }) => {
  test.skip(lacks("TeX", "Poppler"), "TeX or Poppler is not installed");
  const compiled = async (name: string) =>
    pages(await exported(app, name), "pdflatex", "-halt-on-error", "-no-shell-escape");
  await app.load(HOSTILE);
  await app.seek(Infinity);
  for (const kind of ["TikZ", "LaTeX"]) {
    const [sheet, ...more] = await compiled(kind);
    expect(more).toEqual([]);
    for (const name of [...NAMES, HOSTILE.title]) expect(sheet).toContain(name);
  }
  expect(await compiled("Beamer")).toEqual(HOSTILE_SLIDES);
});

test("TeX compiles the table and the boxes of an exam, and names stay text", async ({ app }) => {
  test.skip(lacks("TeX", "Poppler"), "TeX or Poppler is not installed");
  await app.load({ ...HOSTILE, algorithm: "dijkstra", rules: { boxes: true } });
  await app.seek(Infinity);
  for (const kind of ["Table as LaTeX", "Table as TikZ", "Boxes as LaTeX", "Boxes as TikZ"]) {
    const path = await exported(app, kind);
    const [sheet, ...more] = pages(path, "pdflatex", "-halt-on-error", "-no-shell-escape");
    expect(more, kind).toEqual([]);
    for (const name of NAMES) expect(sheet, kind).toContain(name);
  }
});

test("LibreOffice opens the PowerPoint file, with a slide for each stop and one for the rules", async ({
  app,
}) => {
  test.skip(lacks("LibreOffice", "Poppler"), "LibreOffice or Poppler is not installed");
  await app.load(HOSTILE);
  const slides = slidesIn(await exported(app, "PowerPoint"));
  expect(slides).toEqual(HOSTILE_SLIDES);
  expect(slides[0]).toContain(HOSTILE.title);
});

test("the page writes what the library writes, blank and grey too", async ({ app, page }) => {
  await app.example("romania");
  await app.seek(3);
  const [romania, text] = [
    await open("romania"),
    async (name: string) => readFileSync(await exported(app, name), "utf8"),
  ];
  expect(await text("SVG")).toBe(romania.export("svg", { step: 3 }));
  expect(await text("CSV")).toBe(romania.export("csv"));
  await page.getByLabel("Blank question").check();
  await page.getByLabel("Greyscale").check();
  expect(await text("SVG")).toBe(romania.export("svg", { blank: true, grey: true }));
  expect(await text("Markdown")).toBe(romania.export("markdown", { blank: true }));
});

test("the PNG shows the step, and the GIF every step", async ({ app, page }) => {
  await app.example("romania");
  const pathPixels = async (step: number) => {
    await app.seek(step);
    const { data, width, height } = PNG.sync.read(readFileSync(await exported(app, "PNG")));
    expect([width, height]).toEqual([1920, 1080]);
    return data.filter(
      (green, at) => at % 4 === 1 && green > data[at - 1] + 50 && green > data[at + 1] + 30,
    ).length;
  };
  expect(await pathPixels(6)).toBeGreaterThan(5000 + (await pathPixels(3)));
  const frames = await page.evaluate(
    async (base64) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await decoder.tracks.ready;
      await decoder.completed;
      return decoder.tracks.selectedTrack!.frameCount;
    },
    readFileSync(await exported(app, "GIF"), "base64"),
  );
  expect(frames).toBe(7);
  await app.expectState({ step: 3 });
});

test("the app in one file, and a page saved from it, need nothing else", async ({
  blank: app,
  page,
}) => {
  const asked: string[] = [];
  page.on("request", (request) => request.url().startsWith("blob:") || asked.push(request.url()));
  await page.context().setOffline(true);
  await app.open(new URL("wayfront.html", DIST).href);
  await app.load(HOSTILE);
  for (const step of [2, 3]) {
    await app.seek(step);
    await app.open(pathToFileURL(await exported(app, "Save as a web page")).href);
    await app.expectState({ step });
    expect(await app.saved()).toMatchObject({ title: HOSTILE.title, stops: HOSTILE.stops });
  }
  expect(readFileSync(await exported(app, "PowerPoint"), "latin1")).toContain("slide2.xml");
  expect(asked).toEqual(Array.from({ length: 3 }, () => expect.stringMatching(/\.html$/)));
});

test("a figure's words stay inside it, and inside their cards", async ({ page }) => {
  for (const example of ["romania", "reopening", "wall-and-swamp", "main-roads", "roads"]) {
    await page.setContent((await open(example)).export("svg"));
    const strays = await page.locator("svg").evaluate((figure) => {
      figure.style.fontFamily = "DejaVu Sans, sans-serif";
      const frames = [...figure.querySelectorAll("rect")].map((frame) => frame.getBBox());
      const isStray = (text: SVGTextElement) => {
        const { x, y, width, height } = text.getBBox();
        const [across, down] = [x + width / 2, y + height / 2];
        const holds = (frame: DOMRect) =>
          across > frame.x &&
          across < frame.x + frame.width &&
          down > frame.y &&
          down < frame.y + frame.height;
        const frame = frames.findLast(holds);
        return !frame || x < frame.x || x + width > frame.x + frame.width;
      };
      return [...figure.querySelectorAll("text")].filter(isStray).map((text) => text.textContent);
    });
    expect(strays, example).toEqual([]);
  }
});

test("TeX holds the largest pictures that are let through, and larger are refused", async () => {
  test.skip(lacks("TeX", "Poppler"), "TeX or Poppler is not installed");
  const roads = (nodes: number) => open({ wayfront: 1, algorithm: "dijkstra", roads: { nodes } });
  const sheets = (text: string) => {
    const path = test.info().outputPath("figure.tex");
    writeFileSync(path, text);
    return pages(path, "pdflatex", "-halt-on-error", "-interaction=batchmode").length;
  };
  const [fitting, larger] = [await roads(5400), await roads(6000)];
  expect(sheets(fitting.export("tikz"))).toBe(1);
  expect(sheets((await open("wall-and-swamp")).export("beamer"))).toBe(51);
  expect(() => larger.export("tikz")).toThrow("export SVG or PNG");
  expect(() => fitting.export("beamer")).toThrow("mark a few stops");
});
