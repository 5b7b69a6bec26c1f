/** Boxes and lines on the canvas. */

import type { Point } from "../../engine/types";

export interface Box {
  centre: Point;
  width: number;
  height: number;
}

export function distance([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(toX - x, toY - y);
}

export function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** The point `by` to the left of `at`, for one who walks from `from` to `to`. */
export function aside(at: Point, from: Point, to: Point, by: number): Point {
  const share = by / (distance(from, to) || 1);
  return [at[0] + (to[1] - from[1]) * share, at[1] - (to[0] - from[0]) * share];
}

export function covers({ centre, width, height }: Box, [x, y]: Point, margin: number = 0): boolean {
  return (
    Math.abs(x - centre[0]) <= width / 2 + margin && Math.abs(y - centre[1]) <= height / 2 + margin
  );
}

export function overlap(one: Box, other: Box): boolean {
  return covers(
    { centre: one.centre, width: one.width + other.width, height: one.height + other.height },
    other.centre,
  );
}

/** The shares of the way from `from` to `to` at which it enters and leaves a box, if it does. */
function passage({ centre, width, height }: Box, from: Point, to: Point): Point | undefined {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1] as const) {
    const [half, run] = [(axis === 0 ? width : height) / 2, to[axis] - from[axis] || 1e-9];
    const [low, high] = [
      (centre[axis] - half - from[axis]) / run,
      (centre[axis] + half - from[axis]) / run,
    ];
    [enters, leaves] = [
      Math.max(enters, Math.min(low, high)),
      Math.min(leaves, Math.max(low, high)),
    ];
  }
  return enters <= leaves ? [enters, leaves] : undefined;
}

export function crosses(box: Box, line: Point[]): boolean {
  return line.some((to, index) => passage(box, line[index - 1] ?? to, to) !== undefined);
}

/** The point a share of the way along a line, and the two corners that it lies between. */
export function along(line: Point[], share: number): [at: Point, from: Point, to: Point] {
  const place = share * (line.length - 1);
  const index = Math.min(Math.floor(place), line.length - 2);
  const [from = [0, 0], to = from] = line.slice(index);
  return [between(from, to, place - index), from, to];
}
