/** Painting a grid, and dragging its ends. */

import { FREE, type Point, cellOf, clamp, contains, nodeOf } from "../engine/types";
import { type End, SMALLEST_MARKER } from "../map/marks";
import { type Brush, stroke } from "../model/grid-edits";
import type { Workbench } from "../model/workbench";
import { type Hand, undoable } from "./hand";

/** A brush is at least this many pixels wide, so that it shows on a huge map. */
const THINNEST_BRUSH = 3;

function endAt({ camera, scene: { map, settings } }: Workbench, at: Point): End | undefined {
  if (map.kind !== "grid") return undefined;
  const away = (end: End): number => {
    const [x, y] = camera.locate(cellOf(map, settings[end]));
    return Math.max(Math.abs(x - at[0]), Math.abs(y - at[1]));
  };
  const nearest = away("goal") <= away("start") ? "goal" : "start";
  return away(nearest) <= Math.max(camera.scale / 2, SMALLEST_MARKER) ? nearest : undefined;
}

function nodeAt({ camera, scene: { map } }: Workbench, at: Point): number | undefined {
  const cell = camera.cellAt(at);
  return map.kind === "grid" && contains(map, cell) ? nodeOf(map, cell) : undefined;
}

/** While a robot is on its way, a stroke happens at the step on show. */
function use(bench: Workbench, brush: Omit<Brush, "timing">, from: Point, to: Point): void {
  const { timeline, frames, editor, scene } = bench;
  const state = frames.latest?.report.state;
  const step = scene.settings.sensor && state?.status !== "found" ? state?.step : undefined;
  const timing = step ? { step, maxChanges: bench.catalogue.maxChanges } : undefined;
  stroke(editor, { ...brush, timing }, from, to);
  // A robot that had given up goes on from here, and not from its new end.
  if (step && !timeline.isPlaying) timeline.jump(step);
}

export const gridHand: Hand = {
  hover(bench, { lane }, at) {
    bench.point(nodeAt(bench, at), { lane });
    return bench.tool === "pan" ? "grab" : endAt(bench, at) ? "move" : "";
  },

  press(bench, _, at, isErasing) {
    const { camera, tool, weight } = bench;
    if (tool === "pan") return undefined;
    const [{ map }, node] = [bench.scene, nodeAt(bench, at)];
    const isBuilt = map.kind === "grid" && node !== undefined && map.cells[node] !== FREE;
    const isForCell =
      tool === "start" || tool === "goal" || isErasing || (tool === "erase" && isBuilt);
    const grabbed = isForCell ? undefined : endAt(bench, at);
    const size = Math.max(1, Math.round(THINNEST_BRUSH / camera.scale));
    const brush = { tool: isErasing ? "erase" : (grabbed ?? tool), weight, size };
    const move = (from: Point, to: Point): void =>
      use(bench, brush, camera.cellAt(from), camera.cellAt(to));
    const whole = undoable(bench, move);
    if (!grabbed && node !== undefined) move(at, at);
    return whole;
  },

  async next({ scene: { map } }, node, [across, down]) {
    if (map.kind !== "grid") return undefined;
    const [x, y] = cellOf(map, node);
    return nodeOf(map, clamp(map, [x + across, y + down]));
  },

  use(bench, node) {
    const {
      tool,
      weight,
      scene: { map },
    } = bench;
    if (map.kind !== "grid") return;
    bench.editor.begin();
    use(bench, { tool, weight, size: 1 }, cellOf(map, node), cellOf(map, node));
    bench.editor.commit();
  },
};
