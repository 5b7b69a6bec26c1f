/** Builds the wasm modules whose sources have changed, and then the lessons. */

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT, announce, run, runBeside } from "./run";
import { installWasmTools } from "./toolchain";

const FOR_SIZE = ["--profile", "small", "--", "--no-default-features"];
const STUDENT = "student,wayfront-search/compact";
/** By folder. Cargo builds one thing at a time for each profile, so the two profiles go side by side. */
const PROFILES: Record<string, string[]>[] = [
  { small: ["wasm", ...FOR_SIZE], student: ["wasm", ...FOR_SIZE, "--features", STUDENT] },
  { wasm: ["wasm"], importer: ["wasm-import"] },
];

function changed(path: string): number {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const built = (folder: string): number => changed(`www/generated/${folder}/core_bg.wasm`);

function isCurrent(folder: string): boolean {
  const unused =
    folder === "importer"
      ? /\b(tests|bench|fuzz|cli|view|export|judge)\b/
      : /\b(tests|bench|fuzz|cli|import)\b/;
  const crates = readdirSync(join(ROOT, "crates"), { recursive: true, encoding: "utf8" })
    .map((path) => join("crates", path))
    .filter((path) => !unused.test(path));
  return ["Cargo.toml", "Cargo.lock", ...crates].every((source) => changed(source) < built(folder));
}

/** wasm-pack finds wasm-opt on the PATH, where npm has put that of the binaryen package. */
async function build(modules: [string, string[]][]): Promise<void> {
  for (const [folder, [crate, ...options]] of modules) {
    if (isCurrent(folder)) continue;
    installWasmTools();
    announce(`Building the module “${folder}”. This takes a few minutes.`);
    const place = ["--out-dir", `../../www/generated/${folder}`, "--out-name", "core"];
    await runBeside(
      "wasm-pack",
      "build",
      `crates/${crate}`,
      "--target",
      "web",
      "--no-pack",
      ...place,
      ...options,
    );
  }
}

const lists = PROFILES.map((modules) => Object.entries(modules));
// The first build may install wasm-bindgen, which two must not do at once.
if (built("small") === 0) await build(lists.flat().slice(0, 1));
await Promise.all(lists.map(build));
if (changed("www/generated/lessons.ts") < built("wasm")) run("tsx", "www/scripts/lessons.ts");
