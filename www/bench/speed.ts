/** Searches of the benchmark grids through the public library, against their peers. */

import { readFileSync } from "node:fs";
import { type Browser, type Page, chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser";
import { bundle } from "../scripts/bundle";
import { loadCore } from "../scripts/core";
import { type Course, courses } from "./courses";
import { geometricMean, recordingCost, rounded, verdict } from "./figures";
import type * as InBrowser from "./in-browser";
import { LARGE_HEAP, type Starters, inProcesses } from "./processes";
import { type Solver, race } from "./racing";

type Times = Record<string, number>;

declare const contest: typeof InBrowser;

const [PEER, ROOMY_PEER] = ["PathFinding.js", "PathFinding.js, large heap"];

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

function inNode(
  title: string,
  solvers: (start: Starters) => Record<string, Solver>,
): Promise<Times[]> {
  return onEachCourse(title, ({ text, queries }) =>
    inProcesses(text, (start) => race(queries, solvers(start))),
  );
}

/** On each map, the time of the quickest of `names` over that of `base`. */
function ratio(results: Times[], names: string[], base: string = "Wayfront"): number {
  const quickest = (times: Times): number => Math.min(...names.map((name) => times[name] ?? 0));
  return geometricMean(results.map((times) => quickest(times) / (times[base] ?? 0)));
}

function judge(times: number, peer: string, goal: number): void {
  verdict(`${rounded(times)}× as fast as ${peer}`, `at least ${goal}×`, times >= goal);
}

function judgeInNode(results: Times[], goal: number): void {
  judge(ratio(results, [PEER, ROOMY_PEER]), `${PEER} at its best`, goal);
  console.log(`${rounded(ratio(results, [PEER]))}× as fast as ${PEER} with Node's usual heap`);
}

export async function speed(): Promise<void> {
  const results = await inNode("Grid A* in Node", ({ node, native }) => ({
    Wayfront: node("library", "astar"),
    "the pathfinding crate": native("pathfinding"),
    [PEER]: node("pathfinding-js", "astar"),
    [ROOMY_PEER]: node("pathfinding-js", "astar", LARGE_HEAP),
  }));
  judgeInNode(results, 15);
  judge(ratio(results, ["the pathfinding crate"]), "the pathfinding crate", 3);
}

export async function recording(): Promise<void> {
  const results = await inNode("Grid A* as the page runs it", ({ node }) => ({
    recorded: node("recorded", "astar"),
    unrecorded: node("unrecorded", "astar"),
  }));
  recordingCost(ratio(results, ["recorded"], "unrecorded"));
}

export async function jumps(): Promise<void> {
  const results = await inNode("Jump point search in Node", ({ node }) => ({
    Wayfront: node("library", "jps"),
    [PEER]: node("pathfinding-js", "jps"),
    [ROOMY_PEER]: node("pathfinding-js", "jps", LARGE_HEAP),
  }));
  judgeInNode(results, 100);
}

async function raceInPages(running: Browser, script: string, course: Course): Promise<Times> {
  const library = readFileSync(new URL("../../dist/library.js", import.meta.url), "utf8");
  const scene = (await loadCore()).Scene.open(course.text);
  const [ours, peer, width] = [await running.newPage(), await running.newPage(), scene.width()];
  for (const page of [ours, peer]) await page.addScriptTag({ content: script });
  await ours.evaluate((given) => contest.useLibrary(...given), [
    library,
    course.text,
    width,
  ] as const);
  await peer.evaluate((given) => contest.usePeer(...given), [
    scene.cells().join(""),
    width,
  ] as const);
  const inPage =
    (page: Page): Solver =>
    (query) =>
      page.evaluate((given) => contest.solve(given), query);
  const times = await race(course.queries, { Wayfront: inPage(ours), [PEER]: inPage(peer) });
  for (const page of [ours, peer]) await page.close();
  return times;
}

export async function browser(): Promise<void> {
  const script = await bundle("../bench/in-browser.ts", "iife", "contest");
  const running = await chromium.launch(launchOptions());
  const results = await onEachCourse(`Grid A* in Chromium ${running.version()}`, (course) =>
    raceInPages(running, script, course),
  ).finally(() => running.close());
  judge(ratio(results, [PEER]), PEER, 12);
}
