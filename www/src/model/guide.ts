/** A lesson or a practice, which takes a view over while it lasts. The `learn` part has them. */

import type { TemplateResult } from "lit";
import type { LinkView } from "../../generated/link";
import type { Chrome } from "../screen/app-layout";
import type { MapDocument } from "./map-document";

/** The ways to practise, as a link's tab and the element's `practice` name them. */
export const PRACTICES = ["predict", "numbers", "answer"] as const;
export type Practice = (typeof PRACTICES)[number];

export interface Guide {
  /** Whether a question is open, so that the map must not show an open node's f. */
  readonly isAsking: boolean;
  /** Where a link to it opens. */
  readonly view: LinkView;
  readonly title: string;
  /** The map that comes back when it is left. */
  readonly home: MapDocument;
  layout(chrome: Chrome): TemplateResult;
  /** Returns whether the key was used. */
  press(event: KeyboardEvent, chrome: Chrome): boolean;
  /** What a clicker does. */
  move(by: 1 | -1): Promise<void>;
  /** The part of a link that holds it, if that is not the scene. A whole one names no file. */
  pack?(isWhole: boolean): Promise<string>;
  /** Gives the view back as it was. */
  leave(): void;
}
