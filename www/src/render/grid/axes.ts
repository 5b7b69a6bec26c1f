/** Column and row numbers, which follow the grid's edge until that leaves the view. */

import { setFont } from "../stage";
import type { GridStage } from "./stage";

const INTERVALS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

export function drawAxes(stage: GridStage): void {
  const { context, camera, palette, grid } = stage;
  const [{ gutter }, size] = [camera, Math.max(camera.axisSize, stage.least)];
  const [left, top] = [Math.max(camera.x, gutter[0]), Math.max(camera.y, gutter[1])];
  context.fillStyle = palette.css("paper");
  if (camera.y < gutter[1] - 1) context.fillRect(0, 0, camera.width, gutter[1]);
  if (camera.x < gutter[0] - 1) context.fillRect(0, 0, gutter[0], camera.height);

  const { corner, columns, rows, stride } = camera.window(false);
  const room = 8 + 0.74 * size * String(Math.max(grid.width, grid.height) - 1).length;
  const interval = INTERVALS.find((cells) => cells * camera.scale >= room) ?? Infinity;
  const ticks = (from: number, count: number, side: number): number[] => {
    const [first, end] = [Math.ceil(from / interval), Math.min(side, from + count * stride)];
    return Array.from(
      { length: Math.ceil(end / interval) - first },
      (_, index) => (first + index) * interval,
    );
  };

  context.fillStyle = palette.css("muted");
  setFont(stage, size, 500, "center");
  for (const column of ticks(corner[0], columns, grid.width)) {
    const [x] = camera.locate([column, 0]);
    if (x >= left - 1) context.fillText(String(column), x, top - 3 - size / 2);
  }
  setFont(stage, size, 500, "right");
  for (const row of ticks(corner[1], rows, grid.height)) {
    const [, y] = camera.locate([0, row]);
    const name = String(stage.rowName?.(row) ?? row);
    if (y >= top - 1) context.fillText(name, left - 5, y, left - 5);
  }
}
