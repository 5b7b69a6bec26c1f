/** The top of each table, with what each column is taken for. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Role, TablePreview } from "../../generated/import";
import { chooseFiles } from "../model/files";
import { segments } from "../panels/segments";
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
  h: "Estimate h",
  fromX: "From: x",
  fromY: "From: y",
  fromH: "From: h",
  toX: "To: x",
  toY: "To: y",
  toH: "To: h",
  start: "Start",
  goal: "Goal",
};
const OFFERED: Record<TablePreview["kind"], Role[]> = {
  edges: ["unused", "from", "to", "cost", "oneWay"],
  nodes: ["unused", "name", "x", "y", "longitude", "latitude", "h"],
  matrix: [],
};
const TITLES = { edges: "Edges", nodes: "Nodes", matrix: "Matrix" };

function table(
  importing: Importing,
  { name, kind, header, rows, roles }: TablePreview,
  index: number,
): TemplateResult {
  const hasHeader = header.length > 0;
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
      ${kind === "matrix" ? nothing : tick}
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

export function tablePreview(importing: Importing, tables: TablePreview[]): TemplateResult {
  const [edges = new File([], ""), nodes] = importing.ordered;
  const ways = tables[0]?.roles.includes("oneWay")
    ? html`<small>A column says which edges are one-way.</small>`
    : segments(
        "Direction",
        importing.choices.isDirected ? "one" : "two",
        [
          ["two", tables[0]?.kind === "matrix" ? "Two-way where it can be" : "Two-way edges"],
          ["one", "One-way edges"],
        ],
        (id) => importing.choose({ isDirected: id === "one" }),
      );
  const use = (files: File[]): void => {
    importing.choices.layouts?.splice(1);
    importing.use([edges, ...files.slice(0, 1)]);
  };
  return html`${tables.map((each, index) => table(importing, each, index))}
    <div class="spread">
      ${ways}
      <button class="plain" @click=${() => (nodes ? use([]) : chooseFiles(use))}>
        ${nodes ? "Remove the node table" : "Add a node table (places, h)…"}
      </button>
    </div>`;
}
