/** The path, the way to the current cell, and the cheapest path. All lie under the numbers. */

import { type Point, Sample } from "../../engine/types";
import { drawLines, traceLine } from "../marks";
import { stroke } from "../stage";
import { type GridStage, sampleAt, traceCell } from "./stage";

/** As fractions of a cell. */
const BRIDGE = { straight: 0.46, diagonal: 0.24 };
const DASH = 0.22;

/** A line has only its corners. These are its single moves. */
function* moves(line: Int32Array): Generator<[from: Point, to: Point]> {
  for (let at = 2; at + 3 < line.length; at += 2) {
    let [x = 0, y = 0] = line.subarray(at);
    const [toX = 0, toY = 0] = line.subarray(at + 2);
    if (x === -1 || toX === -1) continue;
    while (x !== toX || y !== toY) {
      const from: Point = [x, y];
      [x, y] = [x + Math.sign(toX - x), y + Math.sign(toY - y)];
      yield [from, [x, y]];
    }
  }
}

/** Whole cells joined by bridges, so that no edge runs through a number. */
function drawChain(stage: GridStage, line: Int32Array): void {
  const { context, camera, palette } = stage;
  const edge = Math.max(1.5, camera.scale * 0.035);
  for (const [colour, inset] of [
    [palette.css("path-edge"), 0],
    [palette.css("path"), edge],
  ] as const) {
    context.fillStyle = colour;
    for (const [from, to] of moves(line)) {
      context.beginPath();
      for (const cell of [from, to]) traceCell(stage, cell, edge / 2 + inset);
      context.fill();
      context.beginPath();
      context.moveTo(...camera.locate(from));
      context.lineTo(...camera.locate(to));
      const bridge = from[0] === to[0] || from[1] === to[1] ? BRIDGE.straight : BRIDGE.diagonal;
      stroke(stage, colour, camera.scale * bridge - 2 * inset);
    }
  }
}

/** A line that leaves a gap for the numbers of each cell that has any. */
function traceCrossings(stage: GridStage, line: Int32Array): void {
  const { context, camera, overlay } = stage;
  context.beginPath();
  for (const [from, to] of moves(line)) {
    const half = DASH / 2 / Math.hypot(to[0] - from[0], to[1] - from[1]);
    const reach = (cell: Point): number =>
      overlay || sampleAt(stage, cell) !== Sample.unseen ? half : 0.5;
    const along = (share: number): Point =>
      camera.locate([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]);
    context.moveTo(...along(0.5 - reach(from)));
    context.lineTo(...along(0.5 + reach(to)));
  }
}

export function drawRoutes(stage: GridStage, hasNumbers: boolean): void {
  const { context, camera, palette, frame, overlay } = stage;
  if (!frame) return;
  const [isFound, width] = [
    frame.report.state.status === "found",
    Math.max(2.5, camera.scale * 0.13),
  ];
  context.lineCap = "round";
  if (!hasNumbers) drawLines(stage, Math.max(3, camera.scale * 0.3));
  else if (!isFound && frame.report.markings.some(({ shape }) => shape === "line")) {
    // Its way crosses cells that were never reached, where a white trail would not show.
    traceLine(stage, frame.route);
    stroke(stage, palette.css("branch", 0.8), 0.6 * width);
  } else if (stage.algorithm.isAnyAngle) {
    traceLine(stage, frame.route);
    stroke(stage, palette.css("path", 0.9), camera.scale * 0.34);
    stroke(stage, palette.css("route"), camera.scale * 0.07);
  } else {
    if (overlay || frame.report.state.ending === "done") {
      traceCrossings(stage, frame.route);
      stroke(stage, palette.css(isFound ? "route" : "branch"), 1.3 * width);
    } else if (isFound) drawChain(stage, frame.route);
    else {
      traceLine(stage, frame.route);
      stroke(stage, palette.css("trail", 0.85), camera.scale * 0.32);
    }
    traceCrossings(stage, frame.best);
    stroke(stage, palette.css("best"), 0.8 * width, [1.2 * width, 1.3 * width]);
  }
  context.lineCap = "butt";
}
