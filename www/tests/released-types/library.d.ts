// The types of the first release. Never change them: see `docs/compatibility.md`.

import type { Place, SceneSource } from "./scene.js";
export type { Cell, Place, SceneSource, Voxel } from "./scene.js";
export interface Question {
  start?: Place;
  goal?: Place;
  algorithm?: string;
  estimate?: string;
  space?: "voxels" | "octree";
  formula?: string;
  priority?: string;
  profile?: "car" | "bicycle" | "walking";
  cost?: "length" | "time";
}
export interface Reading {
  name?: string;
  companion?: string | Uint8Array;
  cost?: string;
  directed?: boolean;
  labels?: boolean;
  threshold?: number;
  cell?: number;
}
export interface Solution {
  status: "found" | "no-path" | "gave-up";
  cost: number | null;
  path: Place[];
  steps: number;
  warnings: string[];
  order?: Place[];
  metres?: number;
  seconds?: number;
  streets?: string[];
  credit?: string;
}
export type Format =
  | "svg"
  | "tikz"
  | "beamer"
  | "markdown"
  | "csv"
  | "latex"
  | "scene"
  | "moving-ai"
  | "typed"
  | "edges"
  | "dot"
  | "geojson";
export interface OpenMap {
  solve(
    question?: Question & {
      order?: boolean;
    },
  ): Solution;
  link(
    question?: Question & {
      base?: string;
      step?: number;
    },
  ): string;
  export(
    format: Format,
    question?: Question & {
      step?: number;
      grey?: boolean;
      blank?: boolean;
    },
  ): string;
  close(): void;
}
export declare function open(source: SceneSource, reading?: Reading): Promise<OpenMap>;
