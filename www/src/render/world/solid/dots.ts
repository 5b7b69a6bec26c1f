/** Flat squares that face the eye. Without a graphics card, they cost far less than copies in a batch. */

import { BufferGeometry, Float32BufferAttribute, Group, Points, PointsMaterial } from "three";
import type { Rgb } from "../../palette";
import type { Voxel } from "../../../state/world/plane";
import type { Pass } from "./batch";

export type Dot = [place: Voxel, colour: Rgb];

export class Dots extends Group {
  readonly #layers: Points<BufferGeometry, PointsMaterial>[];

  constructor(passes: Pass[]) {
    super();
    const usual = { vertexColors: true, transparent: true, sizeAttenuation: false };
    this.#layers = passes.map(([renderOrder, own]) =>
      Object.assign(new Points(new BufferGeometry(), new PointsMaterial({ ...usual, ...own })), {
        renderOrder,
        frustumCulled: false,
      }),
    );
    this.add(...this.#layers);
  }

  refill(dots: Dot[]): void {
    const column = (): Float32BufferAttribute => new Float32BufferAttribute(3 * dots.length, 3);
    const [places, colours] = [column(), column()];
    dots.forEach(([[x, y, z], [red, green, blue]], at) => {
      places.setXYZ(at, x, z, y);
      colours.setXYZ(at, red / 255, green / 255, blue / 255);
    });
    const geometry = new BufferGeometry()
      .setAttribute("position", places)
      .setAttribute("color", colours);
    for (const layer of this.#layers) {
      layer.geometry.dispose();
      layer.geometry = geometry;
    }
  }

  resize(pixels: number): void {
    for (const { material } of this.#layers) material.size = pixels;
  }
}
