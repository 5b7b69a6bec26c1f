/** Everything about which map is on screen: the user's own, new ones, files and a few examples. */

import { type TemplateResult, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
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
import { chooseFiles } from "../model/files";
import type { Workbench } from "../model/workbench";
import { dateOf, pictureOf } from "../saved/labels";
import type { SavedMap } from "../saved/map-store";
import { loadPart } from "../shelf";
import { endsForm, gridForm, roadsForm } from "./map-forms";
import { closeMenu, item, menu, menuLabel } from "./menu";
import type { Part } from "./parts";

/** One of each kind. The gallery has the rest. */
const EXAMPLES = ["wall-and-swamp", "mud", "romania", "helsinki", "window"];
const MOST_RECENT = 4;

export function openChosenFile(bench: Workbench): void {
  chooseFiles((files) => bench.attempt(bench.library.openFiles(files)));
}

async function typeGraph(bench: Workbench): Promise<void> {
  const { graphText, tabs } = bench;
  graphText.wantsFocus = true;
  try {
    await loadPart("core");
    tabs.show("list");
    await bench.library.openBlank("graph");
    tabs.show("text");
    await bench.drafting.settled;
    await bench.frames.refresh();
  } finally {
    graphText.wantsFocus = false;
  }
}

function myMaps(bench: Workbench): Part {
  const { maps, library, editor } = bench;
  if (!maps) return nothing;
  const row = (map: SavedMap): TemplateResult =>
    html`<button
      class="saved"
      aria-current=${map.id === editor.document.id}
      @click=${(event: Event) => {
        closeMenu(event);
        bench.attempt(library.openSaved(map.id));
      }}
    >
      ${pictureOf(map)}<span>${map.title || "Untitled"}</span><small>${dateOf(map)}</small>
    </button>`;
  const showAll = (): void =>
    bench.attempt(loadPart("maps").then(({ showMyMaps }) => showMyMaps(bench, maps)));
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

function examples(bench: Workbench): TemplateResult {
  const { catalogue, library, scene } = bench;
  const entries = catalogue.examples.filter(({ id }) => EXAMPLES.includes(id));
  const showAll = async (): Promise<void> => {
    if (library.root) await (await loadPart("learn")).showLearn(library.root, bench, "examples");
  };
  return html`<h2>Examples</h2>
    ${entries.map(({ id, name, summary }) =>
      item({
        name,
        summary,
        isChosen: name === scene.settings.title && !bench.editor.document.editedAt,
        choose: () => bench.attempt(library.openExample(id)),
      }),
    )}
    ${item({ name: `All examples (${catalogue.examples.length})…`, summary: "A gallery with pictures", picture: Images, choose: () => bench.attempt(showAll()) })}`;
}

/** Another tab may have changed the list, and pictures are drawn only when they are seen. */
async function prepare(bench: Workbench, popover: HTMLElement): Promise<void> {
  const { maps } = bench;
  popover.scrollTop = 0;
  await maps?.refresh();
  const recent = maps?.listed.slice(0, MOST_RECENT).filter((map) => !map.isLarge || !map.picture);
  if (!maps || !recent?.length) return;
  const { drawPictures } = await loadPart("maps");
  await drawPictures(bench, maps, recent, () => popover.matches(":popover-open"));
}

export function mapMenu(bench: Workbench): TemplateResult {
  const { scene, library } = bench;
  const blank = (kind: "grid" | "graph") => (): void => bench.attempt(library.openBlank(kind));
  // A new scene gets new fields, so that numbers typed for the old one do not linger.
  const content = html`<section>
      ${myMaps(bench)}
      <h2>Files</h2>
      ${item({ name: "Open…", summary: "Streets, a table, a graph, a maze or a scene", picture: FolderOpen, choose: () => openChosenFile(bench) })}
      ${item({ name: "Save", summary: "This map and its rules, as a scene file", picture: Download, choose: () => bench.attempt(library.save()) })}
    </section>
    <section>
      <h2>New</h2>
      ${item({ name: "Draw a grid", summary: "Begin with empty cells", picture: Grid3x3, choose: blank("grid") })}
      ${item({ name: "Draw a graph", summary: "Begin with only a start and a goal", picture: PenLine, choose: blank("graph") })}
      ${item({ name: "Type or paste a graph", summary: "Lines such as S A 2, and an h table", picture: Keyboard, choose: () => bench.attempt(typeGraph(bench)) })}
      ${item({ name: "Paste a table or code", summary: "Cells, a matrix, a dict, DOT or Mermaid", picture: Table, choose: () => bench.attempt(library.openFiles([])) })}
      ${examples(bench)}
    </section>
    <section>
      <h2>${scene.map.kind === "grid" ? "Size of this grid, or a random grid" : "Random grid"}</h2>
      ${keyed(scene, html`${gridForm(bench)}${endsForm(bench)}`)}
      <h2>Random road map</h2>
      ${keyed(scene, roadsForm(bench))}
    </section>`;
  const label = menuLabel("Map", scene.settings.title || "Untitled");
  // The menu works without its pictures.
  return menu(
    "map-menu",
    label,
    content,
    (popover) => void prepare(bench, popover).catch(() => {}),
  );
}
