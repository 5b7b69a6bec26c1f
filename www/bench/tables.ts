/** What a seek costs in Chromium, for Bellman-Ford and Floyd-Warshall on large graphs with the table on show. */

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser";
import { emptySquare, median, rounded, seeded } from "./figures";
import { openPage, scrub } from "./page";

const SEEKS = 15;

/** A chain with some more edges, listed from the far end, so that the passes are as many as they can be. */
function graph(algorithm: string, nodes: number, more: number): string {
  const below = seeded();
  const edges = Array.from({ length: nodes - 1 }, (_, node) => [
    `${node}`,
    `${node + 1}`,
    (node % 3) - 1,
  ]);
  for (let count = 0; count < more; count++)
    edges.push([`${below(nodes)}`, `${below(nodes)}`, 5 + below(90)]);
  const at = Object.fromEntries(
    Array.from({ length: nodes }, (_, node) => [
      node,
      [100 * (node % 100), 100 * Math.floor(node / 100)],
    ]),
  );
  const listed = { directed: true, edges: edges.toReversed(), at };
  return JSON.stringify({ wayfront: 1, algorithm, start: "0", goals: [], graph: listed });
}

export async function tables(): Promise<void> {
  const scenes = {
    "Dijkstra, 256² cells": emptySquare(256, "dijkstra", false),
    "Floyd-Warshall, 200 nodes": graph("floyd-warshall", 200, 2000),
    "Bellman-Ford, 10,000 nodes": graph("bellman-ford", 10_000, 20_000),
  };
  const browser = await chromium.launch(launchOptions());
  const rows = [];
  for (const [search, scene] of Object.entries(scenes)) {
    const [[page, { step: steps }], below] = [await openPage(browser, scene), seeded()];
    const times: number[] = [];
    for (let count = 0; count < SEEKS; count++)
      times.push((await scrub(page, 1 + below(steps - 1)))[0]);
    rows.push({
      search,
      steps,
      median: rounded(median(times)),
      slowest: rounded(Math.max(...times)),
    });
    await page.close();
  }
  await browser.close();
  console.log("Seeking and drawing, in Chromium; milliseconds");
  const first = rows[0]?.median ?? Number.NaN;
  console.table(rows.map((row) => ({ ...row, "against the first": rounded(row.median / first) })));
}
