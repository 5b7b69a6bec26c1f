/** Moves the camera: by hand, and to keep the search in view. */

import type { Point } from "../engine/types";
import type { Camera } from "../map/camera";
import type { Workbench } from "./workbench";

const PATIENCE_MILLISECONDS = 25;

export class Lens {
  constructor(private readonly bench: Workbench) {}

  /** If the next frame is slow to come, the old one is drawn in its new place. */
  look(move: (camera: Camera) => void): void {
    const { bench } = this;
    move(bench.camera);
    const interim = setTimeout(() => bench.redraw(), PATIENCE_MILLISECONDS);
    bench.attempt(bench.frames.refresh().finally(() => clearTimeout(interim)));
  }

  /** Where a node is on the map, if the frame on screen marks it. */
  placeOf(node: number | null | undefined, lane: number = 0): Point | undefined {
    return this.bench.frames.all[lane]?.report.places.find(([marked]) => marked === node)?.[1];
  }

  /** Zooms around the node that this step took, so that the search stays in view. */
  zoom(factor: number): void {
    const { frames, scene } = this.bench;
    const place = this.placeOf(frames.all[0]?.report.current ?? scene.settings.start);
    this.look((camera) =>
      camera.zoom(factor, place && camera.shows(place) ? camera.locate(place) : undefined),
    );
  }

  /** Pans to the node taken, if that is out of view. */
  followSearch(): void {
    const { frames, isComparing } = this.bench;
    if (!isComparing) this.#bringIntoView(frames.latest?.report.current);
  }

  /** Lights up a node, and pans to it. */
  async reveal(node: number, isCursor: boolean = false): Promise<void> {
    this.bench.point(node, { isCursor });
    await this.bench.frames.refresh();
    this.#bringIntoView(node);
  }

  #bringIntoView(node: number | null | undefined): void {
    const [{ world, camera }, place] = [this.bench, this.placeOf(node)];
    if (world) this.look(() => typeof node === "number" && world.reveal(node));
    else if (place && !camera.shows(place)) this.look(() => camera.centreOn(place));
  }
}
