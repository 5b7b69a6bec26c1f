// The types of the first release. Never change them: see `docs/compatibility.md`.

import type { Cell, SceneSource } from "./scene.js";
export interface SearchState {
  status: "searching" | "found" | "no-path";
  step: number;
  open: number;
  closed: number;
  cost: number | null;
}
export interface Stop {
  step: number;
  caption: string;
}
export interface WayfrontElement extends HTMLElement {
  readonly ready: Promise<void>;
  readonly state: SearchState;
  load(scene: SceneSource): Promise<void>;
  seek(step: number): Promise<void>;
  glide(step: number): Promise<void>;
  next(): Promise<void>;
  previous(): Promise<void>;
  nextStop(): Promise<void>;
  previousStop(): Promise<void>;
  play(): void;
  pause(): void;
  slides(): Promise<Stop[]>;
  toLink(): Promise<string>;
  cellRect(cell: Cell): DOMRect;
  nodeRect(name: string): DOMRect | undefined;
}
