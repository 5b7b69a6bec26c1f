/** The choice of one search's algorithm, heuristic and space. */

import { type TemplateResult, html, nothing } from "lit";
import { ScanSearch } from "lucide";
import type { Entry } from "../../../generated/types";
import { changeSearch } from "../../state/search-edits";
import type { AppState } from "../../state/app-state";
import { item, menu, menuLabel } from "./menu";

type State = Pick<
  AppState,
  "catalogue" | "editor" | "frames" | "scene" | "searches" | "tabs" | "timeline" | "viewport"
>;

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

/** Enter chooses the first search that is left. */
function finder(): TemplateResult {
  const items = ({ target }: Event): HTMLElement[] =>
    target instanceof Element
      ? [...(target.parentNode?.querySelectorAll<HTMLElement>("[data-names]") ?? [])]
      : [];
  const filter = (event: Event): void => {
    const typed = event.target instanceof HTMLInputElement ? plain(event.target.value) : "";
    for (const each of items(event)) each.hidden = !each.dataset.names?.includes(typed);
  };
  const press = (event: KeyboardEvent): void => {
    const first = items(event)
      .find(({ hidden }) => !hidden)
      ?.querySelector("button");
    if (event.key === "Enter") first?.click();
    else if (event.key === "ArrowDown") first?.focus();
    else return;
    event.preventDefault();
  };
  return html`<input
    class="finder"
    type="search"
    aria-label="Find a search"
    placeholder="Find a search, such as UCS or best-first"
    @input=${filter}
    @keydown=${press}
  />`;
}

/** On a phone the focus would raise the keyboard over the menu. */
function clearFinder(popover: HTMLElement): void {
  const field = popover.querySelector("input");
  if (!field) return;
  field.value = "";
  field.dispatchEvent(new Event("input"));
  if (matchMedia("(hover: hover)").matches) field.focus();
}

/** `more` follows the further searches. */
export function searchMenus(app: State, searchIndex: number, more?: unknown): TemplateResult {
  const [algorithm, estimate] = [
    app.searches.algorithm(searchIndex),
    app.searches.estimate(searchIndex),
  ];
  const suffix = app.searches.isComparing ? `-${searchIndex + 1}-menu` : "-menu";
  const misfits = new Map(app.frames.all[searchIndex]?.report.misfits);
  const algorithms = FAMILIES.map((title, index) => {
    const entries = app.catalogue.algorithms.filter(({ family }) => family === index);
    const choices = entries.map(
      ({ id, name, summary, aliases }) =>
        html`<div data-names=${[id, name, aliases].map(plain).join(" ")}>
          ${item({
            name: id === "dijkstra" ? "Dijkstra (uniform-cost search)" : name,
            summary: misfits.get(id) ?? summary,
            isDisabled: misfits.has(id),
            isChosen: id === algorithm.id,
            choose: () => changeSearch(app, searchIndex, { algorithm: id }),
          })}
        </div>`,
    );
    return html`<section>
      <h2>${title}</h2>
      ${choices}${index === 2 ? more : nothing}
    </section>`;
  });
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
  const [spaces, space] = [
    app.viewport.world?.plane.shape.spaces,
    app.frames.all[searchIndex]?.report.space,
  ];
  const spaceItem = ({ id, name, summary }: Entry): TemplateResult =>
    item({
      name,
      summary,
      isChosen: id === space,
      choose: () => changeSearch(app, searchIndex, { space: id }),
    });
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
  return html`${menu(
    `search${suffix}`,
    menuLabel("Search", algorithm.name),
    html`${finder()}
      <div class="searches">
        ${algorithms}
        <p class="none">No search has that name.</p>
      </div>`,
    clearFinder,
  )}
  ${
    algorithm.settings.includes("estimate")
      ? menu(
          `estimate${suffix}`,
          menuLabel("Heuristic", estimate?.name),
          html`${estimates}${
            app.viewport.world
              ? nothing
              : html`<hr />
                  ${check}`
          }`,
        )
      : nothing
  }
  ${spaces && !algorithm.settings.includes("landmarks") ? menu(`space${suffix}`, menuLabel("On", spaces.find(({ id }) => id === space)?.name), html`${spaces.map(spaceItem)}`) : nothing}`;
}
