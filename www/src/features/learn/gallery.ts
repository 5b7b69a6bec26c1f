/** The examples, each with a picture of its search that the engine draws. */

import { type TemplateResult, html } from "lit";
import type { ExampleEntry } from "../../../generated/types";
import { Previewer } from "../../render/preview";
import type { TabbedDialog } from "../../ui/panels/tabbed-dialog";

const SIZE = { width: 480, height: 300 };
const GROUPS: [ExampleEntry["group"], string][] = [
  ["grid", "Grids"],
  ["graph", "Graphs"],
  ["distances", "All distances, and negative costs"],
  ["further", "Further searches"],
  ["puzzle", "Puzzles"],
  ["roads", "Road maps"],
  ["world", "Three dimensions"],
];

export class Gallery {
  readonly #pictures = new Map<string, HTMLCanvasElement>();
  readonly #drawn = new Set<string>();
  #paper = "";
  #isDrawing = false;

  constructor(private readonly desk: TabbedDialog) {}

  picture(id: string): HTMLCanvasElement {
    const canvas = this.#pictures.get(id) ?? Object.assign(document.createElement("canvas"), SIZE);
    this.#pictures.set(id, canvas);
    return canvas;
  }

  /** Draws those that are missing, one by one in a worker of its own, while they are on show. */
  async draw(examples: ExampleEntry[]): Promise<void> {
    const paper = getComputedStyle(this.desk.dialog).getPropertyValue("--paper");
    if (paper !== this.#paper) this.#drawn.clear();
    this.#paper = paper;
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    const previewer = new Previewer(this.desk.app);
    try {
      for (const { id } of examples.filter((example) => !this.#drawn.has(example.id))) {
        const { scene } = await previewer.engine.callFull((api) => api.example(id));
        if (!this.picture(id).isConnected) break;
        // Of a comparison, the last search is the one that the example is about.
        scene.settings.searches = scene.settings.searches.slice(-1);
        // A solved puzzle would show only its goal.
        await previewer.draw(scene, scene.map.kind === "puzzle" ? 0 : Infinity, this.picture(id));
        if (this.picture(id).isConnected) this.#drawn.add(id);
      }
    } finally {
      previewer.stop();
      this.#isDrawing = false;
    }
  }
}

export function examplesTab(learning: TabbedDialog & { gallery: Gallery }): TemplateResult {
  const { app, gallery } = learning;
  const on = (group: ExampleEntry["group"]): ExampleEntry[] =>
    app.catalogue.examples.filter((example) => example.group === group);
  const card = ({ id, name, summary }: ExampleEntry): TemplateResult =>
    html`<button class="card" @click=${() => learning.leaveFor(app.opener.openExample(id))}>
      ${gallery.picture(id)}<b>${name}</b><small>${summary}</small>
    </button>`;
  // A failure must not draw the dialog again, which would try again.
  gallery
    .draw(GROUPS.flatMap(([group]) => on(group)))
    .catch((error: unknown) => app.messages.fail(error));
  return html`${GROUPS.map(
    ([group, name]) =>
      html`<h3>${name}</h3>
        <div class="cards">${on(group).map(card)}</div>`,
  )}`;
}
