/** Solvers that run in the native build: `crates/bench` has them. */

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buildProgram } from "../scripts/toolchain";
import type { Solver } from "./racing";

/** Gives `use` a folder that is removed afterwards. */
export async function inFolder<T>(use: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "wayfront-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Gives `use` a way to start solvers on the map in `text`. They end when it does. */
export function natively<T>(
  text: string,
  use: (start: (name: string, threads?: number) => Solver) => Promise<T>,
): Promise<T> {
  const [program, ends] = [buildProgram("wayfront-bench", "release"), new Set<() => void>()];
  return inFolder((folder) => {
    writeFileSync(join(folder, "map"), text);
    const begin = (name: string, threads: number = 1): Solver => {
      const { stdin, stdout } = spawn(program, [name, join(folder, "map")], {
        env: { RAYON_NUM_THREADS: String(threads) },
        stdio: ["pipe", "pipe", "inherit"],
      });
      ends.add(() => stdin.end());
      const lines = createInterface(stdout)[Symbol.asyncIterator]();
      return async ({ start, goal }) => {
        stdin.write(`${start} ${goal}\n`);
        const [cost, milliseconds = Number.NaN] = String((await lines.next()).value)
          .split(" ")
          .map(Number);
        return [cost, milliseconds];
      };
    };
    return use(begin).finally(() => ends.forEach((end) => end()));
  });
}
