/** The card that tells a node's story. */

import { hasCells } from "../../engine/types";
import { html, nothing } from "lit";
import { X } from "lucide";
import type { Arrangement } from "../../render/graph/arrangement";
import type { AppState } from "../../state/app-state";
import { type Part, iconButton, sentence } from "./widgets";

type State = Pick<
  AppState,
  | "frames"
  | "graphEditor"
  | "highlight"
  | "messages"
  | "scene"
  | "searches"
  | "tabs"
  | "tools"
  | "viewport"
>;

const GAP = 10;

export function story(app: State, searchIndex: number, arrangement: Arrangement | undefined): Part {
  const {
    viewport: { camera },
    highlight: { pointed },
    graphEditor,
  } = app;
  const told = app.frames.all[searchIndex]?.report.story;
  const at = app.viewport.placeOf(told?.node, searchIndex);
  if (!at || pointed?.searchIndex !== searchIndex || graphEditor.form) return nothing;
  if (graphEditor.band)
    return html`<p class="unseen">
      Drawing an edge. ${sentence(app, told?.title ?? [])}. Enter joins it, and Escape cancels.
    </p>`;
  // A card on every empty cell would be in the way of drawing.
  const isWanted =
    told &&
    (told.events.length > 0 ||
      pointed.isCursor ||
      app.tools.current === "pan" ||
      app.tabs.shown === "check");
  if (!isWanted || told.node !== pointed.node) return nothing;

  // It opens towards the middle, and leaves the node's neighbours in view where there is room.
  const [x, y] = camera.locate(at);
  const side = hasCells(app.scene.map)
    ? camera.scale
    : (arrangement?.cards.get(told.node)?.width ?? GAP);
  const away = Math.min(1.5 * side, 0.5 * side + camera.width / 12) + GAP;
  const inset = (distance: number, size: string): string =>
    `clamp(0px, ${distance}px, 100% - ${size})`;
  const isNarrow = camera.width < 560;
  const [across, down] = isNarrow ? [-GAP, away] : [away, -Math.min(side, 60) / 2];
  const place = [
    x < camera.width / 2
      ? `left: ${inset(x + across, "var(--width)")}`
      : `right: ${inset(camera.width - x + across, "var(--width)")}`,
    y < camera.height / 2
      ? `top: ${inset(y + down, "8em")}`
      : `bottom: ${inset(camera.height - y + down, "8em")}`,
  ];
  return html`<div class="story" role="tooltip" style=${place.join(";")}>
    ${iconButton("Close the card", "", X, () => app.highlight.point(undefined))}
    <h2>${sentence(app, told.title)}</h2>
    ${told.numbers.map((line) => html`<p>${sentence(app, line)}</p>`)}
    ${
      told.events.length > 0
        ? html`<ol>
            ${told.events.map((line) => html`<li>${sentence(app, line)}</li>`)}
          </ol>`
        : nothing
    }
  </div>`;
}
