/** The whole app: every menu, tool and panel around the map. */

import { type TemplateResult, html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Commands } from "../input/keys";
import type { Detail } from "../map/stage";
import type { Workbench } from "../model/workbench";
import { header } from "../panels/header";
import { legend } from "../panels/legend";
import { narration } from "../panels/narration";
import { caption, zoomButtons } from "../panels/surround";
import { workings } from "../panels/tabs/index";
import { toolbox } from "../panels/toolbox";
import { transport } from "../panels/transport";
import type { Panes } from "./panes";
import type { Presenter } from "./presenter";

/** What a layout is given besides the workbench. */
export interface Chrome extends Commands {
  panes: Panes;
  presenter: Presenter;
  detail: Detail;
  isSheetRaised: boolean;
  isDropping: boolean;
  toggleSheet: () => void;
  returnFocus: (event: MouseEvent) => void;
  drag: (event: DragEvent) => void;
}

/** A host's page may have many views, and keeps the landmarks for itself. */
export function boardRole({ options }: Workbench): string {
  return options.isPage ? "main" : "group";
}

/** The box around either layout. */
export function frame(
  bench: Workbench,
  chrome: Chrome,
  kind: Record<string, boolean>,
  content: TemplateResult,
): TemplateResult {
  const classes = {
    ...kind,
    dropping: chrome.isDropping,
    comparing: bench.isComparing,
    wide: bench.tabs.shown === "trace" || bench.tabs.shown === "tree",
    graph: bench.scene.map.kind !== "grid",
  };
  return html`<div
    class=${classMap(classes)}
    role=${bench.options.isPage ? nothing : "article"}
    @click=${chrome.returnFocus}
    @dragover=${chrome.drag}
    @dragleave=${chrome.drag}
    @drop=${chrome.drag}
  >
    ${content}
  </div>`;
}

export function appLayout(bench: Workbench, chrome: Chrome): TemplateResult {
  // All of the map can be read as it is.
  const isZoomIdle =
    chrome.detail === "all" && !bench.camera.area && bench.tool !== "pan" && !bench.world;
  const content = html`${header(bench, chrome)} ${toolbox(bench)}
    <div class="board" role=${boardRole(bench)} aria-label="Map">
      ${caption(bench)} ${zoomButtons(bench, isZoomIdle)} ${chrome.panes.template()}
      ${legend(bench, chrome.detail)}
    </div>
    ${bench.isComparing ? nothing : narration(bench, bench.frames.latest?.report)}
    ${transport(bench)} ${workings(bench, chrome.isSheetRaised, chrome.toggleSheet)}`;
  return frame(bench, chrome, { layout: true }, content);
}
