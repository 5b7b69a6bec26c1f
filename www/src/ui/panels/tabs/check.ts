/** The heuristic against the truth, and the choice of what to lay over the map. */

import { type TemplateResult, html, nothing } from "lit";
import { CircleCheck, TriangleAlert } from "lucide";
import type { Finding, Overlay, Report } from "../../../../generated/types";
import type { AppState } from "../../../state/app-state";
import { icon, sentence } from "../widgets";

type State = Pick<AppState, "highlight" | "messages" | "searches" | "tabs" | "viewport">;

const OVERLAYS: [Overlay, string][] = [
  ["faults", "Faults"],
  ["h", "h"],
  ["error", "Error of h"],
  ["contours", "Contours of f"],
];

function finding(app: State, { holds, title, summary, faults, more }: Finding): TemplateResult {
  return html`<section class="finding ${holds ? "holds" : ""}">
    <h3>${icon(holds ? CircleCheck : TriangleAlert)}${title}</h3>
    <p>${summary}</p>
    <ul tabindex=${faults.length > 2 ? 0 : nothing}>
      ${faults.map((fault) => html`<li>${sentence(app, fault)}</li>`)}${more ? html`<li><small>and ${more} more</small></li>` : nothing}
    </ul>
  </section>`;
}

export function check(app: State, report?: Report): TemplateResult {
  const done = report?.check;
  const button = ([overlay, name]: [Overlay, string]): TemplateResult =>
    html`<button
      aria-pressed=${overlay === app.tabs.overlay}
      @click=${() => app.tabs.show("check", overlay)}
    >
      ${name}
    </button>`;
  if (report?.hasGivenUp && report.recorded === 0)
    return html`<p class="key">There is nothing to check until the search can run.</p>`;
  // A puzzle has no map to lay anything over.
  return html`${report?.puzzle ? nothing : html`<div class="segments" role="group" aria-label="Overlay">${OVERLAYS.map(button)}</div>`}
    <p class="key">
      ${done?.key ?? report?.puzzle?.unchecked ?? "Working out the true cost from everywhere…"}
    </p>
    ${done?.range ? html`<p class="scale">${done.range[0]}<i class="of-${done.overlay}"></i>${done.range[1]}</p>` : nothing}
    <div class="rows" tabindex="0" role="group" aria-label="Findings">
      ${done?.findings.map((each) => finding(app, each))}
    </div>`;
}
