/** The dialog that shows how far reading is, and then how a table or a picture was understood. */

import { type TemplateResult, html, nothing, render } from "lit";
import { pasted } from "../../base/files";
import { withoutFlags } from "../../state/reading";
import type { AppState } from "../../state/app-state";
import { mountDialog } from "../../ui/panels/dialog";
import { numbered } from "../../ui/panels/numbered";
import { onInput } from "../../ui/panels/widgets";
import css from "./import.css?inline";
import { Importing } from "./importing";
import { options } from "./options";
import { picturePreview } from "./picture-preview";
import { ReadingPictures, readingCards } from "./readings";
import { tablePreview } from "./table-preview";
import type { Attempt } from "./worker";

const EXAMPLE = "graph = {\n  'S': {'A': 2, 'G': 9},\n  'A': {'G': 3},\n}";

function progress({ read = 0, files }: Importing): TemplateResult {
  return html`<label class="reading">
    ${read < 1 ? `Reading ${files.map(({ name }) => name).join(" and ")}` : "Building the map"}
    <progress value=${read < 1 ? read : nothing}></progress>
  </label>`;
}

function pasteField(importing: Importing, dialog: HTMLDialogElement): TemplateResult {
  const { pasted: kept, fault } = importing;
  const use = (): void => {
    if (kept.text.trim()) importing.use([pasted(kept.text)]);
  };
  const field = html`<textarea
    autofocus
    aria-label="The table or the code"
    rows="12"
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    placeholder=${EXAMPLE}
    .value=${kept.text}
    @input=${onInput((text) => importing.type(text))}
  ></textarea>`;
  const hint = html`<small>
    Paste cells from a spreadsheet, a matrix, an adjacency list, a Python or JSON dict, DOT, Mermaid
    or a maze. Code is only read, and is never run.
  </small>`;
  return html`<h2>Paste a table or code</h2>
    ${numbered(field, kept.text, fault)}
    <div class="decision">
      ${fault ? html`<p class="fault" role="alert">${withoutFlags(fault)}</p>` : hint}
      <button class="plain" @click=${() => dialog.close()}>Cancel</button>
      <button class="main" @click=${use}>Preview</button>
    </div>`;
}

function heading({ preview: { picture, readings, moves }, fault }: Attempt): string {
  if (picture) return "A grid from a picture";
  if (readings.length > (fault ? 0 : 1)) return "Which one do you mean?";
  return moves ? "Check the grid" : "Check the graph";
}

function content(
  importing: Importing,
  pictures: ReadingPictures,
  dialog: HTMLDialogElement,
): TemplateResult {
  const { attempt, read, files } = importing;
  const cancel = html`<button class="plain" @click=${() => dialog.close()}>Cancel</button>`;
  if (files.length === 0) return pasteField(importing, dialog);
  if (!attempt || !importing.hasPreview)
    return html`<div class="decision">${progress(importing)}${cancel}</div>`;
  const { fault, summary, preview } = attempt;
  // The cards show the other readings.
  const notes = attempt.notes.filter((note) => !note.includes("(--read-as "));
  return html`<h2>${heading(attempt)}</h2>
    ${preview.picture ? picturePreview(importing, preview.picture) : readingCards(importing, pictures, attempt)}
    ${preview.tables.map((table) => tablePreview(importing, table))} ${options(importing, attempt)}
    <div class="decision">
      <div role="status">
        ${fault ? html`<p class="fault">${withoutFlags(fault)}</p>` : html`<p><b>${summary}</b></p>`}
        ${notes.map((note) => html`<p><small>${withoutFlags(note.replace("say so (", "choose that above ("))}</small></p>`)}
        ${read === undefined ? nothing : progress(importing)}
      </div>
      ${importing.isPasted ? html`<button class="plain" @click=${() => void importing.correct()}>Edit the text</button>` : nothing}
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

/** With no files, it asks for a text to be pasted. */
export function showImport(root: HTMLElement, app: AppState, files: File[]): void {
  const dialog = mountDialog(root, css, "import", "Open a file");
  if (dialog.open) return;
  // The full core may have come only now, and the next drawing adds its styles.
  app.changes.notify();
  const body = document.createElement("div");
  const pictures = new ReadingPictures(app, () => redraw());
  let hadPreview = false;
  const redraw = (): void => {
    dialog.classList.toggle("brief", importing.files.length > 0 && !importing.hasPreview);
    render(content(importing, pictures, dialog), body);
    // Enter then opens it.
    if (importing.hasPreview && !hadPreview) body.querySelector<HTMLElement>(".main")?.focus();
    if (hadPreview && importing.files.length === 0) body.querySelector("textarea")?.focus();
    hadPreview = importing.hasPreview;
  };
  const importing: Importing = new Importing(app, files, { redraw, close: () => dialog.close() });
  dialog.replaceChildren(body);
  const end = (): void => {
    importing.cancel();
    pictures.stop();
  };
  dialog.addEventListener("close", end, { once: true });
  redraw();
  // The dialog gives the focus back on closing, and Space should then play.
  root.querySelector("canvas")?.focus({ preventScroll: true });
  dialog.showModal();
  if (files.length > 0) importing.begin();
}
