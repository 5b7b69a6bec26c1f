/** The whole app: every menu, tool and panel around the map. */

import { type TemplateResult, html, nothing } from "lit";
import { hasCells } from "../../engine/types";
import type { Commands } from "../input/keys";
import type { Detail } from "../../render/stage";
import type { AppState } from "../../state/app-state";
import { header } from "../panels/header";
import { legend } from "../panels/legend";
import { narration } from "../panels/narration";
import { caption, zoomButtons } from "../panels/map-overlays";
import { workings } from "../panels/tabs/index";
import { MEANING } from "../panels/terms";
import { toolbox } from "../panels/toolbox";
import { transport } from "../panels/transport";
import { classNames } from "../panels/widgets";
import type { Panes } from "./panes";
import type { Presenter } from "./presenter";

/** What a layout is given besides the state. */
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

declare module "../../state/guided-mode" {
  interface GuidedMode {
    layout(chrome: Chrome): TemplateResult;
    /** Returns whether the key was used. */
    press(event: KeyboardEvent, chrome: Chrome): boolean;
  }
}

/** A host's page may have many views, and keeps the landmarks for itself. */
export function boardRole({ options }: AppState): string {
  return options.isPage ? "main" : "group";
}

/** The box around either layout. */
export function frame(
  app: AppState,
  chrome: Chrome,
  kind: Record<string, boolean>,
  content: TemplateResult,
): TemplateResult {
  const classes = {
    ...kind,
    dropping: chrome.isDropping,
    comparing: app.searches.isComparing,
    wide:
      app.tabs.shown === "trace" ||
      app.tabs.shown === "distances" ||
      (app.tabs.shown === "text" && app.scene.map.puzzle?.tiles === null) ||
      (app.tabs.shown === "tree" && app.scene.settings.picture === "map"),
    tabled: app.tabs.shown === "distances",
    graph: !hasCells(app.scene.map),
  };
  return html`<div
    class=${classNames(classes)}
    role=${app.options.isPage ? nothing : "article"}
    @click=${chrome.returnFocus}
    @dragover=${chrome.drag}
    @dragleave=${chrome.drag}
    @drop=${chrome.drag}
  >
    ${content}${MEANING}
  </div>`;
}

export function appLayout(app: AppState, chrome: Chrome): TemplateResult {
  // All of the map can be read as it is.
  const isZoomIdle =
    chrome.detail === "all" &&
    !app.viewport.camera.area &&
    app.tools.current !== "pan" &&
    !app.viewport.world;
  const content = html`${header(app, chrome)} ${toolbox(app)}
    <div class="board" role=${boardRole(app)} aria-label="Map">
      ${caption(app)} ${zoomButtons(app, isZoomIdle)} ${chrome.panes.template()}
      ${legend(app, chrome.detail)}
    </div>
    ${app.searches.isComparing ? nothing : narration(app, app.frames.latest?.report)}
    ${transport(app)} ${workings(app, chrome.panes, chrome.isSheetRaised, chrome.toggleSheet)}`;
  return frame(app, chrome, { layout: true }, content);
}
