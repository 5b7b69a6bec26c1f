/** How an import's time and memory grow with the file, and a large city in the page. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser";
import { loadCore, loadImporter } from "../scripts/core";
import { checkCost, median, rounded, timed, verdict } from "./figures";
import { LATTICES, type Sample } from "./lattices";
import { type View, openPage } from "./page";

/** The second has ten times the nodes of the first. */
const SIDES = [253, 800];
const CITY_SIDE = 1060;
const ROUNDS = 5;
const GOAL = 12;

/** A new instance each time: its memory never shrinks, so its size at the end is the peak. */
async function read({
  name,
  bytes,
}: Sample): Promise<{ scene: string; time: number; memory: number }> {
  const { Import, memory } = await loadImporter();
  const [[scene, fault], time] = timed(() => {
    const attempt = new Import(
      [name],
      Float64Array.of(bytes.length),
      (_, from, to) => bytes.subarray(from, to),
      "{}",
    );
    return [attempt.scene(), attempt.fault()];
  });
  if (scene === undefined) throw new Error(fault);
  return { scene, time, memory: memory.buffer.byteLength };
}

async function check(sample: Sample): Promise<void> {
  const { OpenScene } = await loadCore();
  const { start, goal, name, cost } = sample;
  checkCost(
    name,
    new OpenScene((await read(sample)).scene).solve({ start, goal }, false).cost,
    cost,
  );
}

export async function importing(): Promise<void> {
  console.log("Importing a lattice and one ten times as large, in wasm");
  const results = [];
  for (const [format, make] of Object.entries(LATTICES)) {
    const samples = SIDES.map(make);
    const [times, memory] = [samples.map((): number[] => []), [0, 0]];
    for (const sample of samples) await check(sample);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [size, sample] of samples.entries()) {
        const outcome = await read(sample);
        times[size]?.push(outcome.time);
        memory[size] = outcome.memory / 1e6;
      }
    }
    const pair = (values: number[]): string => values.map(rounded).join(" → ");
    const ratio = ([small = 0, large = 0]: number[]): number => rounded(large / small);
    results.push({
      format,
      "file, MB": pair(samples.map(({ bytes }) => bytes.length / 1e6)),
      ms: pair(times.map(median)),
      time: ratio(times.map(median)),
      "peak, MB": pair(memory),
      memory: ratio(memory),
    });
  }
  console.table(results);
  for (const measure of ["time", "memory"] as const) {
    const worst = Math.max(...results.map((result) => result[measure]));
    verdict(
      `Ten times the map takes at worst ${worst}× the ${measure}`,
      `at most ${GOAL}×`,
      worst <= GOAL,
    );
  }
}

export async function city(): Promise<void> {
  const sample = LATTICES["OSM PBF"]?.(CITY_SIDE);
  if (!sample) return;
  await check(sample);
  const { time, memory } = await read(sample);
  console.log(
    `A PBF of ${rounded(sample.bytes.length / 1e6)} MB and ${CITY_SIDE ** 2} junctions: read in ${rounded(time / 1000)} s and ${rounded(memory / 1e6)} MB`,
  );

  const [folder, browser] = [
    mkdtempSync(join(tmpdir(), "wayfront-")),
    await chromium.launch(launchOptions()),
  ];
  try {
    writeFileSync(join(folder, sample.name), sample.bytes);
    const [page] = await openPage(browser, '{"wayfront": 1, "grid": {"rows": [".."]}}');
    const chooser = page.waitForEvent("filechooser");
    await page.locator("#map-menu-button").click();
    await page.getByText("Open…").click();
    await (await chooser).setFiles(join(folder, sample.name));
    const start = performance.now();
    await page.locator(".credit").waitFor({ timeout: 600_000 });
    const { status } = await page
      .locator("wayfront-view")
      .evaluate((view: View) => view.seek(Infinity).then(() => view.state));
    if (status !== "found") throw new Error(`the page’s search ended with ${status}`);
    console.log(
      `In the page, it is open and crossed by A* after ${rounded((performance.now() - start) / 1000)} s`,
    );
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
