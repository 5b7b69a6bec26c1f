import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "./scripts/browser";

const LONG = ["soak.spec.ts", "keeping.spec.ts"];
/** These run the wasm modules in Node, and need neither a browser nor `dist`. */
const WASM = ["native.spec.ts", "released.spec.ts"];

export default defineConfig({
  testDir: "tests",
  outputDir: "test-results",
  fullyParallel: true,
  workers: "100%",
  // The longest tests start first, so that no core waits for them at the end.
  projects: [
    { name: "soak", testMatch: LONG },
    { name: "wasm", testMatch: WASM },
    { name: "browser", testIgnore: [...LONG, ...WASM] },
  ],
  forbidOnly: true,
  reporter: "list",
  // These only end a test that hangs. No test asserts how long anything takes.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 60_000,
    // It would answer in place of the mocks. The tests of working offline allow it.
    serviceWorkers: "block",
    viewport: { width: 1440, height: 900 },
    launchOptions: quickLaunchOptions(),
  },
});
