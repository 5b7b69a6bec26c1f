/** The scene, its edits, and their undoing. */

import type { Settings } from "../../generated/types";
import { FREE, type Scene } from "../engine/types";
import type { Examples } from "./examples";

/** Whether a scene is another map, or the same graph edited, and then whether the camera stays. */
type View = "new" | "refit" | "keep";

export type Change =
  | { kind: "cells"; nodes: Uint32Array; values: Uint8Array }
  | { kind: "settings"; settings: Settings }
  | { kind: "scene"; scene: Scene; view: View };

/** The changes that undo one gesture, in the order in which to apply them. */
type Entry = Change[];

/** The oldest edits are forgotten past either limit. */
const MAX_ENTRIES = 500;
const MAX_BYTES = 100_000_000;

function bytes(change: Change): number {
  if (change.kind === "scene") {
    const { map } = change.scene;
    return map.kind === "grid" ? map.cells.byteLength : 2 * map.source.length;
  }
  return change.kind === "cells" ? change.nodes.byteLength + change.values.byteLength : 0;
}

export interface EditorListener {
  /** A gesture is about to make its first change. */
  beginning(): void;
  changed(change: Change): void;
  /** A gesture, an undo or a redo is complete. */
  settled(): void;
}

export class Editor {
  /** Counts the changes of the map, for whatever caches a picture of them. */
  revision = 0;
  #undo: Entry[] = [];
  #redo: Entry[] = [];
  #gesture: Entry | undefined;
  #isTyping = false;

  constructor(
    public scene: Scene,
    readonly examples: Examples,
    private readonly listener: EditorListener,
  ) {}

  /** Whether a drag has changed something, and is not over yet. */
  get isMidDrag(): boolean {
    return Boolean(this.#gesture?.length) && !this.#isTyping;
  }

  get canUndo(): boolean {
    return this.#undo.length > 0;
  }

  get canRedo(): boolean {
    return this.#redo.length > 0;
  }

  /** Until `commit` or `cancel`, all edits count as one. */
  begin(): void {
    this.commit();
    [this.#gesture, this.#isTyping] = [[], false];
  }

  /** As `begin`, for a field that may keep the focus until the page is closed. */
  beginTyping(): void {
    this.begin();
    this.#isTyping = true;
  }

  commit(): void {
    const entry = this.#gesture;
    this.#gesture = undefined;
    if (!entry?.length) return;
    this.#undo.push(entry);
    this.#redo = [];
    let total = 0;
    const kept = this.#undo.toReversed().filter((older, age) => {
      total += older.reduce((sum, change) => sum + bytes(change), 0);
      return age < MAX_ENTRIES && total <= MAX_BYTES;
    });
    this.#undo = kept.toReversed();
    this.listener.settled();
  }

  cancel(): void {
    for (const change of this.#gesture ?? []) this.#apply(change);
    this.#gesture = undefined;
  }

  undo(): void {
    this.commit();
    this.#travel(this.#undo, this.#redo);
  }

  redo(): void {
    this.commit();
    this.#travel(this.#redo, this.#undo);
  }

  paint(nodes: Uint32Array, value: number): void {
    const changes: Change[] = [
      { kind: "cells", nodes, values: new Uint8Array(nodes.length).fill(value) },
    ];
    const settings = this.examples.redrawn(this.scene.settings);
    if (settings !== this.scene.settings) changes.push({ kind: "settings", settings });
    this.#edit(...changes);
  }

  moveEnd(end: "start" | "goal", node: number): void {
    const { settings } = this.scene;
    if (node !== settings[end])
      this.#edit({
        kind: "settings",
        settings: { ...this.examples.redrawn(settings), [end]: node },
      });
  }

  configure(changed: Partial<Settings>): void {
    const settings = { ...this.scene.settings, ...changed };
    if (JSON.stringify(settings) !== JSON.stringify(this.scene.settings))
      this.#edit({ kind: "settings", settings: this.examples.asked(settings) });
  }

  /** Changes the author's words or stops, which have no bearing on the search. */
  annotate(changed: Partial<Pick<Settings, "title" | "note" | "stops">>): void {
    const settings = { ...this.scene.settings, ...changed };
    if (JSON.stringify(settings) !== JSON.stringify(this.scene.settings))
      this.#edit({ kind: "settings", settings });
  }

  replace(scene: Scene, view: View = "new"): void {
    this.#edit({ kind: "scene", scene, view });
  }

  /** Shows a scene in passing: it is neither stored nor undone. The old one must be brought back so. */
  visit(scene: Scene): void {
    this.commit();
    this.#apply({ kind: "scene", scene, view: "new" });
  }

  #edit(...changes: Change[]): void {
    const isAlone = !this.#gesture;
    const gesture = (this.#gesture ??= []);
    if (gesture.length === 0) this.listener.beginning();
    for (const change of changes) {
      const inverse = this.#apply(change);
      // Putting back a whole scene undoes any that followed it.
      if (inverse.kind !== "scene" || gesture[0]?.kind !== "scene") gesture.unshift(inverse);
    }
    if (isAlone) this.commit();
  }

  #travel(from: Entry[], to: Entry[]): void {
    const entry = from.pop();
    if (!entry) return;
    this.listener.beginning();
    to.push(entry.map((change) => this.#apply(change)).toReversed());
    this.listener.settled();
  }

  /** Returns the change that undoes it. */
  #apply(change: Change): Change {
    const old = this.scene;
    let inverse: Change;
    if (change.kind === "cells") {
      const cells = old.map.kind === "grid" ? old.map.cells : new Uint8Array();
      inverse = { ...change, values: Uint8Array.from(change.nodes, (node) => cells[node] ?? FREE) };
      change.nodes.forEach((node, index) => (cells[node] = change.values[index] ?? FREE));
    } else if (change.kind === "settings") {
      inverse = { kind: "settings", settings: old.settings };
      this.scene = { ...old, settings: change.settings };
    } else {
      inverse = { ...change, scene: old };
      this.scene = change.scene;
    }
    if (change.kind !== "settings") this.revision++;
    this.listener.changed(change);
    return inverse;
  }
}
