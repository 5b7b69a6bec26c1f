/** What `npm start`, `npm test` and the other commands in package.json do. */

import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { installBrowser } from "./browser";
import { ROOT, announce, output, run, succeeds } from "./run";
import { installViewers } from "./viewers";
import { buildSite, buildWasm, generateTypes, installRustLinters } from "./toolchain";

const [command = "", ...extra] = process.argv.slice(2);
const FORMATTED = ["www", "docs", "index.html", "README.md", "package.json", ".github"];
const PRETTIER = ["--config", "www/prettier.json", "--log-level", "warn", ...FORMATTED];
/** A macro declares these modules, so rustfmt does not find them by itself. */
const ALGORITHMS = "crates/search/src/algorithms";
const RUSTFMT = [
  "fmt",
  "--all",
  "--",
  ...readdirSync(join(ROOT, ALGORITHMS)).map((name) => join(ALGORITHMS, name)),
];

/** Runs them all, so that one run reports every failure. */
function check(checks: Record<string, [program: string, ...parameters: string[]]>): void {
  const failed = Object.entries(checks).filter(([name, line]) => {
    announce(name);
    return !succeeds(...line);
  });
  announce(
    failed.length > 0 ? `Failed: ${failed.map(([name]) => name).join(", ")}` : "All checks passed",
  );
  process.exitCode = failed.length > 0 ? 1 : 0;
}

const COMMANDS: Record<string, () => void> = {
  build: buildSite,
  start(): void {
    buildSite();
    run("node", "dist/serve.js", ...extra);
  },
  dev(): void {
    buildWasm();
    generateTypes();
    run("vite", "--config", "www/vite.config.ts", "--open", ...extra);
  },
  format(): void {
    installRustLinters();
    run("cargo", ...RUSTFMT);
    run("prettier", "--write", ...PRETTIER);
  },
  bench(): void {
    buildSite();
    installBrowser();
    run("tsx", "--expose-gc", "www/bench/main.ts", ...extra);
  },
  fuzz(): void {
    if (!output("cargo", "fuzz", "--version")) run("cargo", "install", "cargo-fuzz", "--locked");
    const folders = ["target/fuzz-corpus", "crates/fuzz/seeds", "crates/fuzz/findings"];
    mkdirSync(join(ROOT, "target/fuzz-corpus"), { recursive: true });
    // There is no unsafe code for a sanitizer to watch, and without one it runs on stable Rust.
    const build = [
      "--fuzz-dir",
      "crates/fuzz",
      "--features",
      "libfuzzer-sys",
      "--sanitizer",
      "none",
    ];
    const limits = [
      "-max_len=600",
      "-timeout=30",
      "-max_total_time=600",
      "-artifact_prefix=target/",
    ];
    run("cargo", "fuzz", "run", ...build, "parsers", ...folders, "--", ...limits, ...extra);
  },
  test(): void {
    buildSite();
    generateTypes();
    installRustLinters();
    installBrowser();
    installViewers();
    check({
      rustfmt: ["cargo", ...RUSTFMT, "--check"],
      Prettier: ["prettier", "--check", ...PRETTIER],
      Clippy: ["cargo", "clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"],
      Oxlint: ["oxlint", "--config", "www/oxlint.json", "--type-aware", "--deny-warnings", "www"],
      "Type checker": ["tsc", "--project", "www"],
      "Rust tests": ["cargo", "test", "--workspace", "--no-fail-fast"],
      "Wasm and browser tests": ["playwright", "test", "--config", "www/playwright.config.ts"],
    });
  },
};

const chosen = COMMANDS[command];
if (!chosen) throw new Error(`the commands are ${Object.keys(COMMANDS).join(", ")}`);
chosen();
