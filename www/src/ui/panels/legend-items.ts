/** What the searches on show have drawn, which the legend and a picture's key must then explain. */

import type { Marking } from "../../../generated/types";
import type { AppState } from "../../state/app-state";

type State = Pick<AppState, "frames" | "scene" | "viewport">;

export interface LegendItems {
  isFound: boolean;
  hasReopened: boolean;
  hasOctree: boolean;
  /** Whether the path may leave a cutting plane that is on show. */
  hasPlane: boolean;
  /** Whether nodes are too many to be drawn one by one. */
  isRaster: boolean;
  /** The searches' own kinds of mark, each once. */
  markings: Marking[];
}

export function legendItemsOf({ frames, scene, viewport: { world } }: State): LegendItems {
  const reports = frames.all.map(({ report }) => report);
  const named = reports.flatMap(({ markings }) => markings.filter(({ name }) => name));
  return {
    isFound: reports.some(({ state }) => state.status === "found"),
    hasReopened: reports.some(({ reopenings }) => reopenings > 0),
    hasOctree: reports.some(({ space }) => space === "octree"),
    hasPlane: world !== undefined && world.layout !== "space",
    isRaster: scene.map.kind === "network" && !reports[0]?.sketch,
    markings: [...new Map(named.map((marking) => [marking.name, marking])).values()],
  };
}

/** What a label box holds, if the map has such boxes. */
export function boxesKey({ searches, frames }: Pick<AppState, "frames" | "searches">): string {
  return searches.rule("boxes") === "true" && frames.latest?.report.sketch
    ? "Name, order and final label, over the working values"
    : "";
}
