/** What a run of predictions adds up to. */

import { type TemplateResult, html, nothing } from "lit";
import { count } from "../../ui/panels/widgets";
import type { Quiz } from "./quiz";

/** Each kind of mistake by name, with the steps at which it was made, the commonest first. */
function mistakes(quizzes: Quiz[]): [name: string, steps: number[]][] {
  const steps = new Map<string, number[]>();
  for (const { tries, numberMarks, question } of quizzes) {
    const marks = [...tries.map(([, mark]) => mark), ...numberMarks];
    for (const name of new Set(marks.flatMap(({ mistake }) => mistake?.[1] ?? [])))
      steps.set(name, [...(steps.get(name) ?? []), question.step]);
  }
  return [...steps].toSorted(([, one], [, other]) => other.length - one.length);
}

export function score(all: Quiz[], hasSteps: boolean): TemplateResult {
  const quizzes = all.filter(({ phase, tries }) => phase !== "picking" || tries.length > 0);
  const right = quizzes.filter(({ isRightAtOnce }) => isRightAtOnce);
  const hinted = right.filter(({ hints }) => hints > 0).length;
  const numbers = quizzes.flatMap(({ numberMarks }) => numberMarks);
  const kinds = mistakes(quizzes);
  const when = (steps: number[]): string =>
    hasSteps
      ? `${steps.length > 1 ? "steps" : "step"} ${steps.map(count).join(", ")}`
      : `${steps.length}×`;
  if (quizzes.length === 0) return html``;
  return html`<p class="score">
      <b>${right.length} of ${quizzes.length}</b> right at the first
      try${hinted > 0 ? `, ${hinted} with a hint` : ""}.
    </p>
    ${numbers.length > 0 ? html`<p>The numbers of ${numbers.filter(({ mistake }) => !mistake).length} of ${numbers.length} neighbours were right.</p>` : nothing}
    ${kinds.length > 0 ? html`<h3>What to watch for</h3>` : nothing}
    <ul class="habits">
      ${kinds.map(([name, steps]) => html`<li>${name} <small>${when(steps)}</small></li>`)}
    </ul>`;
}
