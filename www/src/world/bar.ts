/** Above a world: which pictures are shown, and where the plane cuts. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Workbench } from "../model/workbench";
import { addStyles } from "../panels/dialog";
import { onInput } from "../panels/parts";
import { segments } from "../panels/segments";
import type { WorldCamera } from "./camera";
import { movePlane, turnPlane } from "./hand";
import { AXES, AXIS_NAMES } from "./plane";
import css from "./world.css?inline";

export function worldBar(bench: Workbench, world: WorldCamera): TemplateResult {
  if (bench.library.root) addStyles(bench.library.root, css);
  const excuse = world.excuse ? html`<p role="status">${world.excuse}</p>` : undefined;
  if (bench.options.controls.size === 0) return html`<div class="world-bar">${excuse}</div>`;
  const { axis, at, shape } = world.plane;
  const hasOctree = bench.frames.all.some(({ report }) => report.space === "octree");
  const layouts = segments(
    "Pictures",
    world.layout,
    [
      ["space", "3D"],
      ["both", "Both"],
      ["plane", "Plane"],
    ],
    (layout) => bench.lens.look(() => (world.layout = layout)),
  );
  const cells = segments(
    "Cells of the octree",
    world.cells,
    [
      ["none", "None"],
      ["cut", "Cut"],
      ["all", "All"],
    ],
    (chosen) => bench.lens.look(() => (world.cells = chosen)),
  );
  const axes = segments(
    "Axis of the cutting plane",
    AXIS_NAMES[axis],
    AXIS_NAMES.map((name) => [name, name]),
    (name) => turnPlane(bench, world, AXES[AXIS_NAMES.indexOf(name)] ?? 2),
  );
  return html`<div class="world-bar">
    ${excuse ?? layouts}
    ${hasOctree && !world.excuse ? html`<div class="cells"><small>Cells</small>${cells}</div>` : nothing}
    <div class="cut">
      <small>Cut at</small>${axes}
      <input
        type="range"
        aria-label="Cutting plane"
        aria-valuetext="${AXIS_NAMES[axis]} = ${at}"
        max=${shape.size[axis] - 1}
        .value=${live(String(at))}
        @input=${onInput((text) => movePlane(bench, world, axis, Number(text)))}
        @keydown=${(event: KeyboardEvent) => /^(Arrow|Home|End)/.test(event.key) && event.stopPropagation()}
      />
      <b>${at}</b>
    </div>
  </div>`;
}
