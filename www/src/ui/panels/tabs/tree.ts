/** The tab of the search tree, and the choice of where the tree is drawn. */

import { type TemplateResult, html, nothing } from "lit";
import type { Report } from "../../../../generated/types";
import type { AppState } from "../../../state/app-state";
import { segments } from "../segments";

type State = Pick<AppState, "editor" | "scene">;

export function pictureChoice({ editor, scene }: State): TemplateResult {
  const map = scene.map.kind === "puzzle" ? "State" : "Map";
  return html`<div class="picture-choice">
    ${segments(
      "The main picture",
      scene.settings.picture,
      [
        ["map", map],
        ["both", `${map} and tree`],
        ["tree", "Tree alone"],
      ],
      (picture) => editor.configure({ picture }),
    )}
  </div>`;
}

/** The tab holds the tree itself, unless that is a main picture. */
export function tree(app: State, report: Report | undefined, view: () => unknown): TemplateResult {
  return html`${pictureChoice(app)}${app.scene.settings.picture === "map" ? view() : nothing}
    <p class="key">${report?.tree?.key}</p>`;
}
