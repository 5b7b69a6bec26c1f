/** Wayfront's searches for programs, in Node or a bundler. No DOM is needed. */

import * as core from "../../../generated/wasm/core";
import packed from "../../../generated/wasm/core_bg.wasm?gzip";
import { HEAD, gunzip } from "../../base/bytes";
import { plan } from "../../chunks/city";
import type { Place, SceneSource } from "./scene.js";

export type { Cell, Place, SceneSource, Voxel } from "./scene.js";

/** What is left out is as the scene has it. */
export interface Question {
  start?: Place;
  goal?: Place;
  /** In place of `goal`. The search ends at any of them. With none, it finds the distance of every node. */
  goals?: Place[];
  /** As in a scene file, such as `cs188`. */
  course?: string;
  /** As in a scene file, such as `{ repeats: "none" }`. They override the course. */
  rules?: Record<string, string | number | boolean>;
  /** What a figure or a link shows. */
  picture?: "map" | "both" | "tree";
  /** As in a scene file, such as `astar` or `jps`. One that does not apply to the map throws. */
  algorithm?: string;
  /** As in a scene file, such as `manhattan` or `table`. */
  estimate?: string;
  /** What a world is searched on. */
  space?: "voxels" | "octree";
  /** A formula for h, such as `max(dx, dy)`. */
  formula?: string;
  /** A formula to search best-first by, such as `g + 2*h`. */
  priority?: string;
  /** On real streets. */
  profile?: "car" | "bicycle" | "walking";
  cost?: "length" | "time";
}

/** How to read a file. Each is as the command line's flag of that name. */
export interface Reading {
  /** The file's name. Only its ending matters, and seldom. */
  name?: string;
  /** A node table or a `.co`. */
  companion?: string | Uint8Array;
  cost?: string;
  directed?: boolean;
  labels?: boolean;
  threshold?: number;
  cell?: number;
  /** What a text is that could be several things, such as `matrix` or `maze`. */
  readAs?: string;
  firstNode?: "0" | "1" | "A";
  moves?: 4 | 8;
  invert?: boolean;
  /** The sheet of a workbook, or the variable of a program. */
  part?: string;
}

/** What `wayfront solve --json` prints. */
export interface Solution {
  /** With `gave-up`, the first warning names the limit that was reached. */
  status: "found" | "no-path" | "gave-up";
  cost: number | null;
  path: Place[];
  steps: number;
  warnings: string[];
  /** The nodes as they were taken, if `order` was asked for. */
  order?: Place[];
  /** On real streets: the path's length and time, its streets, and whom the map is owed to. */
  metres?: number;
  seconds?: number;
  streets?: string[];
  credit?: string;
  /** On a puzzle: the name of each move of the path. */
  moves?: string[];
}

/** Sliding tiles in reading order, the numbers of a problem of one's own, or among dots a place. */
export type PuzzleState = number[] | Record<string, number> | Place;

/** What `solve` gives for a puzzle. The types cannot know the kind of a scene, so assign its result to this. */
export interface PuzzleSolution extends Omit<LimitedSolution, "path" | "order"> {
  path: PuzzleState[];
  order?: PuzzleState[];
}

/** Depth-limited search can also end in `cutoff`: it found no path, and left some branches out. */
export type LimitedSolution = Omit<Solution, "status"> & { status: Solution["status"] | "cutoff" };

/** A search with no goal ends in `done`. Bellman-Ford and Floyd-Warshall may end in `negative-cycle`. */
export interface DistanceSolution extends Omit<Solution, "status"> {
  status: Solution["status"] | "done" | "negative-cycle";
  /** With no goal, for each node that was reached. The start has no `pred`. */
  dist?: Record<string, number>;
  pred?: Record<string, Place>;
  /** The nodes of a negative cycle, each once. */
  cycle?: Place[];
  /** From `dfs-forest`: when each node was discovered and finished. */
  times?: Record<string, [number, number]>;
  /** From `floyd-warshall`: the distance between each two nodes that a path joins. */
  matrix?: Record<string, Record<string, number>>;
}

type DistanceQuestion =
  { goals: [] } | { algorithm: "bellman-ford" | "dag" | "dfs-forest" | "floyd-warshall" };

/** `markdown`, `csv` and `latex` are the trace table; `geojson` is the route; from `scene` to `dot` they are the map. */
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

/** An opened scene. Its methods throw an `Error` that names the cause of any bad input. */
export interface OpenMap {
  solve(question: Question & { algorithm: "depth-limited"; order?: boolean }): LimitedSolution;
  solve(question: Question & DistanceQuestion & { order?: boolean }): DistanceSolution;
  solve(question?: Question & { order?: boolean }): Solution;
  /** A link to the site at `base`, which opens at `step`, or at 0. */
  link(question?: Question & { base?: string; step?: number }): string;
  /** The text of a file, at `step` or at the end. `table` asks for the table of an exam, or its label boxes. */
  export(
    format: Format,
    question?: Question & {
      step?: number;
      grey?: boolean;
      blank?: boolean;
      table?: "distances" | "boxes";
    },
  ): string;
  /** Frees its memory now, where the garbage collector would do so later. */
  close(): void;
}

const LAST_STEP = 2 ** 32 - 1;

let started: Promise<unknown> | undefined;

function written({
  start,
  goal,
  goals,
  course,
  rules,
  picture,
  algorithm,
  estimate,
  space,
  formula,
  priority,
  profile,
  cost,
}: Question): object {
  return {
    start: start?.toString(),
    goal: goal?.toString(),
    goals: goals?.map(String),
    course,
    rules: rules && Object.entries(rules).map(([id, value]) => [id, String(value)]),
    picture,
    algorithm,
    estimate,
    space,
    formula,
    priority,
    profile,
    cost,
  };
}

async function startCore(): Promise<void> {
  await core.default({ module_or_path: await gunzip(packed) });
  core.supplyCity(plan);
}

async function openScene(source: SceneSource, reading: Reading): Promise<core.OpenScene> {
  const { name = "", companion, directed, labels, readAs, invert, ...choices } = reading;
  const file =
    source instanceof Uint8Array || typeof source === "string"
      ? source
      : JSON.stringify(source ?? null, null, 1);
  const isPlain =
    typeof file === "string" &&
    Object.keys(reading).length === 0 &&
    !core.needsImporter("", file.slice(0, HEAD), file.length);
  if (isPlain) return new core.OpenScene(file);
  const bytes = (content: string | Uint8Array): Uint8Array =>
    typeof content === "string" ? new TextEncoder().encode(content) : content;
  const files: [string, Uint8Array][] = [[name, bytes(file)]];
  if (companion !== undefined) files.push(["", bytes(companion)]);
  const { convert } = await import("./importers.js");
  return new core.OpenScene(
    ...(await convert(files, {
      ...choices,
      isDirected: directed,
      hasLabels: labels,
      reading: readAs,
      isInverted: invert,
    })),
  );
}

function checkedStep(step: number): number {
  if (!(step >= 0)) throw new RangeError("a step must be a number, from 0");
  return Math.min(Math.floor(step), LAST_STEP);
}

/** Opens a scene, the text or the bytes of any file that Wayfront reads, a link, or the id of an example. */
export async function open(source: SceneSource, reading: Reading = {}): Promise<OpenMap> {
  await (started ??= startCore());
  const scene = await openScene(source, reading);
  return {
    solve: (question: Question & { order?: boolean } = {}) =>
      scene.solve(written(question), question.order ?? false),
    link: ({ base = "", step = 0, ...question } = {}) =>
      `${base.replace(/#.*/s, "")}#${scene.fragment(written(question), checkedStep(step))}`,
    export: (format, { step = LAST_STEP, grey = false, blank = false, table, ...question } = {}) =>
      scene.exported(written(question), format, {
        step: checkedStep(step),
        isGrey: grey,
        isBlank: blank,
        table,
      }),
    close: () => scene.free(),
  };
}
