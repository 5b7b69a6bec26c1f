/** A lesson or a practice, which takes a view over while it lasts. The `learn` chunk has them. */

import type { LinkView } from "../../generated/link";
import type { Lesson } from "../../generated/practice";
import type { Changes } from "../base/changes";
import type { Editor } from "./editor";
import type { MapDocument } from "./map-document";
import type { Options } from "./options";

/** The ways to practise, as a link's tab and the element's `practice` name them. */
export const PRACTICES = ["predict", "numbers", "answer", "table", "boxes"] as const;
export type Practice = (typeof PRACTICES)[number];

export interface GuidedMode {
  /** Whether a question is open, so that the map must not show an open node's f. */
  readonly isAsking: boolean;
  /** Where a link to it opens. */
  readonly view: LinkView;
  readonly title: string;
  /** If it is a lesson, which Share then exports whole. */
  readonly lesson?: Lesson;
  /** The map that comes back when it is left. */
  readonly home: MapDocument;
  /** What a clicker does. */
  move(by: 1 | -1): Promise<void>;
  /** The part of a link that holds it, if that is not the scene. A whole one names no file. */
  pack?(isWhole: boolean): Promise<string>;
  /** Gives the view back as it was. */
  leave(): void;
}

/** Whether the user has the view, or a lesson or a practice has. */
export class Mode {
  guide: GuidedMode | undefined;

  constructor(
    changes: Changes,
    private readonly hostOptions: () => Options,
  ) {
    changes.watch(this, "guide");
  }

  /** What the author of the page allows, less what would spoil a lesson. */
  get options(): Options {
    const options = this.hostOptions();
    if (!this.guide) return options;
    const controls = new Set([...options.controls].filter((control) => control !== "search"));
    return { ...options, controls, isEditable: false };
  }

  enter(guide: GuidedMode): void {
    this.guide = guide;
  }

  exit(): void {
    this.guide = undefined;
  }
}

/** What the view is about: a lesson, a practice or a map. Edits and steps do not change it. */
export function subjectOf({ mode, editor }: { mode: Mode; editor: Editor }): object {
  return mode.guide ?? editor.document;
}
