/** The lessons that a lecturer is putting together. Each is kept as the text of a lesson file. */

import { StoredText } from "../../base/stored-text";

/** A scene file, as far as the maker looks into it. */
export interface DraftScene {
  title?: string;
  note?: string;
  stops?: unknown[];
  algorithm?: string;
  /** The id of the map that it was taken from. This is not in the lesson's file. */
  map?: string;
  /** Whether it was opened from the maker to be edited. Nor is this in the file. */
  isEdited?: boolean;
}

export interface DraftFile {
  wayfront: 1;
  title: string;
  summary?: string;
  lesson: DraftScene[];
}

/** The scenes in hand, as JSON, before and after a change. */
type Step = [before: string, after: string];

export const EMPTY: DraftFile = { wayfront: 1, title: "", lesson: [] };

/** The text of the lesson's file. */
export function fileText(file: DraftFile): string {
  const lesson = file.lesson.map((scene) => ({ ...scene, map: undefined, isEdited: undefined }));
  return JSON.stringify({ ...file, lesson }, null, 1);
}

/** The lesson, with no scene that follows this map. */
export function detached(file: DraftFile, map: string): DraftFile {
  const lesson = file.lesson.map((scene) =>
    scene.map === map ? { ...scene, map: undefined, isEdited: undefined } : scene,
  );
  return { ...file, lesson };
}

export class Drafts {
  readonly #current = new StoredText("wayfront-lesson");
  readonly #others = new StoredText("wayfront-other-lessons");
  #undo: Step[] = [];
  #redo: Step[] = [];

  get isSaved(): boolean {
    return this.#current.isSaved && this.#others.isSaved;
  }

  /** The one in hand. */
  get file(): DraftFile {
    return this.#current.text ? JSON.parse(this.#current.text) : EMPTY;
  }

  get others(): DraftFile[] {
    return JSON.parse(this.#others.text || "[]");
  }

  /** Not if another tab has changed the lesson since. */
  get canUndo(): boolean {
    return this.#undo.at(-1)?.[1] === this.#scenes;
  }

  get canRedo(): boolean {
    return this.#redo.at(-1)?.[1] === this.#scenes;
  }

  /** The title's field has its own undo. */
  rename(title: string): void {
    this.#write({ title });
  }

  /** A change that the user cannot see is undone with the one before it. */
  change(lesson: DraftScene[]): void {
    const [{ file }, before, after] = [this, this.#scenes, JSON.stringify(lesson)];
    if (after === before) return;
    const last = this.canUndo ? this.#undo.at(-1) : undefined;
    if (fileText(file) !== fileText({ ...file, lesson })) this.#undo.push([before, after]);
    else if (last) last[1] = after;
    this.#write({ lesson });
  }

  /** Puts `scenes` in the place of `count` others. */
  splice(at: number, count: number, ...scenes: DraftScene[]): void {
    this.change(this.file.lesson.toSpliced(at, count, ...scenes));
  }

  /** No scene of another lesson follows this map from now on. */
  detachOthers(map: string): void {
    this.#others.text = JSON.stringify(this.others.map((other) => detached(other, map)));
  }

  undo(): void {
    this.#travel(this.#undo, this.#redo);
  }

  redo(): void {
    this.#travel(this.#redo, this.#undo);
  }

  /** Takes another lesson in hand. The one that was in hand joins the others, unless it has no scenes. */
  take(wanted: DraftFile): void {
    const [{ file, others }, text] = [this, fileText(wanted)];
    if (fileText(file) === text) return;
    const known = others.find((other) => fileText(other) === text);
    const before = this.#others.text;
    const kept = [file, ...others].filter((each) => each !== known && each.lesson.length > 0);
    this.#others.text = JSON.stringify(kept);
    if (!this.#others.isSaved && this.#current.isSaved && file.lesson.length > 0) {
      this.#others.text = before;
      throw new Error(
        "This browser has no room for another lesson. Save this one’s file, and remove its scenes.",
      );
    }
    this.#current.text = JSON.stringify(known ?? wanted);
    [this.#undo, this.#redo] = [[], []];
  }

  get #scenes(): string {
    return JSON.stringify(this.file.lesson);
  }

  #write(changed: Partial<DraftFile>): void {
    this.#current.text = JSON.stringify({ ...this.file, ...changed });
  }

  #travel(from: Step[], to: Step[]): void {
    const [before, after] = from.pop() ?? [];
    if (before === undefined || after !== this.#scenes) return;
    this.#write({ lesson: JSON.parse(before) });
    to.push([after, before]);
  }
}
