/** Starts each solver in a process of its own, so that none pays for the garbage of another. */

import { type ChildProcessByStdio, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { buildProgram } from "../scripts/toolchain";
import type { SolverName } from "./in-node";
import type { Solver } from "./racing";

/** With so much room for new objects, a peer in JavaScript seldom collects during a query. */
export const LARGE_HEAP = ["--min-semi-space-size=256", "--max-semi-space-size=256"];
/** The C library then keeps freed memory, as wasm does, and does not ask the system again for each query. */
const KEEP_MEMORY = { MALLOC_MMAP_MAX_: "0", MALLOC_TRIM_THRESHOLD_: String(2 ** 31 - 1) };
const IN_NODE = fileURLToPath(new URL("in-node.ts", import.meta.url));

export interface Starters {
  /** A solver of `crates/bench`. */
  native: (name: string, threads?: number) => Solver;
  node: (name: SolverName, algorithm: "astar" | "jps", flags?: string[]) => Solver;
}

/** Gives `use` a folder that is removed afterwards. */
export async function inFolder<T>(use: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "wayfront-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each process reads lines of `start goal`, and answers each with `cost milliseconds`. */
function asking({ stdin, stdout }: ChildProcessByStdio<Writable, Readable, null>): Solver {
  const lines = createInterface(stdout)[Symbol.asyncIterator]();
  return async ({ start, goal }) => {
    stdin.write(`${start} ${goal}\n`);
    const [cost, milliseconds = Number.NaN] = String((await lines.next()).value)
      .split(" ")
      .map(Number);
    return [cost, milliseconds];
  };
}

let nativeProgram: string | undefined;

/** Gives `use` ways to start solvers on the map in `text`. They end when it does. */
export function inProcesses<T>(text: string, use: (start: Starters) => Promise<T>): Promise<T> {
  return inFolder((folder) => {
    const [map, inputs] = [join(folder, "map"), new Set<Writable>()];
    writeFileSync(map, text);
    const begin = (program: string, parameters: string[], env?: NodeJS.ProcessEnv): Solver => {
      const child = spawn(program, [...parameters, map], {
        env,
        stdio: ["pipe", "pipe", "inherit"],
      });
      inputs.add(child.stdin);
      return asking(child);
    };
    return use({
      native: (name, threads = 1) =>
        begin((nativeProgram ??= buildProgram("wayfront-bench", "release")), [name], {
          ...KEEP_MEMORY,
          RAYON_NUM_THREADS: String(threads),
        }),
      node: (name, algorithm, flags = []) =>
        begin(process.execPath, [...flags, "--import", "tsx", IN_NODE, name, algorithm]),
    }).finally(() => inputs.forEach((input) => input.end()));
  });
}
