/** What the numbers and the colours on the map mean. */

import { type TemplateResult, html, nothing } from "lit";
import { TONES } from "../map/markings";
import type { Detail } from "../map/stage";
import type { Workbench } from "../model/workbench";
import { loaded } from "../shelf";
import { sightsOf } from "./sights";

function meanings(bench: Workbench, detail: Detail): TemplateResult {
  const { map, settings } = bench.scene;
  const overlay = bench.frames.latest?.report.check?.overlay;
  if (overlay && (overlay !== "faults" || map.kind === "grid") && loaded.core)
    return loaded.core.overlayMeaning(bench, overlay);
  const isSum = bench.algorithms.some((algorithm) => algorithm.isSum);
  const shown = bench.algorithms.flatMap(({ columns }) =>
    columns.filter(([, , meaning]) => meaning),
  );
  // Where searches differ on a letter, the first speaks.
  const chips = shown
    .filter(([, name], index) => shown.findIndex((other) => other[1] === name) === index)
    .map(
      ([slot, name, meaning]) =>
        html`<span
          ><b
            class="chip ${bench.algorithm().columns.at(-1)?.[0] === slot && shown.length > 1 && !bench.isComparing ? "middle" : ""} ${slot}"
            >${name}</b
          >
          ${meaning}</span
        >`,
    );
  const g = html`<span><b class="chip g">g</b> cost so far</span>`;
  const h = html`<span><b class="chip h">h</b> estimate to go</span>`;
  const isRounded =
    map.kind === "grid" && (settings.diagonals || bench.estimate()?.id === "euclidean");
  const streets = map.kind === "grid" ? undefined : map.streets;
  const hint = streets
    ? `${streets.profile}, in ${streets.measure === "time" ? "minutes:seconds" : "metres"}${detail === "none" ? "; zoom in to see" : ""}`
    : detail === "none"
      ? `zoom in ${bench.world ? "on the plane " : ""}to see`
      : detail === "main" && isSum
        ? bench.isComparing
          ? "each shows the one it goes by"
          : "shown"
        : isRounded
          ? "rounded"
          : "";
  const times = !bench.isComparing && bench.heeds("weight") ? ` ${settings.weight} ×` : "";
  const isPlainSum = isSum && shown.every(([slot, name]) => slot === name);
  const formula = isPlainSum ? html`${g} +${times} ${h} = <b class="chip f">f</b>` : chips;
  return html`<p class="meanings">${formula}${hint ? html`<small>(${hint})</small>` : nothing}</p>`;
}

export function legend(bench: Workbench, detail: Detail): TemplateResult {
  const { map } = bench.scene;
  const frames = bench.frames.all;
  const { isFound, hasReopened, hasOctree, hasPlane, isRaster, markings } = sightsOf(bench);
  const hasBest = frames.some(
    ({ best, report }) => best.length > 0 || report.sketch?.edges.some(({ isBest }) => isBest),
  );
  // An algorithm's own marks matter more than those that all have.
  const hasRoom = markings.length === 0;
  const hasBegun = frames.some(({ report }) => report.position.step > 0);
  const keys: [isShown: boolean, swatch: string, name: string][] = [
    [true, "open", "Open"],
    [hasReopened, "reopened", "Reopened"],
    [true, isRaster ? "glow" : "closed", bench.algorithm().closed],
    [hasBest, "best", bench.world ? "Best on voxels" : "Cheapest"],
    [hasRoom && !hasBest && !hasReopened, "current", "This step"],
    [
      hasRoom && hasBegun && !isRaster && !bench.world,
      map.kind === "grid" ? "parent" : "branch",
      "Parent",
    ],
    [map.kind === "network" && map.recipe?.costs === "speed", "motorway", "Fast roads"],
    [map.kind === "network" && map.streets !== null, "main-road", "Main roads"],
    [hasOctree, "main-road", "Octree"],
    [isFound, "path", "Path"],
    [hasPlane && hasBegun, "shadow", "Off the plane"],
    [
      hasRoom && hasBegun && !isFound,
      map.kind === "grid" && detail !== "none" ? "trail" : "way",
      "Way here",
    ],
    [
      markings.some(({ shape }) => shape === "line") && hasBegun && !isFound,
      detail === "none" ? "way" : "branch",
      "Way here",
    ],
  ];
  return html`<div class="legend">
    ${meanings(bench, detail)}
    <ul>
      ${keys.map(([isShown, swatch, name]) => (isShown ? html`<li><i class="swatch ${swatch}"></i>${name}</li>` : nothing))}
      ${markings.map(({ name, shape, tone }) => (shape === "robot" ? nothing : html`<li><i class="swatch toned ${shape}" style="--tone: var(--${TONES[tone]})"></i>${name}</li>`))}
    </ul>
  </div>`;
}
