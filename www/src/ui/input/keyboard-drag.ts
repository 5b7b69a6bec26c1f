/** Dragging by keyboard: the landmark or the node that is at the cursor. */

import type { Point } from "../../engine/types";
import type { AppState } from "../../state/app-state";
import type { PointerHandler } from "./pointer-handler";
import { landmarksOf } from "./landmark-pointer";

type State = Pick<
  AppState,
  | "catalogue"
  | "editor"
  | "engine"
  | "frames"
  | "graphEditor"
  | "highlight"
  | "messages"
  | "scene"
  | "timeline"
  | "tools"
  | "viewport"
  | "workers"
>;

/** Of the usual distance between a graph's nodes. */
const NUDGE = 0.15;

export async function dragByKey(
  app: State,
  handler: PointerHandler,
  node: number,
  direction: Point,
): Promise<void> {
  const [{ map }, landmarks, place] = [app.scene, landmarksOf(app), app.viewport.placeOf(node)];
  const {
    editor: { mapsShown },
  } = app;
  let reached = node;
  if (landmarks.includes(node)) {
    reached = (await handler.next(app, node, direction)) ?? node;
    if (app.scene.map !== map) return;
    app.editor.configure({ landmarks: landmarks.with(landmarks.indexOf(node), reached) });
  } else if (map.kind === "diagram" && place) {
    const along = (axis: 0 | 1): number => place[axis] + NUDGE * map.spacing * direction[axis];
    app.graphEditor.edit({ kind: "moveNode", node, at: [along(0), along(1)] });
    await app.graphEditor.settled;
  }
  if (app.editor.mapsShown === mapsShown) await app.viewport.reveal(reached, true);
}
