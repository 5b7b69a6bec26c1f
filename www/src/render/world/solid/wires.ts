/** Thin lines in one colour. */

import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments } from "three";
import type { Rgb } from "../../palette";
import { AXES, type Block, type Voxel, eachAxis } from "../../../state/world/plane";

/** The ends of a box's twelve edges, in pairs. */
export function edgesOf([low, high]: Block): Voxel[] {
  const corner = (bits: number): Voxel =>
    eachAxis((axis) => ((bits >> axis) & 1 ? high : low)[axis]);
  return [0, 3, 5, 6].flatMap((bits) =>
    AXES.flatMap((axis) => [corner(bits), corner(bits ^ (1 << axis))]),
  );
}

export class Wires extends LineSegments<BufferGeometry, LineBasicMaterial> {
  constructor(order: number) {
    super(new BufferGeometry(), new LineBasicMaterial({ transparent: true, depthWrite: false }));
    [this.renderOrder, this.frustumCulled] = [order, false];
  }

  refill(ends: Voxel[], [red, green, blue]: Rgb, opacity: number): void {
    this.geometry.dispose();
    const places = new Float32BufferAttribute(
      ends.flatMap(([x, y, z]) => [x, z, y]),
      3,
    );
    this.geometry = new BufferGeometry().setAttribute("position", places);
    this.material.color.setRGB(red / 255, green / 255, blue / 255);
    this.material.opacity = opacity;
  }
}
