/** What a frame costs in Chromium while a search plays, on a small grid and on the largest. */

import { type Browser, type Page, chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser";
import { loadCore } from "../scripts/core";
import { checkCost, emptySquare, median, rounded, seeded, verdict } from "./figures";
import { openPage, play, scrub } from "./page";

const SIDES = [256, 4096];
/** Playing starts from each of these fractions of the search. */
const STARTS = [0.1, 0.3, 0.5, 0.7, 0.85];
const FRAMES = 40;
const GOAL = 1.5;

interface Ready {
  page: Page;
  steps: number;
  times: number[];
}

async function prepare(browser: Browser, scene: string): Promise<Ready> {
  const [page, state] = await openPage(browser, scene);
  const core = await loadCore();
  const other = core.Scene.open(scene);
  const settings = other.settings();
  const session = new core.Session(other);
  const algorithm = settings.searches[0]?.algorithm === "astar" ? "dijkstra" : "astar";
  session.configure({ ...settings, searches: [{ algorithm, estimate: null }] });
  session.work(Infinity);
  // DFS makes no promise of cost.
  if (settings.searches[0]?.algorithm !== "dfs")
    checkCost("The page", state.cost, session.cost() ?? Number.NaN);
  return { page, steps: state.step, times: [] };
}

export async function frames(): Promise<void> {
  console.log(
    "A frame while playing, in Chromium at 1440 × 900 with the whole map in view; median milliseconds",
  );
  const core = await loadCore();
  const generated = (kind: string, side: number): string =>
    new core.Session(core.Scene.generate(kind, side, side, 1)).save();
  const scenes: Record<string, (side: number) => string> = {
    "Dijkstra, empty": (side) => emptySquare(side, "dijkstra", false),
    "A*, rooms": (side) => generated("rooms", side),
    "A*, maze": (side) => generated("maze", side),
    "DFS, maze": (side) => generated("maze", side).replace('"astar"', '"dfs"'),
    "A*, terrain": (side) => generated("terrain", side),
  };

  const browser = await chromium.launch(launchOptions());
  const results = [];
  for (const [search, scene] of Object.entries(scenes)) {
    const pair: Ready[] = [];
    for (const side of SIDES) pair.push(await prepare(browser, scene(side)));
    // The two take turns, so that a busy spell slows both.
    for (const start of STARTS)
      for (const ready of pair)
        ready.times.push(...(await play(ready.page, Math.round(start * ready.steps), FRAMES)));
    const [small = 0, large = 0] = pair.map(({ times }) => median(times));
    results.push({
      search,
      "256²": rounded(small),
      "4096²": rounded(large),
      ratio: rounded(large / small),
    });
    for (const { page } of pair) await page.close();
  }
  await browser.close();
  console.table(results);
  const worst = Math.max(...results.map(({ ratio }) => ratio));
  verdict(`At worst ${worst}× the cost`, `at most ${GOAL}×`, worst <= GOAL);
}

export async function seeking(): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const {
    page,
    steps,
    times: played,
  } = await prepare(browser, emptySquare(4096, "dijkstra", false));
  const [sought, sharp]: [number[], number[]] = [[], []];
  const below = seeded();
  for (const start of STARTS) {
    played.push(...(await play(page, Math.round(start * steps), FRAMES)));
    for (let count = 0; count < 10; count++) {
      const [first, last] = await scrub(page, below(steps));
      sought.push(first);
      sharp.push(last);
    }
  }
  await browser.close();
  console.log("A flood of 4096² in Chromium; median milliseconds");
  const [playing = 0, seek = 0, finest] = [played, sought, sharp].map((times) =>
    rounded(median(times)),
  );
  console.table([
    { "a frame of playing": playing, "seeking and drawing": seek, "until it is sharpest": finest },
  ]);
  verdict(`A seek costs ${rounded(seek / playing)} frames`, "at most 2", seek / playing <= 2);
}
