/** The Share dialog: a link, embed code and files. */

import { type TemplateResult, html, nothing, render } from "lit";
import { X } from "lucide";
import type { Workbench } from "../model/workbench";
import { mountDialog } from "../panels/dialog";
import { iconButton } from "../panels/parts";
import { embedTab } from "./embed-tab";
import { exportTab } from "./export-tab";
import { largeCode, linkTab } from "./link-tab";
import css from "./share.css?inline";
import { Sharing } from "./sharing";

const TABS = { link: linkTab, embed: embedTab, export: exportTab };
const NAMES = [
  ["link", "Link"],
  ["embed", "Embed"],
  ["export", "Export"],
] as const;

/** The author's choices last from one opening of the dialog to the next. */
const sharings = new WeakMap<Workbench, Sharing>();

function content(sharing: Sharing): TemplateResult {
  const { tab, outcome, job, dialog } = sharing;
  const button = ([id, name]: (typeof NAMES)[number]): TemplateResult =>
    html`<button
      role="tab"
      aria-selected=${id === tab}
      @click=${() => sharing.change(() => (sharing.tab = id))}
    >
      ${name}
    </button>`;
  const cancel = (): void => sharing.change(() => stop(sharing));
  return html`<div class="top">
      <h2>Share</h2>
      <div class="tabs" role="tablist">${NAMES.map(button)}</div>
      ${iconButton("Close", "", X, () => dialog.close())}
    </div>
    <div role="tabpanel">${TABS[tab](sharing)}</div>
    <div class="outcome ${outcome?.isError ? "error" : ""}">
      <p role="status">${outcome?.text}</p>
      ${job ? html`<button class="plain" @click=${cancel}>Cancel</button>` : nothing}
    </div>`;
}

function stop(sharing: Sharing): void {
  sharing.job?.abort();
  sharing.job = undefined;
}

function create(root: HTMLElement, bench: Workbench): Sharing {
  const dialog = mountDialog(root, css, "share", "Share");
  const body = dialog.appendChild(document.createElement("div"));
  dialog.setAttribute("closedby", "any");

  const sharing: Sharing = new Sharing(bench, dialog, () => {
    body.className = sharing.isCodeLarge ? "hall" : "";
    render(dialog.open ? (sharing.isCodeLarge ? largeCode : content)(sharing) : nothing, body);
  });
  dialog.addEventListener("close", () =>
    sharing.change(() => {
      stop(sharing);
      sharing.isCodeLarge = false;
      bench.editor.commit();
    }),
  );
  return sharing;
}

export function showShare(root: HTMLElement, bench: Workbench): void {
  const sharing = sharings.get(bench) ?? create(root, bench);
  sharings.set(bench, sharing);
  sharing.dialog.showModal();
  sharing.attempt(sharing.refresh());
  sharing.dialog.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
}
