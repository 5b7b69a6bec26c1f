/** ngraph.path as a solver, and the memory of its graph. */

import createGraph, { type Graph } from "ngraph.graph";
import ngraph, { type PathFinderOptions } from "ngraph.path";
import type { Scene } from "../generated/wasm/core";
import type { Point } from "../src/engine/types";
import { seeded, timed } from "./figures";
import type { Solver } from "./racing";

const OPTIONS: PathFinderOptions<Point, number> = {
  distance: (_from, _to, link) => link.data,
  heuristic: ({ data: from }, { data: to }) =>
    Math.sqrt((from[0] - to[0]) ** 2 + (from[1] - to[1]) ** 2),
};

function heap(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** A fixed order that has nothing to do with where the nodes lie, as in a file of real streets. */
function shuffled(count: number): Uint32Array {
  const random = seeded();
  const keys = Uint32Array.from({ length: count }, () => random());
  return Uint32Array.from(keys.keys()).toSorted((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0));
}

/** `ids` gives each of our nodes its id there. Places become metres, so that they are an estimate. */
function build(
  places: Float64Array,
  arcs: Float64Array,
  order: Uint32Array,
  ids: Uint32Array,
): Graph<Point, number> {
  const firstArc = new Uint32Array(order.length + 1).fill(arcs.length);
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

function arrays(scene: Scene): Parameters<typeof build> {
  const places = scene.places();
  const [order, ids] = [shuffled(places.length / 2), new Uint32Array(places.length / 2)];
  order.forEach((node, id) => (ids[node] = id));
  return [places, scene.arcs(), order, ids];
}

/** It needs `--expose-gc`. */
export function graphBytes(scene: Scene): number {
  const given = arrays(scene);
  const before = heap();
  const graph = build(...given);
  const bytes = heap() - before;
  // This also keeps the arrays alive until now: collected sooner, they would hide the graph's size.
  if (
    2 * graph.getNodesCount() !== given[0].length ||
    6 * graph.getLinksCount() !== given[1].length
  )
    throw new Error("the peer was given another map");
  return bytes;
}

/** Its third search, aGreedy, does not find the cheapest path. */
export function ngraphPath(scene: Scene, search: "aStar" | "nba"): Solver {
  const given = arrays(scene);
  const [graph, ids] = [build(...given), given[3]];
  const finder = ngraph[search](graph, OPTIONS);
  return ({ start, goal }) => {
    const [path, milliseconds] = timed(() => finder.find(ids[start] ?? 0, ids[goal] ?? 0));
    const costs = path.slice(1).map(({ id }, index) => {
      const last = path[index]?.id ?? id;
      return (graph.getLink(id, last) ?? graph.getLink(last, id))?.data ?? Number.NaN;
    });
    return [costs.reduce((sum, each) => sum + each, 0), milliseconds];
  };
}
