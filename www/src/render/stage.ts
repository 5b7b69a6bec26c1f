/** What every part of the drawing is given. */

import type { AlgorithmEntry, Overlay, Settings } from "../../generated/types";
import type { Frame, Point } from "../engine/types";
import type { Camera } from "../state/camera";
import type { Palette } from "./palette";

export interface Stage {
  context: CanvasRenderingContext2D;
  camera: Camera;
  palette: Palette;
  settings: Settings;
  algorithm: AlgorithmEntry;
  frame: Frame | undefined;
  /** Only once the frame has its figures. */
  overlay: Overlay | undefined;
  pointed: number | undefined;
  /** Whether an open node's f is left for a student to work out. */
  hidesSums: boolean;
  /** Whether a student is asked where a robot goes, which its plan would tell. */
  hidesPlan: boolean;
  /** In pixels. In a hall, or on a graph that is enlarged for a phone, nothing is written smaller. Elsewhere it is 0. */
  least: number;
}

/** Which numbers are on the nodes: all that the algorithm uses, its main one, or none. */
export type Detail = "all" | "main" | "none";

export function setFont(
  { context, palette }: Stage,
  size: number,
  weight: number,
  align: CanvasTextAlign,
): void {
  context.font = `${weight} ${size.toFixed(1)}px ${palette.font}`;
  context.textAlign = align;
  context.textBaseline = "middle";
}

export function stroke(
  { context }: Stage,
  colour: string,
  width: number,
  dashes: number[] = [],
): void {
  [context.strokeStyle, context.lineWidth] = [colour, width];
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

export function fill({ context }: Stage, colour: string): void {
  context.fillStyle = colour;
  context.fill();
}

/** A triangle with its tip at `tip`, pointing away from `from`. */
export function traceArrowhead(path: CanvasPath, from: Point, [x, y]: Point, size: number): void {
  const scale = size / Math.hypot(x - from[0], y - from[1]);
  const [across, down] = [(x - from[0]) * scale, (y - from[1]) * scale];
  path.moveTo(x, y);
  path.lineTo(x - 1.3 * across - 0.8 * down, y - 1.3 * down + 0.8 * across);
  path.lineTo(x - 1.3 * across + 0.8 * down, y - 1.3 * down - 0.8 * across);
  path.closePath();
}
