/** What the picture in space shows, in a form that tells quickly whether it has changed. */

import type { Frame } from "../../../engine/types";
import type { Stage } from "../../stage";
import type { WorldCamera } from "../../../state/world/camera";

export type Part = "obstacles" | "outline" | "cells" | "search";

/** The side of the cutting plane on which the eye is. */
export function sideOf({ orbit, plane }: WorldCamera): 1 | -1 {
  return orbit.outward[plane.axis] < 0 ? -1 : 1;
}

/** About how many voxels are in view, across. */
export function breadth({ orbit }: WorldCamera): number {
  return orbit.diagonal / Math.max(1, orbit.zoom);
}

export function leavesOf(frame: Frame | undefined, { cells }: WorldCamera): Uint32Array {
  if (!frame || cells === "none") return new Uint32Array();
  return cells === "all" ? frame.allLeaves : frame.leaves;
}

/** Every frame brings its arrays anew, even one that was asked for only because the pointer moved. */
function checksum(numbers: Uint32Array = new Uint32Array()): number {
  return numbers.reduce((sum, each) => Math.imul(sum ^ each, 16_777_619) ^ (sum >>> 15), 1);
}

export function causesOf(stage: Stage, world: WorldCamera): Record<Part, unknown[]> {
  const [{ palette, frame, settings }, { plane }] = [stage, world];
  const { route = [], best = [], report } = frame ?? {};
  const lines = JSON.stringify([route, best, report?.state.status, report?.markings]);
  return {
    obstacles: [palette, plane, sideOf(world)],
    outline: [palette, plane, settings.start, settings.goal],
    cells: [palette, checksum(leavesOf(frame, world))],
    search: [palette, String(plane.shape.size), breadth(world), checksum(frame?.cloud), lines],
  };
}
