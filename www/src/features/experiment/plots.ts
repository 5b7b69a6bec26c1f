/** The nodes generated and the effective branching factor, against the depth. */

import { type TemplateResult, html, svg } from "lit";
import type { ExperimentView } from "../../../generated/types";
import { count } from "../../ui/panels/widgets";

/** The whole picture, and the edges of the plot in it. */
const [WIDTH, HEIGHT] = [440, 210];
const [LEFT, RIGHT, TOP, BOTTOM] = [72, 428, 10, 168];

interface Scale {
  /** From the lowest to the highest, evenly spaced. */
  ticks: number[];
  /** The place of a value among them, from 0. */
  place: (value: number) => number;
}

function logarithmic(most: number): Scale {
  const ticks = Array.from(
    { length: Math.ceil(Math.log10(Math.max(most, 10))) + 1 },
    (_, power) => 10 ** power,
  );
  return { ticks, place: Math.log10 };
}

function linear(most: number): Scale {
  const step = most > 3.5 ? Math.ceil(most / 5) : 0.5;
  const ticks = Array.from(
    { length: Math.ceil((Math.max(most, 2) - 1) / step) + 1 },
    (_, index) => 1 + index * step,
  );
  return { ticks, place: (value) => (value - 1) / step };
}

function plot(
  view: ExperimentView,
  title: string,
  figure: 0 | 1,
  scaleFor: (most: number) => Scale,
): TemplateResult {
  const series = view.names.map((_, index) =>
    view.rows.flatMap(([depth, all]): [number, number][] =>
      all[index] ? [[depth, all[index][figure]]] : [],
    ),
  );
  const { ticks, place } = scaleFor(Math.max(...series.flat().map(([, value]) => value)));
  const depths = view.rows.map(([depth]) => depth);
  const x = (depth: number): number =>
    LEFT + ((RIGHT - LEFT) * (depth - 2)) / Math.max(2, Math.max(...depths) - 2);
  const y = (value: number): number =>
    BOTTOM - ((BOTTOM - TOP) * Math.max(0, place(value))) / (ticks.length - 1);
  const line = (points: [number, number][], index: number): unknown =>
    svg`<polyline class="lane-${index}" points=${points.map(([depth, value]) => [x(depth), y(value)]).join(" ")} />`;
  const named = depths.filter((_, index) => depths.length <= 12 || index % 2 === 1);
  return html`<figure>
    <figcaption>${title}</figcaption>
    <svg
      viewBox="0 0 ${WIDTH} ${HEIGHT}"
      role="img"
      aria-label="${title}. The table has the same figures."
    >
      ${ticks.map((tick) => svg`<path d="M${LEFT} ${y(tick)}H${RIGHT}" /><text x=${LEFT - 8} y=${y(tick) + 4} text-anchor="end">${count(tick)}</text>`)}
      ${named.map((depth) => svg`<text x=${x(depth)} y=${BOTTOM + 18}>${depth}</text>`)}
      <text x=${(LEFT + RIGHT) / 2} y=${HEIGHT - 5}>Depth of the solution</text>
      ${series.map(line)}
    </svg>
  </figure>`;
}

export function plots(view: ExperimentView): TemplateResult {
  const key = (name: string, index: number): TemplateResult =>
    html`<li>
      <svg viewBox="0 0 30 6" aria-hidden="true">
        <polyline class="lane-${index}" points="0,3 30,3" /></svg
      >${name}
    </li>`;
  return html`<div class="plots">
      ${plot(view, "Nodes generated, on a logarithmic scale", 0, logarithmic)}
      ${plot(view, "Effective branching factor b*", 1, linear)}
    </div>
    <ul class="lines-key">
      ${view.names.map(key)}
    </ul>`;
}
