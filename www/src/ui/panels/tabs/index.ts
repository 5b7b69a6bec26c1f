/** What stands beside the map. Where there is no room for it, it is a sheet that a handle raises. */

import { type TemplateResult, html, nothing } from "lit";
import { ChevronUp, TriangleAlert } from "lucide";
import type { Report } from "../../../../generated/types";
import type { Tab } from "../../../state/tabs";
import type { AppState } from "../../../state/app-state";
import { loaded } from "../../../base/chunk-loader";
import { icon } from "../widgets";
import { list } from "./list";

interface Trees {
  tree(searchIndex: number): unknown;
}

type Content = (app: AppState, report: Report | undefined, trees: Trees) => unknown;

/** The list is named by the course. */
const TABS: Record<Tab, [name: string, content: Content]> = {
  state: ["State", (app, report) => loaded.core?.state(app, report)],
  list: ["", list],
  distances: ["Table", (app, report) => loaded.core?.distances(app, report)],
  trace: ["Trace", (app, report) => loaded.core?.trace(app, report)],
  tree: ["Tree", (app, report, trees) => loaded.core?.tree(app, report, () => trees.tree(0))],
  check: ["Check h", (app, report) => loaded.core?.check(app, report)],
  text: ["Text", (app) => loaded.core?.text(app)],
  queries: ["Queries", (app) => app.tabs.queries?.tab()],
};

function tabs(app: AppState, shown: Tab, trees: Trees): TemplateResult {
  const name = (tab: Tab): string =>
    (tab === "text" && app.scene.map.puzzle ? "Edit" : TABS[tab][0]) ||
    (app.searches.isTabular ? "Pseudocode" : app.searches.words.frontier);
  const button = (tab: Tab): TemplateResult =>
    html`<button role="tab" aria-selected=${tab === shown} @click=${() => app.tabs.show(tab)}>
      ${name(tab)}${tab === "text" && app.graphText.shown.fault ? html`<span class="error" title="The text has a fault, so the picture is of the last good text">${icon(TriangleAlert)}</span>` : nothing}
    </button>`;
  return html`<div class="workings">
    <div class="tabs" role="tablist">${app.tabs.all.map(button)}</div>
    <div
      class="tab ${shown === "state" ? "of-state" : shown}"
      role="tabpanel"
      aria-label=${name(shown)}
    >
      ${TABS[shown][1](app, app.frames.latest?.report, trees)}
    </div>
  </div>`;
}

export function workings(
  app: AppState,
  trees: Trees,
  isRaised: boolean,
  toggle: () => void,
): TemplateResult {
  const tab = app.tabs.shown;
  return html`<aside class=${isRaised ? "raised" : ""}>
    <button class="handle" aria-expanded=${isRaised} @click=${toggle}>
      ${!tab ? "Table and plot" : app.scene.map.puzzle ? "State, solution and more" : app.tabs.usual === "list" && !app.searches.isTabular ? `${app.searches.words.frontier}, trace and tree` : "Table and pseudocode"}${icon(ChevronUp)}
    </button>
    ${tab ? tabs(app, tab, trees) : loaded.core?.results(app)}
  </aside>`;
}
