/** Hard use: after a long random run, the page shows what a fresh one would, and has not grown. */

import { type Page, expect } from "@playwright/test";
import { launchOptions } from "../scripts/browser";
import { App, DIST, expectEndedWorkersFreed, test } from "./app";
import { IS_SOAK, SEED, drive, faults } from "./driver";

const [ACTIONS, ROUNDS] = IS_SOAK ? [10_000, 10] : [1200, 6];
/**
 * Megabytes by which each kind of memory moves with no leak, so that only more counts as growth.
 * Canvases hold the last pictures drawn.
 */
const SWING = { heap: 3, canvas: 6, workers: 2, wasm: 2 };
/** Only an isolated page may measure its memory, and that of its workers. */
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

// The headless shell cannot measure memory, so this takes the whole browser.
const { args = [], ...options } = launchOptions();
test.use({
  viewport: { width: 1000, height: 640 },
  launchOptions: {
    ...options,
    args: [...args, "--disable-gpu", "--enable-blink-features=ForceEagerMeasureMemory"],
  },
});

/** Runs in the page. Chromium does not always count a worker's wasm memory, so each worker keeps it in reach. */
function keepWasmMemories() {
  const keep = `globalThis.memories = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(original, given) {
        const instance = new original(...given);
        memories.push(instance.exports.memory);
        return instance;
      },
    });`;
  window.Blob = new Proxy(Blob, {
    construct: (original, [parts, kind]) =>
      new original(/javascript/.test(kind?.type) ? [keep, ...parts] : parts, kind),
  });
}

/** In megabytes. `workers` may or may not include `wasm`. */
async function memoryOf(page: Page) {
  const { breakdown } = await page.evaluate<any>("performance.measureUserAgentSpecificMemory()");
  const sizes = { heap: 0, canvas: 0, workers: 0, wasm: 0 };
  for (const { types, attribution, bytes } of breakdown) {
    if (types.includes("Canvas")) sizes.canvas += bytes / 1e6;
    else if (attribution[0]?.scope === "DedicatedWorkerGlobalScope") sizes.workers += bytes / 1e6;
    else sizes.heap += bytes / 1e6;
  }
  for (const worker of page.workers())
    sizes.wasm += await worker.evaluate<number>("memories[0].buffer.byteLength / 1e6");
  return sizes;
}

function lastingGrowth(series: number[]) {
  return Math.min(...series.slice(-3)) - Math.max(...series.slice(0, ROUNDS / 2));
}

/** A worker stays as large as its largest search so far. That is one jump, but a leak adds in every round. */
function steadyGrowth(series: number[]) {
  const rises = series.slice(1).map((size, index) => size - series[index]);
  return rises.toSorted((a, b) => a - b)[Math.floor(rises.length / 2)] * rises.length;
}

test(`after ${ACTIONS} random actions, all is as a fresh load of the link shows it`, async ({
  blank: app,
  page,
  context,
}) => {
  test.setTimeout(1_800_000);
  await context.route("https://site.test/**", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1) || "index.html";
    return route.fulfill({ path: new URL(name, DIST).pathname, headers: ISOLATED });
  });
  const logged: string[] = [];
  page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
  await page.addInitScript(keepWasmMemories);
  await app.open("https://site.test/");
  const shown = async (seen: typeof app) => [
    await seen.state(),
    await seen.saved(),
    await seen.page.locator(".headline, .pane-foot").allInnerTexts(),
  ];
  const fresh = new App(await context.newPage());
  const sizes: Awaited<ReturnType<typeof memoryOf>>[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    await page.bringToFront();
    const errors = await app.view.evaluate(drive, {
      seed: SEED * 100 + round,
      count: ACTIONS / ROUNDS,
    });
    expect(faults(errors)).toEqual([]);
    const [link, expected] = [
      await app.view.evaluate((view: any) => view.toLink()),
      await shown(app),
    ];
    await fresh.open(link);
    expect(await shown(fresh), link).toEqual(expected);
    await fresh.page.goto("about:blank");
    // The same scenes each time, so that only what is left behind can differ.
    // A world loads code of its own, and a round may or may not have opened one.
    await app.example("window");
    await app.example("mud");
    await expectEndedWorkersFreed(page);
    sizes.push(await memoryOf(page));
  }
  expect(logged).toEqual([]);
  expect(sizes[0]?.wasm, "wasm memory is measured").toBeGreaterThan(2);
  for (const kind of ["heap", "canvas", "workers", "wasm"] as const) {
    const series = sizes.map((size) => size[kind]);
    const description = `${kind}: ${series.map((size) => size.toFixed(1)).join(" ")}`;
    test.info().annotations.push({ type: "megabytes", description });
    const growth =
      kind === "workers" || kind === "wasm" ? steadyGrowth(series) : lastingGrowth(series);
    expect(growth, description).toBeLessThan(SWING[kind]);
  }
});
