/** The card that tells a node's story. */

import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Arrangement } from "../map/graph/arrangement";
import type { Workbench } from "../model/workbench";
import { type Part, sentence } from "./parts";

const GAP = 10;

export function story(bench: Workbench, lane: number, arrangement: Arrangement | undefined): Part {
  const { camera, pointed, drafting } = bench;
  const told = bench.frames.all[lane]?.report.story;
  const at = bench.lens.placeOf(told?.node, lane);
  if (!at || pointed?.lane !== lane || drafting.form) return nothing;
  if (drafting.band)
    return html`<p class="unseen">
      Drawing an edge. ${sentence(bench, told?.title ?? [])}. Enter joins it, and Escape cancels.
    </p>`;
  // A card on every empty cell would be in the way of drawing.
  const isWanted =
    told &&
    (told.events.length > 0 ||
      pointed.isCursor ||
      bench.tool === "pan" ||
      bench.tabs.shown === "check");
  if (!isWanted || told.node !== pointed.node) return nothing;

  // It opens towards the middle, and leaves the node's neighbours in view where there is room.
  const [x, y] = camera.locate(at);
  const side =
    bench.scene.map.kind === "grid"
      ? camera.scale
      : (arrangement?.cards.get(told.node)?.width ?? GAP);
  const away = Math.min(1.5 * side, 0.5 * side + camera.width / 12) + GAP;
  const inset = (distance: number, size: string): string =>
    `clamp(0px, ${distance}px, 100% - ${size})`;
  const isNarrow = camera.width < 560;
  const [across, down] = isNarrow ? [-GAP, away] : [away, -Math.min(side, 60) / 2];
  const place = {
    ...(x < camera.width / 2
      ? { left: inset(x + across, "var(--width)") }
      : { right: inset(camera.width - x + across, "var(--width)") }),
    ...(y < camera.height / 2
      ? { top: inset(y + down, "8em") }
      : { bottom: inset(camera.height - y + down, "8em") }),
  };
  return html`<div class="story" role="tooltip" style=${styleMap(place)}>
    <h2>${sentence(bench, told.title)}</h2>
    ${told.numbers.map((line) => html`<p>${sentence(bench, line)}</p>`)}
    ${
      told.events.length > 0
        ? html`<ol>
            ${told.events.map((line) => html`<li>${sentence(bench, line)}</li>`)}
          </ol>`
        : nothing
    }
  </div>`;
}
