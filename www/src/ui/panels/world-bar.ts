/** Above a world: which pictures are shown, and where the plane cuts. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { AppState } from "../../state/app-state";
import { addStyles } from "./dialog";
import { onInput } from "./widgets";
import { segments } from "./segments";
import type { WorldCamera } from "../../state/world/camera";
import { movePlane, turnPlane } from "../input/world-pointer";
import { AXES, AXIS_NAMES } from "../../state/world/plane";
import css from "./world-bar.css?inline";

type State = Pick<
  AppState,
  | "editor"
  | "frames"
  | "highlight"
  | "messages"
  | "options"
  | "root"
  | "scene"
  | "tools"
  | "viewport"
>;

export function worldBar(app: State, world: WorldCamera): TemplateResult {
  addStyles(app.root, css);
  const fallbackReason = world.fallbackReason
    ? html`<p role="status">${world.fallbackReason}</p>`
    : undefined;
  if (app.options.controls.size === 0) return html`<div class="world-bar">${fallbackReason}</div>`;
  const { axis, at, shape } = world.plane;
  const hasOctree = app.frames.all.some(({ report }) => report.space === "octree");
  const layouts = segments(
    "Pictures",
    world.layout,
    [
      ["space", "3D"],
      ["both", "Both"],
      ["plane", "Plane"],
    ],
    (layout) => app.viewport.look(() => (world.layout = layout)),
  );
  const cells = segments(
    "Cells of the octree",
    world.cells,
    [
      ["none", "None"],
      ["cut", "Cut"],
      ["all", "All"],
    ],
    (chosen) => app.viewport.look(() => (world.cells = chosen)),
  );
  const axes = segments(
    "Axis of the cutting plane",
    AXIS_NAMES[axis],
    AXIS_NAMES.map((name) => [name, name]),
    (name) => turnPlane(app, world, AXES[AXIS_NAMES.indexOf(name)] ?? 2),
  );
  return html`<div class="world-bar">
    ${fallbackReason ?? layouts}
    ${hasOctree && !world.fallbackReason ? html`<div class="cells"><small>Cells</small>${cells}</div>` : nothing}
    <div class="cut">
      <small>Cut at</small>${axes}
      <input
        type="range"
        aria-label="Cutting plane"
        aria-valuetext="${AXIS_NAMES[axis]} = ${at}"
        max=${shape.size[axis] - 1}
        .value=${live(String(at))}
        @input=${onInput((text) => movePlane(app, world, axis, Number(text)))}
        @keydown=${(event: KeyboardEvent) => /^(Arrow|Home|End)/.test(event.key) && event.stopPropagation()}
      />
      <b>${at}</b>
    </div>
  </div>`;
}
