/** Which searches are on show. */

import type { Contender } from "../../generated/types";
import type { Workbench } from "./workbench";

/** A new search is the first of these that is not there yet. */
const SUGGESTED = ["dijkstra", "astar", "greedy", "bfs"];
const IN_A_WORLD = ["astar", "theta", "lazy-theta", "dijkstra"];

/** The searches that can plan for a robot. The most specialised is last in the menu, and first here. */
function planners({ catalogue }: Workbench): string[] {
  return catalogue.algorithms
    .filter(({ knobs }) => knobs.includes("robot"))
    .map(({ id }) => id)
    .toReversed();
}

export function changeSearch(
  { editor, scene }: Workbench,
  lane: number,
  change: Partial<Contender>,
): void {
  const { searches } = scene.settings;
  editor.configure({
    searches: searches.map((old, index) => (index === lane ? { ...old, ...change } : old)),
  });
}

export function addSearch(bench: Workbench): void {
  const { editor, scene } = bench;
  const { searches } = scene.settings;
  const isNew = (id: string): boolean => searches.every((search) => search.algorithm !== id);
  const { sensor } = scene.settings;
  // The further searches are best seen against A*.
  const first = SUGGESTED.concat("dfs", "weighted-astar").some((id) => !isNew(id)) ? [] : ["astar"];
  const suggested = bench.world ? IN_A_WORLD : [...first, ...SUGGESTED];
  const algorithm = sensor
    ? (planners(bench).find(isNew) ?? "astar")
    : (suggested.find(isNew) ?? "dfs");
  editor.configure({ searches: [...searches, { algorithm, estimate: null }] });
}

export function removeSearch({ editor, scene }: Workbench, lane: number): void {
  editor.configure({ searches: scene.settings.searches.toSpliced(lane, 1) });
}

export function toggleComparison(bench: Workbench): void {
  if (bench.isComparing)
    bench.editor.configure({ searches: bench.scene.settings.searches.slice(0, 1) });
  else addSearch(bench);
}

/** The algorithm's name, with its estimate's where another search has the same algorithm. */
export function searchName(bench: Workbench, lane: number): string {
  const algorithm = bench.algorithm(lane);
  const isShared = bench.algorithms.filter((other) => other === algorithm).length > 1;
  const estimate =
    isShared && algorithm.knobs.includes("estimate") ? bench.estimate(lane) : undefined;
  const space = bench.isComparing && bench.frames.all[lane]?.report.space;
  if (space) return `${algorithm.name} on ${space === "octree" ? "the octree" : space}`;
  return estimate ? `${algorithm.name} (${estimate.name})` : algorithm.name;
}

/** Searches that cannot plan for a robot give way to those that can. */
export function setRobot(bench: Workbench, isOn: boolean): void {
  const { searches, sensor } = bench.scene.settings;
  if (!isOn) return bench.editor.configure({ sensor: null, changes: [] });
  const isFit = bench.algorithms.every(({ knobs }) => knobs.includes("robot"));
  const fit = planners(bench)
    .slice(0, searches.length)
    .map((algorithm) => ({
      algorithm,
      estimate: null,
    }));
  bench.editor.configure({ sensor: sensor ?? 1, searches: isFit ? searches : fit });
  bench.timeline.jump(0);
}
