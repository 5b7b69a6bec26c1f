/** What crosses between the page and its workers. */

import type { LinkView } from "../../generated/link";
import type { MapChoices, Outline, Report, Settings, Setup } from "../../generated/types";
import { Sample } from "./sample-codes";

export { Sample };

export type Point = [x: number, y: number];

/** The value of a cell that cannot be entered. Any other value is a weight. */
export const WALL = 0;
export const FREE = 1;

export interface Grid {
  kind: "grid";
  width: number;
  height: number;
  /** In reading order. */
  cells: Uint8Array;
}

/** What only some maps have can be asked of any. */
type Lacking = Partial<Record<"streets" | "recipe" | "world" | "puzzle", null>>;

export type AnyMap = ((Grid & Lacking) | Outline) & { choices: MapChoices };

/** Whether the page holds its cells. Of any other map it holds a scene file. */
export function hasCells<Given extends Grid | Outline>(map: Given): map is Given & Grid {
  return map.kind === "grid";
}

export interface Scene {
  map: AnyMap;
  settings: Settings;
}

export interface Opened {
  scene: Scene;
  /** What the reader had to leave out or interpret. */
  notes: string[];
}

export interface ReadLink {
  /** The scene, or the address of its file, or the id or the text of a lesson. */
  source: Opened | string;
  isLesson: boolean;
  view: LinkView;
}

/** Any step or part past the last one means the last. */
export const END = 2 ** 32 - 1;
export const FIRST_VIEW: LinkView = {
  step: 0,
  isFine: false,
  part: null,
  tab: null,
  overlay: null,
  area: null,
};
const MOST_SMALL_CELLS = 40_000;

export function toStep(value: number): number {
  return Math.max(0, Math.min(Math.floor(value), END));
}

/** In cells, or in characters of its scene file. */
export function sizeOf(map: AnyMap): number {
  return hasCells(map) ? map.cells.length : map.source.length;
}

/** Whether work on this map takes long enough to be felt. */
export function isLarge(map: AnyMap): boolean {
  return hasCells(map) ? map.cells.length > MOST_SMALL_CELLS : map.kind !== "diagram";
}

export function isOpen(sample: number): boolean {
  return sample === Sample.open || sample === Sample.reopened || sample === Sample.backward;
}

/** The value in a frame's fog of a cell that the robot knows. */
export const SEEN = 1;

/** The arrays are described at `Picture`, in the view crate. */
export interface Frame {
  report: Report;
  /** The search's rules and words, which change only with an edit. */
  setup: Setup;
  samples: Uint8Array;
  shades: Uint8Array;
  fog: Uint8Array;
  ink: Uint8Array;
  numbers: Float64Array;
  checks: Float64Array;
  faults: Uint32Array;
  route: Int32Array;
  best: Int32Array;
  cloud: Uint32Array;
  leaves: Uint32Array;
  allLeaves: Uint32Array;
  /** Whether the worker is still busy, so that a later frame may say more. */
  isWorking: boolean;
}

/** What a worker says unasked, while it builds a road map. */
export interface Progress {
  /** From 0 to 1. */
  built: number;
}

export function nodeOf({ width }: Grid, [x, y]: Point): number {
  return y * width + x;
}

export function cellOf({ width }: Grid, node: number): Point {
  return [node % width, Math.floor(node / width)];
}

export function contains({ width, height }: Grid, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The cell of the grid that is nearest to a point. */
export function clamp({ width, height }: Grid, [x, y]: Point): Point {
  return [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
}
