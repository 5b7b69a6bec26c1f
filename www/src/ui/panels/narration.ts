/** The step's sentence. */

import { type TemplateResult, html, nothing } from "lit";
import type { Report } from "../../../generated/types";
import { longestCaption, stopHere } from "../../state/stops";
import type { AppState } from "../../state/app-state";
import { count, sentence } from "./widgets";

type State = Pick<
  AppState,
  | "catalogue"
  | "editor"
  | "engine"
  | "frames"
  | "highlight"
  | "messages"
  | "mode"
  | "scene"
  | "searches"
  | "timeline"
  | "viewport"
>;

export function narration(app: State, report: Report | undefined): TemplateResult {
  const { timeline } = app;
  const { step = 0, part = null } = report?.position ?? {};
  return html`<section class="narration" aria-label="This step">
    <div class="heading">
      <h2>Step ${count(step)}${part ? html` · ${part} of ${report?.parts}` : nothing}</h2>
      <button
        class="switch"
        role="switch"
        aria-keyshortcuts="N"
        title="Finer steps (N)"
        ?disabled=${report?.partName === ""}
        aria-checked=${timeline.isFine}
        @click=${() => timeline.setFine(!timeline.isFine)}
      >
        Each ${report?.partName || "neighbour"}
      </button>
    </div>
    <div class="reserved" data-longest=${longestCaption(app)}>
      ${words(app, report, stopHere(app)?.caption)}
    </div>
  </section>`;
}

export function words(
  app: State,
  report: Report | undefined,
  caption: string = "",
): TemplateResult {
  return html`<div
    class="words"
    aria-live=${app.timeline.isPlaying ? "off" : "polite"}
    aria-atomic="true"
  >
    ${caption ? html`<p class="said">${caption}</p>` : nothing}
    <p class="headline">${sentence(app, report?.headline ?? [])}</p>
    <p class="detail">${sentence(app, report?.detail ?? [])}</p>
  </div>`;
}
