/** The built page in Chromium, with the time of each frame. */

import type { Browser, Page } from "@playwright/test";
import type { SearchState } from "../generated/types";

export type View = HTMLElementTagNameMap["wayfront-view"];

/** A page that shows the last step of a scene. */
export async function openPage(browser: Browser, scene: string): Promise<[Page, SearchState]> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(new URL("../../dist/index.html", import.meta.url).href);
  const state = await page.locator("wayfront-view").evaluate(async (view: View, text) => {
    await view.load(text);
    await view.seek(Infinity);
    // Reading a pixel makes the canvas finish its drawing inside the time that is measured.
    const context = view.shadowRoot?.querySelector("canvas")?.getContext("2d");
    view.addEventListener("wayfront-step", () => context?.getImageData(0, 0, 1, 1));
    return view.state;
  }, scene);
  return [page, state];
}

/** Plays from a step. A frame lasts from asking the worker for it to having drawn it and the panels. */
export function play(page: Page, step: number, frames: number): Promise<number[]> {
  return page.locator("wayfront-view").evaluate(
    async (view: View, { from, wanted }) => {
      await view.seek(from);
      const times: number[] = [];
      await new Promise<void>((resolve) => {
        new PerformanceObserver((list, observer) => {
          times.push(...list.getEntriesByName("wayfront-frame").map(({ duration }) => duration));
          if (times.length < wanted && view.state.status === "searching") return;
          observer.disconnect();
          resolve();
        }).observe({ type: "measure" });
        view.play();
      });
      view.pause();
      return times;
    },
    { from: step, wanted: frames },
  );
}

/** Moves the scrubber. Returns the time until the step is drawn, and until it is drawn for the last time. */
export function scrub(page: Page, step: number): Promise<[first: number, last: number]> {
  return page.locator("wayfront-view").evaluate(async (view: View, wanted) => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const [ends, scrubber] = [
      new Array<number>(),
      view.shadowRoot?.querySelector<HTMLInputElement>(".scrubber input"),
    ];
    const observer = new PerformanceObserver((list) => {
      ends.push(...list.getEntries().map(({ startTime, duration }) => startTime + duration));
    });
    observer.observe({ type: "measure" });
    const began = performance.now();
    if (scrubber) scrubber.valueAsNumber = wanted;
    scrubber?.dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve, 500));
    observer.disconnect();
    if (view.state.step !== wanted) throw new Error(`step ${wanted} was not reached`);
    return [Math.min(...ends) - began, Math.max(...ends) - began];
  }, step);
}
