/** Puts the same queries to several solvers in turn, so that a busy spell slows them all. */

import type { Core } from "../scripts/core";
import type { Scene } from "../generated/wasm/core";
import { checkCost, geometricMean, median, rounded, timed } from "./figures";

/** Until a solver has run for this many milliseconds, its code may not be fully compiled. */
export const WARM_UP = 300;
const ROUNDS = 5;

export interface Query {
  start: number;
  goal: number;
  /** Where none is published, the solvers check each other. */
  optimum?: number;
}

export type Answer = [cost: number | undefined, milliseconds: number];
export type Solver = (query: Query) => Answer | Promise<Answer>;

/** For each solver, the geometric mean over the queries of its median milliseconds. */
export async function race(
  queries: Query[],
  solvers: Record<string, Solver>,
  rounds: number = ROUNDS,
): Promise<Record<string, number>> {
  const names = Object.keys(solvers);
  const times = names.map(() => queries.map((): number[] => []));
  for (const solve of Object.values(solvers)) {
    let began: number | undefined;
    do {
      for (const query of queries) {
        const [, milliseconds] = await solve(query);
        // The first answer also waits for the solver to start, which does not count.
        began ??= performance.now() - milliseconds;
      }
    } while (performance.now() - (began ?? 0) < WARM_UP);
  }
  for (let round = 0; round < rounds; round++) {
    for (const [index, query] of queries.entries()) {
      let expected = query.optimum;
      for (const [who, [name, solve]] of Object.entries(solvers).entries()) {
        const [cost, milliseconds] = await solve(query);
        checkCost(name, cost, (expected ??= cost ?? Number.NaN));
        times[who]?.[index]?.push(milliseconds);
      }
    }
  }
  return Object.fromEntries(
    names.map((name, who) => [name, rounded(geometricMean(times[who]?.map(median) ?? []))]),
  );
}

/** As the page searches. The time includes clearing the last search, and finding the path. */
export function recorded(core: Pick<Core, "Session">, scene: Scene, algorithm: string): Solver {
  const settings = { ...scene.settings(), searches: [{ algorithm, estimate: null }] };
  const session = new core.Session(scene);
  return ({ start, goal }) =>
    timed(() => {
      session.configure({ ...settings, start, goal });
      session.work(Infinity);
      return session.cost();
    });
}

export function unrecorded(core: Core, scene: Scene): Solver {
  const [settings, search] = [scene.settings(), new core.Unrecorded()];
  return ({ start, goal }) =>
    timed(() => {
      scene.configure({ ...settings, start, goal });
      return search.cost(scene);
    });
}
