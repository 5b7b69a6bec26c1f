/** All the wasm memory that a recorded flood needs, the grid included. */

import { loadCore, wordsAt } from "../scripts/core";
import { checkCost, emptySquare, rounded, verdict } from "./figures";

const SIDE = 4096;
const GOAL = 40;

async function flood(
  algorithm: string,
  isSealed: boolean,
): Promise<{ flood: string; steps: number; bytes: number }> {
  const core = await loadCore();
  // As in the page, the file is read first, and the session is then given its cells.
  const read = core.Scene.open(emptySquare(SIDE, algorithm, isSealed));
  const [cells, settings] = [read.cells(), read.settings()];
  read.free();
  const scene = new core.Scene(SIDE, SIDE, cells);
  scene.configure(settings);
  const session = new core.Session(scene);
  session.work(Infinity);

  const { state } = session.frame(wordsAt(2 ** 32 - 1)).report();
  if (!isSealed) checkCost(algorithm, state.cost, (SIDE - 1) * Math.SQRT2);
  if (state.closed !== SIDE ** 2 - (isSealed ? 4 : 0))
    throw new Error(`${algorithm} closed ${state.closed} cells`);
  const name = `${algorithm}, goal ${isSealed ? "sealed" : "in the far corner"}`;
  return {
    flood: name,
    steps: state.step,
    bytes: rounded(core.memory.buffer.byteLength / SIDE ** 2),
  };
}

export async function memory(): Promise<void> {
  console.log(`A recorded flood of an empty ${SIDE}² grid; bytes a cell`);
  const results = [];
  for (const id of ["bfs", "dfs", "dijkstra"]) results.push(await flood(id, true));
  // BFS may miss the cheapest path, so a second search runs to measure it.
  for (const id of ["dijkstra", "bfs"]) results.push(await flood(id, false));
  console.table(results);
  const most = Math.max(...results.map(({ bytes }) => bytes));
  verdict(`At most ${most} bytes a cell`, `at most ${GOAL}`, most <= GOAL);
  const { bytes } = await flood("delta-stepping", true);
  console.log(`Δ-stepping, for the searches that have a loop of their own: ${bytes} bytes a cell`);
}
