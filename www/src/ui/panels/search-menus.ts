/** The choice of one search's algorithm, estimate and space. */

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

const FAMILIES = ["First searches", "For any map", "For grids, worlds, robots and experiments"];

export function searchMenus(app: State, searchIndex: number): TemplateResult {
  const [algorithm, estimate] = [
    app.searches.algorithm(searchIndex),
    app.searches.estimate(searchIndex),
  ];
  const suffix = app.searches.isComparing ? `-${searchIndex + 1}-menu` : "-menu";
  const misfits = new Map(app.frames.all[searchIndex]?.report.misfits);
  const algorithms = FAMILIES.map((title, index) => {
    const entries = app.catalogue.algorithms.filter(({ family }) => family === index);
    const choices = entries.map(({ id, name, summary }) =>
      item({
        name,
        summary: misfits.get(id) ?? summary,
        isDisabled: misfits.has(id),
        isChosen: id === algorithm.id,
        choose: () => changeSearch(app, searchIndex, { algorithm: id }),
      }),
    );
    return html`<section>
      <h2>${title}</h2>
      ${choices}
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
    name: "Check the estimate",
    summary: `Where it is too high, or falls too fast.${app.searches.isComparing ? " This ends the comparison." : ""}`,
    picture: ScanSearch,
    choose: () => {
      app.editor.configure({
        searches: app.scene.settings.searches.slice(searchIndex, searchIndex + 1),
      });
      app.tabs.show("check");
    },
  });
  return html`${menu(`search${suffix}`, menuLabel("Search", algorithm.name), html`<div class="searches">${algorithms}</div>`)}
  ${
    algorithm.settings.includes("estimate")
      ? menu(
          `estimate${suffix}`,
          menuLabel("Estimate", estimate?.name),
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
