/** Small pieces that the tabs of the Share and Learn dialogs share. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { AppState } from "../../state/app-state";
import { Copy, TriangleAlert } from "lucide";
import type { TabbedDialog } from "../../ui/panels/tabbed-dialog";
import { icon, onInput } from "../../ui/panels/widgets";
import { isPublic } from "../../state/site";

type State = Pick<AppState, "frames" | "graphText">;

/** What the user has typed into the scene that has a fault, as a sentence. */
export function unfinishedText({ graphText, frames }: State): string | undefined {
  if (graphText.shown.fault)
    return "The graph under Text has a fault, so the map shows an earlier graph.";
  const hasFault = frames.all.some(({ report }) => report.formulaFaults.some(Boolean));
  return hasFault ? "The formula has a fault, so there is no search." : undefined;
}

export function warning(content: unknown): TemplateResult {
  return html`<div class="caution">
    ${icon(TriangleAlert)}
    <div>${content}</div>
  </div>`;
}

/** Text to take away. Where the clipboard is refused, it is left selected. */
export function copyable(
  desk: TabbedDialog,
  name: string,
  text: string,
  rows: number,
): TemplateResult {
  const copy = async (): Promise<void> => {
    desk.dialog.querySelector<HTMLTextAreaElement>(".copyable textarea")?.select();
    try {
      await navigator.clipboard.writeText(text);
      desk.tell(`The ${name.toLowerCase()} is copied.`);
    } catch {
      desk.tell(`The ${name.toLowerCase()} is selected. Press Ctrl+C, or ⌘C, to copy it.`);
    }
  };
  return html`<div class="copyable">
    <textarea
      readonly
      aria-label=${name}
      rows=${rows}
      spellcheck="false"
      placeholder="Making the link…"
      .value=${text}
    ></textarea>
    <button class="main" ?disabled=${!text} @click=${copy}>${icon(Copy)}Copy</button>
  </div>`;
}

export function siteField(desk: TabbedDialog): TemplateResult {
  const { site } = desk;
  const place = site.address.startsWith("file:")
    ? "a file on this computer"
    : URL.parse(site.address)?.hostname;
  const remark =
    site.typed.trim() && !site.chosen
      ? "That is not a web address, such as https://example.edu/wayfront/."
      : !isPublic(site.address) &&
        html`<b>This will not open for students:</b> it leads to ${place}. Publish Wayfront on any
          web host, and give its address here.`;
  return html`${remark ? warning(remark) : nothing}
    <label>
      Public address of Wayfront
      <input
        inputmode="url"
        spellcheck="false"
        placeholder=${isPublic(site.own) ? site.own : "https://example.edu/wayfront/"}
        .value=${live(site.typed)}
        @input=${onInput((text) => desk.change(() => (site.typed = text)))}
      />
    </label>`;
}

/** Checkboxes, each of which puts its id into `chosen`. */
export function ticks<T extends string>(
  desk: TabbedDialog,
  title: string,
  chosen: Set<T>,
  names: [id: T, name: string][],
): TemplateResult {
  const tick = ([id, name]: [T, string]): TemplateResult =>
    html`<label>
      <input
        type="checkbox"
        .checked=${live(chosen.has(id))}
        @change=${() => desk.change(() => chosen.delete(id) || chosen.add(id))}
      />${name}
    </label>`;
  return html`<fieldset>
    <legend>${title}</legend>
    ${names.map(tick)}
  </fieldset>`;
}
