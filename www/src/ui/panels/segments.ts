/** A row of buttons, one of which is chosen. */

import { type TemplateResult, html } from "lit";

export function segments<T extends string>(
  title: string,
  chosen: T,
  names: [id: T, name: string][],
  choose: (id: T) => void,
): TemplateResult {
  const segment = ([id, name]: [T, string]): TemplateResult =>
    html`<button aria-pressed=${id === chosen} @click=${() => choose(id)}>${name}</button>`;
  return html`<div class="segments" role="group" aria-label=${title}>${names.map(segment)}</div>`;
}
