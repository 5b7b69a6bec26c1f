/** A prediction on screen: the choices and the hints, the neighbours' numbers, and the verdict. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { CircleCheck, CircleX, Lightbulb } from "lucide";
import type { Choice, Neighbour } from "../../../generated/practice";
import type { AppState } from "../../state/app-state";
import { words } from "../../ui/panels/narration";
import { count, icon, onInput, sentence } from "../../ui/panels/widgets";
import type { Quiz } from "./quiz";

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

/** The first so many choices have a digit for a key. */
export const KEYED = 9;

export function feedback(isRight: boolean, content: unknown): TemplateResult {
  return html`<div class="feedback ${isRight ? "right" : "wrong"}">
    ${icon(isRight ? CircleCheck : CircleX)}
    <p>${content}</p>
  </div>`;
}

function rightName({ question }: Quiz): string {
  return question.choices.find(({ node }) => node === question.right)?.name ?? "";
}

function verdict(app: State, quiz: Quiz): unknown {
  const { mark, phase } = quiz;
  if (!mark || (mark.remedy && phase !== "picking")) return nothing;
  if (!mark.mistake) return feedback(true, html`<b>Right.</b> ${sentence(app, mark.cause)}`);
  return feedback(false, html`${sentence(app, mark.cause)} ${mark.remedy ? "Try again." : ""}`);
}

function picking(app: State, quiz: Quiz): TemplateResult {
  const { choices, more, hints, prompt } = quiz.question;
  const choice = ({ node, name, numbers }: Choice, index: number): TemplateResult =>
    html`<button
      class="plain pick ${app.highlight.pointed?.node === node ? "lit" : ""}"
      aria-keyshortcuts=${index < KEYED ? index + 1 : nothing}
      @pointerenter=${() => app.highlight.point(node)}
      @pointerleave=${() => app.highlight.point(undefined)}
      @click=${() => app.messages.attempt(quiz.pick(node))}
    >
      <b>${name}</b>
      <span
        >${numbers.map(([letter, value]) => html`<span class=${letter}>${letter}&nbsp;${value}</span> `)}</span
      >
    </button>`;
  const order = app.scene.settings.sensor
    ? ""
    : app.searches.words.entry === "path"
      ? html`Pick the last node of the path that is next. Each node shows its best path that is
        waiting.`
      : html`This is the
        ${app.searches.words.frontier.toLowerCase()}${more > 0 ? `, which also holds ${count(more)} more` : ""}.
        The order here does not show the answer.`;
  return html`<h2 class="prompt" tabindex="-1">${prompt}</h2>
    <p class="hint">${order} ${app.viewport.world ? "" : "Pick here or on the map."}</p>
    <div class="picks" role="group" aria-label="Choices">${choices.map(choice)}</div>
    <div class="told" aria-live="polite">
      ${hints.slice(0, quiz.hints).map(
        (hint) =>
          html`<div class="feedback clue">
            ${icon(Lightbulb)}
            <p>${sentence(app, hint)}</p>
          </div>`,
      )}
      ${verdict(app, quiz)}
    </div>`;
}

function numbering(app: State, quiz: Quiz): TemplateResult {
  const { neighbours, step, right } = quiz.question;
  const g = app.searches.algorithm().columns.find(([slot]) => slot === "g")?.[1] ?? "g";
  // Where a node can be on the frontier twice, a new path does not compete with an old one.
  const hasOld = /^(best|reached)$/.test(app.searches.rule("repeats") ?? "best");
  const hasF = neighbours.some(({ h }) => h);
  const own = quiz.question.choices.find(({ node }) => node === right)?.numbers[0]?.[1];
  const field = ({ name }: Neighbour, row: number, column: 0 | 1): TemplateResult => {
    const typed = quiz.typed[row] ?? ["", ""];
    return html`<td>
      <input
        inputmode=${app.scene.map.kind === "network" ? "text" : "decimal"}
        autocomplete="off"
        required
        aria-label="${column ? "f" : g} of ${name}"
        .value=${live(typed[column])}
        @input=${onInput((text) => (typed[column] = text))}
      />
    </td>`;
  };
  const row = (neighbour: Neighbour, index: number): TemplateResult =>
    html`<tr>
      <th scope="row" title=${neighbour.name}>${neighbour.name}</th>
      <td>${neighbour.cost}</td>
      ${hasOld ? html`<td class="g">${neighbour.before || "∞"}</td>` : nothing}
      ${hasF ? html`<td class="h">${neighbour.h}</td>` : nothing} ${field(neighbour, index, 0)}
      ${hasF ? field(neighbour, index, 1) : nothing}
    </tr>`;
  const submit = (event: Event): void => {
    event.preventDefault();
    app.messages.attempt(quiz.checkNumbers());
  };
  return html`<div class="told" aria-live="polite">${verdict(app, quiz)}</div>
    <h2 class="prompt">
      In step ${count(step)}, ${rightName(quiz)} is
      ${app.searches.words.expanded.toLowerCase()}${own ? html`, with <span class="g">${g}&nbsp;=&nbsp;${own}</span>` : ""}.
      What numbers do its neighbours have after that?
    </h2>
    <form id="numbers" @submit=${submit}>
      <table>
        <tr>
          <td></td>
          <th scope="col">move</th>
          ${hasOld ? html`<th scope="col" class="g">old ${g}</th>` : nothing}
          ${hasF ? html`<th scope="col" class="h">h</th>` : nothing}
          <th scope="col" class="g typed">${g}</th>
          ${hasF ? html`<th scope="col" class="typed">f</th>` : nothing}
        </tr>
        ${neighbours.map(row)}
      </table>
    </form>`;
}

function done(app: State, quiz: Quiz): TemplateResult {
  const faults = quiz.numberMarks.filter(({ mistake }) => mistake);
  const report = app.frames.all[0]?.report;
  const marked =
    faults.length > 0
      ? faults.map(({ cause }) => feedback(false, sentence(app, cause)))
      : feedback(true, html`<b>All the numbers are right.</b>`);
  return html`<div class="told" aria-live="polite">
      ${quiz.numberMarks.length > 0 ? marked : verdict(app, quiz)}
    </div>
    ${report?.position.step === quiz.step ? words(app, report) : nothing}`;
}

export function quizPanel(app: State, quiz: Quiz): TemplateResult {
  return { picking, numbers: numbering, done }[quiz.phase](app, quiz);
}

/** The buttons of a question that is still open. */
export function quizButtons(app: State, quiz: Quiz): TemplateResult {
  const skip = (name: string): TemplateResult =>
    html`<button class="plain" @click=${() => app.messages.attempt(quiz.skip())}>${name}</button>`;
  if (quiz.phase === "numbers")
    return html`${skip("Skip")}<button class="main" form="numbers">Check</button>`;
  const left = quiz.question.hints.length - quiz.hints;
  return html`<button
      class="plain"
      aria-keyshortcuts="H"
      aria-disabled=${left === 0}
      @click=${() => quiz.hint()}
    >
      ${icon(Lightbulb)}${quiz.hints > 0 && left > 0 ? "More" : "Hint"}
    </button>
    ${skip("Show me")}`;
}
