/** Searches of the benchmark grids in wasm, recording, against their peers. */

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser";
import { bundle } from "../scripts/bundle";
import { loadCore } from "../scripts/core";
import { type Course, courses } from "./courses";
import { geometricMean, recordingCost, rounded, verdict } from "./figures";
import type * as InBrowser from "./in-browser";
import { natively } from "./native";
import { pathFindingJs } from "./pathfinding-js";
import { race, recorded, unrecorded } from "./racing";

type Times = Record<string, number>;

declare const contest: typeof InBrowser;

async function onEachCourse(
  title: string,
  run: (course: Course) => Promise<Times>,
): Promise<Times[]> {
  console.log(`${title}; milliseconds a query`);
  const results: Record<string, Times> = {};
  for (const course of courses(await loadCore())) results[course.name] = await run(course);
  console.table(results);
  return Object.values(results);
}

function ratio(results: Times[], peer: string): number {
  return geometricMean(results.map((times) => (times[peer] ?? 0) / (times.Wayfront ?? 0)));
}

function judge(results: Times[], peer: string, goal: number): void {
  const times = ratio(results, peer);
  verdict(`${rounded(times)}× as fast as ${peer}`, `at least ${goal}×`, times >= goal);
}

export async function speed(): Promise<void> {
  const core = await loadCore();
  const results = await onEachCourse("Grid A* in Node", ({ text, queries }) =>
    natively(text, (start) =>
      race(queries, {
        "PathFinding.js": pathFindingJs(core.Scene.open(text), "astar"),
        Wayfront: recorded(core, core.Scene.open(text), "astar"),
        "the pathfinding crate": start("pathfinding"),
        unrecorded: unrecorded(core, core.Scene.open(text)),
      }),
    ),
  );
  judge(results, "PathFinding.js", 15);
  judge(results, "the pathfinding crate", 3);
  recordingCost(1 / ratio(results, "unrecorded"));
}

export async function browser(): Promise<void> {
  const { args = [], ...options } = launchOptions();
  const running = await chromium.launch({ ...options, args: [...args, "--js-flags=--expose-gc"] });
  const page = await running.newPage();
  await page.addScriptTag({ content: await bundle("../bench/in-browser.ts", "iife", "contest") });
  const results = await onEachCourse(`Grid A* in Chromium ${running.version()}`, (course) =>
    page.evaluate((given) => contest.headline(given), course),
  );
  await running.close();
  judge(results, "PathFinding.js", 15);
}

export async function jumps(): Promise<void> {
  const core = await loadCore();
  const results = await onEachCourse("Jump point search in Node", ({ text, queries }) =>
    race(queries, {
      "PathFinding.js": pathFindingJs(core.Scene.open(text), "jps"),
      Wayfront: recorded(core, core.Scene.open(text), "jps"),
    }),
  );
  judge(results, "PathFinding.js", 100);
}
