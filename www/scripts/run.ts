/** Runs other programs from the project's root. */

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

// On Windows, npm's tools are batch files, which only a shell can start.
const OPTIONS = { cwd: ROOT, shell: process.platform === "win32" };

export function announce(text: string): void {
  console.log(`\n▸ ${text}`);
}

export function succeeds(program: string, ...parameters: string[]): boolean {
  return spawnSync(program, parameters, { ...OPTIONS, stdio: "inherit" }).status === 0;
}

function fail(...line: string[]): never {
  console.error(`\nFailed: ${line.join(" ")}`);
  process.exit(1);
}

/** Ends this process if the program fails. */
export function run(program: string, ...parameters: string[]): void {
  if (!succeeds(program, ...parameters)) fail(program, ...parameters);
}

/** As `run`, while this process goes on. */
export async function runBeside(program: string, ...parameters: string[]): Promise<void> {
  const [status] = await once(spawn(program, parameters, { ...OPTIONS, stdio: "inherit" }), "exit");
  if (status !== 0) fail(program, ...parameters);
}

/** What a program prints, or undefined if it is missing or fails. */
export function output(program: string, ...parameters: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, parameters, { ...OPTIONS, encoding: "utf8" });
  return status === 0 ? stdout : undefined;
}
