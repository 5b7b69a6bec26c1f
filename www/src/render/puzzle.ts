/** What stands in for a puzzle's map: the state on show, or the grid with its dots. */

import type { Frames } from "../state/frames";
import { puzzleViewer } from "../state/puzzle-viewer";
import { drawIllustration } from "./illustration";
import { type Stage, stroke } from "./stage";

export function drawPuzzle(stage: Stage, frames: Frames): void {
  const { context, camera, palette, frame, least } = stage;
  const picture = frame?.report.puzzle?.map;
  if (picture)
    drawIllustration(context, palette, picture, camera.corner([0, 0]), camera.scale, least);
  const { cursor } = puzzleViewer(frames);
  if (!cursor || !context.canvas.matches(":focus")) return;
  context.beginPath();
  context.rect(...camera.corner(cursor), camera.scale, camera.scale);
  stroke(stage, palette.css("lit"), 3);
}
