/** A tree is laid out for the whole search. A still picture needs only the part that has grown so far. */

import type { Tree } from "../../../generated/types";
import type { Point } from "../../engine/types";
import { TreeLayout } from "../../render/tree/layout";
import type { Pen } from "./pen";

/** In ems. */
export interface TreeCrop {
  whole: Point;
  left: number;
  size: Point;
}

/** In a slide's measures: the largest writing, and the widest canvas that every browser can make. */
const [LARGEST, WIDEST] = [26, 5000];

export function treeCrop(tree: Tree, pen: Pen): TreeCrop {
  const ems = (text: string): number =>
    pen.measure(text, { size: 100, weight: 620, width: Infinity }) / 100;
  const layout = new TreeLayout(tree, ems);
  const { size: whole, pitch } = layout;
  // What is above the tree is told in its corner.
  if (tree.above || tree.branches.length === 0) return { whole, left: 0, size: whole };
  const centres = tree.branches.map((branch) => layout.centre(branch));
  const across = centres.map(([x]) => x);
  const left = Math.min(...across) - pitch[0] / 2 - 1;
  const right = Math.max(...across) + pitch[0] / 2 + 1;
  const bottom = Math.max(...centres.map(([, y]) => y)) + pitch[1] / 2 + 0.5;
  return { whole, left, size: [right - left, bottom] };
}

/** The size of an em at which the part fits this room. */
export function cropScale({ whole, size }: TreeCrop, [width, height]: Point): number {
  return Math.min(LARGEST, WIDEST / Math.max(...whole), width / size[0], height / size[1]);
}
