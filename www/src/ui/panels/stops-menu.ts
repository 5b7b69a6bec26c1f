/** The button that counts the stops, and opens the list of them. */

import { type TemplateResult, html } from "lit";
import { Bookmark, TriangleAlert } from "lucide";
import { hiddenStops } from "../../state/stops";
import { loaded } from "../../base/chunk-loader";
import { loadMenus, menu, whileLoading } from "./menu";
import type { State } from "./stops-list";
import { icon } from "./widgets";

export function stopsMenu(app: State): TemplateResult {
  const { stops } = app.scene.settings;
  const [hidden] = hiddenStops(app) ?? [];
  const label = hidden
    ? html`<span class="hidden-stops"
        >${icon(TriangleAlert)}${hidden} ${hidden === 1 ? "stop" : "stops"} hidden</span
      >`
    : html`${icon(Bookmark)}${stops.length > 0 ? html`<span>Stops</span><b>${stops.length}</b>` : html`<span class="unseen">Stops</span>`}`;
  return menu("stops-menu", label, loaded.menus?.stopsList(app) ?? whileLoading, () =>
    loadMenus(app),
  );
}
