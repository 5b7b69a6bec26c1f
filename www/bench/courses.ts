/** The benchmark grids, with long queries. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Core } from "../scripts/core";
import type { Query } from "./racing";

const QUERIES = 8;

export interface Course {
  name: string;
  /** A file's. */
  text: string;
  queries: Query[];
}

/** Evenly spaced rows among the longest tenth. */
function published(folder: string, name: string): Course {
  const read = (ending: string): string =>
    readFileSync(join(folder, "grid", name + ending), "utf8");
  const query = (line: string): Required<Query> => {
    const [width = 0, , x = 0, y = 0, toX = 0, toY = 0, optimum = 0] = line
      .trim()
      .split(/\s+/)
      .slice(-7)
      .map(Number);
    return { start: y * width + x, goal: toY * width + toX, optimum };
  };
  const rows = read(".map.scen").trim().split("\n").slice(1).map(query);
  const spacing = Math.floor(rows.length / 10 / QUERIES);
  const queries = rows
    .toSorted((a, b) => b.optimum - a.optimum)
    .filter((_, index) => index % spacing === 0);
  return { name, text: read(".map"), queries: queries.slice(0, QUERIES) };
}

function generated(core: Core, kind: string, side: number): Course {
  const scene = core.Scene.generate(kind, side, side, 1);
  const { start, goal, ...settings } = scene.settings();
  scene.configure({ ...settings, start, goal, diagonals: true });
  const queries = [
    { start, goal },
    { start: goal, goal: start },
  ];
  return { name: `${kind} ${side}²`, text: new core.Session(scene).save(), queries };
}

export function courses(core: Core): Course[] {
  const data = process.env.WAYFRONT_DATA;
  if (data) return ["brc202d", "AR0011SR", "Boston_0_1024"].map((name) => published(data, name));
  console.log("WAYFRONT_DATA is not set, so these are generated maps.");
  return [
    generated(core, "maze", 511),
    generated(core, "scatter", 512),
    generated(core, "rooms", 1024),
  ];
}
