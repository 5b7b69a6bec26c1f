/** What one expansion of each further search costs, against one of A*. */

import { type Core, loadCore, wordsAt } from "../scripts/core";
import { type Course, courses } from "./courses";
import { geometricMean, rounded } from "./figures";
import { type Solver, race, unrecorded } from "./racing";

const ON_CELLS = "astar dijkstra bi-dijkstra bi-astar own-priority delta-stepping dstar-lite jps";
const ANY_ANGLE = ["theta", "lazy-theta"];
const QUERIES = 3;
/** A path along eight directions is at most this many times as long as a straight line. */
const DETOUR = 1.083;

/** Searches as the column Time of a comparison does, and gives the time of one expansion. */
function perExpansion(core: Core, { text, queries }: Course, algorithm: string): Solver {
  const open = (ends: object = {}): ReturnType<Core["Scene"]["open"]> => {
    const scene = core.Scene.open(text);
    scene.configure({ ...scene.settings(), ...ends, searches: [{ algorithm, estimate: null }] });
    return scene;
  };
  const expansions = queries.map(({ start, goal }) => {
    const session = new core.Session(open({ start, goal }));
    session.work(Infinity);
    const count = session.frame(wordsAt(2 ** 32 - 1)).report().expansions;
    session.free();
    return count;
  });
  const solve = unrecorded(core, open());
  return async (query) => {
    const [cost = Number.NaN, milliseconds] = await solve(query);
    const { optimum = cost } = query;
    const isFair = ANY_ANGLE.includes(algorithm) && cost <= optimum && cost * DETOUR >= optimum;
    const count = expansions[queries.indexOf(query)] ?? Number.NaN;
    return [isFair ? optimum : cost, (1e6 * milliseconds) / count];
  };
}

export async function further(): Promise<void> {
  const core = await loadCore();
  const ids = [...ON_CELLS.split(" "), ...ANY_ANGLE];
  const table: Record<string, Record<string, number>> = {};
  const ratios = ids.map((): number[] => []);
  for (const whole of courses(core)) {
    const course = { ...whole, queries: whole.queries.slice(0, QUERIES) };
    for (const query of course.queries)
      query.optimum ??= (await unrecorded(core, core.Scene.open(course.text))(query))[0];
    const solvers = ids.map((id): [string, Solver] => [id, perExpansion(core, course, id)]);
    const times = await race(course.queries, Object.fromEntries(solvers), 3);
    for (const [index, id] of ids.entries()) {
      (table[id] ??= {})[course.name] = times[id] ?? 0;
      ratios[index]?.push((times[id] ?? 0) / (times.astar ?? 0));
    }
  }
  for (const [index, id] of ids.entries())
    (table[id] ??= {})["against A*"] = rounded(geometricMean(ratios[index] ?? []));
  console.log("In wasm, without recording; nanoseconds for one expansion");
  console.table(table);
}
