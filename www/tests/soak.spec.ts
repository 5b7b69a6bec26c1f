/** Hard use: a seeded run of edits, seeks, undos and switches, each without waiting for the last. */

import { type Page, expect } from "@playwright/test";
import { launchOptions } from "../scripts/browser";
import { App, DIST, expectEndedWorkersFreed, test } from "./app";

const ACTIONS = 10_000;
const ROUNDS = 10;
const SEED = Number(process.env.WAYFRONT_SEED ?? 1);
/**
 * Megabytes by which each kind of memory moves with no leak, so that only more counts as growth.
 * Canvases hold the last pictures drawn, and wasm stays as large as its largest search so far.
 */
const SWING = { heap: 3, canvas: 6, wasm: 8 };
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

/** Runs in the page, since a round trip for each event would take many minutes. Returns the errors shown. */
async function drive(view: any, { seed, count }: { seed: number; count: number }) {
  let state = seed * 7919;
  const below = (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const pick = <T>(items: ArrayLike<T>): T => items[below(items.length)];
  const all = (selector: string): HTMLElement[] => view.shadowRoot.querySelectorAll(selector);
  const click = (selector: string) =>
    all(selector).length > 0 ? pick(all(selector)).click() : undefined;
  const press = (key: string, held = {}) =>
    all("canvas")[0].dispatchEvent(
      new KeyboardEvent("keydown", { key, bubbles: true, composed: true, ...held }),
    );
  const drag = () => {
    const canvas = pick(all("canvas"));
    const { x, y, width, height } = canvas.getBoundingClientRect();
    let [clientX, clientY] = [x + below(Math.ceil(width)), y + below(Math.ceil(height))];
    const reach = pick([1, 60, 300]);
    for (const type of ["pointerdown", "pointermove", "pointermove", "lostpointercapture"]) {
      canvas.dispatchEvent(
        new PointerEvent(type, { pointerId: 1, buttons: 1, clientX, clientY, bubbles: true }),
      );
      [clientX, clientY] = [clientX + below(reach) - reach / 2, clientY + below(reach) - reach / 2];
    }
  };
  const scrub = () => {
    const scrubber: any = all(".scrubber input")[0];
    scrubber.value = below(Number(scrubber.max) + 1);
    scrubber.dispatchEvent(new Event("input"));
  };
  const MAPS = /^(Wall and|Mud|Romania|A wall with|.*[Rr]obot|.*[Rr]eopen|Draw a graph)/;
  const actions: [weight: number, act: () => unknown][] = [
    [28, drag],
    [10, () => click("nav .tool[aria-pressed]")],
    [5, () => press(pick(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]), { shiftKey: true })],
    [4, () => press("Enter")],
    [10, () => press(pick(["ArrowRight", "ArrowLeft", "Home", "End", "PageDown", " "]))],
    [10, scrub],
    [10, () => press("z", { ctrlKey: true })],
    [5, () => press("y", { ctrlKey: true })],
    [4, () => press(pick(["n", "k", "+", "-", "0", "Escape"]))],
    [
      5,
      () =>
        pick(
          [...all("[id^=search] .item")].filter(
            (item) => !/IDA|[Dd]eepening/.test(item.textContent),
          ),
        ).click(),
    ],
    [2, () => click("[id^=estimate] .item, [id^=space] .item")],
    [3, () => click("#rules-menu button")],
    [2, () => click("[role=tab]")],
    [1, () => (all("canvas").length > 1 || below(4) === 0) && press("c")],
    [
      1,
      () =>
        pick(
          [...all("#map-menu .item")].filter((item) => MAPS.test(item.textContent.trim())),
        ).click(),
    ],
  ];
  const weighted = actions.flatMap(([weight, act]) => Array.from({ length: weight }, () => act));
  const shown = new Set<string>();
  for (let done = 0; done < count; done++) {
    pick(weighted)();
    // Real events are tasks of their own, so the page has drawn its controls before the next.
    await Promise.resolve();
    // Most come in bursts, faster than any hand.
    if (below(4) === 0) await new Promise((resolve) => setTimeout(resolve));
    if (below(50) === 0) await view.toLink();
    for (const message of all(".message.error")) shown.add(message.innerText.trim());
  }
  press("Escape");
  view.pause();
  await view.seek(view.state.step);
  return [...shown];
}

/** Runs in the page. The browser's own count leaves out a worker's wasm, so each worker keeps its memory in reach. */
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

/** In megabytes. */
async function memoryOf(page: Page) {
  const { breakdown } = await page.evaluate<any>("performance.measureUserAgentSpecificMemory()");
  const total = (isCanvas: boolean): number =>
    breakdown
      .filter(({ types }: any) => types.includes("Canvas") === isCanvas)
      .reduce((sum: number, { bytes }: any) => sum + bytes / 1e6, 0);
  let wasm = 0;
  for (const worker of page.workers())
    wasm += await worker.evaluate<number>("memories[0].buffer.byteLength / 1e6");
  return { heap: total(false), canvas: total(true), wasm };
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
    // An edit that makes no sense is refused in words, and that is no fault.
    expect(
      errors.filter((text) => !/inside an obstacle|move the (start|goal) first|is gone/.test(text)),
    ).toEqual([]);
    const [link, expected] = [
      await app.view.evaluate((view: any) => view.toLink()),
      await shown(app),
    ];
    await fresh.open(link);
    expect(await shown(fresh), link).toEqual(expected);
    await fresh.page.goto("about:blank");
    // The same scene each time, so that only what is left behind can differ.
    await app.example("mud");
    await expectEndedWorkersFreed(page);
    sizes.push(await memoryOf(page));
  }
  expect(logged).toEqual([]);
  for (const kind of ["heap", "canvas", "wasm"] as const) {
    const series = sizes.map((size) => size[kind]);
    const description = `${kind}: ${series.map((size) => size.toFixed(1)).join(" ")}`;
    test.info().annotations.push({ type: "megabytes", description });
    const growth = Math.min(...series.slice(-3)) - Math.max(...series.slice(0, ROUNDS / 2));
    expect(growth, description).toBeLessThan(SWING[kind]);
  }
});
