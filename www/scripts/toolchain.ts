/** Installs the Rust tools that are missing, and builds with them. */

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ROOT, announce, output, run } from "./run";

const TARGET = "wasm32-unknown-unknown";
/** The first version that builds with a profile of our own. */
const OLDEST_WASM_PACK = "0.14";
/** By folder: the whole core built for speed, what a first view and a student need built for size, and the importers. */
const MODULES = {
  wasm: ["wasm"],
  small: ["wasm", "--profile", "small", "--", "--no-default-features"],
  student: ["wasm", "--profile", "small", "--", "--no-default-features", "--features", "student"],
  importer: ["wasm-import"],
};

// A shell that was open when rustup was installed does not have cargo's folder on its PATH.
process.env.PATH += delimiter + join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "bin");

function installWasmTools(): void {
  if (!output("cargo", "--version")) {
    console.error(
      "Wayfront needs Rust. Install it with rustup (https://rustup.rs), then try again.",
    );
    process.exit(1);
  }
  if (!existsSync(output("rustc", "--print", "target-libdir", "--target", TARGET)?.trim() ?? "")) {
    announce("Adding Rust's WebAssembly target");
    run("rustup", "target", "add", TARGET);
  }
  const version = output("wasm-pack", "--version")?.match(/\d+\.\d+/)?.[0] ?? "0";
  if (version.localeCompare(OLDEST_WASM_PACK, "en", { numeric: true }) < 0) {
    announce("Installing wasm-pack. It is compiled once, which takes a few minutes.");
    run("cargo", "install", "wasm-pack", "--locked");
  }
}

export function installRustLinters(): void {
  if (!output("cargo", "fmt", "--version") || !output("cargo", "clippy", "--version")) {
    run("rustup", "component", "add", "rustfmt", "clippy");
  }
}

function changed(path: string): number {
  return statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function isWasmCurrent(folder: string): boolean {
  const unused =
    folder === "importer"
      ? /\b(tests|bench|fuzz|cli|view|export|judge)\b/
      : /\b(tests|bench|fuzz|cli|import)\b/;
  const crates = readdirSync(join(ROOT, "crates"), { recursive: true, encoding: "utf8" })
    .map((path) => join("crates", path))
    .filter((path) => !unused.test(path));
  const built = changed(`www/generated/${folder}/core_bg.wasm`);
  return ["Cargo.toml", "Cargo.lock", ...crates].every((source) => changed(source) < built);
}

/** wasm-pack finds wasm-opt on the PATH, where npm has put that of the binaryen package. */
export function buildWasm(): void {
  for (const [folder, [crate, ...options]] of Object.entries(MODULES)) {
    if (isWasmCurrent(folder)) continue;
    installWasmTools();
    announce(
      "Building the core. The first time, wasm-pack may compile wasm-bindgen too: a few minutes.",
    );
    const place = ["--out-dir", `../../www/generated/${folder}`, "--out-name", "core"];
    run(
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
  if (changed("www/generated/lessons.ts") < changed("www/generated/wasm/core_bg.wasm"))
    run("tsx", "www/scripts/lessons.ts");
}

export function generateTypes(): void {
  announce("Generating the TypeScript types");
  run("cargo", "test", "--quiet", "--workspace", "--lib", "export_bindings");
}

export function buildSite(): void {
  buildWasm();
  announce("Building the page");
  run("tsx", "www/scripts/dist.ts");
}

/** Builds one of the workspace's programs, and returns where it is. */
export function buildProgram(name: string, profile: "dev" | "release"): string {
  const build = ["build", "--quiet", "--workspace", "--bin", name, "--profile", profile];
  const messages = execFileSync("cargo", [...build, "--message-format", "json"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  return messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).executable)
    .find(Boolean);
}
