/** Searches side by side: the head and the foot of each pane. */

import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { X } from "lucide";
import type { Report } from "../../../generated/types";
import { removeSearch, searchName } from "../../state/search-edits";
import type { AppState } from "../../state/app-state";
import { type Part, count, icon, sentence } from "./widgets";
import { searchMenus } from "./search-menus";

type State = Pick<
  AppState,
  "frames" | "highlight" | "messages" | "scene" | "searches" | "timeline" | "viewport"
>;

/** A path at any angle can beat the cheapest, which must then say among what it is the cheapest. */
export function amongWhat({ frames, viewport: { world } }: State): string {
  if (!frames.all.some(({ report }) => report.comparison?.excess.startsWith("−"))) return "";
  return world ? " on voxels" : " along the grid";
}

function standing({ state, cost, comparison, hasGivenUp, isCutOff }: Report, among: string): Part {
  if (hasGivenUp) return html`· <span class="worse">stopped</span>`;
  if (state.status === "searching") return html`· <b>${count(state.open)}</b> waiting`;
  if (state.ending === "done") return html`· done`;
  if (state.status === "no-path")
    return html`·
      <span class="worse"
        >${isCutOff ? "cutoff" : state.ending ? "negative cycle" : "no path"}</span
      >`;
  const best = comparison?.excess === "0%" ? `best${among}` : comparison?.excess;
  const rank = comparison?.isBest
    ? html`· <span class="best">${best}</span>`
    : html`· <span class="worse">${comparison?.excess} over</span>`;
  return html`· cost <b>${cost}</b> ${typeof comparison?.isBest === "boolean" ? rank : nothing}`;
}

export function paneHead(app: AppState, searchIndex: number): TemplateResult {
  const [report, name] = [app.frames.all[searchIndex]?.report, searchName(app, searchIndex)];
  const choices = (): TemplateResult =>
    html`${guard([app.scene, app.searches.menuState], () => searchMenus(app, searchIndex))}
      <button
        class="remove"
        aria-label="Remove ${name}"
        @click=${() => removeSearch(app, searchIndex)}
      >
        ${icon(X)}
      </button>`;
  return html`<div class="pane-head">
    <div class="choices">
      ${app.options.controls.has("search") ? choices() : html`<h2>${name}</h2>`}
    </div>
    <p class="standing">
      ${report ? html`<b>${count(report.state.step)}</b> step${report.state.step === 1 ? "" : "s"} ${standing(report, amongWhat(app))}` : nothing}
    </p>
  </div>`;
}

export function paneFoot(app: State, searchIndex: number): TemplateResult {
  const report = app.frames.all[searchIndex]?.report;
  const journey = report?.state.status === "found" && report.comparison?.journey;
  return html`<p
    class="pane-foot"
    aria-live=${app.timeline.isPlaying ? "off" : "polite"}
    aria-atomic="true"
  >
    ${journey ? `The path is ${journey}.` : sentence(app, report?.headline ?? [])}
  </p>`;
}
