/** The table of an exam: distances round by round, a matrix, or the times of a depth-first forest. */

import { type TemplateResult, html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type {
  ExamTable,
  Report,
  TableCell,
  TableHeading,
  TableRow,
} from "../../../../generated/types";
import type { AppState } from "../../../state/app-state";
import { type Part, classNames, keepInView } from "../widgets";

type State = Pick<AppState, "highlight">;

/** Pointing at a name lights its node up on the map. */
export function tableHeading(
  { highlight }: State,
  { text, node }: TableHeading,
  scope: "col" | "row",
): TemplateResult {
  return html`<th
    scope=${scope}
    class=${node !== null && highlight.pointed?.node === node ? "lit" : ""}
    @pointerenter=${() => highlight.point(node ?? undefined)}
    @pointerleave=${() => highlight.point(undefined)}
  >
    ${text}
  </th>`;
}

export function tableCell({ value, from, isChanged, isFinal, role }: TableCell): TemplateResult {
  const classes = {
    changed: isChanged,
    final: isFinal,
    endless: value === "∞",
    [role || "plain"]: true,
  };
  return html`<td class=${classNames(classes)} ${ref(role === "compared" ? keepInView : undefined)}>
    ${value}${from ? html`<small><span class="unseen"> from </span>${from}</small>` : nothing}
  </td>`;
}

function marks({ kind }: ExamTable): Part {
  if (kind === "times") return nothing;
  const changed = html`<span class="changed">just changed</span>`;
  return kind === "matrix"
    ? html`${changed} <span class="pivot">pivot</span> <span class="added">added up</span>
        <span class="compared">compared</span>`
    : html`${changed} <span class="final">final</span>`;
}

export function distances(app: State, report?: Report): Part {
  const table = report?.table;
  if (!table) return nothing;
  const isLatest = ({ step, heading }: TableRow): boolean =>
    table.kind === "distances"
      ? step === report.state.step
      : table.kind === "times" && heading.node === report.current;
  const row = (each: TableRow): TemplateResult =>
    html`<tr
      aria-current=${isLatest(each) ? "step" : nothing}
      ${ref(isLatest(each) ? keepInView : undefined)}
    >
      ${tableHeading(app, each.heading, "row")}${each.cells.map(tableCell)}
    </tr>`;
  return html`<div class="exam">
    <div
      class="rows"
      tabindex="0"
      role="group"
      aria-label="Table"
      style="--columns: ${table.columns.length}"
    >
      <table class=${table.kind}>
        <thead>
          <tr>
            <th scope="col">${table.corner}</th>
            ${table.columns.map((heading) => tableHeading(app, heading, "col"))}
          </tr>
        </thead>
        <tbody>
          ${table.rows.map(row)}
        </tbody>
      </table>
    </div>
    <p class="key">${table.key} ${marks(table)} ${table.note}</p>
  </div>`;
}
