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

type Checks = Record<string, [program: string, ...parameters: string[]]>;

const PLAYWRIGHT = ["playwright", "test", "--config", "www/playwright.config.ts"] as const;
const DENY = ["--", "--deny", "warnings"];
/** Cargo joins the features of all the crates that it builds together, so this build goes alone. */
const SMALL = ["--no-default-features", "--package"];
const RUST_TESTS = ["cargo", "test", "--workspace", "--no-fail-fast"] as const;
const WITHOUT_BROWSER: Checks = {
  rustfmt: ["cargo", ...RUSTFMT, "--check"],
  Prettier: ["prettier", "--check", ...PRETTIER],
  Clippy: ["cargo", "clippy", "--workspace", "--all-targets", ...DENY],
  "Clippy, small build": ["cargo", "clippy", ...SMALL, "wayfront-wasm", ...DENY],
  "Clippy, student build": [
    "cargo",
    "clippy",
    ...SMALL,
    "wayfront-wasm",
    "-F",
    "student,wayfront-search/compact",
    ...DENY,
  ],
  "Oxlint, with the layers": [
    "oxlint",
    "--config",
    "www/oxlint.json",
    "--type-aware",
    "--deny-warnings",
    "www",
  ],
  "Type checker": ["tsc", "--project", "www"],
  "Rust tests, small build": ["cargo", "test", ...SMALL, "wayfront-view", "--test", "small_build"],
};

/** Runs them all, so that one run reports every failure. */
function check(checks: Checks): void {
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
  check(): void {
    buildWasm();
    generateTypes();
    installRustLinters();
    check({
      ...WITHOUT_BROWSER,
      "Rust tests": [...RUST_TESTS, "--", "--skip", "slow_"],
      "Wasm tests": [...PLAYWRIGHT, "--project", "wasm"],
    });
  },
  test(): void {
    buildSite();
    generateTypes();
    installRustLinters();
    installBrowser();
    installViewers();
    check({
      ...WITHOUT_BROWSER,
      "Rust tests": [...RUST_TESTS],
      "Wasm and browser tests": [...PLAYWRIGHT],
    });
  },
  soak(): void {
    buildSite();
    installBrowser();
    process.env.WAYFRONT_SOAK = "1";
    run(...PLAYWRIGHT, "--project", "soak");
  },
};

const chosen = COMMANDS[command];
if (!chosen) throw new Error(`the commands are ${Object.keys(COMMANDS).join(", ")}`);
chosen();
