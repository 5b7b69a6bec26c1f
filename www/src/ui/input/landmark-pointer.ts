/** Dragging a landmark by its label, on any map. */

import { type Point, WALL, clamp, nodeOf, hasCells } from "../../engine/types";
import { covers } from "../../render/graph/geometry";
import { type Handle, landmarkIndex } from "../../render/markings";
import type { Painter } from "../../render/painter";
import type { AppState } from "../../state/app-state";
import type { Stroke } from "./pointer-handler";
import { dragToNodes } from "./network-pointer";

type State = Pick<AppState, "editor" | "engine" | "frames" | "messages" | "scene" | "viewport">;

/** The landmarks on show, be they the user's or ALT's own choice. */
export function landmarksOf({ frames }: State): number[] {
  const nodes = [];
  for (const { marks } of frames.all.flatMap(({ report }) => report.markings)) {
    for (const pin of marks.flat()) if (pin.label) nodes[landmarkIndex(pin)] = pin.node;
  }
  return nodes;
}

export function handleAt({ handles }: Painter, at: Point): Handle | undefined {
  return handles.findLast((handle) => covers(handle, at, 4));
}

export function dragLandmark(app: State, { index, node: [x, y] }: Handle, from: Point): Stroke {
  const [{ map }, nodes] = [app.scene, landmarksOf(app)];
  const put = (node: number): void => app.editor.configure({ landmarks: nodes.with(index, node) });
  const drag = dragToNodes(app, put);
  return {
    ...drag,
    move(_, to) {
      const at: Point = [x + to[0] - from[0], y + to[1] - from[1]];
      if (!hasCells(map)) return drag.move(at, at);
      const node = nodeOf(map, clamp(map, app.viewport.camera.cellAt(at)));
      if (map.cells[node] !== WALL) put(node);
    },
  };
}
