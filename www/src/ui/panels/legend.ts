/** What the numbers and the colours on the map mean. */

import { hasCells } from "../../engine/types";
import { type TemplateResult, html, nothing } from "lit";
import { TONES } from "../../render/markings";
import type { Detail } from "../../render/stage";
import type { AppState } from "../../state/app-state";
import { loaded } from "../../base/chunk-loader";
import { boxesKey, legendItemsOf } from "./legend-items";

function meanings(app: AppState, detail: Detail): TemplateResult {
  const { map, settings } = app.scene;
  const overlay = app.frames.latest?.report.check?.overlay;
  if (overlay && (overlay !== "faults" || hasCells(map)) && loaded.core)
    return loaded.core.overlayMeaning(app, overlay);
  const boxes = boxesKey(app);
  if (boxes) return html`<p class="meanings">${boxes}</p>`;
  const isSum = app.searches.algorithms.some((algorithm) => algorithm.isSum);
  const shown = app.searches.algorithms.flatMap(({ columns }) =>
    columns.filter(([, , meaning]) => meaning),
  );
  // Where searches differ on a letter, the first speaks.
  const chips = shown
    .filter(([, name], index) => shown.findIndex((other) => other[1] === name) === index)
    .map(
      ([slot, name, meaning]) =>
        html`<span
          ><b
            class="chip ${app.searches.algorithm().columns.at(-1)?.[0] === slot && shown.length > 1 && !app.searches.isComparing ? "middle" : ""} ${slot}"
            >${name}</b
          >
          ${meaning}</span
        >`,
    );
  const g = html`<span><b class="chip g">g</b> cost so far</span>`;
  const h = html`<span><b class="chip h">h</b> heuristic</span>`;
  const isRounded =
    hasCells(map) && (settings.diagonals || app.searches.estimate()?.id === "euclidean");
  const streets = map.streets;
  const hint = streets
    ? `${streets.profile}, in ${streets.measure === "time" ? "minutes:seconds" : "metres"}${detail === "none" ? "; zoom in to see" : ""}`
    : detail === "none"
      ? `zoom in ${app.viewport.world ? "on the plane " : ""}to see`
      : detail === "main" && isSum
        ? app.searches.isComparing
          ? "each search shows its own"
          : "on the map"
        : isRounded
          ? "rounded"
          : "";
  const times =
    !app.searches.isComparing && app.searches.heeds("weight")
      ? ` ${app.searches.rule("weight") ?? "w"} ×`
      : "";
  const isPlainSum = isSum && shown.every(([slot, name]) => slot === name);
  const formula = isPlainSum ? html`${g} +${times} ${h} = <b class="chip f">f</b>` : chips;
  return html`<p class="meanings">${formula}${hint ? html`<small>(${hint})</small>` : nothing}</p>`;
}

function treeLegend(app: AppState): TemplateResult {
  const { words } = app.searches;
  return html`<div class="legend">
    ${meanings(app, "all")}
    <ul>
      <li><i class="swatch open"></i>${words.frontier}</li>
      <li><i class="swatch closed"></i>${words.expanded}, numbered in order</li>
      <li><i class="swatch current"></i>This step</li>
      ${legendItemsOf(app).isFound ? html`<li><i class="swatch path"></i>Path</li>` : nothing}
    </ul>
  </div>`;
}

export function legend(app: AppState, detail: Detail): TemplateResult {
  const { map, settings } = app.scene;
  if (settings.picture === "tree" || map.puzzle) return treeLegend(app);
  const frames = app.frames.all;
  const { isFound, hasReopened, hasOctree, hasPlane, isRaster, markings } = legendItemsOf(app);
  const hasBest = frames.some(
    ({ best, report }) => best.length > 0 || report.sketch?.edges.some(({ isBest }) => isBest),
  );
  // An algorithm's own marks matter more than those that all have.
  const { words, isTabular } = app.searches;
  const hasRoom = markings.length === 0;
  const hasTrail = hasRoom && !isTabular;
  const hasBegun = frames.some(({ report }) => report.position.step > 0);
  const keys: [isShown: boolean, swatch: string, name: string][] = [
    [words.frontier !== "", isRaster ? "dot" : "open", words.frontier],
    [hasReopened, "reopened", "Reopened"],
    [true, isRaster ? "glow" : "closed", words.expanded],
    [hasBest, "best", app.viewport.world ? "Best on voxels" : "Cheapest"],
    [hasRoom && !hasBest && !hasReopened, "current", "This step"],
    [
      (hasRoom || isTabular) && hasBegun && !isRaster && !app.viewport.world,
      hasCells(map) ? "parent" : "branch",
      words.parent,
    ],
    [map.recipe?.costs === "speed", "motorway", "Fast roads"],
    [Boolean(map.streets), "main-road", "Main roads"],
    [hasOctree, "octree", "Octree"],
    [isFound, "path", "Path"],
    [hasPlane && hasBegun, "shadow", "Off the plane"],
    [
      hasTrail && hasBegun && !isFound && frames.some(({ report }) => !report.state.ending),
      hasCells(map) && detail !== "none" ? "trail" : "way",
      "Path so far",
    ],
    [
      markings.some(({ shape }) => shape === "line") && hasBegun && !isFound,
      detail === "none" ? "way" : "branch",
      "Path so far",
    ],
  ];
  return html`<div class="legend">
    ${meanings(app, detail)}
    <ul>
      ${keys.map(([isShown, swatch, name]) => (isShown ? html`<li><i class="swatch ${swatch}"></i>${name}</li>` : nothing))}
      ${markings.map(({ name, shape, tone }) => (shape === "robot" ? nothing : html`<li><i class="swatch toned ${shape}" style="--tone: var(--${TONES[tone]})"></i>${name}</li>`))}
    </ul>
  </div>`;
}
