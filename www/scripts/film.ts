/** Films the built page for the README: `npm run film`. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import type { WayfrontElement } from "../src/element/public/element";
import { launchOptions } from "./browser";
import { ROOT } from "./run";

const [WIDTH, HEIGHT] = [1280, 720];
/** The last index of the palette is for a pixel that is as in the frame before. */
const UNCHANGED = 255;

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
await page.goto(pathToFileURL(join(ROOT, "dist/index.html")).href);
const view = page.locator("wayfront-view");
const encoder = gifenc.GIFEncoder();
let before = new Uint32Array(WIDTH * HEIGHT);

async function shoot(delay: number): Promise<void> {
  await page.waitForTimeout(400);
  const pixels = new Uint8ClampedArray(PNG.sync.read(await page.screenshot()).data);
  const [now, palette] = [new Uint32Array(pixels.buffer), gifenc.quantize(pixels, UNCHANGED)];
  const indices = gifenc
    .applyPalette(pixels, palette)
    .map((index, at) => (now[at] === before[at] ? UNCHANGED : index));
  const overlay = { transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
  const padded = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  encoder.writeFrame(indices, WIDTH, HEIGHT, { palette: padded, delay, ...overlay });
  before = now;
}

function seek(step: number): Promise<number> {
  return view.evaluate(async (shown: WayfrontElement, to) => {
    await shown.seek(to);
    return shown.state.step;
  }, step);
}

/** Plays from a step to the end, in as many frames. */
async function play(from: number, frames: number): Promise<void> {
  const last = await seek(Infinity);
  for (let frame = 1; frame <= frames; frame++) {
    await seek(Math.round(from + ((last - from) * frame) / frames));
    await shoot(frame < frames ? 120 : 1800);
  }
}

function show(example: string): Promise<void> {
  return view.evaluate((shown, id) => shown.setAttribute("example", id), example);
}

async function paint(cells: [number, number][]): Promise<void> {
  for (const cell of cells) {
    const box = await view.evaluate((shown: WayfrontElement, at) => shown.cellRect(at), cell);
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await shoot(500);
  }
}

for (const step of [1, 2, 3]) {
  await seek(step);
  await shoot(900);
}
await play(3, 16);
await paint([
  [8, 1],
  [8, 0],
  [6, 0],
]);
await shoot(1500);
await show("main-roads");
await play(0, 12);
await show("window");
await play(0, 10);

await browser.close();
encoder.finish();
writeFileSync(join(ROOT, "docs/wayfront.gif"), encoder.bytes());
