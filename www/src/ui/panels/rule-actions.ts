/** A rule whose buttons each do something. */

import { type TemplateResult, html, nothing } from "lit";

export function actions(
  title: string,
  summary: string,
  buttons: [name: string, act: () => void, isPressed?: boolean][],
): TemplateResult {
  return html`<div class="rule" role="group" aria-label=${title}>
    <h2>${title}</h2>
    <div class="segments">
      ${buttons.map(([name, act, isPressed]) => html`<button aria-pressed=${isPressed ?? nothing} @click=${act}>${name}</button>`)}
    </div>
    <small>${summary}</small>
  </div>`;
}
