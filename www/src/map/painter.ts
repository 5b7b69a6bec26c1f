/** Draws one search on one canvas. */

import type { AnyMap } from "../engine/types";
import type { Workbench } from "../model/workbench";
import { loaded } from "../shelf";
import type { WorldPainter } from "../world/painter";
import { type Arrangement, arrange } from "./graph/arrangement";
import type { NetworkPainter } from "./graph/network";
import { drawBand, drawSketch } from "./graph/sketch";
import { GridPainter } from "./grid/painter";
import type { Handle } from "./markings";
import { OverlayLayer } from "./overlay";
import { Palette } from "./palette";
import type { Detail, Stage } from "./stage";

export class Painter {
  /** Where a graph's nodes and edges were last drawn, if they were drawn one by one. */
  arrangement: Arrangement | undefined;
  handles: Handle[] = [];
  #overlay = new OverlayLayer();
  #grid = new GridPainter(this.#overlay);
  #network: NetworkPainter | undefined;
  #world: WorldPainter | undefined;
  #palette: Palette | undefined;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly lane: number,
  ) {}

  /** Call this when the theme changes. */
  forgetColours(): void {
    this.#palette = undefined;
  }

  /** Returns how many of the numbers had room. */
  draw(bench: Workbench): Detail {
    const {
      camera,
      editor,
      scene: { map, settings },
    } = bench;
    const context = this.canvas.getContext("2d", { alpha: false });
    const [width, height] = [
      Math.round(camera.width * camera.density),
      Math.round(camera.height * camera.density),
    ];
    if (!context || !this.canvas.isConnected || width === 0 || height === 0) return "none";
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });

    const palette = (this.#palette ??= new Palette(this.canvas));
    const frame = bench.frames.all[this.lane];
    const stage: Stage = {
      context,
      camera,
      palette,
      settings,
      algorithm: bench.algorithm(this.lane),
      frame,
      overlay: frame?.report.check?.overlay,
      pointed: bench.pointed?.node,
      hidesPlan: bench.guide?.isAsking === true && settings.sensor !== null,
      hidesSums: bench.guide?.isAsking === true && bench.algorithm(this.lane).isSum,
    };
    context.setTransform(width / camera.width, 0, 0, height / camera.height, 0, 0);
    context.lineJoin = "round";
    context.fillStyle = palette.css("paper");
    context.fillRect(0, 0, camera.width, camera.height);

    if (bench.world && loaded.core) {
      [this.arrangement, this.handles] = [undefined, []];
      return (this.#world ??= new loaded.core.WorldPainter()).draw(stage, bench.world);
    }
    const sketch = frame?.report.sketch;
    this.arrangement = sketch ? arrange(stage, sketch, map.kind === "diagram") : undefined;
    if (this.arrangement) drawBand(stage, this.arrangement, bench.drafting.band);
    const detail = this.#drawMap(stage, map, editor.revision);
    const side = map.kind === "grid" ? camera.scale : 0;
    this.handles =
      loaded.core?.drawMarkSpots(stage, ({ node, at }) =>
        this.arrangement
          ? this.arrangement.cards.get(node)
          : { centre: camera.locate(at), width: side, height: side },
      ) ?? [];
    return detail;
  }

  #drawMap(stage: Stage, map: AnyMap, revision: number): Detail {
    if (map.kind === "grid") {
      const changed = stage.frame?.report.changed ?? [];
      const cells = changed.length > 0 ? map.cells.slice() : map.cells;
      for (const [node, value] of changed) cells[node] = value;
      return this.#grid.draw({ ...stage, grid: { ...map, cells } }, String([revision, changed]));
    }
    if (!this.arrangement) {
      if (map.kind === "network" && loaded.core)
        (this.#network ??= new loaded.core.NetworkPainter(this.#overlay)).draw(stage);
      return "none";
    }
    if (stage.overlay === "contours") loaded.core?.drawContours(stage, this.arrangement);
    loaded.core?.drawMarkLines(stage, 5 * this.arrangement.size);
    drawSketch(stage, this.arrangement);
    if (map.streets) loaded.core?.drawStreetNames(stage, this.arrangement);
    return this.arrangement.detail;
  }
}
