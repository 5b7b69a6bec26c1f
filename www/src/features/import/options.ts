/** The choices under a preview. Each appears only where it has a bearing. */

import { type TemplateResult, html, nothing } from "lit";
import { chooseFiles } from "../../base/files";
import { segments } from "../../ui/panels/segments";
import type { Importing } from "./importing";
import type { Attempt } from "./worker";

function option(
  title: string,
  chosen: string,
  names: [id: string, name: string][],
  choose: (id: string) => void,
): TemplateResult {
  return html`<div><small>${title}</small>${segments(title, chosen, names, choose)}</div>`;
}

function direction(importing: Importing, { preview }: Attempt): TemplateResult {
  if (preview.tables[0]?.roles.some((role) => role === "oneWay" || role === "reverseCost"))
    return html`<small>A column says which edges are one-way.</small>`;
  return option(
    "Direction",
    (importing.choices.isDirected ?? preview.hasOneWay) ? "one" : "two",
    [
      ["two", "Two-way edges"],
      ["one", "One-way edges"],
    ],
    (id) => importing.choose({ isDirected: id === "one" }),
  );
}

function nodeTable(importing: Importing): TemplateResult {
  const [edges = new File([], ""), nodes] = importing.ordered;
  const use = (files: File[]): void => {
    importing.choices.layouts?.splice(1);
    importing.use([edges, ...files.slice(0, 1)]);
  };
  return html`<button class="plain" @click=${() => (nodes ? use([]) : chooseFiles(use))}>
    ${nodes ? "Remove the node table" : "Add a node table (places, h)…"}
  </button>`;
}

export function options(importing: Importing, attempt: Attempt): TemplateResult {
  const [{ choices, files }, { preview }] = [importing, attempt];
  const { tables, costs, parts, firstNode, moves } = preview;
  const isGraph = preview.canDirect || tables.length > 0;
  const hasOwnNodes = files.length === 1 && tables.some(({ kind }) => kind === "nodes");
  const shown = [
    parts.length > 0 &&
      option(
        "Read",
        choices.part ?? parts[0] ?? "",
        parts.map((name) => [name, name]),
        (part) => importing.chooseAfresh({ part }),
      ),
    tables.length === 0 &&
      costs.length > 0 &&
      option(
        "Cost",
        choices.cost ?? costs[0] ?? "",
        costs.map((name) => [name, name || "None: each costs 1"]),
        (cost) => importing.choose({ cost: cost || undefined }),
      ),
    isGraph && direction(importing, attempt),
    firstNode !== null &&
      option(
        "Names of the nodes",
        firstNode,
        [
          ["1", "1, 2, 3"],
          ["0", "0, 1, 2"],
          ["A", "A, B, C"],
        ],
        (first) => importing.choose({ firstNode: first }),
      ),
    moves !== null &&
      option(
        "Moves",
        String(moves),
        [
          ["4", "4 moves"],
          ["8", "8 moves"],
        ],
        (count) => importing.choose({ moves: Number(count) }),
      ),
    (preview.canInvert || preview.picture !== null) &&
      option(
        "Walls and free cells",
        choices.isInverted ? "swapped" : "kept",
        [
          ["kept", "As they are"],
          ["swapped", "Swapped"],
        ],
        (id) => importing.choose({ isInverted: id === "swapped" }),
      ),
    isGraph && preview.reading !== null && !hasOwnNodes && nodeTable(importing),
  ];
  return html`<div class="options">${shown.map((part) => part || nothing)}</div>`;
}
