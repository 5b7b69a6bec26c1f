/** Everything about which map is on screen: the user's own, new ones, files and a few examples. */

import { type TemplateResult, html, nothing } from "lit";
import {
  Download,
  FolderOpen,
  Grid3x3,
  Images,
  Keyboard,
  LayoutList,
  PenLine,
  Table,
} from "lucide";
import { hasCells } from "../../engine/types";
import type { AppState } from "../../state/app-state";
import { MOST_RECENT, dateOf, pictureOf } from "./saved-labels";
import type { SavedMap } from "../../state/saved/map-store";
import { loadChunk } from "../../base/chunk-loader";
import { openChosenFile, openFiles } from "../open-files";
import { mapForms } from "./map-forms";
import { closeMenu, item } from "./menu";
import type { Part } from "./widgets";

/** One of each kind. The gallery has the rest. */
const EXAMPLES = ["wall-and-swamp", "mud", "romania", "helsinki", "window"];
/** On a grid of more cells, a few dots would be lost. */
const MOST_DOTTED = 1200;

async function typeGraph(app: AppState): Promise<void> {
  const { graphText, tabs } = app;
  graphText.wantsFocus = true;
  try {
    await loadChunk("core");
    tabs.show("list");
    await app.opener.openBlank("graph");
    tabs.show("text");
    await app.graphEditor.settled;
    await app.frames.refresh();
  } finally {
    graphText.wantsFocus = false;
  }
}

function myMaps(app: AppState): Part {
  const { maps, opener, editor } = app;
  if (!maps) return nothing;
  const row = (map: SavedMap): TemplateResult =>
    html`<button
      class="saved"
      aria-current=${map.id === editor.document.id}
      @click=${(event: Event) => {
        closeMenu(event);
        app.messages.attempt(opener.openSaved(map.id));
      }}
    >
      ${pictureOf(map)}<span>${map.title || "Untitled"}</span><small>${dateOf(map)}</small>
    </button>`;
  const showAll = (): void =>
    app.messages.attempt(loadChunk("maps").then(({ showMyMaps }) => showMyMaps(app, maps)));
  return html`<h2>My maps</h2>
    ${maps.listed.slice(0, MOST_RECENT).map(row)}
    ${
      maps.listed.length > 0
        ? item({
            name: `All my maps (${maps.listed.length})…`,
            summary: "Rename, copy or delete them",
            picture: LayoutList,
            choose: showAll,
          })
        : html`<p class="empty">
            Every map that you make or change is saved here, in this browser.
          </p>`
    }`;
}

function examples(app: AppState): TemplateResult {
  const { catalogue, opener, scene } = app;
  const entries = catalogue.examples.filter(({ id }) => EXAMPLES.includes(id));
  const showAll = async (): Promise<void> => {
    await (await loadChunk("learn")).showLearn(app.root, app, "examples");
  };
  return html`<h2>Examples</h2>
    ${entries.map(({ id, name, summary }) =>
      item({
        name,
        summary,
        isChosen: name === scene.settings.title && !app.editor.document.editedAt,
        choose: () => app.messages.attempt(opener.openExample(id)),
      }),
    )}
    ${item({ name: `All examples (${catalogue.examples.length})…`, summary: "A gallery with pictures", picture: Images, choose: () => app.messages.attempt(showAll()) })}`;
}

/** Each begins from an example, with its editor open. A grid that is on screen gets the dots itself. */
function puzzles(app: AppState): TemplateResult {
  const {
    graphEditor,
    opener,
    scene: { map },
    tabs,
    tools,
  } = app;
  const isDottable = hasCells(map) && map.cells.length <= MOST_DOTTED;
  const edit = (id: string) => async (): Promise<void> => {
    await opener.openExample(id);
    tabs.show("text");
  };
  const dots = async (): Promise<void> => {
    if (isDottable)
      await graphEditor.enqueue(() =>
        graphEditor.apply({ kind: "puzzle", edit: { kind: "addDots" } }, true),
      );
    else await opener.openExample("dots");
    tools.choose("dot");
  };
  const button = (name: string, open: () => Promise<void>): TemplateResult =>
    html`<button
      class="plain"
      @click=${(event: Event) => {
        closeMenu(event);
        app.messages.attempt(open());
      }}
    >
      ${name}
    </button>`;
  return html`<h2>Puzzles</h2>
    <div class="fields">
      ${button("Tiles", edit("eight-puzzle"))}${button("Dots", dots)}${button("Your own", edit("walk-or-tram"))}
    </div>`;
}

/** Another tab may have changed the list, and pictures are drawn only when they are seen. */
export function mapChoices(app: AppState): TemplateResult {
  const { opener } = app;
  const blank = (kind: "grid" | "graph") => (): void =>
    app.messages.attempt(opener.openBlank(kind));
  return html`<section>
      ${myMaps(app)}
      <h2>Files</h2>
      ${item({ name: "Open…", summary: "Streets, a table, a graph, a maze or a scene", picture: FolderOpen, choose: () => openChosenFile(app) })}
      ${item({ name: "Save", summary: "This map and its rules, as a scene file", picture: Download, choose: () => app.messages.attempt(opener.save()) })}
    </section>
    <section>
      <h2>New</h2>
      ${item({ name: "Draw a grid", summary: "Begin with empty cells", picture: Grid3x3, choose: blank("grid") })}
      ${item({ name: "Draw a graph", summary: "Begin with only a start and a goal", picture: PenLine, choose: blank("graph") })}
      ${item({ name: "Type or paste a graph", summary: "Lines such as S A 2, and an h table", picture: Keyboard, choose: () => app.messages.attempt(typeGraph(app)) })}
      ${item({ name: "Paste a table or code", summary: "Cells, a matrix, a dict, DOT or Mermaid", picture: Table, choose: () => app.messages.attempt(openFiles(app, [])) })}
      ${examples(app)}
    </section>
    <section>${puzzles(app)}${mapForms(app)}</section>`;
}
