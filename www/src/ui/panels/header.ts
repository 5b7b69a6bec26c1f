/** The three choices on show, with comparing, the rules, sharing and help behind them. */

import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  CircleHelp,
  Columns2,
  GraduationCap,
  Plus,
  Presentation,
  Share2,
  SlidersHorizontal,
} from "lucide";
import type { Commands } from "../input/keys";
import { addSearch, toggleComparison } from "../../state/search-edits";
import type { AppState } from "../../state/app-state";
import { mapMenu } from "./map-menu";
import { loadMenus, menu, whileLoading } from "./menu";
import { icon, iconButton } from "./widgets";
import { loaded } from "../../base/chunk-loader";
import { LAST_COURSE } from "../../state/courses";
import { searchMenus } from "./search-menus";

export function choices(app: AppState): TemplateResult {
  const {
    catalogue,
    searches: { isComparing, courseName },
    options: { controls },
    scene: { settings },
  } = app;
  const add = html`<button
    class="plain add"
    aria-label="Add a search"
    ?disabled=${settings.searches.length >= catalogue.maxSearches}
    @click=${() => addSearch(app)}
  >
    ${icon(Plus)}<span>Add a search</span>
  </button>`;
  const compare = html`<button
    class="compare"
    aria-pressed=${isComparing}
    aria-keyshortcuts="C"
    @click=${() => toggleComparison(app)}
  >
    ${icon(Columns2)}<span>Compare</span>
  </button>`;
  return html`
    ${controls.has("map") ? mapMenu(app) : nothing}
    ${controls.has("search") ? [isComparing ? add : searchMenus(app, 0, app.options.isFull), compare] : nothing}
    ${controls.has("rules") ? menu("rules-menu", html`${icon(SlidersHorizontal)}<span>${courseName ? `Rules: ${courseName}` : "Rules and course"}</span>`, loaded.menus?.rulesMenu(app, LAST_COURSE) ?? whileLoading, () => loadMenus(app)) : nothing}
  `;
}

export function header(
  app: AppState,
  { present, showLearn, showShare, showHelp }: Commands,
): TemplateResult {
  return html`<header>
    <h1>Wayfront</h1>
    ${guard([app.scene, app.searches.menuState, app.maps?.listed], () => choices(app))}
    <div class="outward">
      <button class="learn" @click=${showLearn}>${icon(GraduationCap)}<span>Learn</span></button>
      <button class="present" aria-keyshortcuts="P" @click=${present}>
        ${icon(Presentation)}<span>Present</span>
      </button>
      <button class="plain" @click=${showShare}>${icon(Share2)}<span>Share</span></button>
      ${iconButton("Help", "?", CircleHelp, showHelp)}
    </div>
  </header>`;
}
