/** This checkout against another, which `WAYFRONT_BASELINE` names. Both must be built. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Core, loadCore, wordsAt } from "../scripts/core";
import { courses } from "./courses";
import { emptySquare, geometricMean, median, rounded, timed, verdict } from "./figures";
import { WARM_UP, recorded, unrecorded } from "./racing";

const [INSTANCES, ROUNDS] = [5, 4];
const ALLOWED = 1.05;
/** How many times as fast jump points should be as at the first release. */
const JUMP_GOAL = 2.5;
const ON_GRIDS = "astar dijkstra bfs greedy jps theta bi-astar own-priority delta-stepping".split(
  " ",
);

/** Sets a job up in one core, and returns a function that does it once and gives its milliseconds. */
type Job = (core: Core) => () => number;

function solving(text: string, algorithm: string): Job {
  return (core) => {
    const scene = core.Scene.open(text);
    const [ends, solve] = [scene.settings(), recorded(core, scene, algorithm)];
    return () => timed(() => solve(ends))[1];
  };
}

function playing(text: string, algorithm: string, side: number, hasNumbers: boolean): Job {
  return (core) => {
    const session = new core.Session(
      core.Scene.open(text.replace(/"(astar|dijkstra)"/, `"${algorithm}"`)),
    );
    session.work(Infinity);
    const steps = session.frame(wordsAt(2 ** 32 - 1)).report().recorded;
    const window = { ...wordsAt(0).window, columns: side, rows: side };
    const show = (share: number): void => {
      const frame = session.frame({
        ...wordsAt(Math.floor(share * steps)),
        window,
        rows: 14,
        numbers: hasNumbers,
      });
      frame.report();
      frame.free();
    };
    return () => timed(() => Array.from({ length: 40 }, (_, index) => show(index / 40)))[1];
  };
}

function jobs(core: Core): Record<string, Job> {
  const all: Record<string, Job> = {};
  for (const { name, text, queries } of courses(core)) {
    const each =
      (make: (core: Core) => ReturnType<typeof recorded>, count: number): Job =>
      (other) => {
        const solve = make(other);
        return () => timed(() => queries.slice(0, count).map(solve))[1];
      };
    all[`${name}: astar, unrecorded`] = each(
      (other) => unrecorded(other, other.Scene.open(text)),
      4,
    );
    for (const id of name.includes("1024") ? ["astar", "jps"] : ON_GRIDS)
      all[`${name}: ${id}`] = each(
        (other) => recorded(other, other.Scene.open(text), id),
        id === "jps" ? 10 : 2,
      );
  }
  const example = (id: string): string => new core.Session(core.Scene.example(id)).save();
  const roads = JSON.stringify({ wayfront: 1, roads: { nodes: 200_000, links: 3, seed: 1 } });
  return {
    ...all,
    "roads: astar": solving(roads, "astar"),
    "roads: dijkstra": solving(roads, "dijkstra"),
    "world: astar": solving(example("sphere"), "astar"),
    "world: theta": solving(example("building"), "theta"),
    "frames: 256², dijkstra": playing(emptySquare(256, "dijkstra", false), "dijkstra", 256, false),
    "frames: 256², bi-dijkstra": playing(
      emptySquare(256, "dijkstra", false),
      "bi-dijkstra",
      256,
      false,
    ),
    "frames: numbers on cells": playing(emptySquare(40, "dijkstra", false), "dijkstra", 40, true),
    "frames: romania": playing(example("romania"), "astar", 1, true),
  };
}

export async function baseline(): Promise<void> {
  const folder = process.env.WAYFRONT_BASELINE;
  if (!folder)
    return console.log("WAYFRONT_BASELINE is not set, so there is no checkout to compare with.");
  const generated = pathToFileURL(join(folder, "www/generated/"));
  const results: Record<string, Record<string, number>> = {};
  for (const [name, job] of Object.entries(jobs(await loadCore()))) {
    if (!name.includes(process.env.WAYFRONT_ONLY ?? "")) continue;
    const rounds: number[][] = [];
    // One instance may be luckier than another in where its memory lies, so there are several.
    for (let pair = 0; pair < INSTANCES; pair++) {
      const [old, now] = [job(await loadCore("wasm", generated)), job(await loadCore())];
      for (const each of [old, now]) {
        for (let spent = 0; spent < WARM_UP;) spent += each();
      }
      // Each goes first in turn, and the first rounds only warm up.
      const turns = Array.from({ length: ROUNDS + 2 }, (_, round) =>
        round % 2 === 0 ? [old(), now()] : [now(), old()].toReversed(),
      );
      rounds.push(...turns.slice(2));
    }
    const time = (index: number): number => rounded(median(rounds.map((pair) => pair[index] ?? 0)));
    const ratio = median(rounds.map(([before = 0, after = 0]) => after / before));
    results[name] = { baseline: time(0), now: time(1), ratio: rounded(ratio) };
  }
  console.log("In wasm, taking turns; median milliseconds, and the median of each round's ratio");
  console.table(results);
  const worst = Math.max(...Object.values(results).map(({ ratio = 0 }) => ratio));
  verdict(`At worst ${worst}× the time`, `at most ${ALLOWED}×`, worst <= ALLOWED);
  const jumps = Object.entries(results).filter(([name]) => name.endsWith(": jps"));
  if (jumps.length === 0) return;
  const gain = 1 / geometricMean(jumps.map(([, { ratio = 0 }]) => ratio));
  verdict(
    `Jump points are ${rounded(gain)}× as fast`,
    `at least ${JUMP_GOAL}× against cb4470f`,
    gain >= JUMP_GOAL,
  );
}
