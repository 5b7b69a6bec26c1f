/** What is inside the menus of one search: its algorithms, heuristics and spaces. */

import { type TemplateResult, html, nothing } from "lit";
import { Plus, ScanSearch } from "lucide";
import type { AlgorithmEntry } from "../../../generated/types";
import { loadChunk } from "../../base/chunk-loader";
import type { AppState } from "../../state/app-state";
import { changeSearch } from "../../state/search-edits";
import { item } from "./menu";

const FAMILIES = [
  "Uninformed search",
  "Informed search, with a heuristic",
  "Further searches",
  "For grids, worlds and robots",
  "All distances, and negative costs",
];

/** Letter case, spaces and hyphens do not count. */
function plain(text: string): string {
  return text.toLowerCase().replace(/[\s-]/g, "");
}

function itemsOf(finder: Element): HTMLElement[] {
  return [...(finder.parentNode?.querySelectorAll<HTMLElement>("[data-names]") ?? [])];
}

function filter(finder: HTMLInputElement): void {
  const typed = plain(finder.value);
  for (const each of itemsOf(finder)) each.hidden = !each.dataset.names?.includes(typed);
}

export function filterSearches({ target }: Event): void {
  if (target instanceof HTMLInputElement) filter(target);
}

/** Enter chooses the first search that is left. */
export function pressInFinder(event: KeyboardEvent): void {
  const items = event.target instanceof Element ? itemsOf(event.target) : [];
  const first = items.find(({ hidden }) => !hidden)?.querySelector("button");
  if (event.key === "Enter") first?.click();
  else if (event.key === "ArrowDown") first?.focus();
  else return;
  event.preventDefault();
}

/** Dijkstra's algorithm has two names, and the course's own comes first. */
function listedName({ searches }: AppState, { id, name }: AlgorithmEntry): string {
  if (id !== "dijkstra") return name;
  const own = searches.words.dijkstra;
  return own === name ? `${name} (uniform-cost search)` : `${own} (${name})`;
}

function yourCode(app: AppState): TemplateResult {
  return html`<div data-names="yourcode python javascript">
    ${item({
      name: "Your code",
      summary: "Write a search in Python or JavaScript.",
      picture: Plus,
      choose: () => app.messages.attempt(loadChunk("code").then(({ showCode }) => showCode(app))),
    })}
  </div>`;
}

export function searchList(app: AppState, searchIndex: number, hasCode: boolean): TemplateResult {
  const chosen = app.searches.algorithm(searchIndex).id;
  const misfits = new Map(app.frames.all[searchIndex]?.report.misfits);
  const choice = (entry: AlgorithmEntry): TemplateResult => {
    const { id, name, summary, aliases } = entry;
    return html`<div data-names=${[id, name, aliases].map(plain).join(" ")}>
      ${item({
        name: listedName(app, entry),
        summary: misfits.get(id) ?? summary,
        isDisabled: misfits.has(id),
        isChosen: id === chosen,
        choose: () => changeSearch(app, searchIndex, { algorithm: id }),
      })}
    </div>`;
  };
  const section = (title: string, index: number): TemplateResult =>
    html`<section>
      <h2>${title}</h2>
      ${app.catalogue.algorithms.filter(({ family }) => family === index).map(choice)}
      ${index === 2 && hasCode ? yourCode(app) : nothing}
    </section>`;
  // A name may have been typed before the list came.
  queueMicrotask(() => app.root.querySelectorAll<HTMLInputElement>("input.finder").forEach(filter));
  return html`<div class="searches">
    ${FAMILIES.map(section)}
    <p class="none">No search has that name.</p>
  </div>`;
}

export function estimateList(app: AppState, searchIndex: number): TemplateResult {
  const estimate = app.searches.estimate(searchIndex);
  const estimates = app.searches.estimates().map(({ id, name, summary }) =>
    item({
      name,
      summary,
      isChosen: id === estimate?.id,
      choose: () => {
        changeSearch(app, searchIndex, { estimate: id });
        if (id === "formula" && !app.searches.isComparing) app.tabs.showCheckOfFormula();
      },
    }),
  );
  const check = item({
    name: "Check the heuristic",
    summary: `See whether it is admissible and consistent.${app.searches.isComparing ? " This ends the comparison." : ""}`,
    picture: ScanSearch,
    choose: () => {
      app.editor.configure({
        searches: app.scene.settings.searches.slice(searchIndex, searchIndex + 1),
      });
      app.tabs.show("check");
    },
  });
  return html`${estimates}${
    app.viewport.world
      ? nothing
      : html`<hr />
          ${check}`
  }`;
}

export function spaceList(app: AppState, searchIndex: number): TemplateResult {
  const spaces = app.viewport.world?.plane.shape.spaces.map(({ id, name, summary }) =>
    item({
      name,
      summary,
      isChosen: id === app.frames.all[searchIndex]?.report.space,
      choose: () => changeSearch(app, searchIndex, { space: id }),
    }),
  );
  return html`${spaces}`;
}
