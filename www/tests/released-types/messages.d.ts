// The types of the first release. Never change them: see `docs/compatibility.md`.

import type { SearchState } from "./element.js";
export declare const METHODS: readonly [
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
];
export interface Order {
  wayfront: (typeof METHODS)[number] | "state" | "follow";
  args?: unknown[];
  id?: unknown;
}
export interface Notice {
  wayfront: "ready" | "step" | "reply";
  state: SearchState;
  id?: unknown;
  result?: unknown;
  error?: string;
}
