/** Where the author marks the steps worth showing, and says what to see in each. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { BookmarkPlus, X } from "lucide";
import type { Stop } from "../../../generated/types";
import { END } from "../../engine/types";
import { hiddenStops, stopHere, toggleStop } from "../../state/stops";
import type { AppState } from "../../state/app-state";
import { closeMenu } from "./menu";
import { count, icon, iconButton, onInput } from "./widgets";

export type State = Pick<
  AppState,
  | "catalogue"
  | "changes"
  | "editor"
  | "engine"
  | "frames"
  | "messages"
  | "mode"
  | "scene"
  | "timeline"
  | "viewport"
>;

/** The clicker works again at once. */
function finish(event: Event): void {
  event.preventDefault();
  closeMenu(event);
}

function row(app: State, stop: Stop): TemplateResult {
  const { editor, timeline } = app;
  const step = count(stop.step === END ? Math.min(END, timeline.last) : stop.step);
  const put = (replacements: Stop[], field?: string): void => {
    const { stops } = editor.scene.settings;
    editor.annotate(
      { stops: stops.flatMap((old) => (old.step === stop.step ? replacements : old)) },
      field,
    );
  };
  return html`<li>
    <button aria-pressed=${stop === stopHere(app)} @click=${() => timeline.jump(stop.step)}>
      Step
      ${step}${stop.step > timeline.last && stop.step !== END ? html`<small>past the end</small>` : nothing}
    </button>
    <input
      aria-label="Caption of step ${step}"
      placeholder="Caption (optional)"
      maxlength=${app.catalogue.maxCaption}
      .value=${live(stop.caption)}
      @input=${onInput((caption) => put([{ ...stop, caption }], `caption ${stop.step}`))}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && finish(event)}
      @blur=${() => editor.endTyping()}
    />
    ${iconButton(`Remove the stop at step ${step}`, "", X, () => put([]), true)}
  </li>`;
}

export function stopsList(app: State): TemplateResult {
  const { stops } = app.scene.settings;
  const step = count(app.frames.latest?.report.state.step ?? 0);
  const [, why] = hiddenStops(app) ?? [];
  return html`<div class="stops">
    <p>Mark the steps worth showing. PageDown and PageUp, or a clicker, go from stop to stop.</p>
    ${why ? html`<p class="hidden-stops" role="status">${why}</p>` : nothing}
    <ol>
      ${stops.map((stop) => row(app, stop))}
    </ol>
    <button class="plain" ?disabled=${stopHere(app) !== undefined} @click=${() => toggleStop(app)}>
      ${icon(BookmarkPlus)}Mark step ${step} <kbd aria-hidden="true">K</kbd>
    </button>
  </div>`;
}
