/** What stands above the map, and what may lie over it. */

import { type TemplateResult, html, nothing } from "lit";
import { Info, Maximize, ShieldCheck, TriangleAlert, X, ZoomIn, ZoomOut } from "lucide";
import type { Notice } from "../../../generated/types";
import { longestCaption, stopHere } from "../../state/stops";
import type { AppState } from "../../state/app-state";
import { hasChunk } from "../../base/chunk-loader";
import { type Part, icon, iconButton } from "./widgets";

type State = Pick<
  AppState,
  | "catalogue"
  | "editor"
  | "engine"
  | "frames"
  | "messages"
  | "mode"
  | "scene"
  | "searches"
  | "timeline"
  | "viewport"
>;

export const ZOOM_STEP = 1.5;

const NOTICE_ICONS = { promise: ShieldCheck, caveat: Info, warning: TriangleAlert };

/** Of several searches, the one with most to answer for speaks. */
export function noticeOf({ frames }: State): Notice | undefined {
  return (["warning", "caveat", "promise"] as const)
    .map((kind) => frames.all.findLast(({ report }) => report.notice.kind === kind)?.report.notice)
    .find(Boolean);
}

export function caption(app: State): TemplateResult {
  const { settings } = app.scene;
  const isAuthored = app.editor.examples.isAuthored(settings);
  const note = settings.note || (app.frames.all[0]?.report.description ?? "");
  // A comparison has no narration to hold a stop's caption.
  const longest = app.searches.isComparing ? longestCaption(app) : "";
  const notice = noticeOf(app);
  return html`<div class="caption ${isAuthored || longest ? "authored" : ""}">
    ${
      isAuthored
        ? html`<p class="note"><b>${settings.title}</b> ${note}</p>`
        : longest
          ? nothing
          : html`<p class="note" title=${note}>${note}</p>`
    }
    ${longest ? html`<div class="reserved" data-longest=${longest}><p class="said">${stopHere(app)?.caption}</p></div>` : nothing}
    <p class="notice ${notice?.kind ?? ""}">
      ${notice?.text ? html`${icon(NOTICE_ICONS[notice.kind])}<span>${notice.text} <b class=${notice.isGain ? "gain" : ""}>${notice.outcome}</b></span>` : nothing}
    </p>
  </div>`;
}

/** While they are `isIdle`, they show only to the keyboard. */
export function zoomButtons(app: State, isIdle: boolean = false): Part {
  // The tree has buttons of its own.
  if (app.scene.settings.picture === "tree") return nothing;
  return html`<div class="zoom ${app.viewport.camera.isCropped ? "needed" : isIdle ? "idle" : ""}">
    ${iconButton("Zoom out", "−", ZoomOut, () => app.viewport.zoom(1 / ZOOM_STEP))}
    ${iconButton("Zoom in", "+", ZoomIn, () => app.viewport.zoom(ZOOM_STEP))}
    ${iconButton("Fit the map", "0", Maximize, () => app.viewport.fit())}
  </div>`;
}

/** Whom real streets are owed to. */
export function creditOf({ scene: { map } }: State): string {
  return map.streets?.credit || "";
}

export function message(app: State): Part {
  if (!app.messages.shown || (app.messages.shown.chunk && hasChunk(app.messages.shown.chunk)))
    return nothing;
  const { lines, isError, action } = app.messages.shown;
  return html`<div class="message ${isError ? "error" : ""}" role="alert">
    ${icon(isError ? TriangleAlert : Info)}
    <div>
      ${lines.map((line) => html`<p>${line}</p>`)}${action ? html`<button class="plain" @click=${action[1]}>${action[0]}</button>` : nothing}
    </div>
    <button aria-label="Dismiss" @click=${() => app.messages.tell(undefined)}>${icon(X)}</button>
  </div>`;
}
