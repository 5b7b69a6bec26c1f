/** Searches side by side: the head of each pane, the table and its verdict. */

import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { X } from "lucide";
import type { Report } from "../../generated/types";
import { removeSearch, searchName } from "../model/searches";
import type { Workbench } from "../model/workbench";
import { type Part, count, icon, sentence } from "./parts";
import { plot } from "./plot";
import { searchMenus } from "./search-menus";

const EXPLAINED = [
  "How many times a node was taken off the open list",
  "The search alone, unrecorded, on this device",
  "The sum of the path’s costs",
  "How long the path is, whatever it costs",
  "How much more it costs than the cheapest path",
];

function standing({ state, cost, comparison, hasGivenUp }: Report): Part {
  if (hasGivenUp) return html`· <span class="worse">stopped</span>`;
  if (state.status === "searching") return html`· <b>${count(state.open)}</b> open`;
  if (state.status === "no-path") return html`· <span class="worse">no path</span>`;
  const rank = comparison?.isBest
    ? html`· <span class="best">${comparison.excess === "0%" ? "best" : comparison.excess}</span>`
    : html`· <span class="worse">${comparison?.excess} over</span>`;
  return html`· cost <b>${cost}</b> ${typeof comparison?.isBest === "boolean" ? rank : nothing}`;
}

export function paneHead(bench: Workbench, lane: number): TemplateResult {
  const [report, name] = [bench.frames.all[lane]?.report, searchName(bench, lane)];
  const choices = (): TemplateResult =>
    html`${guard([bench.scene, bench.menuState], () => searchMenus(bench, lane))}
      <button class="remove" aria-label="Remove ${name}" @click=${() => removeSearch(bench, lane)}>
        ${icon(X)}
      </button>`;
  return html`<div class="pane-head">
    <div class="choices">
      ${bench.options.controls.has("search") ? choices() : html`<h2>${name}</h2>`}
    </div>
    <p class="standing">
      ${report ? html`<b>${count(report.state.step)}</b> step${report.state.step === 1 ? "" : "s"} ${standing(report)}` : nothing}
    </p>
  </div>`;
}

export function paneFoot(bench: Workbench, lane: number): TemplateResult {
  return html`<p
    class="pane-foot"
    aria-live=${bench.timeline.isPlaying ? "off" : "polite"}
    aria-atomic="true"
  >
    ${sentence(bench, bench.frames.all[lane]?.report.headline ?? [])}
  </p>`;
}

function effort(steps: number, against: number): string {
  const share = Math.round((100 * steps) / against);
  if (steps === against) return "as many";
  return against >= 100 && share >= 1 && share < 100 ? `${share}% of that` : count(steps);
}

/** Each search is measured against the one that found the cheapest path with the most steps. */
function verdict(bench: Workbench, reports: Report[]): string {
  if (reports.length < bench.algorithms.length || reports.some(({ comparison }) => !comparison))
    return "";
  if (reports.every(({ comparison }) => comparison?.isBest === null && !comparison.summary))
    return "There is no path, and no search can know that until its open list runs out.";
  const merit = ({ comparison, recorded }: Report): number =>
    comparison?.summary ? -2 : comparison?.isBest ? recorded : -1;
  const base = reports.reduce((kept, report) => (merit(report) > merit(kept) ? report : kept));
  const clause = (report: Report): string => {
    const { isBest, excess, summary } = report.comparison ?? {};
    const overpays =
      excess === "∞" ? "and pays where the best is free" : `and pays ${excess} too much`;
    const name = searchName(bench, reports.indexOf(report));
    if (summary || isBest === null) return `${name} ${summary ?? "finds no path"}.`;
    if (report === base)
      return `${name} takes ${count(base.recorded)} step${base.recorded === 1 ? "" : "s"}, ${isBest ? "for the cheapest path" : overpays}.`;
    return `${name} takes ${effort(report.recorded, base.recorded)}, ${isBest ? "for the same cost" : overpays}.`;
  };
  // "The same cost" must follow the search that it refers to.
  const place = (report: Report): number =>
    report === base ? 0 : report.comparison?.summary ? 2 : 1;
  return reports
    .toSorted((a, b) => place(a) - place(b))
    .map(clause)
    .join(" ");
}

export function results(bench: Workbench): TemplateResult {
  const reports = bench.frames.all.map(({ report }) => report);
  const { headings } = bench.catalogue;
  const row = (_: unknown, lane: number): TemplateResult => {
    const { cells = headings.map(() => "…"), isBest } = reports[lane]?.comparison ?? {};
    return html`<tr class=${isBest === false ? "worse" : ""}>
      <th scope="row">
        <svg class="line" viewBox="0 0 26 8" aria-hidden="true">
          <path class="lane-${lane}" d="M0 4H26" /></svg
        >${searchName(bench, lane)}
      </th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  };
  return html`<div class="workings results">
    <p class="verdict">${verdict(bench, reports)}</p>
    <table>
      <thead>
        <tr>
          <th scope="col">At the end</th>
          ${headings.map((heading, index) => html`<th scope="col" title=${EXPLAINED[index] ?? ""}>${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${bench.algorithms.map(row)}
      </tbody>
    </table>
    ${plot(reports, bench.frames.latest?.report.state.step ?? 0)}
  </div>`;
}
