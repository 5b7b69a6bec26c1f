/** The frontier and the pseudocode. */

import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Report, Row } from "../../../../generated/types";
import type { AppState } from "../../../state/app-state";
import { classNames, count } from "../widgets";

type State = Pick<AppState, "highlight" | "messages" | "scene" | "searches" | "viewport">;

/** Pads numbers with blanks as wide as digits, so that their points line up. */
function aligned(values: string[]): (value: string) => string {
  const decimals = (value: string): number => value.split(".")[1]?.length ?? 0;
  const most = Math.max(0, ...values.map(decimals));
  return (value) =>
    value +
    (most > 0 && decimals(value) === 0 ? "\u2008" : "") +
    "\u2007".repeat(most - decimals(value));
}

function openList(app: State, report: Report | undefined): TemplateResult {
  const { columns, order } = app.searches.algorithm();
  const numbers = columns.map(([slot]) => slot);
  const rows = report?.openList ?? [];
  const pad = aligned(rows.flatMap((entry) => numbers.map((kind) => entry[kind])));
  const more = (report?.state.open ?? 0) - rows.length;
  const row = (entry: Row, index: number): TemplateResult => {
    const isNext = report?.hasNext === true && index === 0;
    return html`<tr
      class=${classNames({ next: isNext, grouped: entry.group, stale: entry.isStale === true, lit: app.highlight.pointed?.node === entry.node || report?.neighbour === entry.node })}
      @pointerenter=${() => app.highlight.point(entry.node)}
      @pointerleave=${() => app.highlight.point(undefined)}
      @click=${() => app.messages.attempt(app.viewport.reveal(entry.node))}
    >
      <th scope="row" title=${entry.before + entry.name}>
        ${
          entry.before
            ? html`<span class="way"
                ><bdi><span class="before">${entry.before}</span>${entry.name}</bdi></span
              >`
            : entry.name
        }
      </th>
      ${numbers.map((kind) => html`<td class=${kind}>${pad(entry[kind])}</td>`)}
      <td class="mark">${entry.isStale ? "repeat" : isNext ? "next" : entry.group}</td>
    </tr>`;
  };
  return html`<section class="open-list ${rows.some(({ before }) => before) ? "paths" : ""}">
    <h2 id="open-list" data-name=${app.searches.words.frontier}>In order: ${order}</h2>
    <div class="rows" tabindex="0" role="group" aria-labelledby="open-list">
      <table>
        <thead>
          <tr>
            <th scope="col">${app.searches.words.entry || app.scene.map.choices.nodeWord}</th>
            ${columns.map(([slot, name]) => html`<th scope="col" class=${slot}>${name}</th>`)}
            <td class="mark"></td>
          </tr>
        </thead>
        <tbody>
          ${rows.map(row)}
        </tbody>
      </table>
      ${more > 0 ? html`<p>and ${count(more)} more</p>` : nothing}
      ${report?.state.open === 0 ? html`<p>empty</p>` : nothing}
    </div>
  </section>`;
}

function pseudocode(app: State, report: Report | undefined): TemplateResult {
  const lines = report?.pseudocode.map(
    ({ depth, text, ran, isCurrent }) =>
      html`<li
        class=${ran ? "ran" : ""}
        aria-current=${isCurrent ? "step" : nothing}
        style="--depth: ${depth}"
      >
        ${text}
      </li>`,
  );
  return html`<section class="pseudocode">
    <h2>${app.searches.algorithm().name}</h2>
    <ol>
      ${lines}
    </ol>
  </section>`;
}

export function list(app: State, report?: Report): TemplateResult {
  if (app.searches.isTabular) return pseudocode(app, report);
  // Panning and zooming bring new frames, with the same rows.
  const moment = JSON.stringify([
    report?.position,
    report?.state,
    report?.neighbour,
    report?.parts,
    report?.openList,
    app.searches.words,
    app.searches.algorithm().order,
  ]);
  return html`${guard([app.scene, app.highlight.pointed, moment], () => openList(app, report))}${pseudocode(app, report)}`;
}
