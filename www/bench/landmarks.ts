/** ALT's steps against Dijkstra's, on 500,000 places by travel time. */

import { loadCore, wordsAt } from "../scripts/core";
import { checkCost, median, roadMap, rounded, seeded, timed, verdict } from "./figures";

const NODES = 500_000;
const RANDOM_QUERIES = 40;
const GOAL = 0.2;

export async function landmarks(): Promise<void> {
  const core = await loadCore();
  const scene = core.Scene.open(roadMap(NODES, "speed"));
  const settings = scene.settings();
  const session = new core.Session(scene);
  const ask = (algorithm: string, [start, goal]: [number, number]): void =>
    session.configure({ ...settings, start, goal, searches: [{ algorithm, estimate: null }] });
  const solve = (algorithm: string, ends: [number, number]): [steps: number, cost: number] => {
    ask(algorithm, ends);
    session.work(Infinity);
    const frame = session.frame(wordsAt(0));
    const { recorded } = frame.report();
    frame.free();
    return [recorded, session.cost() ?? 0];
  };

  // The map's own ends lie at its rim, as landmarks do, which flatters them. So random ends count too.
  const below = seeded();
  const own: [number, number] = [settings.start, settings.goal];
  const queries = [
    own,
    ...Array.from({ length: RANDOM_QUERIES }, (): [number, number] => [below(NODES), below(NODES)]),
  ];
  const [, preparation] = timed(() => ask("alt", own));
  const shares = queries.map((ends) => {
    const [[steps, cost], [flood, best]] = [solve("alt", ends), solve("dijkstra", ends)];
    checkCost("ALT", cost, best);
    return steps / flood;
  });
  const [first = Number.NaN, ...rest] = shares;
  console.log("ALT's steps as a share of Dijkstra's, on 500,000 places by travel time");
  console.log(`Preparing 8 landmarks took ${rounded(preparation)} ms`);
  verdict(`Between the map's own ends: ${rounded(first)}`, `at most ${GOAL}`, first <= GOAL);
  const spread = `median ${rounded(median(rest))}, worst ${rounded(Math.max(...rest))}`;
  verdict(
    `Over ${RANDOM_QUERIES} random pairs: ${spread}`,
    `a median of at most ${GOAL}`,
    median(rest) <= GOAL,
  );
}
