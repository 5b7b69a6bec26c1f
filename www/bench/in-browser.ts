/** The headline race, as a script for a browser. */

import * as core from "../generated/wasm/core";
import packed from "../generated/wasm/core_bg.wasm?gzip";
import { gunzip } from "../src/base/bytes";
import type { Course } from "./courses";
import { pathFindingJs } from "./pathfinding-js";
import { race, recorded } from "./racing";

export async function headline({ text, queries }: Course): Promise<Record<string, number>> {
  await core.default({ module_or_path: await gunzip(packed) });
  const scene = core.Scene.open(text);
  const peer = pathFindingJs(scene, "astar");
  return race(queries, { "PathFinding.js": peer, Wayfront: recorded(core, scene, "astar") });
}
