/** What every part of a grid's drawing is given. */

import { type Grid, type Point, SEEN, WALL, nodeOf } from "../../engine/types";
import type { Stage } from "../stage";

export interface GridStage extends Stage {
  grid: Grid;
  /** The number that a row goes by, if not its own. */
  rowName?: (row: number) => number;
}

/** The sample that stands for a cell, or its shade; 0 if the frame does not cover it. */
export function sampleAt(
  { frame }: Stage,
  [x, y]: Point,
  of: "samples" | "shades" | "fog" = "samples",
): number {
  if (!frame) return 0;
  const { corner, columns, stride } = frame.report.window;
  const [column, row] = [
    Math.floor((x - corner[0]) / stride),
    Math.floor((y - corner[1]) / stride),
  ];
  return column >= 0 && column < columns ? (frame[of][row * columns + column] ?? 0) : 0;
}

export function* visibleCells({ camera }: Stage): Generator<Point> {
  const { corner, columns, rows } = camera.window(false);
  for (let y = corner[1]; y < corner[1] + rows; y++) {
    for (let x = corner[0]; x < corner[0] + columns; x++) yield [x, y];
  }
}

/** Adds a cell's rounded square to the path, drawn in by `inset`. */
export function traceCell({ context, camera }: Stage, cell: Point, inset: number): void {
  const [left, top] = camera.corner(cell);
  const side = camera.scale - 2 * inset;
  context.roundRect(
    left + inset,
    top + inset,
    side,
    side,
    Math.max(0, camera.scale * 0.12 - inset),
  );
}

/** Whether a robot has not seen a cell, or not as it now is. */
export function isDim(stage: Stage, cell: Point): boolean {
  return Boolean(stage.frame?.fog.length) && sampleAt(stage, cell, "fog") !== SEEN;
}

/** Whether a cell is a wall, and known to be one. */
export function isSolid(stage: GridStage, cell: Point): boolean {
  return stage.grid.cells[nodeOf(stage.grid, cell)] === WALL && !isDim(stage, cell);
}
