/** Dragging by keyboard: the landmark or the node that is at the cursor. */

import type { Point } from "../engine/types";
import type { Workbench } from "../model/workbench";
import type { Hand } from "./hand";
import { landmarksOf } from "./landmark-hand";

/** Of the usual distance between a graph's nodes. */
const NUDGE = 0.15;

export async function carry(
  bench: Workbench,
  hand: Hand,
  node: number,
  direction: Point,
): Promise<void> {
  const [{ map }, landmarks, place] = [bench.scene, landmarksOf(bench), bench.lens.placeOf(node)];
  const { mapsShown } = bench;
  let reached = node;
  if (landmarks.includes(node)) {
    reached = (await hand.next(bench, node, direction)) ?? node;
    if (bench.scene.map !== map) return;
    bench.editor.configure({ landmarks: landmarks.with(landmarks.indexOf(node), reached) });
  } else if (map.kind === "diagram" && place) {
    const along = (axis: 0 | 1): number => place[axis] + NUDGE * map.spacing * direction[axis];
    bench.drafting.edit({ kind: "moveNode", node, at: [along(0), along(1)] });
    await bench.drafting.settled;
  }
  if (bench.mapsShown === mapsShown) await bench.lens.reveal(reached, true);
}
