/** The step's sentence. */

import { type TemplateResult, html, nothing } from "lit";
import type { Report } from "../../generated/types";
import { longestCaption, stopHere } from "../model/stops";
import type { Workbench } from "../model/workbench";
import { count, sentence } from "./parts";

export function narration(bench: Workbench, report: Report | undefined): TemplateResult {
  const { timeline } = bench;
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
    <div class="reserved" data-longest=${longestCaption(bench)}>
      ${words(bench, report, stopHere(bench)?.caption)}
    </div>
  </section>`;
}

export function words(
  bench: Workbench,
  report: Report | undefined,
  caption: string = "",
): TemplateResult {
  return html`<div
    class="words"
    aria-live=${bench.timeline.isPlaying ? "off" : "polite"}
    aria-atomic="true"
  >
    ${caption ? html`<p class="said">${caption}</p>` : nothing}
    <p class="headline">${sentence(bench, report?.headline ?? [])}</p>
    <p class="detail">${sentence(bench, report?.detail ?? [])}</p>
  </div>`;
}
