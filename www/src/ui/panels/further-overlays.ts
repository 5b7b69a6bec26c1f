/** What lies over the maps and the searches that only the full core has. */

import { type TemplateResult, html, nothing } from "lit";
import type { Overlay } from "../../../generated/types";
import type { AppState } from "../../state/app-state";
import { cancelBuilding } from "../../state/building";
import { type Part, sentence } from "./widgets";
import { creditOf } from "./map-overlays";

/** An algorithm's own figures. */
export function gauges(app: AppState, searchIndex: number): TemplateResult {
  return html`<p class="gauges">
    ${app.frames.all[searchIndex]?.report.gauges.map(([name, value]) => html`<span>${name} ${sentence(app, value)}</span>`)}
  </p>`;
}

export function credit(app: AppState): Part {
  const text = creditOf(app);
  const href = text.includes("OpenStreetMap") ? "https://www.openstreetmap.org/copyright" : nothing;
  return text
    ? html`<a class="credit" href=${href} target="_blank" rel="noopener">${text}</a>`
    : nothing;
}

/** A puzzle's search may take minutes. */
function searching({ frames, messages, workers }: AppState): Part {
  const view = frames.all.map(({ report }) => report.puzzle).find((each) => each?.progress);
  if (!view) return nothing;
  const toggle = async (): Promise<void> => {
    await Promise.all(
      workers.engines.map((engine) =>
        engine.callFull((api) => api.setCancelled(!view.isCancelled)),
      ),
    );
    await frames.refresh();
  };
  return html`<div class="building searching">
    <p>${view.isCancelled ? "Cancelled" : "Searching"}: ${view.progress}</p>
    <button class="plain" @click=${() => messages.attempt(toggle())}>
      ${view.isCancelled ? "Go on" : "Cancel"}
    </button>
  </div>`;
}

export function building(app: AppState): Part {
  const { built } = app.workers;
  if (built === undefined) return searching(app);
  return html`<div class="building">
    <label>Building the road map<progress .value=${built}></progress></label>
    <button class="plain" @click=${() => app.messages.attempt(cancelBuilding(app))}>Cancel</button>
  </div>`;
}

const OVERLAID = {
  faults: "Numbers: h > the true cost",
  h: "Numbers: h",
  error: "Numbers: h − the true cost",
  contours: "Numbers: the lowest g + h",
};

/** What the numbers mean while h is checked. */
export function overlayMeaning(app: AppState, overlay: Overlay): TemplateResult {
  // The tabs may be out of sight, as on a phone or while presenting.
  const [other] = app.tabs.all.filter((tab) => tab !== "check");
  return html`<p class="meanings">
    ${OVERLAID[overlay]}
    ${other ? html`<button class="plain" @click=${() => app.tabs.show(other)}>Hide the check</button>` : nothing}
  </p>`;
}
