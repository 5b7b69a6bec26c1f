/** Where a world is seen from. */

import { type Voxel, eachAxis } from "./plane";

const RADIANS_PER_PIXEL = 0.008;
const STEEPEST = 1.5;
const ZOOMS = { least: 0.4, most: 200 };

/** Rounded as a link holds it, so that the link shows the very same picture. */
function within(value: number, least: number, most: number): number {
  return Math.fround(Math.max(least, Math.min(value, most)));
}

export class Orbit {
  /** About z. At 0 the world is seen from high y, so that x runs to the right as on the plane. */
  turn = Math.fround(-0.55);
  tilt = Math.fround(0.42);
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
    this.turn = within(this.turn, -2 * Math.PI, 2 * Math.PI);
    this.tilt = within(this.tilt, -STEEPEST, STEEPEST);
    this.zoom = within(this.zoom, ZOOMS.least, ZOOMS.most);
    this.target = eachAxis((axis) => within(this.target[axis], 0, this.size[axis] - 1));
  }
}
