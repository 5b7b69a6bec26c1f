/** The wasm build against the native command, step for step. */

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type Core, loadCore, wordsAt } from "../scripts/core";
import { buildProgram } from "../scripts/toolchain";

const [WIDTH, HEIGHT] = [37, 23];

function isRefused(session: InstanceType<Core["Session"]>) {
  return session.frame(wordsAt(0)).report().hasGivenUp;
}

/** What the page would show at each step, in the shape that `solve --json --order` prints. */
function replay(session: InstanceType<Core["Session"]>, spot: (node: number) => unknown) {
  const reportAt = (step: number) => {
    const frame = session.frame({ ...wordsAt(step), rows: 0 });
    const report = frame.report();
    frame.free();
    return report;
  };
  session.work(Infinity);
  const {
    state: { status, cost, step: steps },
    hasGivenUp,
    isCutOff,
  } = reportAt(2 ** 32 - 1);
  if (hasGivenUp) return { status: "gave-up", steps };
  // The command tells a cutoff from no path, and leaves out of its order the paths that a beam drops.
  if (isCutOff) return { cost, steps };
  // Deepening's steps are too many to ask for.
  if (steps > 2000) return { status, cost, steps };
  const taken = Array.from({ length: steps }, (_, index) => reportAt(index + 1).current);
  // A step that takes many nodes names none.
  if (!taken.every((node) => node !== null)) return { status, cost, steps };
  return {
    status,
    cost,
    steps,
    order: taken.map(spot),
  };
}

test("native and wasm take the same cells in the same order", async () => {
  test.setTimeout(0);
  const [core, command, path] = [
    await loadCore(),
    buildProgram("wayfront", "dev"),
    test.info().outputPath("scene.json"),
  ];
  const { algorithms, generators, tieRules: ties } = core.catalogue();
  const gridEstimates = new core.Scene(1, 1, Uint8Array.of(1)).choices().estimates;
  let seed = 0;
  for (const generator of generators) {
    for (const algorithm of algorithms) {
      // One hopeless run of each is enough.
      for (const estimate of /^(iddfs|idastar)$/.test(algorithm.id) ? ["octile"] : gridEstimates) {
        const scene = core.Scene.generate(generator.id, WIDTH, HEIGHT, ++seed);
        // The periods differ, so the rules meet each algorithm and estimate in many combinations.
        const settings = {
          ...scene.settings(),
          searches: [{ algorithm: algorithm.id, estimate }],
          diagonals: seed % 3 > 0,
          cutsCorners: seed % 3 > 1,
          rules: Object.entries({
            ties: ties[seed % ties.length].id,
            goal_test: seed % 7 === 0 ? "generate" : "expand",
            reopen: String(seed % 11 < 6),
          }),
          formula: "sqrt(dx^2 + dy^2) / 0.7",
          priority: "g / 3 + h",
        };
        const session = new core.Session(scene);
        session.configure(settings);
        if (isRefused(session)) continue;
        writeFileSync(path, session.save());
        const native = execFileSync(command, ["solve", path, "--json", "--order"], {
          encoding: "utf8",
          maxBuffer: Infinity,
        });
        expect(JSON.parse(native), JSON.stringify(settings)).toMatchObject(
          replay(session, (node) => [node % WIDTH, Math.floor(node / WIDTH)]),
        );
        session.free();
      }
    }
  }
  expect(seed).toBeGreaterThanOrEqual(120);
});

test("native and wasm build the same roads, and search them alike", async () => {
  test.setTimeout(0);
  const [core, command, path] = [
    await loadCore(),
    buildProgram("wayfront", "dev"),
    test.info().outputPath("roads.json"),
  ];
  const { algorithms, costs } = core.catalogue();
  let seed = 0;
  for (const kind of costs) {
    for (const { id: algorithm } of algorithms) {
      for (const estimate of ["straight-line", "raw-distance"]) {
        const roads = { nodes: 700, links: 1 + (++seed % 7), seed, costs: kind.id };
        const text = JSON.stringify({ wayfront: 1, roads, algorithm, estimate });
        const session = new core.Session(core.Scene.open(text));
        if (isRefused(session)) continue;
        writeFileSync(path, text);
        const native = execFileSync(command, ["solve", path, "--json", "--order"], {
          encoding: "utf8",
          maxBuffer: Infinity,
        });
        expect(JSON.parse(native), text).toMatchObject(replay(session, Number));
      }
    }
  }
  expect(seed).toBeGreaterThanOrEqual(36);
});
