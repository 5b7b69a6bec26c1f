/** Asks the core where edges run and where their costs stand. The wasm crate's `routing.rs` describes the arrays. */

import { loaded } from "../../base/chunk-loader";
import type { Point } from "../../engine/types";
import type { Box } from "./geometry";

function packBoxes(boxes: Box[]): Float64Array {
  return Float64Array.from(
    boxes.flatMap(({ centre, width, height }) => [...centre, width, height]),
  );
}

function packLines(lines: Point[][]): Float64Array {
  return Float64Array.from(lines.flatMap((line) => [line.length, ...line.flat()]));
}

function pointAt(numbers: Float64Array, at: number): Point {
  return [numbers[at] ?? NaN, numbers[at + 1] ?? NaN];
}

/** Each of `ends` is two indices into `nodes`. A real street has a `given` line, and other edges an empty one. */
export function edgeLines(
  nodes: Box[],
  ends: number[][],
  given: Point[][],
  em: number,
  areSolid: boolean,
): Point[][] {
  const numbers = loaded.routing?.edgeLines(
    packBoxes(nodes),
    Float64Array.from(ends.flat()),
    packLines(given),
    em,
    areSolid,
  );
  if (!numbers) return [];
  let at = 0;
  return ends.map(() =>
    Array.from({ length: numbers[at++] ?? 0 }, () => pointAt(numbers, (at += 2) - 2)),
  );
}

/** The middle of each line's cost. Unless all are needed, those with no free place are undefined. */
export function placeCosts(
  lines: Point[][],
  costs: Box[],
  taken: Box[],
  isNeeded: boolean,
): (Point | undefined)[] {
  const sizes = Float64Array.from(costs.flatMap(({ width, height }) => [width, height]));
  const numbers = loaded.routing?.placeCosts(packLines(lines), sizes, packBoxes(taken), isNeeded);
  return lines.map((_, index) =>
    numbers && !Number.isNaN(numbers[2 * index]) ? pointAt(numbers, 2 * index) : undefined,
  );
}
