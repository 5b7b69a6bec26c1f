/** Searches side by side: the head and the foot of each pane. */

import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { X } from "lucide";
import type { Report } from "../../generated/types";
import { removeSearch, searchName } from "../model/searches";
import type { Workbench } from "../model/workbench";
import { type Part, count, icon, sentence } from "./parts";
import { searchMenus } from "./search-menus";

/** A path at any angle can beat the cheapest, which must then say among what it is the cheapest. */
export function amongWhat({ frames, world }: Workbench): string {
  if (!frames.all.some(({ report }) => report.comparison?.excess.startsWith("−"))) return "";
  return world ? " on voxels" : " along the grid";
}

function standing({ state, cost, comparison, hasGivenUp }: Report, among: string): Part {
  if (hasGivenUp) return html`· <span class="worse">stopped</span>`;
  if (state.status === "searching") return html`· <b>${count(state.open)}</b> open`;
  if (state.status === "no-path") return html`· <span class="worse">no path</span>`;
  const best = comparison?.excess === "0%" ? `best${among}` : comparison?.excess;
  const rank = comparison?.isBest
    ? html`· <span class="best">${best}</span>`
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
      ${report ? html`<b>${count(report.state.step)}</b> step${report.state.step === 1 ? "" : "s"} ${standing(report, amongWhat(bench))}` : nothing}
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
