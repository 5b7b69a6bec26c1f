/** Draws one search on one canvas. */

import { loaded } from "../base/chunk-loader";
import type { AppState } from "../state/app-state";
import type { MapKind } from "../state/map-kind";
import type { Arrangement } from "./graph/arrangement";
import { leastWriting } from "./hall";
import type { MapPainter } from "./map-painters";
import type { Handle } from "./markings";
import { Palette } from "./palette";
import type { Detail, Stage } from "./stage";

type State = Pick<
  AppState,
  | "editor"
  | "frames"
  | "graphEditor"
  | "highlight"
  | "kind"
  | "mode"
  | "scene"
  | "searches"
  | "viewport"
>;

/** In pixels. */
const LEAST_WHEN_ENLARGED = 11.5;

export class Painter {
  /** Where a graph's nodes and edges were last drawn, if they were drawn one by one. */
  arrangement: Arrangement | undefined;
  handles: Handle[] = [];
  readonly #painters = new Map<MapKind, MapPainter>();
  #palette: Palette | undefined;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly searchIndex: number,
  ) {}

  /** Call this when the theme changes. */
  forgetColours(): void {
    this.#palette = undefined;
  }

  /** Returns how many of the numbers had room. */
  draw(app: State): Detail {
    const [{ camera }, { settings }, { kind }] = [app.viewport, app.scene, app];
    const context = this.canvas.getContext("2d", { alpha: false });
    const [width, height] = [
      Math.round(camera.width * camera.density),
      Math.round(camera.height * camera.density),
    ];
    if (!context || !this.canvas.isConnected || width === 0 || height === 0) return "none";
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });

    const palette = (this.#palette ??= new Palette(this.canvas));
    const frame = app.frames.all[this.searchIndex];
    const stage: Stage = {
      context,
      camera,
      palette,
      settings,
      algorithm: app.searches.algorithm(this.searchIndex),
      frame,
      overlay: frame?.report.check?.overlay,
      pointed: app.highlight.pointed?.node,
      least: camera.isEnlarged ? LEAST_WHEN_ENLARGED : leastWriting(this.canvas),
      hidesPlan: app.mode.guide?.isAsking === true && settings.sensor !== null,
      hidesSums:
        app.mode.guide?.isAsking === true && app.searches.algorithm(this.searchIndex).isSum,
    };
    context.setTransform(width / camera.width, 0, 0, height / camera.height, 0, 0);
    context.lineJoin = "round";
    context.fillStyle = palette.css("paper");
    context.fillRect(0, 0, camera.width, camera.height);

    const paint = this.#painters.get(kind) ?? kind.painter();
    this.#painters.set(kind, paint);
    const { detail, arrangement, boxOf } = paint(stage, app);
    this.arrangement = arrangement;
    this.handles = (boxOf && loaded.core?.drawMarkSpots(stage, boxOf)) ?? [];
    return detail;
  }
}
