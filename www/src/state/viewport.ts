/** The camera, and moving it: by hand, and to keep the search in view. */

import type { AnyMap, Point, Scene } from "../engine/types";
import { Camera } from "./camera";
import type { WorldCamera } from "./world/camera";
import type { Changes } from "../base/changes";
import type { Frames } from "./frames";
import type { Highlight } from "./highlight";
import type { MapKind } from "./map-kind";
import type { Messages } from "./messages";
import type { Searches } from "./searches";
import type { Timeline } from "./timeline";
import type { TreeCamera } from "./tree-camera";

const PATIENCE_MILLISECONDS = 25;

interface Needs {
  changes: Changes;
  frames: Frames;
  highlight: Highlight;
  kind: MapKind;
  messages: Messages;
  scene: Scene;
  searches: Searches;
  timeline: Timeline;
}

export class Viewport {
  #world: WorldCamera | undefined;
  readonly #flat = new Camera();
  /** The camera of each search's tree, once that is drawn. */
  trees: TreeCamera[] = [];

  constructor(private readonly app: Needs) {}

  get camera(): Camera {
    return this.#world ?? this.#flat;
  }

  /** The camera, while the map is a world. */
  get world(): WorldCamera | undefined {
    return this.#world;
  }

  /** Call this for each new map, to give it the camera of its kind. */
  suit(map: AnyMap): void {
    const { width, height, density } = this.camera;
    this.#world = this.app.kind.camera?.(this.app, map);
    this.camera.setViewport(width, height, density);
    this.trees = [];
  }

  /** Moves by one step, and keeps its node in view. */
  async step(by: 1 | -1): Promise<void> {
    const { messages, timeline } = this.app;
    if (!messages.shown?.isError || messages.shown.chunk) messages.tell(undefined);
    await timeline.move(by);
    this.followSearch();
  }

  /** If the next frame is slow to come, the old one is drawn in its new place. */
  look(move: (camera: Camera) => void): void {
    const { app } = this;
    move(this.camera);
    const interim = setTimeout(() => app.changes.notify(), PATIENCE_MILLISECONDS);
    app.messages.attempt(app.frames.refresh().finally(() => clearTimeout(interim)));
  }

  /** Where a node is on the map, if the frame on screen marks it. */
  placeOf(node: number | null | undefined, searchIndex: number = 0): Point | undefined {
    return this.app.frames.all[searchIndex]?.report.places.find(([marked]) => marked === node)?.[1];
  }

  /** Zooms around the node that this step took, so that the search stays in view. */
  zoom(factor: number): void {
    const { frames, scene } = this.app;
    if (scene.settings.picture === "tree") return this.#lookAtTrees((tree) => tree.zoom(factor));
    const place = this.placeOf(frames.all[0]?.report.current ?? scene.settings.start);
    this.look((camera) =>
      camera.zoom(factor, place && camera.shows(place) ? camera.locate(place) : undefined),
    );
  }

  /** Shows the whole of the main picture. */
  fit(): void {
    if (this.app.scene.settings.picture === "tree") this.#lookAtTrees((tree) => tree.fit());
    else this.look((camera) => camera.fitOrFollow());
  }

  /** Pans to the node taken, if that is out of view. */
  followSearch(): void {
    const {
      frames,
      searches: { isComparing },
    } = this.app;
    if (!isComparing) this.#bringIntoView(frames.latest?.report.current);
  }

  /** Lights up a node, and pans to it. */
  async reveal(node: number, isCursor: boolean = false): Promise<void> {
    this.app.highlight.point(node, { isCursor });
    await this.app.frames.refresh();
    this.#bringIntoView(node);
  }

  #lookAtTrees(move: (tree: TreeCamera) => void): void {
    this.look(() => this.trees.forEach(move));
  }

  #bringIntoView(node: number | null | undefined): void {
    const [{ world, camera }, place] = [this, this.placeOf(node)];
    if (world) this.look(() => typeof node === "number" && world.reveal(node));
    else if (place && !camera.shows(place)) this.look(() => camera.centreOn(place));
  }
}
