/** The fields for a student's own estimate and priority. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type FormulaName, formulasInUse } from "../../state/formulas";
import type { AppState } from "../../state/app-state";
import { type Part, onInput } from "./widgets";

type State = Pick<AppState, "catalogue" | "editor" | "frames" | "options" | "scene" | "searches">;

function field(app: State, name: FormulaName): TemplateResult {
  const { frames, editor, scene, options } = app;
  const isPriority = name === "priority";
  const faults = frames.all.map(({ report }) => report.formulaFaults[Number(isPriority)]);
  const [at = 0, cause] = faults.find(Boolean) ?? [];
  const names = isPriority ? "g, h, dx, dy" : "dx, dy, h (the usual one)";
  return html`<label class=${cause ? "faulty" : ""}>
    <b class=${isPriority ? "f" : "h"}>${isPriority ? "f" : "h"} =</b>
    <span style="--at: ${at}">
      <input
        aria-label="Formula for ${isPriority ? "the priority" : "h"}"
        aria-invalid=${Boolean(cause)}
        spellcheck="false"
        autocapitalize="off"
        placeholder=${isPriority ? "g + h" : "h"}
        maxlength=${app.catalogue.maxFormula}
        ?readonly=${!options.isEditable && !options.controls.has("search")}
        .value=${live(scene.settings[name])}
        @input=${onInput((text) => editor.configure({ [name]: text }, name))}
        @keydown=${({ key, target }: KeyboardEvent) => key === "Enter" && target instanceof HTMLElement && target.blur()}
        @blur=${() => editor.endTyping()}
      />
    </span>
    <small role="status">${cause ?? `Use ${names}, + - * / ^, min, max, abs and sqrt.`}</small>
  </label>`;
}

export function formulaFields(app: State): Part {
  const names = formulasInUse(app);
  return names.length > 0
    ? html`<div class="formulas">${names.map((name) => field(app, name))}</div>`
    : nothing;
}
