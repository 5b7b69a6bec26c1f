/** The types of <wayfront-view>. */

import type { Cell, SceneSource } from "./scene.js";

export interface SearchState {
  status: "searching" | "found" | "no-path";
  step: number;
  /** How many nodes are open, and how many are closed. */
  open: number;
  closed: number;
  /** The path's cost; while searching, the current node's g; null if there is no path. */
  cost: number | null;
  /** With `no-path`: a depth limit was hit, a search with no goal is done, or a negative cycle was found. */
  ending?: "cutoff" | "done" | "negative-cycle";
}

export interface Stop {
  step: number;
  caption: string;
}

/** Each promise resolves once the result is drawn. Calls take effect in order. */
export interface WayfrontElement extends HTMLElement {
  /** Rejects if the first scene cannot be read. Asking for it starts a view that is not yet seen. */
  readonly ready: Promise<void>;
  /** The step on screen and its totals. */
  readonly state: SearchState;
  /** Shows a scene from step 0. If it cannot be read, this rejects and the old one stays. */
  load(scene: SceneSource): Promise<void>;
  /** Goes to a step; `Infinity` is the last. */
  seek(step: number): Promise<void>;
  /** As `seek`, but through the steps between. A later call cuts it short. */
  glide(step: number): Promise<void>;
  next(): Promise<void>;
  previous(): Promise<void>;
  /** What PageDown does: glides to the next stop, or moves one step if there are none. */
  nextStop(): Promise<void>;
  previousStop(): Promise<void>;
  play(): void;
  pause(): void;
  /** What a deck should show, in order: where to open, and then each stop. */
  slides(): Promise<Stop[]>;
  /** The link of what is on screen. Without a `site`, it is only the # and what follows. */
  toLink(): Promise<string>;
  /** Where a cell of a grid is on screen, as `getBoundingClientRect` would give it. */
  cellRect(cell: Cell): DOMRect;
  /** Where the node of this name is on screen, if the graph is drawn node by node. */
  nodeRect(name: string): DOMRect | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "wayfront-view": WayfrontElement;
  }
  interface GlobalEventHandlersEventMap {
    "wayfront-step": CustomEvent<SearchState>;
  }
}
