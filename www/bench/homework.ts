/** Maps for a class of 300, against the checkout that `WAYFRONT_BASELINE` names. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Assignment, Exercise } from "../generated/practice";
import { loadCore } from "../scripts/core";
import { rounded, timed, verdict } from "./figures";

const STUDENTS = 300;
/** The first release is too slow to be given the whole class. */
const SAMPLE = 30;
const GOAL_SECONDS = 10;
const SITE = "https://example.edu/";

const HARD: Exercise = {
  title: "Exercise",
  shape: "graph",
  algorithm: "astar",
  ties: "low-h",
  steps: 14,
  wants: ["greedy-fails", "cheaper-way"],
  set: 1,
  rules: [],
  hasDiagonals: false,
};
/** Each has an exercise, and any other searches on its map. */
const JOBS: Record<string, [Exercise, string[]]> = {
  "A*, 7 steps": [{ ...HARD, steps: 7, wants: [] }, []],
  "A*, 14 steps, greedy-fails and cheaper-way": [HARD, []],
  "The same with reopening": [{ ...HARD, wants: [...HARD.wants, "reopening"] }, []],
  "Greedy, 14 steps": [{ ...HARD, algorithm: "greedy", wants: [] }, []],
  "The second job with DFS and Dijkstra": [HARD, ["dfs", "dijkstra"]],
  "Those three under cs188": [{ ...HARD, rules: [["course", "cs188"]] }, ["dfs", "dijkstra"]],
};

function classList(count: number): string {
  return ["id", ...Array.from({ length: count }, (_, index) => 1001 + index)].join("\n");
}

export async function homework(): Promise<void> {
  const folder = process.env.WAYFRONT_BASELINE;
  const core = await loadCore();
  const old = folder
    ? await loadCore("wasm", pathToFileURL(join(folder, "www/generated/")))
    : undefined;
  const results: Record<string, Record<string, number>> = {};
  for (const [name, [exercise, others]] of Object.entries(JOBS)) {
    const parts = [exercise.algorithm, ...others].map((search): Assignment["parts"][number] => ({
      search,
      points: [["order", 1]],
    }));
    const assignment = { exercise, parts, isExact: true, student: "" };
    const [{ keyTable }, time] = timed(() =>
      core.setHomework(assignment, classList(STUDENTS), [], SITE, false, () => {}),
    );
    const lengths = new Set(
      keyTable
        .trim()
        .split("\n")
        .slice(1)
        .map((row) => row.split('"')[1]?.split(",").length),
    );
    if (lengths.size !== 1 || !lengths.has(exercise.steps))
      throw new Error(`${name}: the steps differ`);
    const row = (results[name] = { seconds: rounded(time / 1000) });
    if (!old || others.length > 0) continue;
    const [[before, oldTime], [now, newTime]] = [
      timed(() => old.homework(exercise, classList(SAMPLE), SITE)),
      timed(() => core.homework(exercise, classList(SAMPLE), SITE)),
    ];
    if (before.links !== now.links) throw new Error(`${name}: a released seed has another map`);
    Object.assign(row, {
      "times as fast": rounded(oldTime / SAMPLE / (time / STUDENTS)),
      "with the released maps": rounded(oldTime / newTime),
    });
  }
  console.log(`In wasm, on one thread: links, sheets and keys for ${STUDENTS} students`);
  console.table(results);
  const worst = Math.max(...Object.values(results).map(({ seconds = 0 }) => seconds));
  verdict(`At worst ${worst} s`, `under ${GOAL_SECONDS} s`, worst < GOAL_SECONDS);
}
