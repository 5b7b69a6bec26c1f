/** What any map has lying over it: rings, the two ends, and routes as plain lines. */

import type { Point } from "../engine/types";
import { type End, endsOf, goalsOf } from "../state/ends";
import { type Stage, fill, setFont, stroke } from "./stage";

/** The ends stay large enough to see and to grab on any map. */
export const SMALLEST_MARKER = 9;

export interface Outline {
  node: number;
  colour: string;
  isDashed: boolean;
}

/** The node taken, the neighbour looked at and the node pointed at. */
export function outlines({ frame, palette, pointed }: Stage): Outline[] {
  const all = [
    { node: frame?.report.current, colour: palette.css("ink"), isDashed: false },
    { node: frame?.report.neighbour, colour: palette.css("ink"), isDashed: true },
    { node: pointed, colour: palette.css("lit"), isDashed: false },
  ];
  return all.filter((outline): outline is Outline => typeof outline.node === "number");
}

/** Strokes the path that has been traced. */
export function strokeOutline(stage: Stage, { colour, isDashed }: Outline, width: number): void {
  stroke(stage, colour, width, isDashed ? [2 * width, 1.3 * width] : []);
}

/** A ring stands in for the outline of a node that is too small to see. */
export function drawRing(stage: Stage, centre: Point, outline: Outline): void {
  stage.context.beginPath();
  stage.context.arc(...centre, SMALLEST_MARKER / 2 + 1, 0, 2 * Math.PI);
  strokeOutline(stage, outline, 2);
}

/** Whether an end is on a node that is both the start and a goal. */
export function isShared({ settings }: Stage, end: End): boolean {
  const node = endsOf(settings).find(([each]) => each === end)?.[1];
  return node === settings.start && goalsOf(settings).includes(node);
}

/** The ends, where the frame has them. Its first two places are the start's and the first goal's. */
export function placedEnds({ frame, settings }: Stage): [end: End, node: number, at: Point][] {
  const places = frame?.report.places ?? [];
  return endsOf(settings).flatMap(([end, node], index) => {
    const place = index < 2 ? places[index] : places.find(([each]) => each === node);
    return place ? [[end, ...place]] : [];
  });
}

/** A disc for the start and a square for the goal, side by side if they are one node. */
export function drawEnd(stage: Stage, end: End, [centre, y]: Point, wanted: number): void {
  const { context, palette, least } = stage;
  const radius = Math.max(wanted, 0.62 * least);
  const isStart = end === "start";
  const x = centre + (isShared(stage, end) ? (isStart ? -1.1 : 1.1) * radius : 0);
  const half = isStart ? radius : 0.92 * radius;
  context.beginPath();
  context.roundRect(x - half, y - half, 2 * half, 2 * half, isStart ? half : half / 4);
  stroke(stage, palette.css("cell"), Math.max(3, radius / 5));
  fill(stage, palette.css(isStart ? "ink" : "goal"));
  setFont(stage, Math.max(1.2 * radius, least), 750, "center");
  context.fillStyle = isStart ? palette.css("cell") : "white";
  context.fillText(isStart ? "S" : "G", x, y + 0.07 * radius);
}

export function traceLine({ context, camera, frame }: Stage, line: Int32Array): void {
  context.beginPath();
  if (!frame) return;
  for (let at = 0; at < line.length; at += 2) {
    const isNewPiece = line[at] === -1;
    if (isNewPiece) at += 2;
    const point = camera.inWindow(frame.report.window, [
      (line[at] ?? 0) + 0.5,
      (line[at + 1] ?? 0) + 0.5,
    ]);
    if (isNewPiece) context.moveTo(...point);
    else context.lineTo(...point);
  }
}

/** The path or the way to the current node, and the cheapest path, where no number is in the way. */
export function drawLines(stage: Stage, width: number): void {
  const { frame, palette } = stage;
  if (!frame) return;
  traceLine(stage, frame.route);
  if (frame.report.state.status === "found") {
    stroke(stage, palette.css("route-edge"), width + 3);
    stroke(stage, palette.css("route"), width);
  } else stroke(stage, palette.css("ink", 0.75), Math.max(1.5, width / 3));
  const dash = Math.max(3, width / 2);
  traceLine(stage, frame.best);
  stroke(stage, palette.css("route-edge", 0.8), dash + 2);
  stroke(stage, palette.css("best"), dash, [2 * dash, 1.6 * dash]);
}
