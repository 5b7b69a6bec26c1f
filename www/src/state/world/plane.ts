/** One layer of a world, seen as a grid. The core says how it lies on the screen. */

import type { WorldShape } from "../../../generated/types";
import { FREE, type Grid, type Point, WALL } from "../../engine/types";

export type Voxel = [x: number, y: number, z: number];
export type Axis = 0 | 1 | 2;
export type Block = [low: Voxel, high: Voxel];

export const AXES = [0, 1, 2] as const;
export const AXIS_NAMES = ["x", "y", "z"] as const;

export function eachAxis(value: (axis: Axis) => number): Voxel {
  return [value(0), value(1), value(2)];
}

export function voxelOf([wide, deep]: Voxel, node: number): Voxel {
  return [node % wide, Math.floor(node / wide) % deep, Math.floor(node / wide / deep)];
}

/** The boxes of a list that has six numbers for each. */
export function* blocksOf(list: ArrayLike<number>): Generator<Block> {
  for (let at = 0; at < list.length; at += 6)
    yield [eachAxis((axis) => list[at + axis] ?? 0), eachAxis((axis) => list[at + 3 + axis] ?? 0)];
}

export class Plane {
  readonly at: number;
  /** The world's axes that run across it and down it. */
  readonly axes: readonly [Axis, Axis];
  #grid: Grid | undefined;

  constructor(
    readonly shape: WorldShape,
    readonly axis: Axis,
    at: number,
  ) {
    this.at = Math.max(0, Math.min(Math.round(at), shape.size[axis] - 1));
    this.axes = shape.projections[axis].axes;
  }

  get grid(): Grid {
    if (this.#grid) return this.#grid;
    const [width, height] = [this.shape.size[this.axes[0]], this.shape.size[this.axes[1]]];
    const cells = new Uint8Array(width * height).fill(FREE);
    for (const [low, high] of blocksOf(this.shape.blocks)) {
      if (this.at < low[this.axis] || this.at > high[this.axis]) continue;
      const [[left, one], [right, other]] = [this.project(low), this.project(high)];
      for (let row = Math.min(one, other); row <= Math.max(one, other); row++)
        cells.fill(WALL, row * width + left, row * width + right + 1);
    }
    return (this.#grid = { kind: "grid", width, height, cells });
  }

  /** From a place along the second axis to a row, and back. */
  turned = (value: number): number => {
    const { top, rowStep } = this.shape.projections[this.axis];
    return top + rowStep * value;
  };

  /** The cell that a voxel is on, or straight above or below. */
  project(voxel: Voxel): Point {
    return [voxel[this.axes[0]], this.turned(voxel[this.axes[1]])];
  }

  cellOf(node: number): Point {
    return this.project(voxelOf(this.shape.size, node));
  }

  has(node: number): boolean {
    return voxelOf(this.shape.size, node)[this.axis] === this.at;
  }

  /** The id in `grid` of a node that is on the plane, and otherwise −1. */
  indexOf(node: number | null | undefined): number {
    if (typeof node !== "number" || node < 0 || !this.has(node)) return -1;
    const [column, row] = this.cellOf(node);
    return row * this.grid.width + column;
  }

  nodeAt([column, row]: Point): number {
    const [voxel, [wide, deep]] = [eachAxis(() => this.at), this.shape.size];
    [voxel[this.axes[0]], voxel[this.axes[1]]] = [column, this.turned(row)];
    return (voxel[2] * deep + voxel[1]) * wide + voxel[0];
  }
}
