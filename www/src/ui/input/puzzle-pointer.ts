/** Pointing at a puzzle's states, and painting its dots and its walls. */

import type { DotsBrush } from "../../../generated/types";
import type { Point } from "../../engine/types";
import { stateAt } from "../../render/illustration";
import type { AppState } from "../../state/app-state";
import { puzzleViewer } from "../../state/puzzle-viewer";
import type { PointerHandler } from "./pointer-handler";

type State = Pick<AppState, "frames" | "graphEditor" | "messages" | "scene" | "tools" | "viewport">;

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function brushOf({ tools: { current } }: State): DotsBrush | undefined {
  return (["dot", "wall", "erase", "start"] as const).find((brush) => brush === current);
}

/** The cells of the grid that a line passes, in the units of the map. */
function cellsAlong({ viewport: { camera } }: State, from: Point, to: Point): number[] {
  const [width, height] = camera.size;
  const count = Math.ceil(2 * Math.hypot(to[0] - from[0], to[1] - from[1]));
  const cells = Array.from({ length: count + 1 }, (_, index) => {
    const along = (axis: 0 | 1): number =>
      Math.floor(from[axis] + ((to[axis] - from[axis]) * index) / (count || 1));
    const [x, y] = [along(0), along(1)];
    return x >= 0 && y >= 0 && x < width && y < height ? [y * width + x] : [];
  });
  return [...new Set(cells.flat())];
}

function paint({ graphEditor }: State, cells: number[], brush: DotsBrush): void {
  if (cells.length > 0) graphEditor.edit({ kind: "puzzle", edit: { kind: "paint", cells, brush } });
}

export const puzzlePointer: PointerHandler = {
  hover(app, { searchIndex }, at) {
    const picture = app.frames.all[searchIndex]?.report.puzzle?.map;
    app.highlight.point(picture && stateAt(picture, app.viewport.camera.placeAt(at)), {
      searchIndex,
    });
    return app.tools.current === "pan" ? "grab" : "";
  },

  press(app, _, at, isErasing) {
    const [{ camera }, chosen] = [app.viewport, brushOf(app)];
    if (!chosen) return undefined;
    let last = cellsAlong(app, camera.placeAt(at), camera.placeAt(at));
    const isOnStart = last[0] === app.scene.map.puzzle?.dots?.[0];
    const brush = isErasing ? "erase" : isOnStart ? "start" : chosen;
    app.graphEditor.grab();
    paint(app, last, brush);
    return {
      move(from, to) {
        const cells = cellsAlong(
          app,
          camera.placeAt(brush === "start" ? to : from),
          camera.placeAt(to),
        );
        paint(
          app,
          cells.filter((cell) => !last.includes(cell)),
          brush,
        );
        last = cells;
      },
      end: () => app.graphEditor.drop(true),
      cancel: () => app.graphEditor.drop(false),
    };
  },

  // The cursor is on cells and not on states, so `pressDotsKey` moves it.
  next: async () => undefined,
  use: () => {},
};

/** Shift and the arrows move a cursor over the cells, and Enter paints there. Returns whether the key was used. */
export function pressDotsKey(app: State, { key, shiftKey }: KeyboardEvent): boolean {
  const [viewer, brush, start] = [
    puzzleViewer(app.frames),
    brushOf(app),
    app.scene.map.puzzle?.dots?.[0],
  ];
  const [[width, height], by] = [app.viewport.camera.size, shiftKey ? DIRECTIONS[key] : undefined];
  if (!brush || start === undefined) return false;
  if (key === "Enter" && viewer.cursor)
    paint(app, cellsAlong(app, viewer.cursor, viewer.cursor), brush);
  else if (by) {
    const [x, y] = viewer.cursor ?? [start % width, Math.floor(start / width)];
    viewer.cursor = [
      Math.max(0, Math.min(x + by[0], width - 1)),
      Math.max(0, Math.min(y + by[1], height - 1)),
    ];
    app.messages.announcement = `Cell (${viewer.cursor.join(", ")})`;
    app.frames.invalidate();
  } else return false;
  return true;
}
