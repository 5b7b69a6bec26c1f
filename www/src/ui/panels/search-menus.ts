/** The choice of one search's algorithm, heuristic and space. */

import { type TemplateResult, html, nothing } from "lit";
import type { AppState } from "../../state/app-state";
import { loaded } from "../../base/chunk-loader";
import { loadMenus, menu, menuLabel, whileLoading } from "./menu";

/** On a phone the focus would raise the keyboard over the menu. */
function clearFinder(popover: HTMLElement): void {
  const field = popover.querySelector("input");
  if (!field) return;
  field.value = "";
  field.dispatchEvent(new Event("input"));
  if (matchMedia("(hover: hover)").matches) field.focus();
}

/** With `hasCode`, the student may write a search. */
export function searchMenus(
  app: AppState,
  searchIndex: number,
  hasCode: boolean = false,
): TemplateResult {
  const [algorithm, estimate] = [
    app.searches.algorithm(searchIndex),
    app.searches.estimate(searchIndex),
  ];
  const suffix = app.searches.isComparing ? `-${searchIndex + 1}-menu` : "-menu";
  const [spaces, space] = [
    app.viewport.world?.plane.shape.spaces,
    app.frames.all[searchIndex]?.report.space,
  ];
  const load = (): void => loadMenus(app);
  return html`${menu(
    `search${suffix}`,
    menuLabel("Search", algorithm.name),
    // The field is there from the start, so that nothing is typed in vain while the list loads.
    html`<input
        class="finder"
        type="search"
        aria-label="Find a search"
        placeholder="Find a search, such as UCS or best-first"
        @input=${loaded.menus?.filterSearches}
        @keydown=${loaded.menus?.pressInFinder}
      />${loaded.menus?.searchList(app, searchIndex, hasCode) ?? whileLoading}`,
    (popover) => {
      clearFinder(popover);
      load();
    },
  )}
  ${
    algorithm.settings.includes("estimate")
      ? menu(
          `estimate${suffix}`,
          menuLabel("Heuristic", estimate?.name),
          loaded.menus?.estimateList(app, searchIndex) ?? whileLoading,
          load,
        )
      : nothing
  }
  ${spaces && !algorithm.settings.includes("landmarks") ? menu(`space${suffix}`, menuLabel("On", spaces.find(({ id }) => id === space)?.name), loaded.menus?.spaceList(app, searchIndex) ?? whileLoading, load) : nothing}`;
}
