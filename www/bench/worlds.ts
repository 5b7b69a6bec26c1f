/** Paths in three dimensions: against exact answers, and on the octree against plain voxels. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Core, loadCore, wordsAt } from "../scripts/core";
import { type Voxel, clearLength, distance } from "./collisions";
import { checkCost, geometricMean, median, rounded, seeded, timed, verdict } from "./figures";

type Search = [algorithm: string, space: string];
type Ends = [start: Voxel, goal: Voxel];

const ON_OCTREE: Search[] = [
  ["astar", "octree"],
  ["theta", "octree"],
  ["lazy-theta", "octree"],
];
const SEARCHES: Search[] = [["astar", "voxels"], ...ON_OCTREE];
const SIDE = 129;
const QUERIES = { exact: 200, real: 10 };
const GOALS = { excess: 4, checks: 0.5 };

interface Outcome {
  nodes: number;
  checks: number;
  length: number;
  milliseconds: number;
}

/** Answers questions about one world, and checks each path against `boxes`, or the world's own. */
function pilot(core: Core, text: string, boxes?: number[]): (how: Search, ends: Ends) => Outcome {
  const scene = core.Scene.open(text);
  const [settings, shape] = [scene.settings(), boxes ? undefined : scene.outline()?.world];
  const [wide = SIDE, deep = SIDE] = /^voxel (\d+) (\d+)/.exec(text)?.slice(1).map(Number) ?? [];
  const node = ([x = 0, y = 0, z = 0]: Voxel): number => (z * deep + y) * wide + x;
  const voxel = (id: number): Voxel => [
    id % wide,
    Math.floor(id / wide) % deep,
    Math.floor(id / wide / deep),
  ];
  const session = new core.Session(scene);
  return ([algorithm, space], [start, goal]) => {
    const [, milliseconds] = timed(() => {
      session.configure({
        ...settings,
        searches: [{ algorithm, space, estimate: null }],
        start: node(start),
        goal: node(goal),
      });
      // After the path, a session goes on to measure it against that of the voxels.
      while (session.work(0) && session.cost() === undefined);
    });
    const frame = session.frame(wordsAt(2 ** 32 - 1));
    const [{ state, gauges }, path] = [frame.report(), Array.from(frame.route(), voxel)];
    frame.free();
    const length = clearLength(path, boxes ?? shape?.blocks ?? []);
    checkCost(`${algorithm} on ${space}`, state.cost, length);
    if (String([path[0], path.at(-1)]) !== String([start, goal]))
      throw new Error("the path has other ends");
    const checks = gauges.find(([name]) => name === "Sight checks")?.[1][0]?.text ?? "0";
    return {
      nodes: state.open + state.closed,
      checks: Number(checks.replaceAll(",", "")),
      length,
      milliseconds,
    };
  };
}

/** The shortest path bends twice, on the window's edge at y = 79.5. Unfolded, it is a straight line. */
function throughWindow([[x = 0, y = 0, z = 0], [toX = 0, toY = 0, toZ = 0]]: Ends): number {
  const flat = Math.hypot(63.5 - x, 79.5 - y) + 1 + Math.hypot(toX - 64.5, 79.5 - toY);
  return Math.hypot(flat, toZ - z);
}

const [CENTRE, RADIUS] = [[64, 64, 64], 40];

/** How far the shortest path follows the sphere, in radians. At 0 or less, the ends see each other. */
function arcOf([start, goal]: Ends): number {
  const [one, other] = [distance(start, CENTRE), distance(goal, CENTRE)];
  const cosine = (one ** 2 + other ** 2 - distance(start, goal) ** 2) / (2 * one * other);
  return Math.acos(cosine) - Math.acos(RADIUS / one) - Math.acos(RADIUS / other);
}

/** Two tangents, and the arc between them. */
function roundSphere(ends: Ends): number {
  const tangent = (end: Voxel): number => Math.sqrt(distance(end, CENTRE) ** 2 - RADIUS ** 2);
  return tangent(ends[0]) + tangent(ends[1]) + RADIUS * arcOf(ends);
}

/** Random ends, among those for which each formula holds. */
function courses(): [kind: string, exact: (ends: Ends) => number, all: Ends[]][] {
  const below = seeded();
  const besideWindow = (x: number): Voxel => [x + below(41), below(71), 68 + below(25)];
  const anywhere = (): Voxel => [below(SIDE), below(SIDE), below(SIDE)];
  const acrossSphere = (): Ends => {
    const ends: Ends = [anywhere(), anywhere()];
    const isOutside = ends.every((end) => distance(end, CENTRE) > RADIUS + 2);
    return isOutside && arcOf(ends) > 0 ? ends : acrossSphere();
  };
  const many = (draw: () => Ends): Ends[] => Array.from({ length: QUERIES.exact }, draw);
  return [
    ["window", throughWindow, many(() => [besideWindow(0), besideWindow(88)])],
    ["sphere", roundSphere, many(acrossSphere)],
  ];
}

async function againstExact(): Promise<void> {
  console.log(`Worlds of ${SIDE}³, ${QUERIES.exact} queries each; per cent over the exact length`);
  const rows = [];
  for (const [kind, exact, all] of courses()) {
    const fly = pilot(
      await loadCore(),
      JSON.stringify({ wayfront: 1, world: { kind, side: SIDE } }),
    );
    for (const search of SEARCHES) {
      all.slice(0, 10).forEach((ends) => fly(search, ends));
      const outcomes = all.map((ends) => ({ ...fly(search, ends), exact: exact(ends) }));
      const excesses = outcomes.map((each) => 100 * (each.length / each.exact - 1));
      if (Math.min(...excesses) < 0) throw new Error("a path is shorter than the shortest");
      rows.push({
        world: kind,
        search: search.join(" on "),
        median: rounded(median(excesses)),
        worst: rounded(Math.max(...excesses)),
        checks: outcomes.reduce((sum, { checks }) => sum + checks, 0),
        milliseconds: rounded(geometricMean(outcomes.map(({ milliseconds }) => milliseconds))),
      });
    }
  }
  console.table(rows);
  const [eager, lazy] = [
    rows.filter(({ search }) => search.startsWith("theta")),
    rows.filter(({ search }) => search.startsWith("lazy")),
  ];
  const worst = Math.max(...[...eager, ...lazy].map((row) => row.worst));
  verdict(
    `Any angle is at worst ${worst}% over`,
    `at most ${GOALS.excess}%`,
    worst <= GOALS.excess,
  );
  const share = Math.max(...lazy.map(({ checks }, at) => checks / (eager[at]?.checks ?? 0)));
  verdict(
    `Lazy Theta* makes ${rounded(share)} of the checks`,
    `at most ${GOALS.checks}`,
    share <= GOALS.checks,
  );
}

function rowsOfNumbers(text: string, skipped: number): number[][] {
  return text
    .trim()
    .split("\n")
    .slice(skipped)
    .map((line) => line.trim().split(" ").map(Number));
}

async function againstVoxels(folder: string, name: string): Promise<void> {
  const read = (ending: string): string =>
    readFileSync(join(folder, "voxel", name + ending), "utf8");
  const [text, all] = [read(".3dmap"), rowsOfNumbers(read(".3dmap.3dscen"), 2)];
  const boxes = rowsOfNumbers(text, 1).flatMap((voxel) => voxel.concat(voxel));
  const queries = all.filter((_, at) => at % Math.ceil(all.length / QUERIES.real) === 0);
  console.log(
    `${name}, ${queries.length} queries; geometric means, and all the wasm memory after them`,
  );
  const rows = [];
  for (const search of SEARCHES) {
    const core = await loadCore();
    const fly = pilot(core, text, boxes);
    const ask = (query: number[]): Outcome => fly(search, [query.slice(0, 3), query.slice(3, 6)]);
    // The first question also builds the octree.
    const first = ask(queries[0] ?? []);
    const outcomes = queries.map((query) => ({ ...ask(query), optimum: query[6] ?? 0 }));
    if (search[1] === "voxels")
      for (const { length, optimum } of outcomes) checkCost("A*", length, optimum);
    const typical = (figure: (outcome: (typeof outcomes)[number]) => number): number =>
      rounded(geometricMean(outcomes.map(figure)));
    rows.push({
      search: search.join(" on "),
      nodes: typical(({ nodes }) => nodes),
      "most nodes": Math.max(...outcomes.map(({ nodes }) => nodes)),
      MB: rounded(core.memory.buffer.byteLength / 1e6),
      milliseconds: typical(({ milliseconds }) => milliseconds),
      "first, ms": rounded(first.milliseconds),
      "length / optimum": typical(({ length, optimum }) => length / optimum),
    });
  }
  console.table(rows);
}

export async function worlds(): Promise<void> {
  await againstExact();
  const data = process.env.WAYFRONT_DATA;
  if (!data) return console.log("Set WAYFRONT_DATA to measure Complex and A1 too.");
  for (const name of ["Complex", "A1"]) await againstVoxels(data, name);
}
