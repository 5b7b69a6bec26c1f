/** The estimate's overlays on large cells: their numbers, contours and faults. */

import { type Point, cellOf } from "../../engine/types";
import { contourBetween } from "../overlay";
import { fill, setFont, stroke, traceArrowhead } from "../stage";
import { SMALLEST_TEXT, ems, rounded } from "./numbers";
import { type GridStage, sampleAt, visibleCells } from "./stage";

const FIELDS = 4;

interface Label {
  node: number;
  lines: string[];
}

function drawContours(stage: GridStage): void {
  const { context, camera, palette } = stage;
  for (const strength of [1, 2]) {
    context.beginPath();
    for (const [x, y] of visibleCells(stage)) {
      for (const other of [
        [x + 1, y],
        [x, y + 1],
      ] satisfies Point[]) {
        if (
          contourBetween(sampleAt(stage, [x, y], "shades"), sampleAt(stage, other, "shades")) !==
          strength
        )
          continue;
        context.moveTo(...camera.corner(other));
        context.lineTo(...camera.corner([x + 1, y + 1]));
      }
    }
    context.lineCap = "round";
    stroke(stage, palette.css("h", 0.5 * strength), Math.max(1.5, camera.scale / 28) * strength);
    context.lineCap = "butt";
  }
}

/** An arrow across the border, for each move over which h falls too fast. */
function drawSteepMoves(stage: GridStage, faults: Uint32Array): void {
  const { context, camera, palette, grid } = stage;
  context.beginPath();
  for (let at = 0; at < faults.length; at += 2) {
    const [[x, y], [toX, toY]] = [cellOf(grid, faults[at] ?? 0), cellOf(grid, faults[at + 1] ?? 0)];
    const tip = camera.locate([x + 0.57 * (toX - x), y + 0.57 * (toY - y)]);
    traceArrowhead(context, camera.locate([x, y]), tip, Math.max(3.5, camera.scale * 0.11));
  }
  stroke(stage, palette.css("cell"), 2);
  fill(stage, palette.css("fault"));
}

/** All at one size, or none if that would be too small to read. */
function drawLabels(stage: GridStage, labels: Label[]): void {
  const { context, camera, grid } = stage;
  const widest = labels.reduce((most, { lines }) => Math.max(most, ...lines.map(ems)), 1);
  const size = Math.max(stage.least, camera.scale * Math.min(0.28, 0.72 / widest));
  if (size < SMALLEST_TEXT || size * Math.max(widest, 2.2) > 0.86 * camera.scale) return;
  setFont(stage, size, 700, "center");
  for (const { node, lines } of labels) {
    const [x, y] = camera.locate(cellOf(grid, node));
    lines.forEach((line, index) =>
      context.fillText(line, x, y + 1.05 * size * (index - (lines.length - 1) / 2)),
    );
  }
}

/** `hidden` are cells whose middle is taken by a marker. */
export function drawChecks(stage: GridStage, hidden: number[]): void {
  const { context, palette, frame, overlay } = stage;
  if (!frame || !overlay) return;
  const labels: Label[] = [];
  for (let at = 0; at < frame.checks.length; at += FIELDS) {
    const [node = 0, value = NaN, h = 0, truth = NaN] = frame.checks.subarray(at, at + FIELDS);
    const sign = overlay === "error" && value > 0 ? "+" : "";
    if (hidden.includes(node)) continue;
    if (!Number.isNaN(value))
      labels.push({ node, lines: [sign + rounded(stage, value).replace("-", "−")] });
    // On one line, it would run into the labels of the next cells.
    else if (h > truth)
      labels.push({ node, lines: [rounded(stage, h), `>${rounded(stage, truth)}`] });
  }
  if (overlay === "contours") drawContours(stage);
  if (overlay === "faults") drawSteepMoves(stage, frame.faults);
  context.fillStyle = palette.css(overlay === "faults" ? "fault" : "ink");
  drawLabels(stage, labels);
}
