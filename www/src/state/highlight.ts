/** The node that is lit up everywhere. */

import type { AnyMap } from "../engine/types";
import type { Frames } from "./frames";

export interface Pointed {
  node: number;
  /** Whether the keyboard put it there. */
  isCursor: boolean;
  /** The search whose story of it is told. */
  searchIndex: number;
}

export class Highlight {
  #pointed: Pointed | undefined;

  constructor(private readonly frames: Frames) {}

  get pointed(): Pointed | undefined {
    return this.#pointed;
  }

  /** In a puzzle, each search has ids of its own. */
  nodeIn({ puzzle }: AnyMap, searchIndex: number): number | undefined {
    return puzzle && this.#pointed?.searchIndex !== searchIndex ? undefined : this.#pointed?.node;
  }

  point(node: number | undefined, { isCursor = false, searchIndex = 0 } = {}): void {
    const pointed = node === undefined ? undefined : { node, isCursor, searchIndex };
    if (JSON.stringify(pointed) === JSON.stringify(this.#pointed)) return;
    this.#pointed = pointed;
    this.frames.invalidate();
  }
}
