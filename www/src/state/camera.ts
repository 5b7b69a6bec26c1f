/** Where the map lies on the canvas, in CSS pixels. */

import type { Outline, SampleWindow } from "../../generated/types";
import { type Grid, type Point, hasCells } from "../engine/types";

const EDGE = 8;
/** Each limit is on the pitch: the side of a cell, or the usual distance between nodes. */
const LIMITS = {
  // From `close` up, nodes are drawn one by one; below it they are pixels of a bitmap.
  // While the picture moves, `samples` bounds the cost of a frame whatever the map's size.
  grid: { close: 14, largest: 180, samples: 75_000 },
  graph: { close: 56, largest: 600, samples: 180_000 },
};
/** On a canvas with a side this short, a graph is crowded if it fits only at this share of a readable pitch. */
const CROWDED = { side: 400, share: 0.8 };
/** How much of the map a pan must leave in view. */
const KEPT_IN_VIEW = 60;

/** A middle, a width and a height, as shares of the whole map. */
export type Area = [x: number, y: number, width: number, height: number];

const WHOLE: Area = [0.5, 0.5, 1, 1];

/** The places that a crowded graph keeps in view, and the pitch at which its nodes can be read. */
export interface Followed {
  /** If not all have room, the first has. */
  places: Point[];
  pitch: number;
  /** It changes when the view is to move, which an edit must not make it do. */
  moment: string;
}

export class Camera {
  /** Pixels to one of the map's units, which on a grid is a cell. */
  scale = 1;
  /** The map's top left corner. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** Device pixels to a CSS pixel. */
  density = 1;
  /** The map's width and height, in its own units. */
  size: Point = [1, 1];
  #origin: Point = [0, 0];
  #spacing = 1;
  #isGrid = true;
  /** A city first fills the canvas, as far as it can with this area in view. */
  #focus: number[] | undefined;
  #followed: Followed | undefined;
  /** Until the user pans or zooms, this stays in view whatever the size of the canvas. */
  #framed: Area | "usual" | undefined = "usual";

  get pitch(): number {
    return this.scale * this.#spacing;
  }

  get isClose(): boolean {
    return this.pitch >= this.#limits.close;
  }

  /** The size of a grid's column and row numbers, which grows for the back row. */
  get axisSize(): number {
    return Math.max(11.5, Math.min(this.height / 48, this.width / 60));
  }

  /** The room for those numbers, at the left and at the top. */
  get gutter(): Point {
    if (!this.#isGrid) return [EDGE, EDGE];
    return [8 + 0.65 * this.axisSize * String(this.size[1] - 1).length, 8 + this.axisSize];
  }

  get #limits(): (typeof LIMITS)["grid"] {
    return LIMITS[this.#isGrid ? "grid" : "graph"];
  }

  setViewport(width: number, height: number, density: number): void {
    [this.width, this.height, this.density] = [width, height, density];
    if (this.#framed) this.frame(this.area);
    else this.pan(0, 0);
  }

  /** What is in view, unless that is what the map opens with. */
  get area(): Area | undefined {
    if (this.#framed) return this.#framed === "usual" ? undefined : this.#framed;
    const [width, height] = [this.size[0] * this.scale, this.size[1] * this.scale];
    const [across, down] = [Math.max(1, this.width), Math.max(1, this.height)];
    return [
      (across / 2 - this.x) / width,
      (down / 2 - this.y) / height,
      across / width,
      down / height,
    ];
  }

  /** Shows all of an area, or what the map opens with. */
  frame(area?: Area): void {
    this.fit();
    const part = this.#readablePart;
    const shown = area ?? part ?? this.#focus;
    if (!shown) return;
    const [x = 0, y = 0, width = 1, height = 1] = shown;
    const [across, down] = [this.width / this.size[0], this.height / this.size[1]];
    const most = area || part ? Infinity : Math.max(across, down);
    this.zoom(Math.min(across / width, down / height, most) / this.scale);
    const origin = (middle: number, room: number, length: number): number => {
      const [centred, spare] = [room / 2 - middle * length, room - length];
      // No room is left empty on one side while the map goes on past the other.
      const rim = part ? 4 * EDGE : 0;
      return area ? centred : spare > 0 ? spare / 2 : Math.max(spare - rim, Math.min(centred, rim));
    };
    this.pan(
      origin(x, this.width, this.size[0] * this.scale) - this.x,
      origin(y, this.height, this.size[1] * this.scale) - this.y,
    );
    this.#framed = area ?? "usual";
  }

  /** It has no effect on a map that the user has moved. */
  follow(followed: Followed | undefined): void {
    if (followed?.moment === this.#followed?.moment) return;
    const wasEnlarged = this.isEnlarged;
    this.#followed = followed;
    if (!this.area && (wasEnlarged || this.#readablePart)) this.frame();
  }

  /** Whether a part of the map may be off the canvas. */
  get isCropped(): boolean {
    return this.isEnlarged || this.area !== undefined;
  }

  /** Whether a crowded graph is shown in part, so that it can be read. */
  get isEnlarged(): boolean {
    return this.#readablePart !== undefined && this.pitch + 1 > (this.#followed?.pitch ?? 0);
  }

  get #readablePart(): Area | undefined {
    const { places = [], pitch = 0 } = this.#followed ?? {};
    const [scale, { width, height, size }] = [pitch / this.#spacing, this];
    if (width * height === 0) return undefined;
    if (Math.min(width, height) > CROWDED.side || this.#fittingScale() > CROWDED.share * scale)
      return undefined;
    const middle = (axis: 0 | 1): number => {
      const all = places.map((place) => place[axis]);
      const [first = 0, reach] = [
        all[0],
        Math.max(0, ((axis ? height : width) - 1.5 * pitch) / 2 / scale),
      ];
      const wanted = (Math.min(...all) + Math.max(...all)) / 2;
      const kept = Math.max(first - reach, Math.min(wanted, first + reach));
      return (kept - this.#origin[axis]) / size[axis];
    };
    return [middle(0), middle(1), width / size[0] / scale, height / size[1] / scale];
  }

  /** A map with other bounds is fitted, unless all that is on it is to stay where it is. */
  setMap(map: (Grid | Outline) & { focus?: number[] }, isKept: boolean): void {
    const [[left, top], [right, bottom]]: [Point, Point] = hasCells(map)
      ? [
          [0, 0],
          [map.width, map.height],
        ]
      : map.bounds;
    const before = String([this.#origin, this.size]);
    [this.x, this.y] = this.corner([left, top]);
    this.#origin = [left, top];
    this.size = [right - left, bottom - top];
    this.#isGrid = hasCells(map);
    this.#spacing = hasCells(map) ? 1 : map.spacing;
    this.#focus = map.focus;
    if (isKept || before === String([this.#origin, this.size])) return;
    this.#followed = undefined;
    this.frame();
  }

  /** Shows the whole map. If a crowded graph is whole already, it follows the search again. */
  fitOrFollow(): void {
    if (this.#readablePart && String(this.#framed) === String(WHOLE)) this.frame();
    else this.fit();
  }

  /** Shows the whole map. */
  fit(): void {
    const [left, top] = this.gutter;
    this.#framed = this.#focus || this.#readablePart ? WHOLE : "usual";
    this.scale = this.#fittingScale();
    this.x = Math.round((left + this.width - EDGE - this.size[0] * this.scale) / 2);
    this.y = Math.round((top + this.height - EDGE - this.size[1] * this.scale) / 2);
  }

  pan(across: number, down: number): void {
    const keep = (origin: number, length: number, room: number): number => {
      const kept = Math.min(KEPT_IN_VIEW, length);
      return Math.max(kept - length, Math.min(origin, room - kept));
    };
    this.#framed = undefined;
    this.x = keep(this.x + across, this.size[0] * this.scale, this.width);
    this.y = keep(this.y + down, this.size[1] * this.scale, this.height);
  }

  /** What is under `[x, y]` stays there. */
  zoom(factor: number, [x, y]: Point = [this.width / 2, this.height / 2]): void {
    const scale = Math.max(
      this.#fittingScale() / 2,
      Math.min(this.scale * factor, this.#limits.largest / this.#spacing),
    );
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - x) * growth, (this.y - y) * growth);
  }

  shows(place: Point): boolean {
    const [[x, y], [left, top]] = [this.locate(place), this.gutter];
    return x >= left - 1 && y >= top - 1 && x <= this.width && y <= this.height;
  }

  centreOn(place: Point): void {
    const [x, y] = this.locate(place);
    this.pan(this.width / 2 - x, this.height / 2 - y);
  }

  /** From the map's units to the canvas. */
  corner([x, y]: Point): Point {
    return [
      this.x + (x - this.#origin[0]) * this.scale,
      this.y + (y - this.#origin[1]) * this.scale,
    ];
  }

  /** The middle of a cell, or the place of a node, on the canvas. */
  locate([x, y]: Point): Point {
    return this.corner(this.#isGrid ? [x + 0.5, y + 0.5] : [x, y]);
  }

  /** From the canvas to the map's units. */
  placeAt([x, y]: Point): Point {
    return [
      this.#origin[0] + (x - this.x) / this.scale,
      this.#origin[1] + (y - this.y) / this.scale,
    ];
  }

  /** The cell of a grid under a point of the canvas, which may be off the grid. */
  cellAt(point: Point): Point {
    const [x, y] = this.placeAt(point);
    return [Math.floor(x), Math.floor(y)];
  }

  /** Where a point given in a window's cells now is. The window may be of an earlier zoom. */
  inWindow({ zoom }: SampleWindow, [x, y]: Point): Point {
    return [this.x + (x * this.scale) / zoom, this.y + (y * this.scale) / zoom];
  }

  /** The visible cells, with at most one sample to a pixel. A graph's cells are pixels. */
  window(isMoving: boolean): SampleWindow {
    // With a node to each pixel or so, streets are only grain, which larger cells smooth out.
    const sharpness = Math.min(this.density, 2) / (!this.#isGrid && this.pitch < 1.6 ? 2 : 1);
    const zoom = this.#isGrid ? 1 : this.scale * sharpness;
    const side = this.scale / zoom;
    const span = (origin: number, room: number, length: number): Point => [
      Math.max(0, Math.floor(-origin / side)),
      Math.min(Math.ceil(length * zoom), Math.floor((room - origin) / side) + 1),
    ];
    const [[left, right], [top, bottom]] = [
      span(this.x, this.width, this.size[0]),
      span(this.y, this.height, this.size[1]),
    ];
    const visible = Math.max(0, right - left) * Math.max(0, bottom - top);
    const coarsest = isMoving ? Math.sqrt(visible / this.#limits.samples) : 1;
    const finest = this.#isGrid ? 1 / (side * sharpness) : sharpness;
    const stride = Math.ceil(Math.max(1, finest, coarsest));
    // Samples keep their cells as the view pans, so the picture does not shimmer.
    const corner: Point = [left - (left % stride), top - (top % stride)];
    const count = (from: number, to: number): number =>
      Math.max(0, Math.ceil((to - from) / stride));
    return {
      corner,
      columns: count(corner[0], right),
      rows: count(corner[1], bottom),
      stride,
      zoom,
    };
  }

  #fittingScale(): number {
    const [left, top] = this.gutter;
    const across = Math.max(1, this.width - left - EDGE) / this.size[0];
    const down = Math.max(1, this.height - top - EDGE) / this.size[1];
    const scale = Math.min(across, down, this.#limits.largest / this.#spacing);
    // Whole pixels keep the edges of large cells sharp.
    return this.#isGrid && scale >= LIMITS.grid.close ? Math.floor(scale) : scale;
  }
}
