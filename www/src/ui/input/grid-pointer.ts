/** Painting a grid, and dragging its ends. */

import { FREE, type Point, cellOf, clamp, contains, nodeOf, hasCells } from "../../engine/types";
import { SMALLEST_MARKER } from "../../render/marks";
import { type End, endsOf } from "../../state/ends";
import { type Brush, stroke } from "../../state/grid-edits";
import type { AppState } from "../../state/app-state";
import { type PointerHandler, undoable } from "./pointer-handler";

type State = Pick<AppState, "catalogue" | "editor" | "frames" | "scene" | "timeline" | "viewport">;

/** A brush is at least this many pixels wide, so that it shows on a huge map. */
const THINNEST_BRUSH = 3;

function endAt(
  { viewport: { camera }, scene: { map, settings } }: State,
  at: Point,
): End | undefined {
  if (!hasCells(map)) return undefined;
  const away = (node: number): number => {
    const [x, y] = camera.locate(cellOf(map, node));
    return Math.max(Math.abs(x - at[0]), Math.abs(y - at[1]));
  };
  const [end, node] = endsOf(settings).reduce((kept, each) =>
    away(each[1]) <= away(kept[1]) ? each : kept,
  );
  return away(node) <= Math.max(camera.scale / 2, SMALLEST_MARKER) ? end : undefined;
}

function nodeAt({ viewport: { camera }, scene: { map } }: State, at: Point): number | undefined {
  const cell = camera.cellAt(at);
  return hasCells(map) && contains(map, cell) ? nodeOf(map, cell) : undefined;
}

/** While a robot is on its way, a stroke happens at the step on show. */
function use(app: State, brush: Omit<Brush, "timing">, from: Point, to: Point): void {
  const { timeline, frames, editor, scene } = app;
  const state = frames.latest?.report.state;
  const step = scene.settings.sensor && state?.status !== "found" ? state?.step : undefined;
  const timing = step ? { step, maxChanges: app.catalogue.maxChanges } : undefined;
  stroke(editor, { ...brush, timing }, from, to);
  // A robot that had given up goes on from here, and not from its new end.
  if (step && !timeline.isPlaying) timeline.jump(step);
}

export const gridPointer: PointerHandler = {
  hover(app, { searchIndex }, at) {
    app.highlight.point(nodeAt(app, at), { searchIndex });
    return app.tools.current === "pan" ? "grab" : endAt(app, at) === undefined ? "" : "move";
  },

  press(app, _, at, isErasing) {
    const {
      viewport: { camera },
      tools: { current: tool, weight },
    } = app;
    if (tool === "pan") return undefined;
    const [{ map }, node] = [app.scene, nodeAt(app, at)];
    if (app.tools.isAddingGoals && !isErasing)
      return {
        end: (to) => node !== undefined && nodeAt(app, to) === node && gridPointer.use(app, node),
      };
    const isBuilt = hasCells(map) && node !== undefined && map.cells[node] !== FREE;
    const isForCell =
      tool === "start" || tool === "goal" || isErasing || (tool === "erase" && isBuilt);
    const grabbed = isForCell ? undefined : endAt(app, at);
    const size = Math.max(1, Math.round(THINNEST_BRUSH / camera.scale));
    const brush = { tool: isErasing ? "erase" : tool, grabbed, weight, size };
    const move = (from: Point, to: Point): void =>
      use(app, brush, camera.cellAt(from), camera.cellAt(to));
    const whole = undoable(app, move);
    if (grabbed === undefined && node !== undefined) move(at, at);
    return whole;
  },

  async next({ scene: { map } }, node, [across, down]) {
    if (!hasCells(map)) return undefined;
    const [x, y] = cellOf(map, node);
    return nodeOf(map, clamp(map, [x + across, y + down]));
  },

  use(app, node) {
    const {
      tools: { current: tool, weight },
      scene: { map },
    } = app;
    if (!hasCells(map)) return;
    if (app.tools.isAddingGoals) return app.editor.toggleGoal(node, app.catalogue.maxGoals);
    app.editor.begin();
    use(app, { tool, weight, size: 1 }, cellOf(map, node), cellOf(map, node));
    app.editor.commit();
  },
};
