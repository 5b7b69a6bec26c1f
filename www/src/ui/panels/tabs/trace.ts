/** The trace table, with the rules that it follows. */

import { type TemplateResult, html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Report, TraceRow } from "../../../../generated/types";
import type { AppState } from "../../../state/app-state";
import { type Part, count, keepInView, sentence } from "../widgets";

type State = Pick<AppState, "highlight" | "messages" | "searches" | "viewport">;

export function trace(app: State, report?: Report): Part {
  if (!report?.trace) return nothing;
  const { rules, rows } = report.trace;
  const { words } = app.searches;
  const row = ({ step, taken, working, open, more }: TraceRow): TemplateResult => {
    const isLast = step === report.state.step;
    return html`<tr
      aria-current=${isLast ? "step" : nothing}
      ${ref(isLast ? keepInView : undefined)}
    >
      <th scope="row">${count(step)}</th>
      <td>${sentence(app, taken)} <span class="working">${sentence(app, working)}</span></td>
      <td>
        ${open.map(({ text, change }) => html`<span class="entry ${change}">${sentence(app, text)}</span> `)}
        ${more > 0 ? html`<small>and ${count(more)} more</small>` : nothing}
        ${open.length === 0 ? html`<small>empty</small>` : nothing}
      </td>
    </tr>`;
  };
  return html`<dl class="rules">
      ${rules.map(
        ([name, value]) =>
          html`<div>
            <dt>${name}:</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    <div class="rows" tabindex="0" role="group" aria-label="Steps">
      <table>
        <thead>
          <tr>
            <th scope="col">Step</th>
            <th scope="col">${words.expanded}</th>
            <th scope="col">${words.frontier} afterwards, ${app.searches.algorithm().order}</th>
          </tr>
        </thead>
        <tbody>
          ${rows.map(row)}
        </tbody>
      </table>
    </div>
    <p class="key">
      <span class="entry new">new</span>
      ${rows.some(({ open }) => open.some(({ change }) => change === "updated")) ? html`<span class="entry updated">changed</span>` : html`<span class="entry changed">cheaper path</span>`}
      <span class="entry reopened">reopened</span>
    </p>`;
}
