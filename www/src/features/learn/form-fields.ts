/** The fields that the forms for exercises and homework are made of. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { forPage } from "../../ui/panels/tabbed-dialog";
import { count, onInput } from "../../ui/panels/widgets";
import { warning } from "../share/fields";

const MOST_NOTES = 8;

/** With `isBare`, only a screen reader is told its name. */
export function menu<T extends string>(
  name: string,
  chosen: T,
  options: (readonly [T, string])[],
  use: (id: T) => void,
  isBare: boolean = false,
): TemplateResult {
  const choose = ({ target }: Event): void => {
    const option = target instanceof HTMLSelectElement && options[target.selectedIndex];
    if (option) use(option[0]);
  };
  const select = html`<select aria-label=${name} @change=${choose}>
    ${options.map(([id, text]) => html`<option value=${id} .selected=${live(id === chosen)}>${text}</option>`)}
  </select>`;
  return isBare ? select : html`<label>${name}${select}</label>`;
}

export function tick(
  name: unknown,
  isOn: boolean,
  use: (isOn: boolean) => void,
  obstacle: string = "",
): TemplateResult {
  return html`<label class="tick" title=${obstacle || nothing}>
    <input
      type="checkbox"
      .checked=${live(isOn && !obstacle)}
      ?disabled=${obstacle !== ""}
      @change=${() => use(!isOn)}
    />
    <span>${name}</span>
  </label>`;
}

/** What is typed is used as it comes, and put in order when the field is left. `undefined` is an empty field. */
export function numberField(
  name: string,
  value: number | undefined,
  [least, most, step]: [number, number, number],
  use: (value: number | undefined) => void,
  label: string = name,
): TemplateResult {
  const input = onInput((text) => {
    const typed = Number((Math.round(Number(text.replace(",", ".")) / step) * step).toFixed(2));
    if (!text.trim()) use(undefined);
    else if (Number.isFinite(typed)) use(Math.min(Math.max(typed, least), most));
  });
  // Writing into a field that is in use would move its caret.
  const show = (field: unknown): void => {
    if (field instanceof HTMLInputElement && !field.matches(":focus"))
      field.value = String(value ?? "");
  };
  return html`<label>
    ${name}
    <input
      inputmode=${step < 1 ? "decimal" : "numeric"}
      autocomplete="off"
      aria-label=${label}
      placeholder="–"
      ${ref(show)}
      @input=${input}
      @blur=${({ target }: Event) => show(target)}
    />
  </label>`;
}

/** A message of the core, as a sentence for the page. */
export function asSentence(text: string): string {
  return forPage(text).replace(/[^.]$/, "$&.");
}

/** The empty ones are left out, and all but the first few are folded away. */
export function notes(all: (string | null | undefined)[]): unknown {
  const lines = all.flatMap((line) => (line ? [html`<p>${asSentence(line)}</p>`] : []));
  const more = lines.splice(MOST_NOTES);
  const folded =
    more.length > 0 &&
    html`<details>
      <summary>And ${count(more.length)} more</summary>
      ${more}
    </details>`;
  return lines.length > 0 ? warning([lines, folded || nothing]) : nothing;
}
