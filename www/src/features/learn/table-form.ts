/** The table of an exam, as fields to type in. What is typed is one text: a line for each row, with a tab before each cell. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { TableMark, TypedRow } from "../../../generated/practice";
import type { ExamTable, TableRow } from "../../../generated/types";
import type { AppState } from "../../state/app-state";
import { tableCell, tableHeading } from "../../ui/panels/tabs/distances";
import { onInput } from "../../ui/panels/widgets";

/** A row of the question, and the place of its heading or of one of its cells. */
type Place = NonNullable<TableMark["place"]>;

const BOX_PARTS = ["Order", "Label", "Values"];

export function typedRows(text: string): TypedRow[] {
  return text.split("\n").map((line) => {
    const [heading = "", ...cells] = line.split("\t");
    return { heading, cells };
  });
}

function withEntry(text: string, [row, column]: Place, entry: string): string {
  const lines = text.split("\n").map((line) => line.split("\t"));
  (lines[row] ??= [])[column === null ? 0 : column + 1] = entry.replace(/\s/g, " ");
  return Array.from(lines, (line: string[] | undefined) => (line ?? []).join("\t")).join("\n");
}

/** Such as "Row 3, column D". */
export function placeName(tables: ExamTable[], [row, column]: Place): string {
  const size = tables[0]?.rows.length ?? 1;
  const table = tables[Math.floor(row / size)];
  const { text = "" } = table?.rows[row % size]?.heading ?? {};
  const own = text.includes(" ") && table?.kind === "distances" ? text : `Row ${text || row}`;
  const across = column === null ? "" : `, column ${table?.columns[column]?.text}`;
  return `${table?.title ? `${table.title}. ` : ""}${own}${across}`;
}

export function tableFields(
  app: AppState,
  tables: ExamTable[],
  text: () => string,
  use: (text: string) => void,
  wrong?: Place | null,
): TemplateResult[] {
  const typed = typedRows(text());
  // It stands in an empty field, since the heads of the columns scroll away.
  const head = (column: number): string | undefined =>
    tables[0]?.kind === "boxes" ? BOX_PARTS[column] : tables[0]?.columns[column]?.text;
  const field = (place: Place, value: string = ""): TemplateResult =>
    html`<input
      aria-label=${placeName(tables, place)}
      aria-invalid=${String(wrong) === String(place)}
      placeholder=${(place[1] !== null && head(place[1])) || nothing}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${live(value)}
      @input=${onInput((entry) => use(withEntry(text(), place, entry)))}
    />`;
  const line = ({ heading, cells }: TableRow, row: number): TemplateResult =>
    html`<tr>
      ${heading.text ? tableHeading(app, heading, "row") : html`<th scope="row">${field([row, null], typed[row]?.heading)}</th>`}
      ${cells.map((cell, column) => (cell.isAsked ? html`<td>${field([row, column], typed[row]?.cells[column])}</td>` : tableCell(cell)))}
    </tr>`;
  return tables.map(
    ({ kind, title, corner, columns, rows }, index) =>
      html`<div class="sheet ${kind === "boxes" ? "of-boxes" : ""}">
        <table>
          ${
            title
              ? html`<caption>
                  ${title}
                </caption>`
              : nothing
          }
          <thead>
            <tr>
              <th scope="col">${corner}</th>
              ${columns.map((heading) => tableHeading(app, heading, "col"))}
            </tr>
          </thead>
          <tbody>
            ${rows.map((row, at) => line(row, index * rows.length + at))}
          </tbody>
        </table>
      </div>`,
  );
}
