/** What lies over the maps and the searches that only the full core has. */

import { type TemplateResult, html, nothing } from "lit";
import type { Overlay } from "../../generated/types";
import type { Workbench } from "../model/workbench";
import { type Part, sentence } from "./parts";
import { creditOf } from "./surround";

/** An algorithm's own figures. */
export function gauges(bench: Workbench, lane: number): TemplateResult {
  return html`<p class="gauges">
    ${bench.frames.all[lane]?.report.gauges.map(([name, value]) => html`<span>${name} ${sentence(bench, value)}</span>`)}
  </p>`;
}

export function credit(bench: Workbench): Part {
  const text = creditOf(bench);
  const href = text.includes("OpenStreetMap") ? "https://www.openstreetmap.org/copyright" : nothing;
  return text
    ? html`<a class="credit" href=${href} target="_blank" rel="noopener">${text}</a>`
    : nothing;
}

export function building(bench: Workbench): Part {
  const { built } = bench.lanes;
  if (built === undefined) return nothing;
  return html`<div class="building">
    <label>Building the road map<progress .value=${built}></progress></label>
    <button class="plain" @click=${() => bench.attempt(bench.library.cancel())}>Cancel</button>
  </div>`;
}

const OVERLAID = {
  faults: "Numbers: h > the true cost",
  h: "Numbers: h",
  error: "Numbers: h − the true cost",
  contours: "Numbers: the lowest g + h",
};

/** What the numbers mean while h is checked. */
export function overlayMeaning(bench: Workbench, overlay: Overlay): TemplateResult {
  // The tabs may be out of sight, as on a phone or while presenting.
  const [other] = bench.tabs.all.filter((tab) => tab !== "check");
  return html`<p class="meanings">
    ${OVERLAID[overlay]}
    ${other ? html`<button class="plain" @click=${() => bench.tabs.show(other)}>Hide the check</button>` : nothing}
  </p>`;
}
