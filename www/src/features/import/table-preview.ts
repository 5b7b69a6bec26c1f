/** The top of each table, with what each column is taken for. */

import { type TemplateResult, html } from "lit";
import { live } from "lit/directives/live.js";
import type { Role, TablePreview } from "../../../generated/import";
import type { Importing } from "./importing";

const NAMES: Record<Role, string> = {
  unused: "Not used",
  from: "From",
  to: "To",
  cost: "Cost",
  oneWay: "One-way?",
  name: "Name",
  x: "x",
  y: "y (up)",
  longitude: "Longitude",
  latitude: "Latitude",
  h: "Heuristic h",
  fromX: "From: x",
  fromY: "From: y",
  fromH: "From: h",
  toX: "To: x",
  toY: "To: y",
  toH: "To: h",
  start: "Start",
  goal: "Goal",
  reverseCost: "Cost back",
  label: "Label",
};
const OFFERED: Record<TablePreview["kind"], Role[]> = {
  edges: ["unused", "from", "to", "cost", "reverseCost", "oneWay", "fromH", "toH"],
  nodes: ["unused", "name", "label", "x", "y", "longitude", "latitude", "h"],
};
const TITLES = { edges: "Edges", nodes: "Nodes" };

export function tablePreview(
  importing: Importing,
  { name, kind, header, rows, roles }: TablePreview,
): TemplateResult {
  const [index, hasHeader] = [kind === "nodes" ? 1 : 0, header.length > 0];
  const chooser = (role: Role, column: number): TemplateResult => {
    const offered = [...new Set([...OFFERED[kind], role])];
    const change = ({ target }: Event): void => {
      const chosen =
        target instanceof HTMLSelectElement ? offered[target.selectedIndex] : undefined;
      // The column that had this role takes the one that is given up.
      const swapped = (own: Role, at: number): Role =>
        at === column ? (chosen ?? own) : own === chosen && own !== "unused" ? role : own;
      importing.lay(index, { hasHeader, roles: roles.map(swapped) });
    };
    return html`<th>
      <select aria-label="Column ${header[column] || column + 1}" class=${role} @change=${change}>
        ${offered.map((id) => html`<option .selected=${live(id === role)}>${NAMES[id]}</option>`)}
      </select>
    </th>`;
  };
  const line = (cells: string[]): TemplateResult[] =>
    cells.map((cell, column) => html`<td class=${roles[column] ?? ""}>${cell}</td>`);
  const tick = html`<label
    ><input
      type="checkbox"
      .checked=${live(hasHeader)}
      @change=${() => importing.lay(index, { hasHeader: !hasHeader })}
    />The first row names the columns</label
  >`;
  return html`<section>
    <div class="spread">
      <h3>${TITLES[kind]}: ${name}</h3>
      ${tick}
    </div>
    <div class="sheet">
      <table>
        <thead>
          <tr>
            ${roles.map(chooser)}
          </tr>
          <tr>
            ${line(header)}
          </tr>
        </thead>
        <tbody>
          ${rows.slice(0, index > 0 ? 3 : undefined).map(
            (row) =>
              html`<tr>
                ${line(row)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
  </section>`;
}
