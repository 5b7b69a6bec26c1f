/** One solver as a program: `in-node.ts SOLVER ALGORITHM FILE`. `processes.ts` starts it. */

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadCore } from "../scripts/core";
import { throughLibrary } from "./library";
import { ngraphPath } from "./ngraph";
import { pathFindingJs } from "./pathfinding-js";
import { type Solver, recorded, unrecorded } from "./racing";

const LIBRARY = new URL("../../dist/library.js", import.meta.url).href;

const [name = "", id, file = ""] = process.argv.slice(2);
const [core, text] = [await loadCore(), readFileSync(file, "utf8")];
const [scene, algorithm] = [core.Scene.open(text), id === "jps" ? id : "astar"] as const;

const SOLVERS = {
  library: () => throughLibrary(LIBRARY, text, scene.width(), algorithm),
  recorded: () => recorded(core, scene, algorithm),
  unrecorded: () => unrecorded(core, scene),
  "pathfinding-js": () => pathFindingJs(scene.cells(), scene.width(), algorithm),
  "ngraph-astar": () => ngraphPath(scene, "aStar"),
  "ngraph-nba": () => ngraphPath(scene, "nba"),
} satisfies Record<string, () => Solver | Promise<Solver>>;

export type SolverName = keyof typeof SOLVERS;

const solve = await Object.entries(SOLVERS).find(([key]) => key === name)?.[1]();
if (!solve) throw new Error(`the solvers are ${Object.keys(SOLVERS).join(", ")}`);
for await (const line of createInterface(process.stdin)) {
  const [start = 0, goal = 0] = line.split(" ").map(Number);
  console.log((await solve({ start, goal })).join(" "));
}
