/** The Share dialog: a link, embed code and files. */

import { type TemplateResult, nothing, render } from "lit";
import type { AppState } from "../../state/app-state";
import { tabbed } from "../../ui/panels/tabbed-dialog";
import { mountDialog } from "../../ui/panels/dialog";
import { embedTab } from "./embed-tab";
import { exportTab } from "./export-tab";
import { unfinishedText, warning } from "./fields";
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
const sharings = new WeakMap<AppState, Sharing>();

function content(sharing: Sharing): TemplateResult {
  const fault = unfinishedText(sharing.app);
  return tabbed(sharing, "Share", NAMES, [
    fault ? warning(fault) : nothing,
    TABS[sharing.tab](sharing),
  ]);
}

function create(root: HTMLElement, app: AppState): Sharing {
  const dialog = mountDialog(root, css, "share", "Share");
  const body = dialog.appendChild(document.createElement("div"));
  dialog.setAttribute("closedby", "any");

  const sharing: Sharing = new Sharing(app, dialog, () => {
    body.className = sharing.isCodeLarge ? "hall" : "";
    render(dialog.open ? (sharing.isCodeLarge ? largeCode : content)(sharing) : nothing, body);
  });
  dialog.addEventListener("close", () =>
    sharing.change(() => {
      sharing.stop();
      sharing.isCodeLarge = false;
    }),
  );
  return sharing;
}

export function showShare(root: HTMLElement, app: AppState): void {
  const sharing = sharings.get(app) ?? create(root, app);
  sharings.set(app, sharing);
  sharing.dialog.showModal();
  sharing.attempt(sharing.refresh());
  sharing.dialog.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
}
