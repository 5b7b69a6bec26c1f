/** Under the editor: how the run is going, the verdict, and what the program printed. */

import { type TemplateResult, html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { CircleCheck, CircleX, Columns2, Info } from "lucide";
import type { Printed } from "../../../generated/judge";
import { type Part, classNames, icon, keepInView } from "../../ui/panels/widgets";
import type { Debugger, Result } from "./debugger";

const HINT =
  "Run shows your program on this map, one step for each call of neighbours. Test looks for a small graph on which it goes wrong.";
const HEURISTIC_HINT =
  "Check compares your h with the true cost of every node of this map. Choose a grid or a puzzle in the Map menu.";

function output(printed: Printed[], step: number | undefined, goTo: (line: number) => void): Part {
  if (printed.length === 0) return nothing;
  const first = printed.find((each) => each.step === step);
  const row = (each: Printed): TemplateResult =>
    html`<li
      class=${classNames({ now: each.step === step, later: each.step > (step ?? Infinity) })}
      ${ref(each === first ? (element) => keepInView(element) : undefined)}
    >
      ${each.line ? html`<button @click=${() => goTo(each.line)}>line ${each.line}</button>` : html`<i></i>`}
      <samp>${each.text}</samp>
    </li>`;
  return html`<ol class="rows printed" aria-label="What it printed" tabindex="0">
    ${printed.map(row)}
  </ol>`;
}

function verdict(runs: Debugger, { grade }: Result): TemplateResult {
  const { correct, summary, remarks, finding } = grade;
  const tone = correct ? "right" : finding?.kind ? "wrong" : "";
  const compare = html`<button
    class="plain"
    aria-pressed=${runs.isCompared}
    @click=${() => runs.toggleComparison()}
  >
    ${icon(Columns2)}Compare with ours
  </button>`;
  return html`<div class="grade ${tone}">
    ${icon(correct ? CircleCheck : tone ? CircleX : Info)}
    <div>
      <p><b>${summary}</b></p>
      ${finding?.mistake ? html`<p>${finding.mistake}</p>` : nothing}
      ${remarks.map((remark) => html`<p>${remark}</p>`)}
      ${runs.step === undefined ? nothing : compare}
    </div>
  </div>`;
}

function status(runs: Debugger, isHeuristic: boolean): TemplateResult {
  const { job, notice, result } = runs;
  if (job) {
    const doing = job.isLoading
      ? "Loading Python, which has 6 MB…"
      : job.isTest
        ? "Testing…"
        : "Running…";
    return html`<p>${doing}</p>
      <progress aria-label=${doing} value=${job.done || nothing}></progress>`;
  }
  const undo = notice?.undo && html`<button class="plain" @click=${notice.undo}>Undo</button>`;
  if (notice) return html`<p class=${notice.isError ? "error" : ""}>${notice.text} ${undo}</p>`;
  return result
    ? verdict(runs, result)
    : html`<p class="hint">${isHeuristic ? HEURISTIC_HINT : HINT}</p>`;
}

export function results(
  runs: Debugger,
  isHeuristic: boolean,
  goTo: (line: number) => void,
): TemplateResult {
  return html`<div class="findings" role="status">${status(runs, isHeuristic)}</div>
    ${output(runs.result?.grade.finding?.printed ?? [], runs.step, goTo)}`;
}
