/** Everything about which map is on screen: a column for each kind, and files. */

import { type TemplateResult, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Download, FolderOpen, Keyboard, PenLine, Table } from "lucide";
import type { ExampleEntry } from "../../generated/types";
import { chooseFiles } from "../model/files";
import type { Workbench } from "../model/workbench";
import { endsForm, gridForm, roadsForm } from "./map-forms";
import { item } from "./menu";

export function openChosenFile(bench: Workbench): void {
  chooseFiles((files) => bench.attempt(bench.library.openFiles(files)));
}

async function typeGraph(bench: Workbench): Promise<void> {
  if (bench.scene.map.kind !== "diagram") await bench.library.openBlankGraph();
  bench.editor.configure({ searches: bench.scene.settings.searches.slice(0, 1) });
  bench.tabs.show("text");
}

function examples(bench: Workbench, shelf: ExampleEntry["shelf"]): TemplateResult[] {
  const entries = bench.catalogue.examples.filter((entry) => entry.shelf === shelf);
  return entries.map(({ id, name, summary }) =>
    item({
      name,
      summary,
      isChosen: name === bench.scene.settings.title,
      choose: () => bench.attempt(bench.library.openExample(id)),
    }),
  );
}

export function mapMenu(bench: Workbench): TemplateResult {
  const { scene, library } = bench;
  // A new scene gets new fields, so that numbers typed for the old one do not linger.
  return html`<section>
      <h2>Grids</h2>
      ${examples(bench, "grid")}
      <hr />
      ${keyed(scene, html`${gridForm(bench)}${endsForm(bench)}`)}
    </section>
    <section>
      <h2>Graphs</h2>
      ${examples(bench, "graph")}
      <hr />
      ${item({ name: "Draw a graph", summary: "Begin with only a start and a goal", picture: PenLine, choose: () => bench.attempt(library.openBlankGraph()) })}
      ${item({ name: "Type or paste a graph", summary: "Lines such as S A 2, and an h table", picture: Keyboard, choose: () => bench.attempt(typeGraph(bench)) })}
      ${item({ name: "Paste a table", summary: "Edges from a spreadsheet", picture: Table, choose: () => bench.attempt(library.openFiles([])) })}
      ${library.earlier.length > 0 ? html`<h2>Earlier work</h2>` : nothing}
      ${library.earlier.map((work) => item({ name: work.title || "Untitled", picture: FolderOpen, choose: () => bench.attempt(library.openEarlier(work)) }))}
    </section>
    <section>
      <h2>Further searches</h2>
      ${examples(bench, "further")}
    </section>
    <section>
      <h2>Road maps</h2>
      ${examples(bench, "roads")}
      <hr />
      ${keyed(scene, roadsForm(bench))}
      <h2>Three dimensions</h2>
      ${examples(bench, "world")}
      <h2>Files</h2>
      ${item({ name: "Open…", summary: "Streets, a table, a graph, a maze or a scene", picture: FolderOpen, choose: () => openChosenFile(bench) })}
      ${item({ name: "Save", summary: "The map and its rules, as a scene file", picture: Download, choose: () => bench.attempt(library.save()) })}
    </section>`;
}
