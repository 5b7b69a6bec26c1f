/** How a world is seen: in space and on a cutting plane, which share one canvas. */

import type { Cut, Outline, SampleWindow, WorldShape } from "../../../generated/types";
import { type Grid, type Point, hasCells, type Scene } from "../../engine/types";
import { type Area, Camera } from "../camera";
import type { Changes } from "../../base/changes";
import type { Searches } from "../searches";
import { type Chunks, loadChunk } from "../../base/chunk-loader";
import { Orbit } from "./orbit";
import { AXES, type Axis, Plane, voxelOf } from "./plane";

/** Links hold their places in these lists. */
const LAYOUTS = ["auto", "both", "space", "plane"] as const;
const CELLS = ["cut", "all", "none"] as const;
export type Layout = (typeof LAYOUTS)[number];
export type Cells = (typeof CELLS)[number];

/** The share of the canvas that space gets beside the plane. */
const SPACE_SHARE = 0.56;
/** On a smaller canvas, one picture at a time is shown unless both are asked for. */
const ROOM_FOR_BOTH = 620;

export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface WorldCameraNeeds {
  changes: Changes;
  scene: Scene;
  searches: Searches;
}

export class WorldCamera extends Camera {
  /** The plane's own, in the coordinates of its region. */
  readonly flat = new Camera();
  plane: Plane;
  orbit: Orbit;
  cells: Cells = "cut";
  /** The two corners of a box that is being drawn on the plane. */
  band: [Point, Point] | undefined;
  solid: ReturnType<Chunks["solid"]["sharedSolid"]>;
  /** Why there is no picture in space. */
  fallbackReason = "";
  /** Resolves once `solid` or `excuse` is there. */
  readonly ready: Promise<void>;
  /** The picture that pans and zooms go to. */
  aim: "space" | "plane" = "space";
  #layout: Layout = "auto";

  constructor(
    private readonly app: WorldCameraNeeds,
    shape: WorldShape,
  ) {
    super();
    app.changes.watch(this, "band");
    this.size = [5, 4];
    this.orbit = new Orbit(shape.size);
    this.plane = new Plane(shape, 2, this.#startLayer(shape));
    this.flat.setMap(this.plane.grid, false);
    this.ready = this.#loadSolid();
  }

  readonly redraw = (): void => this.app.changes.notify();

  get cut(): Cut {
    return { axis: this.plane.axis, at: this.plane.at, hasAllCells: this.cells === "all" };
  }

  get layout(): Exclude<Layout, "auto"> {
    if (this.fallbackReason) return "plane";
    if (this.#layout !== "auto") return this.#layout;
    return Math.max(this.width, this.height) >= ROOM_FOR_BOTH && !this.app.searches.isComparing
      ? "both"
      : "space";
  }

  set layout(layout: Layout) {
    this.#layout = layout;
    this.setViewport(this.width, this.height, this.density);
  }

  get regions(): { space?: Region; plane?: Region } {
    const { width, height, layout } = this;
    const whole = { x: 0, y: 0, width, height };
    if (layout !== "both") return { [layout]: whole };
    const [along, side] = width >= height ? (["x", "width"] as const) : (["y", "height"] as const);
    const split = Math.round(whole[side] * SPACE_SHARE);
    return {
      space: { ...whole, [side]: split },
      plane: { ...whole, [along]: split, [side]: whole[side] - split },
    };
  }

  /** Under the plane, for its name. */
  get nameRoom(): number {
    return 1.6 * this.axisSize;
  }

  /** What a link holds, unless all is as a world is first seen. */
  get viewpoint(): number[] | undefined {
    const { axis, at, shape } = this.plane;
    const now = [
      axis,
      at,
      LAYOUTS.indexOf(this.#layout),
      CELLS.indexOf(this.cells),
      ...this.orbit.numbers,
    ];
    return String(now) === String(this.#usual(shape)) ? undefined : now;
  }

  set viewpoint(given: number[] | undefined) {
    const [axis = 2, at = 0, layout = 0, cells = 0, ...orbit] =
      given ?? this.#usual(this.plane.shape);
    this.cutAt(AXES[axis] ?? 2, at);
    [this.layout, this.cells, this.orbit.numbers] = [
      LAYOUTS[layout] ?? "auto",
      CELLS[cells] ?? "cut",
      orbit,
    ];
  }

  override get area(): Area | undefined {
    return this.flat.area;
  }

  override get isClose(): boolean {
    return this.flat.isClose && this.layout !== "space";
  }

  cutAt(axis: Axis, at: number): void {
    const old = this.plane;
    if (axis === old.axis && at === old.at) return;
    this.plane = new Plane(old.shape, axis, at);
    this.flat.setMap(this.plane.grid, axis === old.axis);
  }

  /** Moves the plane to a node, and pans to it. */
  reveal(node: number): void {
    const { axis, shape } = this.plane;
    this.cutAt(axis, voxelOf(shape.size, node)[axis]);
    if (!this.flat.shows(this.plane.cellOf(node))) this.flat.centreOn(this.plane.cellOf(node));
  }

  /** A point of the canvas in the plane's own coordinates. */
  onPlane([x, y]: Point): Point {
    const { x: left = 0, y: top = 0 } = this.regions.plane ?? {};
    return [x - left, y - top];
  }

  isOverPlane(at: Point): boolean {
    return (
      this.layout === "plane" || (this.layout === "both" && Math.min(...this.onPlane(at)) >= 0)
    );
  }

  aimAt(at: Point): void {
    this.aim = this.isOverPlane(at) ? "plane" : "space";
  }

  /** A plain drag turns the world, and pans the plane. */
  drag(across: number, down: number): void {
    if (this.#isOnSpace) this.orbit.rotate(across, down);
    else this.flat.pan(across, down);
  }

  override pan(across: number, down: number): void {
    const { width, height } = this.regions.space ?? this;
    if (this.#isOnSpace)
      this.orbit.slide(across / Math.min(width, height), down / Math.min(width, height));
    else this.flat.pan(across, down);
  }

  override zoom(factor: number, at?: Point): void {
    if (this.#isOnSpace) this.orbit.magnify(factor);
    else this.flat.zoom(factor, at && this.onPlane(at));
  }

  override fit(): void {
    this.orbit = this.orbit.first;
    this.flat.fit();
  }

  override frame(area: Area | undefined): void {
    this.flat.frame(area);
  }

  override setViewport(width: number, height: number, density: number): void {
    [this.width, this.height, this.density] = [width, height, density];
    const region = this.regions.plane ?? this;
    this.flat.setViewport(region.width, Math.max(0, region.height - this.nameRoom), density);
  }

  /** The same world, edited. */
  override setMap(map: Grid | Outline): void {
    if (!hasCells(map) && map.world)
      this.plane = new Plane(map.world, this.plane.axis, this.plane.at);
  }

  override shows(cell: Point): boolean {
    return this.flat.shows(cell);
  }

  override locate(cell: Point): Point {
    const [[x, y], [left, top]] = [this.flat.locate(cell), this.onPlane([0, 0])];
    return [x - left, y - top];
  }

  override window(isMoving: boolean): SampleWindow {
    const window = this.flat.window(isMoving);
    return this.layout === "space" ? { ...window, columns: 0, rows: 0 } : window;
  }

  get #isOnSpace(): boolean {
    return (this.layout === "both" ? this.aim : this.layout) === "space";
  }

  #startLayer({ size }: WorldShape): number {
    return voxelOf(size, this.app.scene.settings.start)[2];
  }

  #usual(shape: WorldShape): number[] {
    return [2, this.#startLayer(shape), 0, 0, ...this.orbit.first.numbers];
  }

  async #loadSolid(): Promise<void> {
    const chunk = await loadChunk("solid").catch(() => undefined);
    this.solid = chunk?.sharedSolid();
    if (this.solid) return;
    this.fallbackReason = `${chunk ? "This browser has no WebGL" : "The 3D view could not be loaded"}, so only the cutting plane is shown.`;
    this.layout = "plane";
  }
}
