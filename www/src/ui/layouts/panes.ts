/** A canvas for each search, all of one size, since they share one camera. */

import { type TemplateResult, html, nothing } from "lit";
import type { Point } from "../../engine/types";
import { Gestures, type Surroundings } from "../input/gestures";
import { Painter } from "../../render/painter";
import type { Detail } from "../../render/stage";
import type { AppState } from "../../state/app-state";
import type { TreeView } from "../panels/tree-view";
import { story } from "../panels/story";
import { message } from "../panels/map-overlays";
import { loaded } from "../../base/chunk-loader";

/** About how much of a pane's height its head and foot take, in pixels. In low room it has no foot. */
const TRIM = { head: 55, both: 100, lowRoom: 520 };
const LABEL = "The map. Shift and the arrow keys move a cursor, and Enter uses the tool there.";

export class Panes {
  /** The first search's. It is always on screen, and the others are the same size. */
  readonly first: Painter;
  /** The width and height that all the panes share. */
  room: Point = [1, 1];
  #painters: Painter[] = [];
  readonly #trees: TreeView[] = [];
  /** The pane that was pressed last, where a form opens. */
  #active = 0;

  constructor(
    private readonly app: AppState,
    private readonly surroundings: Surroundings,
  ) {
    this.first = this.#add();
  }

  /** The number of columns in which the map comes out largest. */
  get columns(): number {
    const [count, [width, height]] = [
      this.app.searches.algorithms.length,
      this.app.viewport.camera.size,
    ];
    const trim = this.room[1] < TRIM.lowRoom ? TRIM.head : TRIM.both;
    const scale = (columns: number): number =>
      Math.min(
        this.room[0] / columns / width,
        (this.room[1] / Math.ceil(count / columns) - trim) / height,
      );
    const options = [count, 2, 1].filter((columns) => columns <= count);
    return options.reduce((best, columns) => (scale(columns) > scale(best) ? columns : best));
  }

  forgetColours(): void {
    for (const painter of [...this.#painters, ...this.#trees]) painter.forgetColours();
  }

  /** A search's tree, wherever it is put. It comes with the full core. */
  tree(searchIndex: number): unknown {
    if (!loaded.core) return nothing;
    return (this.#trees[searchIndex] ??= new loaded.core.TreeView(
      this.app,
      searchIndex,
    )).template();
  }

  /** Call this once the trees are in their places. */
  drawTrees(): void {
    if (this.app.tabs.hasTree) for (const tree of this.#trees) tree.draw();
  }

  /** Returns how many of the numbers had room on the last map. */
  draw(): Detail {
    return (
      this.#shown()
        .map((painter) => painter.draw(this.app))
        .at(-1) ?? "none"
    );
  }

  template(): TemplateResult {
    const { app } = this;
    const { picture } = app.scene.settings;
    const active = Math.min(this.#active, app.searches.algorithms.length - 1);
    // If one pane has them all have the room, so that they stay one size.
    const hasGauges = app.frames.all.some(({ report }) => report.gauges.length > 0);
    const pane = ({ canvas, searchIndex, arrangement }: Painter): TemplateResult =>
      html`<div class="pane" @pointerdown=${() => (this.#active = searchIndex)}>
        ${app.searches.isComparing ? loaded.core?.paneHead(app, searchIndex) : nothing}
        ${hasGauges ? loaded.core?.gauges(app, searchIndex) : nothing}
        <div class="pictures ${picture}" data-kind=${app.scene.map.kind}>
          <div class="map">
            ${canvas}${searchIndex === app.searches.algorithms.length - 1 ? loaded.core?.credit(app) : nothing}
            <div
              aria-live=${app.highlight.pointed?.isCursor && !app.timeline.isPlaying ? "polite" : "off"}
              aria-atomic="true"
            >
              ${story(app, searchIndex, arrangement)}
            </div>
            ${searchIndex === active ? loaded.core?.inspector(app, arrangement) : nothing}
          </div>
          ${picture === "map" ? nothing : this.tree(searchIndex)}
        </div>
        ${app.searches.isComparing ? loaded.core?.paneFoot(app, searchIndex) : nothing}
      </div>`;
    const above = [
      app.mode.guide ? nothing : loaded.core?.formulaFields(app),
      app.viewport.world && loaded.core?.worldBar(app, app.viewport.world),
    ];
    return html`<div class="above-map">${above}</div>
      <div class="panes" style="--columns: ${this.columns}">
        ${this.#shown().map(pane)}${message(app)}${loaded.core?.building(app)}
        <p class="unseen" aria-live="polite">${app.messages.announcement}</p>
      </div>`;
  }

  #shown(): Painter[] {
    return this.app.searches.algorithms.map(
      (_, searchIndex) => this.#painters[searchIndex] ?? this.#add(),
    );
  }

  #add(): Painter {
    const canvas = Object.assign(document.createElement("canvas"), {
      tabIndex: 0,
      role: "application",
      ariaLabel: LABEL,
    });
    const painter = new Painter(canvas, this.#painters.length);
    new Gestures(painter, this.app, this.surroundings).listen();
    this.#painters.push(painter);
    return painter;
  }
}
