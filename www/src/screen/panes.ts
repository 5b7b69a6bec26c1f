/** A canvas for each search, all of one size, since they share one camera. */

import { type TemplateResult, html, nothing } from "lit";
import type { Point } from "../engine/types";
import { Gestures, type Surroundings } from "../input/gestures";
import { Painter } from "../map/painter";
import type { Detail } from "../map/stage";
import type { Workbench } from "../model/workbench";
import { inspector } from "../panels/inspector";
import { story } from "../panels/story";
import { message } from "../panels/surround";
import { loaded } from "../shelf";

/** About how much of a pane's height its head and foot take, in pixels. In low room it has no foot. */
const TRIM = { head: 55, both: 100, lowRoom: 520 };
const LABEL = "The map. Shift and the arrow keys move a cursor, and Enter uses the tool there.";

export class Panes {
  /** The first search's. It is always on screen, and the others are the same size. */
  readonly first: Painter;
  /** The width and height that all the panes share. */
  room: Point = [1, 1];
  #painters: Painter[] = [];
  /** The pane that was pressed last, where a form opens. */
  #active = 0;

  constructor(
    private readonly bench: Workbench,
    private readonly surroundings: Surroundings,
  ) {
    this.first = this.#add();
  }

  /** The number of columns in which the map comes out largest. */
  get columns(): number {
    const [count, [width, height]] = [this.bench.algorithms.length, this.bench.camera.size];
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
    for (const painter of this.#painters) painter.forgetColours();
  }

  /** Returns how many of the numbers had room on the last map. */
  draw(): Detail {
    return (
      this.#shown()
        .map((painter) => painter.draw(this.bench))
        .at(-1) ?? "none"
    );
  }

  template(): TemplateResult {
    const { bench } = this;
    const active = Math.min(this.#active, bench.algorithms.length - 1);
    // If one pane has them all have the room, so that they stay one size.
    const hasGauges = bench.frames.all.some(({ report }) => report.gauges.length > 0);
    const pane = ({ canvas, lane, arrangement }: Painter): TemplateResult =>
      html`<div class="pane" @pointerdown=${() => (this.#active = lane)}>
        ${bench.isComparing ? loaded.core?.paneHead(bench, lane) : nothing}
        ${hasGauges ? loaded.core?.gauges(bench, lane) : nothing}
        <div class="map">
          ${canvas}${lane === bench.algorithms.length - 1 ? loaded.core?.credit(bench) : nothing}
          <div
            aria-live=${bench.pointed?.isCursor && !bench.timeline.isPlaying ? "polite" : "off"}
            aria-atomic="true"
          >
            ${story(bench, lane, arrangement)}
          </div>
          ${lane === active ? inspector(bench, arrangement) : nothing}
        </div>
        ${bench.isComparing ? loaded.core?.paneFoot(bench, lane) : nothing}
      </div>`;
    const above = [
      bench.guide ? nothing : loaded.core?.formulaFields(bench),
      bench.world && loaded.core?.worldBar(bench, bench.world),
    ];
    return html`<div class="above-map">${above}</div>
      <div class="panes" style="--columns: ${this.columns}">
        ${this.#shown().map(pane)}${message(bench)}${loaded.core?.building(bench)}
        <p class="unseen" aria-live="polite">${bench.announcement}</p>
      </div>`;
  }

  #shown(): Painter[] {
    return this.bench.algorithms.map((_, lane) => this.#painters[lane] ?? this.#add());
  }

  #add(): Painter {
    const canvas = Object.assign(document.createElement("canvas"), {
      tabIndex: 0,
      role: "application",
      ariaLabel: LABEL,
    });
    const painter = new Painter(canvas, this.#painters.length);
    new Gestures(painter, this.bench, this.surroundings).listen();
    this.#painters.push(painter);
    return painter;
  }
}
