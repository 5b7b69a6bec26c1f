/** One map with its settings, from when it is opened. It keeps its identity through every edit. */

import type { Scene } from "../engine/types";

export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
}

export class MapDocument {
  /** Which saved state its edits began from. There is none until it is saved. */
  version: string | undefined;
  /** As `Date.now` gives it, or 0 while the map has only been looked at. */
  editedAt = 0;
  /** Whether the user has changed more of it than the choice of a search. */
  isOwn = false;
  /** Set if the page began with a lesson or a practice: the id of the map to go back to, or "". */
  standsFor: string | undefined;

  constructor(
    public scene: Scene,
    /** My maps and the browser's history know it by this. */
    public id: string = randomId(),
  ) {}
}
