/** Where a world is seen from. */

import { type Voxel, eachAxis } from "./plane";

const RADIANS_PER_PIXEL = 0.008;
const STEEPEST = 1.5;
const ZOOMS = { least: 0.4, most: 200 };

export class Orbit {
  /** About z. At 0 the world is seen from high y, so that x runs to the right as on the plane. */
  turn = -0.55;
  tilt = 0.42;
  zoom = 1;
  target: Voxel;

  constructor(private readonly size: Voxel) {
    this.target = eachAxis((axis) => (size[axis] - 1) / 2);
  }

  /** As a link holds it. */
  get numbers(): number[] {
    return [this.turn, this.tilt, this.zoom, ...this.target];
  }

  set numbers([turn = 0, tilt = 0, zoom = 1, ...target]: number[]) {
    [this.turn, this.tilt, this.zoom] = [turn, tilt, zoom];
    this.target = eachAxis((axis) => target[axis] ?? 0);
    this.#keepInBounds();
  }

  /** From the target towards the eye. */
  get outward(): Voxel {
    const level = Math.cos(this.tilt);
    return [Math.sin(this.turn) * level, Math.cos(this.turn) * level, Math.sin(this.tilt)];
  }

  get first(): Orbit {
    return new Orbit(this.size);
  }

  get diagonal(): number {
    return Math.hypot(...this.size);
  }

  rotate(across: number, down: number): void {
    this.turn = (this.turn - across * RADIANS_PER_PIXEL) % (2 * Math.PI);
    this.tilt += down * RADIANS_PER_PIXEL;
    this.#keepInBounds();
  }

  /** By shares of the picture's shorter side. */
  slide(across: number, down: number): void {
    const [sin, cos, rise] = [Math.sin(this.turn), Math.cos(this.turn), Math.sin(this.tilt)];
    const [right, up]: [Voxel, Voxel] = [
      [cos, -sin, 0],
      [-sin * rise, -cos * rise, Math.cos(this.tilt)],
    ];
    const reach = this.diagonal / this.zoom;
    this.target = eachAxis(
      (axis) => this.target[axis] + reach * (down * up[axis] - across * right[axis]),
    );
    this.#keepInBounds();
  }

  magnify(factor: number): void {
    this.zoom *= factor;
    this.#keepInBounds();
  }

  #keepInBounds(): void {
    this.tilt = Math.max(-STEEPEST, Math.min(this.tilt, STEEPEST));
    this.zoom = Math.max(ZOOMS.least, Math.min(this.zoom, ZOOMS.most));
    this.target = eachAxis((axis) => Math.max(0, Math.min(this.target[axis], this.size[axis] - 1)));
  }
}
