/** The search tree. It is laid out in ems, and shrinks to fit until it would be hard to read. */

import { type TemplateResult, html, nothing, svg } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { ref } from "lit/directives/ref.js";
import type { Branch, Report } from "../../../../generated/types";
import type { AppState } from "../../../state/app-state";
import { type Part, keepInView, sentence } from "../widgets";

type State = Pick<AppState, "searches" | "highlight" | "messages" | "viewport">;

const LEVEL = 5.4;
/** Ems to a character, and a column's least and greatest width. */
const [CHARACTER, NARROWEST, WIDEST] = [0.56, 3.4, 9];

function columnWidth(branches: Branch[]): number {
  const length = ({ name, working }: Branch): number =>
    Math.max(
      ...name.split(" ").map((word) => word.length),
      0.9 * working.map(({ text }) => text.replaceAll("\u00a0", "")).join("").length,
    );
  return Math.min(WIDEST, Math.max(NARROWEST, 1.6 + CHARACTER * Math.max(...branches.map(length))));
}

export function tree(app: State, report?: Report): Part {
  if (!report?.tree) return nothing;
  const {
    branches,
    size: [columns, levels],
  } = report.tree;
  if (branches.length === 0)
    return html`<p class="key">
      This search’s tree is too large to draw. The trace has every step.
    </p>`;
  const column = columnWidth(branches);
  const [width, height] = [columns * column, levels * LEVEL];
  const centre = (branch: Branch): [number, number] => [
    branch.column * column,
    (branch.depth + 0.5) * LEVEL,
  ];
  const limb = (branch: Branch): unknown => {
    const parent = branches[branch.parent ?? -1];
    return (
      parent &&
      svg`<path class=${branch.isOnPath ? "on-path" : ""} d="M${centre(parent).join(" ")}V${branch.depth * LEVEL}H${centre(branch)[0]}V${centre(branch)[1]}" />`
    );
  };
  const box = (branch: Branch): TemplateResult => {
    const { node, name, working, taken, isReplaced, isOnPath } = branch;
    const isCurrent = (taken ?? -1) === report.state.step;
    const [x, y] = centre(branch);
    const tight = working.map((span) => ({ ...span, text: span.text.replaceAll("\u00a0", "") }));
    return html`<li
      class=${classMap({ taken: taken !== null, replaced: isReplaced, "on-path": isOnPath, current: isCurrent, lit: app.highlight.pointed?.node === node })}
      style="left: ${x}em; top: ${y}em; max-width: ${column - 0.3}em"
      ${ref(isCurrent || report.state.step === 0 ? keepInView : undefined)}
      @pointerenter=${() => app.highlight.point(node)}
      @pointerleave=${() => app.highlight.point(undefined)}
    >
      ${taken === null ? nothing : html`<i title="Taken in step ${taken}">${taken}</i>`}<span
        >${name}</span
      ><small>${sentence(app, tight)}</small>
    </li>`;
  };
  return html`<div class="rows" tabindex="0" role="group" aria-label="Search tree">
      <div class="branches" style="--across: ${width}; --down: ${height}">
        <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${branches.map(limb)}</svg>
        <ol>
          ${branches.map(box)}
        </ol>
      </div>
    </div>
    <p class="key">
      A number gives the step that took a node.
      ${app.searches.algorithm().closed === "Closed" ? html`<s>Struck out</s>: a later way replaced it.` : "This is the tree of the present round."}
      ${branches.some(({ name }) => name.endsWith("←")) ? "← marks the search from the goal." : nothing}
    </p>`;
}
