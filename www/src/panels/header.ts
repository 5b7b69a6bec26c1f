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
import { addSearch, toggleComparison } from "../model/searches";
import type { Workbench } from "../model/workbench";
import { mapMenu } from "./map-menu";
import { menu } from "./menu";
import { icon, iconButton } from "./parts";
import { rulesMenu } from "./rules-menu";
import { searchMenus } from "./search-menus";

export function choices(bench: Workbench): TemplateResult {
  const {
    catalogue,
    isComparing,
    options: { controls },
    scene: { settings },
  } = bench;
  const add = html`<button
    class="plain add"
    aria-label="Add a search"
    ?disabled=${settings.searches.length >= catalogue.maxSearches}
    @click=${() => addSearch(bench)}
  >
    ${icon(Plus)}<span>Add a search</span>
  </button>`;
  const compare = html`<button
    class="compare"
    aria-pressed=${isComparing}
    aria-keyshortcuts="C"
    @click=${() => toggleComparison(bench)}
  >
    ${icon(Columns2)}<span>Compare</span>
  </button>`;
  return html`
    ${controls.has("map") ? mapMenu(bench) : nothing}
    ${controls.has("search") ? [isComparing ? add : searchMenus(bench, 0), compare] : nothing}
    ${controls.has("rules") ? menu("rules-menu", html`${icon(SlidersHorizontal)}<span>Rules</span>`, rulesMenu(bench)) : nothing}
  `;
}

export function header(
  bench: Workbench,
  { present, showLearn, showShare, showHelp }: Commands,
): TemplateResult {
  return html`<header>
    <h1>Wayfront</h1>
    ${guard([bench.scene, bench.menuState, bench.maps?.listed], () => choices(bench))}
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
