/** What stands beside the map. Where there is no room for it, it is a sheet that a handle raises. */

import { type TemplateResult, html, nothing } from "lit";
import { ChevronUp, TriangleAlert } from "lucide";
import type { Report } from "../../../generated/types";
import type { Tab } from "../../model/tabs";
import type { Workbench } from "../../model/workbench";
import { loaded } from "../../shelf";
import { icon } from "../parts";
import { list } from "./list";

const TABS: Record<Tab, [name: string, content: (bench: Workbench, report?: Report) => unknown]> = {
  list: ["Open list", list],
  trace: ["Trace", (bench, report) => loaded.core?.trace(bench, report)],
  tree: ["Tree", (bench, report) => loaded.core?.tree(bench, report)],
  check: ["Check h", (bench, report) => loaded.core?.check(bench, report)],
  text: ["Text", (bench) => loaded.core?.text(bench)],
  queries: ["Queries", ({ library }) => library.queries?.tab()],
};

function tabs(bench: Workbench, shown: Tab): TemplateResult {
  const button = (tab: Tab): TemplateResult =>
    html`<button role="tab" aria-selected=${tab === shown} @click=${() => bench.tabs.show(tab)}>
      ${TABS[tab][0]}${tab === "text" && bench.graphText.shown.fault ? html`<span class="error" title="The text has a fault, so the picture is of the last good graph">${icon(TriangleAlert)}</span>` : nothing}
    </button>`;
  return html`<div class="workings">
    <div class="tabs" role="tablist">${bench.tabs.all.map(button)}</div>
    <div class="tab ${shown}" role="tabpanel" aria-label=${TABS[shown][0]}>
      ${TABS[shown][1](bench, bench.frames.latest?.report)}
    </div>
  </div>`;
}

export function workings(bench: Workbench, isRaised: boolean, toggle: () => void): TemplateResult {
  const tab = bench.tabs.shown;
  return html`<aside class=${isRaised ? "raised" : ""}>
    <button class="handle" aria-expanded=${isRaised} @click=${toggle}>
      ${tab ? "Open list, trace and more" : "Table and plot"}${icon(ChevronUp)}
    </button>
    ${tab ? tabs(bench, tab) : loaded.core?.results(bench)}
  </aside>`;
}
