/** What a second thread gains: for `verify`, for Δ-stepping, and for one node's neighbours. */

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCore } from "../scripts/core";
import { buildProgram } from "../scripts/toolchain";
import { emptySquare, median, roadMap, rounded, timed, verdict } from "./figures";
import { inFolder, inProcesses } from "./processes";
import { race } from "./racing";

const GOAL = 1.7;

/** One query of a generated map, many times over. */
async function writeScenario(folder: string): Promise<string> {
  const [core, side] = [await loadCore(), 512];
  const scene = core.Scene.generate("rooms", side, side, 1);
  const { start, goal } = scene.settings();
  const session = new core.Session(scene);
  session.work(Infinity);
  const ends = [start, goal].flatMap((node) => [node % side, Math.floor(node / side)]);
  const row = `0 rooms.map ${side} ${side} ${ends.join(" ")} ${session.cost()}\n`;
  writeFileSync(
    join(folder, "rooms.map"),
    new core.OpenScene(session.save()).exported({}, "map", {}),
  );
  writeFileSync(join(folder, "rooms.scen"), row.repeat(300));
  return join(folder, "rooms.scen");
}

async function verify(folder: string): Promise<void> {
  const [program, data] = [buildProgram("wayfront", "release"), process.env.WAYFRONT_DATA];
  const scenario = data ? join(data, "grid/brc202d.map.scen") : await writeScenario(folder);
  // A mismatch has an exit status of 1, which throws.
  const time = (count: string): number =>
    timed(() => execFileSync(program, ["verify", scenario, "--threads", count]))[1];
  const pairs = Array.from({ length: 5 }, () => ({ one: time("1"), two: time("2") }));
  const ratio = median(pairs.map(({ one, two }) => one / two));
  const [one, two] = [
    median(pairs.map((pair) => pair.one)),
    median(pairs.map((pair) => pair.two)),
  ].map(rounded);
  verdict(
    `verify: ${one} ms on one thread, ${two} on two: ${rounded(ratio)}×`,
    `at least ${GOAL}×`,
    ratio >= GOAL,
  );
}

export async function threads(): Promise<void> {
  await inFolder(verify);

  console.log("Native floods, unrecorded; milliseconds");
  const floods: [name: string, text: string, start: number, goal: number][] = [
    ["2048² grid", emptySquare(2048, "dijkstra", false), 1024 * 2049, 0],
    ["2,000,000 places", roadMap(2_000_000), 1_000_000, 0],
  ];
  const results: Record<string, object> = {};
  for (const [name, text, start, goal] of floods) {
    results[name] = await inProcesses(text, ({ native }) =>
      race([{ start, goal }], {
        Dijkstra: native("dijkstra"),
        "Δ-stepping, 1 thread": native("delta-stepping", 1),
        "2 threads": native("delta-stepping", 2),
      }),
    );
  }
  console.table(results);

  const { alone = 0, shared = 0 } = await inProcesses(
    emptySquare(512, "dijkstra", false),
    ({ native }) =>
      race([{ start: 0, goal: 512 ** 2 - 1 }], {
        alone: native("neighbours-in-turn"),
        shared: native("neighbours-on-threads", 2),
      }),
  );
  console.log(
    `A textbook Dijkstra: ${alone} ms, and ${shared} with neighbours on two threads: ${rounded(shared / alone)}× as long`,
  );
}
