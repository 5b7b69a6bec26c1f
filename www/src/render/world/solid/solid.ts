/** The picture in space. A page may have few WebGL contexts, so all views share one, and copy from it. */

import {
  Box3,
  ColorManagement,
  LinearSRGBColorSpace,
  PerspectiveCamera,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Point } from "../../../engine/types";
import { CacheKey } from "../../../base/cache-key";
import type { Stage } from "../../stage";
import type { Region, WorldCamera } from "../../../state/world/camera";
import type { Orbit } from "../../../state/world/orbit";
import { type Voxel, eachAxis } from "../../../state/world/plane";
import { toScene } from "./batch";
import { Scenery } from "./scenery";
import { causesOf } from "./subject";
import { edgesOf } from "./wires";

/** Of the world's diagonal. Further off, the perspective is flatter. */
const DISTANCE = 2;
/** Room for the names of the axes. */
const MARGIN = 1.16;

/** A canvas's latest picture. Without a graphics card, a new one takes a tenth of a second. */
interface StoredText {
  picture: OffscreenCanvas;
  causes: CacheKey;
}

export class Solid {
  readonly #kept = new WeakMap<CanvasRenderingContext2D, StoredText>();
  readonly #scenery = new Scenery();
  readonly #eye = new PerspectiveCamera();

  constructor(private readonly renderer: WebGLRenderer) {
    // The palette's colours pass through as they are.
    ColorManagement.enabled = false;
    renderer.outputColorSpace = LinearSRGBColorSpace;
  }

  /** There is none while the browser has taken the context away, as a phone short of memory does. */
  picture(stage: Stage, world: WorldCamera, region: Region): CanvasImageSource | undefined {
    if (this.renderer.getContext().isContextLost()) {
      this.renderer.domElement.addEventListener("webglcontextrestored", world.redraw, {
        once: true,
      });
      return undefined;
    }
    const [width, height] = [
      Math.ceil(region.width * world.density),
      Math.ceil(region.height * world.density),
    ];
    const kept = this.#kept.get(stage.context) ?? {
      picture: new OffscreenCanvas(width, height),
      causes: new CacheKey(),
    };
    this.#kept.set(stage.context, kept);
    this.#aim(world, width / height);
    const shown = Object.values(causesOf(stage, world)).flat();
    if (kept.causes.differ([width, height, ...world.orbit.numbers, ...shown])) {
      const rendered = this.#render(stage, world, [width, height]);
      Object.assign(kept.picture, { width, height }).getContext("2d")?.drawImage(rendered, 0, 0);
    }
    return kept.picture;
  }

  /** Where a place is in the last picture, unless it is behind the eye. */
  project(voxel: Voxel, { width, height }: Region): Point | undefined {
    const { x, y, z } = toScene(voxel).project(this.#eye);
    return Math.abs(z) <= 1 ? [((1 + x) * width) / 2, ((1 - y) * height) / 2] : undefined;
  }

  /** The picture lasts until the next call. */
  #render(stage: Stage, world: WorldCamera, [width, height]: Point): CanvasImageSource {
    const { renderer } = this;
    if (renderer.domElement.width !== width || renderer.domElement.height !== height)
      renderer.setSize(width, height, false);
    const [red, green, blue] = stage.palette.rgb("paper");
    renderer.setClearColor((red << 16) | (green << 8) | blue);
    const focalLength = (this.#eye.projectionMatrix.elements[5] * height) / 2;
    this.#scenery.update(stage, world, focalLength / (DISTANCE * world.orbit.diagonal));
    renderer.render(this.#scenery, this.#eye);
    return renderer.domElement;
  }

  /** At a zoom of 1, the world's box just fits as it is first seen. */
  #aim({ orbit, plane: { shape } }: WorldCamera, aspect: number): void {
    const [eye, { diagonal }] = [this.#eye, orbit];
    const look = ({ target, outward }: Orbit, zoom: number): void => {
      eye.position.copy(toScene(target)).addScaledVector(toScene(outward), DISTANCE * diagonal);
      eye.lookAt(toScene(target));
      Object.assign(eye, { aspect, zoom, near: diagonal / 2, far: 2 * DISTANCE * diagonal });
      eye.updateProjectionMatrix();
      eye.updateMatrixWorld();
    };
    eye.clearViewOffset();
    look(orbit.first, 1);
    const corners = edgesOf([eachAxis(() => -0.5), eachAxis((axis) => shape.size[axis] - 0.5)]);
    const seen = new Box3().setFromPoints(corners.map((corner) => toScene(corner).project(eye)));
    const [middle, sides] = [seen.getCenter(new Vector3()), seen.getSize(new Vector3())];
    const fit = 2 / MARGIN / Math.max(sides.x, sides.y);
    // In perspective, the middle of the box is not the middle of its picture.
    eye.setViewOffset(2, 2, fit * middle.x, -fit * middle.y, 2, 2);
    look(orbit, fit * orbit.zoom);
  }
}

let shared: Solid | undefined;

/** Undefined without WebGL. */
export function sharedSolid(): Solid | undefined {
  if (shared) return shared;
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
  return (shared = context ? new Solid(new WebGLRenderer({ canvas, context })) : undefined);
}
