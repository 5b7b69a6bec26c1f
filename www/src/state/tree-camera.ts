/** Which part of a search tree is on show. Its lengths are in ems of the tree's writing. */

import type { Point } from "../engine/types";

/** In pixels to an em, as shares of the page's own type. */
const SIZES = { readable: 0.5, usual: 0.8, fitted: 1.7, largest: 3 };
const PICTURE_SIZE = 1.2;
/** In pixels to an em: the least that can be read on any screen, and the least of all. */
const [LEGIBLE, SMALLEST] = [9, 0.5];

export interface Extent {
  /** Of the whole tree. */
  size: Point;
  /** The middle of what this step is about, and how far around that should be in view. */
  focus: Point;
  reach: Point;
  hasPictures?: boolean;
  /** It changes when the focus is to be found again. */
  moment: string;
}

export class TreeCamera {
  /** The canvas, and the size of the page's type, in pixels. */
  room: Point = [1, 1];
  type = 16;
  scale = 16;
  centre: Point = [0, 0];
  /** The branch that the user has unfolded, and the step at which they did. */
  unfolded: { id: number; step: number } | undefined;
  /** Whether it is so far away that a puzzle's tree is only counted, by depth and f. */
  isAfar = false;
  #chosenScale: number | "whole" | undefined;
  #extent: Extent = { size: [1, 1], focus: [0, 0], reach: [0, 0], moment: "" };

  get isWhole(): boolean {
    return this.scale <= this.#fitting + 1e-6;
  }

  get #fitting(): number {
    const { size } = this.#extent;
    return Math.min(this.room[0] / size[0], this.room[1] / size[1], SIZES.fitted * this.type);
  }

  /** Pictures need more room than names. The step's node, its parent and its children should still fit. */
  get #pictureScales(): [readable: number, usual: number] {
    const [{ reach }, { room }] = [this.#extent, this];
    const fitting = Math.min(room[0] / (1.7 * reach[0]), room[1] / (4.1 * reach[1]));
    const usual = Math.max(LEGIBLE, Math.min(fitting, PICTURE_SIZE * this.type));
    return [0.7 * usual, usual];
  }

  /** A tree is shown whole while it can be read. After that the view follows the step. */
  follow(extent: Extent): void {
    const isNew = extent.moment !== this.#extent.moment;
    this.#extent = extent;
    const [fitting, chosen] = [this.#fitting, this.#chosenScale];
    const [readable, usual] = extent.hasPictures
      ? this.#pictureScales
      : [SIZES.readable * this.type, SIZES.usual * this.type];
    const automatic = fitting >= Math.max(LEGIBLE, readable) ? fitting : usual;
    this.scale = chosen === "whole" ? fitting : (chosen ?? automatic);
    this.#place((axis) => {
      const slack = Math.max(0, this.room[axis] / this.scale / 2 - extent.reach[axis]);
      const isLost = isNew && Math.abs(extent.focus[axis] - this.centre[axis]) > slack;
      // Below the children of a step there is seldom anything, so its ancestors get that room.
      const rise = axis === 1 ? slack - 0.5 : 0;
      return isLost ? extent.focus[axis] - Math.max(0, rise) : this.centre[axis];
    });
  }

  /** `at` is a point of the canvas that stays where it is. Without one, the focus does. */
  zoom(factor: number, at?: Point): void {
    const fixed = at ? this.placeAt(at) : this.#extent.focus;
    const least = Math.max(SMALLEST, Math.min(this.#fitting, SIZES.readable * this.type));
    const scale = Math.max(least, Math.min(this.scale * factor, SIZES.largest * this.type));
    const share = this.scale / scale;
    this.isAfar = factor < 1 && share < 1 + 1e-6;
    this.scale = this.#chosenScale = scale;
    this.#place((axis) => fixed[axis] + (this.centre[axis] - fixed[axis]) * share);
  }

  /** In pixels. */
  pan(by: Point): void {
    this.#place((axis) => this.centre[axis] - by[axis] / this.scale);
  }

  /** Shows the whole tree. If that is done already, the view follows the step again. */
  fit(): void {
    this.#chosenScale = this.#chosenScale === "whole" ? undefined : "whole";
    this.#extent = { ...this.#extent, moment: "" };
    [this.unfolded, this.isAfar] = [undefined, false];
  }

  placeAt([x, y]: Point): Point {
    const { centre, room, scale } = this;
    return [centre[0] + (x - room[0] / 2) / scale, centre[1] + (y - room[1] / 2) / scale];
  }

  /** The tree never leaves the view, and one that fits is in the middle. */
  #place(wanted: (axis: 0 | 1) => number): void {
    const kept = (axis: 0 | 1): number => {
      const [half, length] = [this.room[axis] / this.scale / 2, this.#extent.size[axis]];
      return length <= 2 * half
        ? length / 2
        : Math.max(half, Math.min(wanted(axis), length - half));
    };
    this.centre = [kept(0), kept(1)];
  }
}

/** The one of a search's tree. */
export function treeCamera({ trees }: { trees: TreeCamera[] }, searchIndex: number): TreeCamera {
  return (trees[searchIndex] ??= new TreeCamera());
}
