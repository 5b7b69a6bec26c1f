/** The button that names the map on screen, and opens the ways to another. */

import type { TemplateResult } from "lit";
import { loadChunk, loaded } from "../../base/chunk-loader";
import type { AppState } from "../../state/app-state";
import { loadMenus, menu, menuLabel, whileLoading } from "./menu";
import { MOST_RECENT } from "./saved-labels";

async function prepare(app: AppState, popover: HTMLElement): Promise<void> {
  const { maps } = app;
  popover.scrollTop = 0;
  loadMenus(app);
  await maps?.refresh();
  const recent = maps?.listed.slice(0, MOST_RECENT).filter((map) => !map.isLarge || !map.picture);
  if (!maps || !recent?.length) return;
  const { drawPictures } = await loadChunk("maps");
  await drawPictures(app, maps, recent, () => popover.matches(":popover-open"));
}

export function mapMenu(app: AppState): TemplateResult {
  const content = loaded.menus?.mapChoices(app) ?? whileLoading;
  const label = menuLabel("Map", app.scene.settings.title || "Untitled");
  // The menu works without its pictures.
  return menu("map-menu", label, content, (popover) => void prepare(app, popover).catch(() => {}));
}
