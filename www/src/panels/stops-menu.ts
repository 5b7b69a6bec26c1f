/** Where the author marks the steps worth showing, and says what to see in each. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Bookmark, BookmarkPlus, TriangleAlert, X } from "lucide";
import type { Stop } from "../../generated/types";
import { END } from "../engine/types";
import { hiddenStops, stopHere, toggleStop } from "../model/stops";
import type { Workbench } from "../model/workbench";
import { closeMenu, menu } from "./menu";
import { count, icon, iconButton, onInput } from "./parts";

/** The clicker works again at once. */
function finish(event: Event): void {
  event.preventDefault();
  closeMenu(event);
}

function row(bench: Workbench, stop: Stop): TemplateResult {
  const { editor, timeline } = bench;
  const step = count(stop.step === END ? Math.min(END, timeline.last) : stop.step);
  const put = (replacements: Stop[], field?: string): void => {
    const { stops } = editor.scene.settings;
    editor.annotate(
      { stops: stops.flatMap((old) => (old.step === stop.step ? replacements : old)) },
      field,
    );
  };
  return html`<li>
    <button aria-pressed=${stop === stopHere(bench)} @click=${() => timeline.jump(stop.step)}>
      Step
      ${step}${stop.step > timeline.last && stop.step !== END ? html`<small>past the end</small>` : nothing}
    </button>
    <input
      aria-label="Caption of step ${step}"
      placeholder="Caption (optional)"
      maxlength=${bench.catalogue.maxCaption}
      .value=${live(stop.caption)}
      @input=${onInput((caption) => put([{ ...stop, caption }], `caption ${stop.step}`))}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && finish(event)}
      @blur=${() => editor.endTyping()}
    />
    ${iconButton(`Remove the stop at step ${step}`, "", X, () => put([]), true)}
  </li>`;
}

export function stopsMenu(bench: Workbench): TemplateResult {
  const { stops } = bench.scene.settings;
  const step = count(bench.frames.latest?.report.state.step ?? 0);
  const [hidden, why] = hiddenStops(bench) ?? [];
  const label = hidden
    ? html`<span class="hidden-stops"
        >${icon(TriangleAlert)}${hidden} ${hidden === 1 ? "stop" : "stops"} hidden</span
      >`
    : html`${icon(Bookmark)}${stops.length > 0 ? html`<span>Stops</span><b>${stops.length}</b>` : html`<span class="unseen">Stops</span>`}`;
  const content = html`<div class="stops">
    <p>Mark the steps worth showing. PageDown and PageUp, or a clicker, go from stop to stop.</p>
    ${why ? html`<p class="hidden-stops" role="status">${why}</p>` : nothing}
    <ol>
      ${stops.map((stop) => row(bench, stop))}
    </ol>
    <button
      class="plain"
      ?disabled=${stopHere(bench) !== undefined}
      @click=${() => toggleStop(bench)}
    >
      ${icon(BookmarkPlus)}Mark step ${step} <kbd aria-hidden="true">K</kbd>
    </button>
  </div>`;
  return menu("stops-menu", label, content);
}
