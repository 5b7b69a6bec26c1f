/** A* through the public library, against ngraph.path and petgraph on the same 500,000 places. */

import { loadCore } from "../scripts/core";
import type { Point } from "../src/engine/types";
import { recordingCost, roadMap, rounded, verdict } from "./figures";
import { graphBytes } from "./ngraph";
import { LARGE_HEAP, inProcesses } from "./processes";
import { type Query, race, recorded } from "./racing";

const NODES = 500_000;
/** Pairs of places, as shares of the way through their numbers. Each is over half the map apart. */
const QUERIES: Point[] = [
  [0.34, 0.97],
  [0.03, 0.66],
  [0.2, 0.8],
  [0.7, 0.1],
];
const GOALS = { ngraph: 20, petgraph: 2.5, memory: 6 };

/** All that the page holds, the map and the record, against the peer's graph alone. */
async function compareMemory(text: string, queries: Query[]): Promise<void> {
  const core = await loadCore();
  const solve = recorded(core, core.Scene.open(text), "astar");
  for (const query of queries) await solve(query);
  const ours = core.memory.buffer.byteLength;
  const theirs = graphBytes((await loadCore()).Scene.open(text));
  const sizes = `${rounded(ours / 1e6)} MB in all, against ${rounded(theirs / 1e6)} MB for its graph alone`;
  verdict(
    `${sizes}: 1/${rounded(theirs / ours)} of it`,
    `at most 1/${GOALS.memory}`,
    theirs / ours >= GOALS.memory,
  );
}

export async function roads(): Promise<void> {
  console.log(`A* in Node on ${NODES} places; milliseconds a query`);
  const text = roadMap(NODES);
  const queries = QUERIES.map(([start, goal]) => ({
    start: Math.floor(start * NODES),
    goal: Math.floor(goal * NODES),
  }));
  const times = await inProcesses(text, ({ node, native }) =>
    race(queries, {
      Wayfront: node("library", "astar"),
      recorded: node("recorded", "astar"),
      unrecorded: node("unrecorded", "astar"),
      petgraph: native("petgraph"),
      ngraph: node("ngraph-astar", "astar", LARGE_HEAP),
      "ngraph NBA*": node("ngraph-nba", "astar", LARGE_HEAP),
    }),
  );
  console.table([times]);
  const ratio = (name: string): number => (times[name] ?? 0) / (times.Wayfront ?? 0);
  for (const [name, figure] of [
    ["ngraph", Math.min(ratio("ngraph"), ratio("ngraph NBA*"))],
    ["petgraph", ratio("petgraph")],
  ] as const)
    verdict(
      `${rounded(figure)}× as fast as ${name}`,
      `at least ${GOALS[name]}×`,
      figure >= GOALS[name],
    );
  recordingCost(ratio("recorded") / ratio("unrecorded"));
  await compareMemory(text, queries);
}
