/** Large cells, each a rounded square. */

import { FREE, type Grid, type Point, Sample, WALL } from "../../engine/types";
import { isHeat, shadeColour } from "../overlay";
import { css, swampOpacity } from "../palette";
import { fill, setFont, stroke } from "../stage";
import { type GridStage, isDim, isSolid, sampleAt, traceCell, visibleCells } from "./stage";

const SMALLEST_FOR_WEIGHT = 22;

function valueAt({ cells, width }: Grid, [x, y]: Point): number {
  return cells[y * width + x] ?? FREE;
}

/** Diagonal lines, closer together for a heavier weight. */
function hatch({ context, camera }: GridStage, cell: Point, weight: number, inset: number): void {
  const [left, top] = camera.corner([
    cell[0] + inset / camera.scale,
    cell[1] + inset / camera.scale,
  ]);
  const side = camera.scale - 2 * inset;
  const lines = Math.max(2, Math.min(weight + 2, Math.round(side / 4)));
  context.beginPath();
  for (let line = 1; line < lines; line++) {
    const reach = (2 * side * line) / lines;
    const [along, beyond] = [Math.min(reach, side), Math.max(0, reach - side)];
    context.moveTo(left + along, top + beyond);
    context.lineTo(left + beyond, top + along);
  }
  context.stroke();
}

export function drawCells(stage: GridStage): void {
  const { context, camera, palette, grid, overlay } = stage;
  const gap = Math.max(0.5, Math.round(camera.scale / 30) / 2);
  const edge = Math.max(1.5, camera.scale * 0.035);
  for (const cell of visibleCells(stage)) {
    const value = valueAt(grid, cell);
    const [isUnknown, isWall] = [isDim(stage, cell), isSolid(stage, cell)];
    const sample = isWall ? Sample.unseen : sampleAt(stage, cell);
    context.beginPath();
    traceCell(stage, cell, gap);
    fill(stage, isWall ? palette.css("wall") : palette.fill(sample));
    // The robot takes such a cell to be free, so a wall there may have numbers on it.
    if (isUnknown) fill(stage, palette.css("fog", sample ? 0.55 : 1));
    else if (stage.frame?.fog.length) stroke(stage, palette.css("muted", 0.45), 1);
    if (value > FREE)
      fill(stage, palette.css("swamp", swampOpacity(value) * (sample === Sample.unseen ? 1 : 0.4)));
    // A fault's tint lies under numbers, which must stay legible.
    context.globalAlpha = overlay === "faults" ? 0.45 : 1;
    if (overlay && value !== WALL)
      fill(stage, css(shadeColour(palette, overlay, sampleAt(stage, cell, "shades"))));
    context.globalAlpha = 1;
    if (isUnknown && value === WALL) {
      // Smaller than a known wall, so that it differs in shape from every other cell.
      context.beginPath();
      traceCell(stage, cell, camera.scale * 0.1);
      fill(stage, palette.css("wall", 0.22));
      stroke(stage, palette.css("wall", 0.4), 1, [3, 3]);
    }

    const outline =
      isHeat(overlay) && sample >= Sample.closed ? palette.css("branch") : palette.edge(sample);
    if (!outline) continue;
    context.beginPath();
    traceCell(stage, cell, gap + edge / 2);
    stroke(stage, outline, edge, sample === Sample.reopened ? [3 * edge, edge] : []);
  }
}

/** This goes over the path, which must not hide what it crosses. */
export function drawHatching(stage: GridStage): void {
  const { context, camera, palette, grid } = stage;
  [context.strokeStyle, context.lineWidth] = [
    palette.css("swamp-ink", 0.25),
    Math.max(1, camera.scale / 60),
  ];
  for (const cell of visibleCells(stage)) {
    const value = valueAt(grid, cell);
    if (value > FREE) hatch(stage, cell, value, Math.max(1, camera.scale / 30));
  }
}

/** "×5" in the middle of a cell, or at its foot once the cell has numbers. */
export function drawWeights(stage: GridStage, hasFoot: boolean): void {
  const { context, camera, palette, grid, overlay } = stage;
  if (camera.scale < Math.max(SMALLEST_FOR_WEIGHT, 1.6 * stage.least)) return;
  context.fillStyle = palette.css("swamp-ink");
  for (const isReached of hasFoot ? [false, true] : [false]) {
    setFont(
      stage,
      Math.max(
        isReached ? 10 : Math.min(12, camera.scale / 2.2),
        stage.least,
        camera.scale * (isReached ? 0.17 : 0.26),
      ),
      650,
      "center",
    );
    for (const cell of visibleCells(stage)) {
      const value = valueAt(grid, cell);
      if (value <= FREE || Boolean(overlay ?? sampleAt(stage, cell)) !== isReached) continue;
      context.fillText(
        `×${value}`,
        ...camera.corner(
          isReached ? [cell[0] + 0.75, cell[1] + 0.82] : [cell[0] + 0.5, cell[1] + 0.52],
        ),
      );
    }
  }
}
