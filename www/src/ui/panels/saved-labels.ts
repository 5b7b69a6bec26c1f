/** How a saved map is shown in a list. */

import { type TemplateResult, html } from "lit";
import type { SavedMap } from "../../state/saved/map-store";

export function pictureOf({ picture }: SavedMap): TemplateResult {
  return picture
    ? html`<img class="picture" alt="" src=${picture.url} />`
    : html`<i class="picture"></i>`;
}

export function dateOf({ editedAt, version }: SavedMap): string {
  if (!version) return "Not saved";
  return new Date(editedAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** How many of the saved maps the Map menu shows. */
export const MOST_RECENT = 4;
