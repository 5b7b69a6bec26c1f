/** The boxes of a search tree, in ems. The core has chosen each one's column and level. */

import type { Branch, Tree } from "../../../generated/types";
import type { Point } from "../../engine/types";

/** The working is smaller than the name. */
export const SMALL = 0.86;
export const LINE = 1.2;
export const PADDING = 0.32;
const MOVE_ROOM = 0.7;
const GAP: Point = [0.5, 1.9];
/** A longer name is broken at a space, or else squeezed. */
const WIDEST_NAME = { broken: 5.2, whole: 9 };

export class TreeLayout {
  readonly box: Point;
  readonly pitch: Point;
  readonly size: Point;
  readonly #isBroken: boolean;

  /** `width` measures a text in ems. */
  constructor(
    { widest: [name, working], size, puzzle }: Tree,
    private readonly width: (text: string) => number,
  ) {
    const least = Math.max(1.7, SMALL * width(tight(working)));
    this.#isBroken = name.includes(" ") && width(name) > Math.max(least, WIDEST_NAME.broken);
    const named = Math.min(width(name), WIDEST_NAME[this.#isBroken ? "broken" : "whole"]);
    const lines = (this.#isBroken ? 2 : 1) + (working ? SMALL : 0);
    const [picture, move = ""] = puzzle ?? [];
    this.box = picture
      ? [
          Math.max(least, picture[0]) + 2 * PADDING,
          picture[1] + 2 * PADDING + (working ? SMALL * LINE : 0),
        ]
      : [Math.max(least, named) + 2 * PADDING, LINE * lines + PADDING];
    // The name of a move stands above its box.
    const column = Math.max(
      this.box[0] + GAP[0],
      SMALL * Math.min(width(move), WIDEST_NAME.whole) + 1,
    );
    this.pitch = [column, this.box[1] + GAP[1] + (puzzle ? MOVE_ROOM : 0)];
    this.size = [size[0] * this.pitch[0] + 2, size[1] * this.pitch[1] + 1];
  }

  /** The room for writing in a box. */
  get inner(): number {
    return this.box[0] - 2 * PADDING;
  }

  centre({ column, depth }: Branch): Point {
    return [1 + column * this.pitch[0], 0.5 + (depth + 0.5) * this.pitch[1]];
  }

  lines(name: string): string[] {
    if (!this.#isBroken || this.width(name) <= this.inner) return [name];
    const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
    const away = (index: number): number => Math.abs(index - name.length / 2);
    const [middle] = spaces.toSorted((a, b) => away(a) - away(b));
    return middle === undefined ? [name] : [name.slice(0, middle), name.slice(middle + 1)];
  }

  /** A folded branch's count hangs under its box, and counts as part of it. */
  covers(branch: Branch, [x, y]: Point): boolean {
    const [[across, down], [width, height]] = [this.centre(branch), this.box];
    const below = height / 2 + (branch.folded > 0 ? LINE : 0);
    return Math.abs(x - across) <= width / 2 && y >= down - height / 2 && y <= down + below;
  }
}

/** A sum without the spaces around its signs. */
export function tight(text: string): string {
  return text.replaceAll("\u00a0", "");
}
