/** Tiny cells, as two bitmaps: the search, and over it the walls and weights. */

import { loaded } from "../../base/chunk-loader";
import type { SampleWindow } from "../../../generated/types";
import { SEEN, WALL } from "../../engine/types";
import { Layer, recolour } from "../layer";
import type { OverlayLayer } from "../overlay-layer";
import { pixelTable, swampOpacity } from "../palette";
import type { GridStage } from "./stage";

/** A pixel averages at most this many cells each way, so its cost has a bound. */
const MAX_TAPS = 3;
const SMALLEST_FOR_LINES = 6;
/** Weights lie over the search, which must show through. */
const SWAMP_STRENGTH = 0.75;

function fillTerrain(
  { data }: ImageData,
  { grid, palette }: GridStage,
  window: SampleWindow,
): void {
  const { corner, columns, rows, stride } = window;
  const { cells, width, height } = grid;
  const taps = Math.min(stride, MAX_TAPS);
  // An odd gap between taps meets both the walls and the corridors of a maze.
  const gap = (Math.floor(stride / taps) - 1) | 1;
  const tints = Float32Array.from(
    { length: 10 },
    (_, weight) => SWAMP_STRENGTH * swampOpacity(weight),
  );
  const [wall, swamp] = [palette.rgb("wall"), palette.rgb("swamp")];
  for (let [row, at] = [0, 0]; row < rows; row++) {
    for (let column = 0; column < columns; column++, at += 4) {
      let walls = 0;
      let tint = 0;
      for (let down = 0; down < taps; down++) {
        const line = Math.min(corner[1] + row * stride + down * gap, height - 1) * width;
        for (let across = 0; across < taps; across++) {
          const value =
            cells[line + Math.min(corner[0] + column * stride + across * gap, width - 1)] ?? WALL;
          if (value === WALL) walls++;
          else tint += tints[value] ?? 0;
        }
      }
      const share = walls > 0 ? walls / (walls + tint) : 0;
      data[at] = swamp[0] + (wall[0] - swamp[0]) * share;
      data[at + 1] = swamp[1] + (wall[1] - swamp[1]) * share;
      data[at + 2] = swamp[2] + (wall[2] - swamp[2]) * share;
      data[at + 3] = (255 * (walls + tint)) / (taps * taps);
    }
  }
}

function drawLines(
  { context, camera, palette }: GridStage,
  { corner, columns, rows }: SampleWindow,
): void {
  const [left, top] = camera.corner(corner);
  const [side, thickness] = [camera.scale, 1 / camera.density];
  context.fillStyle = palette.css("paper", 0.7);
  for (let column = 0; column < columns; column++)
    context.fillRect(left + column * side, top, thickness, rows * side);
  for (let row = 0; row < rows; row++)
    context.fillRect(left, top + row * side, columns * side, thickness);
}

export class Bitmaps {
  #search = new Layer("solid");
  #terrain = new Layer("clear");
  #fog = new Layer("clear");

  #overlay: OverlayLayer | undefined;

  /** `revision` changes whenever the cells do. */
  draw(stage: GridStage, revision: string): void {
    const { context, camera, palette, grid, frame } = stage;
    const window = camera.window(false);
    context.save();
    context.beginPath();
    // The last samples may reach past the grid's edge.
    context.rect(camera.x, camera.y, grid.width * camera.scale, grid.height * camera.scale);
    context.clip();
    context.fillStyle = palette.css("cell");
    context.fill();
    if (frame)
      this.#search.draw(stage, frame.report.window, [frame, palette], (image) =>
        recolour(image, frame.samples, palette.cells),
      );
    if (loaded.core) (this.#overlay ??= new loaded.core.OverlayLayer()).draw(stage);
    this.#terrain.draw(stage, window, [revision, palette], (image) =>
      fillTerrain(image, stage, window),
    );
    if (frame?.fog.length) {
      const veil = pixelTable((visibility) => [
        ...palette.rgb("fog"),
        visibility === SEEN ? 0 : 0.72,
      ]);
      this.#fog.draw(stage, frame.report.window, [frame, palette], (image) =>
        recolour(image, frame.fog, veil),
      );
    }
    if (camera.scale >= SMALLEST_FOR_LINES) drawLines(stage, window);
    context.restore();
  }
}
