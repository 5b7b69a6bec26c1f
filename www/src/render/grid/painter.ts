/** Draws a grid, layer by layer. */

import { cellOf } from "../../engine/types";
import { loaded } from "../../base/chunk-loader";
import { SMALLEST_MARKER, drawEnd, drawRing, isShared, outlines, strokeOutline } from "../marks";
import { type End, endsOf } from "../../state/ends";
import type { Detail } from "../stage";
import { drawAxes } from "./axes";
import { Bitmaps } from "./bitmaps";
import { drawCells, drawHatching, drawWeights } from "./cells";
import { Numbers } from "./numbers";
import { drawRoutes } from "./routes";
import { type GridStage, traceCell } from "./stage";

function drawOutlines(stage: GridStage): void {
  const { context, camera, grid } = stage;
  const width = Math.max(2, camera.scale * 0.055);
  for (const outline of outlines(stage)) {
    const cell = cellOf(grid, outline.node);
    if (camera.scale < SMALLEST_MARKER) drawRing(stage, camera.locate(cell), outline);
    else {
      context.beginPath();
      traceCell(stage, cell, width / 4);
      strokeOutline(stage, outline, width);
    }
  }
}

/** A marker moves to the foot of a cell that has numbers. */
function drawMarker(stage: GridStage, end: End, node: number, numbers: Numbers): void {
  const { camera, grid, overlay } = stage;
  const [x, y] = cellOf(grid, node);
  const isAside = numbers.detail === "all" && (overlay !== undefined || numbers.has(node));
  const isBoth = isShared(stage, end);
  const radius = Math.max(SMALLEST_MARKER, camera.scale * (isAside || isBoth ? 0.16 : 0.33));
  const centre = camera.corner([x + (isAside && !isBoth ? 0.16 : 0.5), y + (isAside ? 0.86 : 0.5)]);
  drawEnd(stage, end, centre, radius);
}

export class GridPainter {
  readonly #bitmaps = new Bitmaps();

  /** `revision` changes whenever the cells do. `drawLines` takes the place of the routes and the marks. */
  draw(stage: GridStage, revision: string, drawLines?: () => void): Detail {
    const { camera, settings, overlay } = stage;
    if (camera.isClose) drawCells(stage);
    else this.#bitmaps.draw(stage, revision);

    const numbers = new Numbers(stage);
    if (drawLines) drawLines();
    else {
      drawRoutes(stage, numbers.detail !== "none");
      if (camera.isClose) drawHatching(stage);
      loaded.core?.drawMarkLines(stage, camera.scale);
    }
    const hasAll = numbers.detail === "all";
    drawWeights(stage, hasAll);
    const hidden = hasAll ? [] : endsOf(settings).map(([, node]) => node);
    if (!overlay) numbers.draw(hidden);
    if (camera.isClose) loaded.core?.drawChecks(stage, hidden);

    drawOutlines(stage);
    for (const [end, node] of endsOf(settings))
      if (node >= 0) drawMarker(stage, end, node, numbers);
    drawAxes(stage);
    return numbers.detail;
  }
}
