/** Sliding tiles in wasm, recording, against the native `pathfinding` crate. Both use Manhattan distance. */

import { type Core, loadCore, wordsAt } from "../scripts/core";
import { geometricMean, median, rounded, timed, verdict } from "./figures";
import { inProcesses } from "./processes";
import { type Solver, race } from "./racing";

/** Boards 12, 79 and 1 of Korf (1985), with their published lengths. */
const KORF: [name: string, tiles: number[], moves: number][] = [
  ["12", [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15], 45],
  ["79", [0, 1, 9, 7, 11, 13, 5, 3, 14, 12, 4, 2, 8, 6, 10, 15], 42],
  ["1", [14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3], 57],
];
/** Millions of expansions a second, of a bare IDA* in C on the machine that the goals were set on. */
const CEILING = "80 to 89";
const DEPTHS = [16, 20, 24, 28, 31];
const BOARDS_EACH = 10;

function file(start: number[], algorithm: string): string {
  return JSON.stringify({
    wayfront: 1,
    puzzle: { kind: "tiles", start },
    algorithm,
    estimate: "manhattan",
  });
}

/** A query's start is the place of its board in the list. */
function ours(core: Core, boards: number[][], algorithm: string): [Solver, steps: () => number] {
  const session = new core.Session(core.Scene.example("eight-puzzle"));
  const solve: Solver = ({ start }) => {
    const scene = core.Scene.read(file(boards[start] ?? [], algorithm));
    return timed(() => {
      session.load(scene);
      session.work(Infinity);
      return session.cost();
    });
  };
  return [solve, () => session.frame(wordsAt(0)).report().recorded];
}

function shuffled(core: Core, depth: number): number[][] {
  const session = new core.Session(core.Scene.read(file([0, 1, 2, 3, 4, 5, 6, 7, 8], "astar")));
  return Array.from({ length: BOARDS_EACH }, (_, seed) => {
    const scene = session.edited({ kind: "puzzle", edit: { kind: "shuffle", depth, seed } });
    return scene.outline()?.puzzle?.tiles?.[1][0] ?? [];
  });
}

async function eightPuzzle(core: Core): Promise<void> {
  console.log(`A* on ${BOARDS_EACH} seeded 8-puzzles of each depth; milliseconds a board`);
  const rows: Record<string, Record<string, number>> = {};
  for (const depth of DEPTHS) {
    const boards = shuffled(core, depth);
    const queries = boards.map((_, start) => ({ start, goal: 0, optimum: depth }));
    const { Wayfront = 0, crate = 0 } = await inProcesses(JSON.stringify(boards), ({ native }) =>
      race(queries, { crate: native("tiles-astar"), Wayfront: ours(core, boards, "astar")[0] }),
    );
    rows[depth] = { "the pathfinding crate": crate, Wayfront, times: rounded(crate / Wayfront) };
  }
  console.table(rows);
  const times = geometricMean(Object.values(rows).map((row) => row.times ?? 0));
  verdict(`${rounded(times)}× as fast as the crate's astar`, "at least 2×", times >= 2);
}

async function korf(core: Core): Promise<void> {
  console.log("IDA* on Korf's boards; milliseconds a board");
  const rows: Record<string, Record<string, number>> = {};
  for (const [name, tiles, optimum] of KORF) {
    const [solve, steps] = ours(core, [tiles], "idastar");
    const { Wayfront = 0, crate = 0 } = await inProcesses(JSON.stringify([tiles]), ({ native }) =>
      race(
        [{ start: 0, goal: 0, optimum }],
        { crate: native("tiles-idastar"), Wayfront: solve },
        optimum > 50 ? 1 : undefined,
      ),
    );
    rows[name] = {
      "the pathfinding crate": crate,
      Wayfront,
      times: rounded(crate / Wayfront),
      expansions: steps(),
      "millions a second": rounded(steps() / Wayfront / 1000),
    };
  }
  console.table(rows);
  const times = geometricMean(Object.values(rows).map((row) => row.times ?? 0));
  verdict(`${rounded(times)}× as fast as the crate's idastar`, "at least 5×", times >= 5);
  console.log(`A bare IDA* in C makes ${CEILING} million expansions a second.`);
}

/** Korf's first board, to its end or to the budget of memory, with the tree of its last steps. */
async function largeTrees(): Promise<void> {
  console.log("Korf's first board, with its tree");
  const rows: Record<string, Record<string, number>> = {};
  for (const algorithm of ["idastar", "astar"]) {
    const core = await loadCore();
    const session = new core.Session(core.Scene.read(file(KORF[2]?.[1] ?? [], algorithm)));
    const megabytes = (): number => Math.round(core.memory.buffer.byteLength / 1e6);
    const [, searching] = timed(() => session.work(Infinity));
    const searched = megabytes();
    const last = Math.min(session.frame(wordsAt(0)).report().recorded, 450_000);
    const at = (step: number, isAfar: boolean): ReturnType<typeof wordsAt> => ({
      ...wordsAt(step),
      tree: { focus: null, isAfar },
    });
    session.prepare(at(last, false));
    const [, growing] = timed(() => session.work(Infinity));
    const frame = (isAfar: boolean): number =>
      rounded(
        median(
          Array.from(
            { length: 30 },
            (_, index) => timed(() => session.frame(at(last - 30 + index, isAfar)).report())[1],
          ),
        ),
      );
    rows[algorithm] = {
      "search, s": rounded(searching / 1000),
      "search, MB": searched,
      "tree, s": rounded(growing / 1000),
      "with tree, MB": megabytes(),
      "frame, ms": frame(false),
      "zoomed out, ms": frame(true),
    };
  }
  console.table(rows);
}

export async function puzzles(): Promise<void> {
  const core = await loadCore();
  await eightPuzzle(core);
  await korf(core);
  await largeTrees();
}
