/** A* in wasm, recording, against ngraph.path and petgraph on the same 500,000 places. */

import createGraph, { type Graph } from "ngraph.graph";
import ngraph, { type PathFinder, type PathFinderOptions } from "ngraph.path";
import { loadCore } from "../scripts/core";
import type { Point } from "../src/engine/types";
import { recordingCost, roadMap, rounded, seeded, timed, verdict } from "./figures";
import { natively } from "./native";
import { type Solver, race, recorded, unrecorded } from "./racing";

const NODES = 500_000;
/** Pairs of places, as shares of the way through their numbers. Each is over half the map apart. */
const QUERIES: Point[] = [
  [0.34, 0.97],
  [0.03, 0.66],
  [0.2, 0.8],
  [0.7, 0.1],
];
const GOALS = { ngraph: 20, petgraph: 2.5, memory: 6 };

function heap(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** A fixed order that has nothing to do with where the nodes lie, as in a file of real streets. */
function shuffled(): Uint32Array {
  const random = seeded();
  const keys = Uint32Array.from({ length: NODES }, () => random());
  return Uint32Array.from(keys.keys()).toSorted((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0));
}

/** `ids` gives each of our nodes its id there. Places become metres, so that they are an estimate. */
function build(
  places: Float64Array,
  arcs: Float64Array,
  order: Uint32Array,
  ids: Uint32Array,
): Graph<Point, number> {
  const firstArc = new Uint32Array(NODES + 1).fill(arcs.length);
  let metres = Infinity;
  for (let at = arcs.length - 3; at >= 0; at -= 3) {
    const [from = 0, to = 0, cost = 0] = arcs.subarray(at, at + 3);
    const gap = (axis: number): number =>
      (places[2 * from + axis] ?? 0) - (places[2 * to + axis] ?? 0);
    [firstArc[from], metres] = [at, Math.min(metres, cost / Math.hypot(gap(0), gap(1)))];
  }
  const graph = createGraph<Point, number>();
  order.forEach((node, id) =>
    graph.addNode(id, [metres * (places[2 * node] ?? 0), metres * (places[2 * node + 1] ?? 0)]),
  );
  order.forEach((node, id) => {
    for (let at = firstArc[node] ?? 0; at < (firstArc[node + 1] ?? 0); at += 3) {
      const other = ids[arcs[at + 1] ?? 0] ?? 0;
      if (other > id) graph.addLink(id, other, arcs[at + 2]);
    }
  });
  return graph;
}

export async function roads(): Promise<void> {
  console.log(`A* in wasm, recording, on ${NODES} places; milliseconds a query`);
  // The arrays for the peer come from an instance of their own, so that ours holds only what the page does.
  const [core, spare, text] = [await loadCore(), await loadCore(), roadMap(NODES)];
  const source = spare.Scene.open(text);
  const [places, arcs, order, ids] = [
    source.places(),
    source.arcs(),
    shuffled(),
    new Uint32Array(NODES),
  ];
  order.forEach((node, id) => (ids[node] = id));

  const before = heap();
  const graph = build(places, arcs, order, ids);
  const graphBytes = heap() - before;
  // This also keeps the arrays alive until now: collected sooner, they would hide the graph's size.
  if (
    graph.getNodesCount() !== order.length ||
    6 * graph.getLinksCount() !== arcs.length ||
    places.length !== 2 * NODES
  )
    throw new Error("the peer was given another map");
  const options: PathFinderOptions<Point, number> = {
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: from }, { data: to }) =>
      Math.sqrt((from[0] - to[0]) ** 2 + (from[1] - to[1]) ** 2),
  };
  const peer =
    (finder: PathFinder<Point>): Solver =>
    ({ start, goal }) => {
      globalThis.gc?.();
      const [path, milliseconds] = timed(() => finder.find(ids[start] ?? 0, ids[goal] ?? 0));
      const costs = path.slice(1).map(({ id }, index) => {
        const last = path[index]?.id ?? id;
        return (graph.getLink(id, last) ?? graph.getLink(last, id))?.data ?? Number.NaN;
      });
      return [costs.reduce((sum, each) => sum + each, 0), milliseconds];
    };
  const queries = QUERIES.map(([start, goal]) => ({
    start: Math.floor(start * NODES),
    goal: Math.floor(goal * NODES),
  }));
  const times = await natively(text, (start) =>
    race(queries, {
      // Its third search, aGreedy, does not find the cheapest path.
      ngraph: peer(ngraph.aStar(graph, options)),
      Wayfront: recorded(core, core.Scene.open(text), "astar"),
      "ngraph NBA*": peer(ngraph.nba(graph, options)),
      unrecorded: unrecorded(spare, source),
      petgraph: start("petgraph"),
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
  recordingCost(1 / ratio("unrecorded"));

  const bytes = core.memory.buffer.byteLength;
  const sizes = `${rounded(bytes / 1e6)} MB in all, against ${rounded(graphBytes / 1e6)} MB for its graph alone`;
  verdict(
    `${sizes}: 1/${rounded(graphBytes / bytes)} of it`,
    `at most 1/${GOALS.memory}`,
    graphBytes / bytes >= GOALS.memory,
  );
}
