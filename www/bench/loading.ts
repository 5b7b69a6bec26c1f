/** How long the site takes on a slow phone, and what a deck of many iframes costs. */

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type RequestListener, createServer } from "node:http";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { quickLaunchOptions } from "../scripts/browser";
import { loadCore } from "../scripts/core";
import { ROOT } from "../scripts/run";
import { siteHandler } from "../scripts/site-handler";
import { median, rounded } from "./figures";

const SLOW = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const VIEW = { step: 0, isFine: false, part: null, tab: null, overlay: null, area: null };
const PATIENCE = { timeout: 300_000 };

async function host(listener: RequestListener, name: string): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  const address = server.address();
  return `http://${name}:${typeof address === "object" ? address?.port : ""}/`;
}

async function slowVisit(browser: Browser, address: string): Promise<Record<string, number>> {
  const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
  const session = await page.context().newCDPSession(page);
  let bytes = 0;
  session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const began = performance.now();
  const seconds = (): number => rounded((performance.now() - began) / 1000);
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForFunction(
    "document.querySelector('#loading')?.checkVisibility({ opacityProperty: true })",
  );
  const notice = seconds();
  await page.waitForFunction(
    "document.querySelector('wayfront-view').ready?.then(() => true)",
    null,
    PATIENCE,
  );
  const row = {
    "says that it loads, s": notice,
    "ready, s": seconds(),
    kB: Math.round(bytes / 1000),
  };
  await page.close();
  return row;
}

/** The memory is the proportional set size of all the browser's processes, which only Linux tells. */
async function openDeck(address: string): Promise<[milliseconds: number, megabytes: number]> {
  const browser = await chromium.launch(quickLaunchOptions());
  const page = await browser.newPage();
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForFunction("window.firstView", null, PATIENCE);
  const milliseconds = await page.evaluate<number>("firstView");
  await page.waitForTimeout(3000);
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send("SystemInfo.getProcessInfo");
  const size = (id: number): number =>
    Number(/Pss:\s+(\d+)/.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1]);
  const kilobytes =
    process.platform === "linux"
      ? processInfo.reduce((sum, { id }) => sum + size(id), 0)
      : Number.NaN;
  await browser.close();
  return [milliseconds, kilobytes / 1000];
}

export async function loading(): Promise<void> {
  const [core, site] = [await loadCore(), await host(siteHandler(join(ROOT, "dist")), "127.0.0.1")];
  const assignment = core.readAssignment(
    '{ "wayfront": 1, "student": "7", "assignment": [{ "search": "astar" }] }',
  );
  const links = {
    "The first view": "",
    "The lesson astar": `#${core.fragment(core.packLesson("astar"), VIEW)}`,
    Homework: `#${core.fragment(core.packAssignment(assignment), VIEW)}`,
  };
  const browser = await chromium.launch(quickLaunchOptions());
  const visits = [];
  for (const [link, fragment] of Object.entries(links))
    visits.push({ link, ...(await slowVisit(browser, site + fragment)) });
  await browser.close();
  console.log("At 50 kB/s, with 400 ms of latency and a processor that is four times slower");
  console.table(visits);

  const fragment = core.fragment(core.packScene(core.Scene.example("romania")), VIEW);
  const slide = `<section><iframe width="900" height="500" src="${site}?embed#${fragment}"></iframe></section>`;
  const deck = (
    count: number,
  ): string => `<!doctype html><link rel="stylesheet" href="${site}deck/reveal.css">
    <script>onmessage = ({ data, source }) => data.wayfront === "ready" && source === frames[0] && (window.firstView ??= performance.now())</script>
    <div class="reveal"><div class="slides">${slide.replace("<iframe", '<iframe loading="lazy"').repeat(count)}</div></div>
    <script src="${site}deck/reveal.js"></script><script src="${site}wayfront-reveal.js"></script>
    <script>Reveal.initialize({ plugins: [RevealWayfront] })</script>`;
  const course = await host(
    ({ url = "" }, response) =>
      response.setHeader("Content-Type", "text/html").end(deck(Number(url.slice(1)) || 0)),
    "localhost",
  );
  const decks = [];
  for (const iframes of [1, 60]) {
    const runs: number[][] = [];
    for (let run = 0; run < 3; run++) runs.push(await openDeck(course + iframes));
    const [time, memory] = [0, 1].map((at) =>
      Math.round(median(runs.map((each) => each[at] ?? 0))),
    );
    decks.push({ iframes, "first view, ms": time, MB: memory });
  }
  console.log("A reveal.js deck with the plugin, at full speed; the median of three runs");
  console.table(decks);
}
