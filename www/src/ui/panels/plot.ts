/** The size of each search's frontier, step by step. */

import { type TemplateResult, html, svg } from "lit";
import type { Report } from "../../../generated/types";
import { count } from "./widgets";

export function plot(reports: Report[], now: number, frontier: string): TemplateResult {
  const series = reports.map(({ comparison }) => comparison?.openSizes ?? []);
  const [steps = 1, most = 1] = [0, 1].map((axis) =>
    Math.max(1, ...series.flat().map((point) => point[axis] ?? 0)),
  );
  const x = (step: number): string => ((100 * Math.min(step, steps)) / steps).toFixed(2);
  const line = (points: [number, number][]): string =>
    points.map(([step, open]) => `${x(step)},${(100 - (100 * open) / most).toFixed(2)}`).join(" ");
  return html`<figure class="plot">
    <figcaption>Size of the ${frontier}</figcaption>
    <span class="most">${count(most)}</span><span class="least">0</span>
    <svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label="The largest ${frontier} grows to ${count(most)} within ${count(steps)} steps."
    >
      <path class="now" d="M${x(now)} 0V100" />
      ${series.map((points, searchIndex) => svg`<polyline class="lane-${searchIndex}" points=${line(points)} />`)}
    </svg>
    <span class="last">step ${count(steps)}</span>
  </figure>`;
}
