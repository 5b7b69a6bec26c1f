/** The dialog that shows how far reading is, and then how a table or a picture was understood. */

import { type TemplateResult, html, nothing, render } from "lit";
import { PASTED_TABLE } from "../model/files";
import type { Workbench } from "../model/workbench";
import { mountDialog } from "../panels/dialog";
import { onInput } from "../panels/parts";
import { segments } from "../panels/segments";
import css from "./import.css?inline";
import { withoutFlags } from "./importer";
import { Importing } from "./importing";
import { picturePreview } from "./picture-preview";
import { tablePreview } from "./table-preview";
import type { Attempt } from "./worker";

const EXAMPLE = "From\tTo\tCost\nS\tA\t2\nA\tG\t3";

function progress({ read = 0, files }: Importing): TemplateResult {
  return html`<label class="reading">
    ${read < 1 ? `Reading ${files.map(({ name }) => name).join(" and ")}` : "Building the map"}
    <progress value=${read < 1 ? read : nothing}></progress>
  </label>`;
}

function pasteField(importing: Importing, dialog: HTMLDialogElement): TemplateResult {
  const { table, fault } = importing;
  const use = (): void => {
    if (table.text.trim()) importing.use([new File([table.text], PASTED_TABLE)]);
  };
  return html`<h2>Paste a table</h2>
    <textarea
      autofocus
      aria-label="The table"
      rows="10"
      wrap="off"
      spellcheck="false"
      placeholder=${EXAMPLE}
      .value=${table.text}
      @input=${onInput((text) => (table.text = text))}
    ></textarea>
    <div class="decision">
      ${fault ? html`<p class="fault" role="alert">${withoutFlags(fault)}</p>` : html`<small>A row for each edge: its two ends, and its cost.</small>`}
      <button class="plain" @click=${() => dialog.close()}>Cancel</button>
      <button class="main" @click=${use}>Preview</button>
    </div>`;
}

function choices(
  importing: Importing,
  { preview: { tables, picture, costs } }: Attempt,
): TemplateResult {
  if (picture) return picturePreview(importing, picture);
  if (tables.length > 0) return tablePreview(importing, tables);
  const chosen = importing.choices.cost ?? costs[0] ?? "";
  return html`<h3>Which of the edges’ numbers is the cost?</h3>
    ${segments(
      "Cost",
      chosen,
      costs.map((name) => [name, name || "None: each costs 1"]),
      (cost) => importing.choose({ cost: cost || undefined }),
    )}`;
}

function content(importing: Importing, dialog: HTMLDialogElement): TemplateResult {
  const { attempt, read, files } = importing;
  const cancel = html`<button class="plain" @click=${() => dialog.close()}>Cancel</button>`;
  if (files.length === 0) return pasteField(importing, dialog);
  if (!attempt || !importing.hasPreview)
    return html`<div class="decision">${progress(importing)}${cancel}</div>`;
  const { fault, description, notes } = attempt;
  return html`<h2>${attempt.preview.picture ? "A grid from a picture" : "Check the graph"}</h2>
    ${choices(importing, attempt)}
    <div class="decision">
      <div role="status">
        ${fault ? html`<p class="fault">${withoutFlags(fault)}</p>` : html`<p><b>${description}</b></p>`}
        ${notes.map((note) => html`<p><small>${withoutFlags(note)}</small></p>`)}
        ${read === undefined ? nothing : progress(importing)}
      </div>
      ${importing.isPasted ? html`<button class="plain" @click=${() => void importing.correct()}>Edit the table</button>` : nothing}
      ${cancel}
      <button
        class="main"
        aria-disabled=${fault !== undefined || read !== undefined}
        @click=${() => !fault && read === undefined && importing.open()}
      >
        Open
      </button>
    </div>`;
}

/** With no files, it asks for a table to be pasted. */
export function showImport(root: HTMLElement, bench: Workbench, files: File[]): void {
  const dialog = mountDialog(root, css, "import", "Open a file");
  if (dialog.open) return;
  const body = document.createElement("div");
  let hadPreview = false;
  const redraw = (): void => {
    dialog.classList.toggle("brief", importing.files.length > 0 && !importing.hasPreview);
    render(content(importing, dialog), body);
    // Enter then opens it.
    if (importing.hasPreview && !hadPreview) body.querySelector<HTMLElement>(".main")?.focus();
    if (hadPreview && importing.files.length === 0) body.querySelector("textarea")?.focus();
    hadPreview = importing.hasPreview;
  };
  const importing: Importing = new Importing(bench, files, { redraw, close: () => dialog.close() });
  dialog.replaceChildren(body);
  dialog.addEventListener("close", () => importing.cancel(), { once: true });
  redraw();
  // The dialog gives the focus back on closing, and Space should then play.
  root.querySelector("canvas")?.focus({ preventScroll: true });
  dialog.showModal();
  if (files.length > 0) importing.begin();
}
