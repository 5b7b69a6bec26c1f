/** Installs the Rust tools that are missing, and builds with them. */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ROOT, announce, output, run } from "./run";

const TARGET = "wasm32-unknown-unknown";
/** The first version that builds with a profile of our own. */
const OLDEST_WASM_PACK = "0.14";

// A shell that was open when rustup was installed does not have cargo's folder on its PATH.
process.env.PATH += delimiter + join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "bin");

export function installWasmTools(): void {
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

export function buildWasm(): void {
  run("tsx", "www/scripts/wasm.ts");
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
