/** Changes which searches are on show. */

import type { Contender } from "../../generated/types";
import type { AppState } from "./app-state";
import { TABULAR } from "./searches";

type State = Pick<AppState, "catalogue" | "editor" | "frames" | "scene" | "searches" | "timeline">;

/** A program's run gives way to our own search. */
export function changeSearch(
  { editor, scene }: State,
  searchIndex: number,
  change: Partial<Contender>,
): void {
  const { searches } = scene.settings;
  editor.configure({
    searches: searches.map((old, index) =>
      index === searchIndex ? { ...old, run: undefined, ...change } : old,
    ),
  });
}

/** The new search is the first of those that the core suggests which is not there yet. */
export function addSearch({
  editor,
  scene,
  catalogue,
  frames,
  searches: { algorithms },
}: State): void {
  const { searches, sensor } = scene.settings;
  // The further searches are best seen against A*.
  const first = algorithms.some(({ family }) => family <= 1 || family === TABULAR) ? [] : ["astar"];
  const suggested = sensor ? catalogue.robotPlanners : [...first, ...scene.map.choices.comparison];
  const misfits = new Map(frames.latest?.report.misfits);
  const isNew = (id: string): boolean =>
    !misfits.has(id) && algorithms.every((shown) => shown.id !== id);
  const algorithm = suggested.find(isNew) ?? (scene.settings.hasGoal ? "astar" : "dijkstra");
  editor.configure({ searches: [...searches, { algorithm, estimate: null }] });
}

export function removeSearch({ editor, scene }: State, searchIndex: number): void {
  editor.configure({ searches: scene.settings.searches.toSpliced(searchIndex, 1) });
}

export function toggleComparison(app: State): void {
  if (app.searches.isComparing)
    app.editor.configure({ searches: app.scene.settings.searches.slice(0, 1) });
  else addSearch(app);
}

/** The algorithm's name, with its estimate's where another search has the same algorithm. */
export function searchName(app: State, searchIndex: number): string {
  const algorithm = app.searches.algorithm(searchIndex);
  const isShared = app.searches.algorithms.filter(({ id }) => id === algorithm.id).length > 1;
  const estimate =
    isShared && algorithm.settings.includes("estimate")
      ? app.searches.estimate(searchIndex)
      : undefined;
  const space = app.searches.isComparing && app.frames.all[searchIndex]?.report.space;
  if (space) return `${algorithm.name} on ${space === "octree" ? "the octree" : space}`;
  return estimate ? `${algorithm.name} (${estimate.name})` : algorithm.name;
}

/** Searches that need a goal give way to Dijkstra. */
export function removeGoal({ editor, scene, searches }: State): void {
  const kept = scene.settings.searches.filter((_, index) => !searches.algorithm(index).needsGoal);
  editor.configure({
    hasGoal: false,
    otherGoals: [],
    sensor: null,
    changes: [],
    searches: kept.length > 0 ? kept : [{ algorithm: "dijkstra", estimate: null }],
  });
}

/** Searches that cannot plan for a robot give way to those that can. */
export function setRobot(app: State, isOn: boolean): void {
  const { searches, sensor } = app.scene.settings;
  if (!isOn) return app.editor.configure({ sensor: null, changes: [] });
  const isFit = app.searches.algorithms.every(({ settings }) => settings.includes("robot"));
  const fit = app.catalogue.robotPlanners.slice(0, searches.length).map((algorithm) => ({
    algorithm,
    estimate: null,
  }));
  app.editor.configure({ hasGoal: true, sensor: sensor ?? 1, searches: isFit ? searches : fit });
  app.timeline.jump(0);
}
