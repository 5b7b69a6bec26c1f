/** Homework in four steps, from the assignment to the gradebook. */

import { type TemplateResult, html } from "lit";
import { addStyles } from "../../../ui/panels/dialog";
import type { Learning } from "../learning";
import { giveStep } from "./give-step";
import { gradesStep } from "./grades-step";
import css from "./homework.css?inline";
import { markStep } from "./mark-step";
import { setStep } from "./set-step";
import type { Step } from "./state";

const STEPS: Record<Step, (learning: Learning) => TemplateResult> = {
  set: setStep,
  give: giveStep,
  mark: markStep,
  grades: gradesStep,
};
const NAMES: [Step, string][] = [
  ["set", "Set it"],
  ["give", "Hand it out"],
  ["mark", "Mark it"],
  ["grades", "Grades"],
];

export function homeworkTab(learning: Learning): TemplateResult {
  const { homework } = learning;
  addStyles(learning.app.root, css);
  const button = ([id, name]: [Step, string], index: number): TemplateResult =>
    html`<button
      aria-current=${id === homework.step ? "step" : "false"}
      @click=${() => homework.go(id)}
    >
      <i aria-hidden="true">${index + 1}</i>${name}
    </button>`;
  return html`<div class="stepper" role="group" aria-label="Steps of homework">
      ${NAMES.map(button)}
    </div>
    ${STEPS[homework.step](learning)}`;
}
