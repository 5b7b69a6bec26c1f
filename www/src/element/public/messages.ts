/** What a page and a Wayfront iframe say to each other with `postMessage`. */

import type { SearchState } from "./element.js";

/** The element's methods that a parent may call. */
export const METHODS = [
  "load",
  "seek",
  "glide",
  "next",
  "previous",
  "nextStop",
  "previousStop",
  "play",
  "pause",
  "slides",
  "toLink",
] as const;

/** From the parent. The reply carries the same `id`. */
export interface Order {
  wayfront: (typeof METHODS)[number] | "state" | "follow" | "used";
  args?: unknown[];
  id?: unknown;
}

/** From the iframe. */
export interface Notice {
  wayfront: "ready" | "step" | "reply";
  state: SearchState;
  id?: unknown;
  result?: unknown;
  error?: string;
}
