/** The map on screen, its edits, and their undoing. */

import type { Settings } from "../../generated/types";
import { FREE, type Scene, hasCells, sizeOf } from "../engine/types";
import { type End, goalsOf, withEnd, withGoals } from "./ends";
import type { Examples } from "./examples";
import { MapDocument } from "./map-document";

/** Whether a scene is another map, or the same graph edited, and then whether the camera stays. */
type View = "new" | "refit" | "keep";

export type Change =
  | { kind: "cells"; nodes: Uint32Array; values: Uint8Array }
  | { kind: "settings"; settings: Settings }
  | { kind: "scene"; scene: Scene; view: View };

/** What undoes one action: changes in the order in which to apply them, or the map to go back to. */
type Entry = Change[] | MapDocument;

/** The oldest edits are forgotten past either limit. */
const MAX_ENTRIES = 500;
const MAX_BYTES = 100_000_000;

/** The settings that one tries out on an example. Choosing among them does not make it a map of one's own. */
const CHOICES = /^(searches|rules|picture)$/;

function bytes(item: Entry | Change): number {
  if (Array.isArray(item)) return item.reduce((sum, change) => sum + bytes(change), 0);
  if ("scene" in item) return sizeOf(item.scene.map) * (hasCells(item.scene.map) ? 1 : 2);
  return item.kind === "cells" ? item.nodes.byteLength + item.values.byteLength : 0;
}

export interface EditorListener {
  /** A gesture is about to make its first change. */
  beginning(): void;
  changed(change: Change): void;
  /** An edit of the map on screen is complete, or its undo or redo. */
  edited(): void;
}

export class Editor {
  /** Counts the changes of the map, for whatever caches a picture of them. */
  revision = 0;
  /** Tells one map from the next, whatever the edits. What was begun on one must not land on another. */
  mapsShown = 0;
  #undo: Entry[] = [];
  #redo: Entry[] = [];
  #gesture: Change[] | undefined;
  /** The field whose typing made the last entry. More typing there is undone with it. */
  #field: string | undefined;

  constructor(
    public document: MapDocument,
    readonly examples: Examples,
    private readonly listener: EditorListener,
  ) {}

  get scene(): Scene {
    return this.document.scene;
  }

  /** Whether a drag has changed something, and is not over yet. */
  get isMidDrag(): boolean {
    return Boolean(this.#gesture?.length);
  }

  /** Whether Undo would leave this map for the one before it. */
  get isUndoLeaving(): boolean {
    return this.#undo.at(-1) instanceof MapDocument;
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
    this.#gesture = [];
  }

  /** An edit that is typed names its `field`. */
  commit(field?: string): void {
    const entry = this.#gesture;
    this.#gesture = undefined;
    if (!entry?.length) return;
    if (field === undefined || field !== this.#field) this.#record(entry);
    this.#field = field;
    this.listener.edited();
  }

  /** What is typed from now on is undone by itself. */
  endTyping(): void {
    this.#field = undefined;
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
    this.#edit(changes);
  }

  moveEnd(end: End, node: number): void {
    this.#putEnds(withEnd(this.scene.settings, end, node));
  }

  /** Makes a node one more goal, up to `most` of them, or takes it from the goals. */
  toggleGoal(node: number, most: number): void {
    const { settings } = this.scene;
    const goals = goalsOf(settings);
    const changed = goals.includes(node) ? goals.filter((goal) => goal !== node) : [...goals, node];
    if (changed.length > 0 && changed.length <= most) this.#putEnds(withGoals(settings, changed));
  }

  configure(changed: Partial<Settings>, field?: string): void {
    const settings = { ...this.scene.settings, ...changed };
    if (JSON.stringify(settings) === JSON.stringify(this.scene.settings)) return;
    const keys = Object.keys(changed);
    // The picture changes nothing that an example's note says.
    const kept = keys.join() === "picture" ? settings : this.examples.asked(settings);
    this.#edit(
      [{ kind: "settings", settings: kept }],
      field,
      keys.every((key) => CHOICES.test(key)),
    );
  }

  /** Changes the author's words or stops, which have no bearing on the search. */
  annotate(changed: Partial<Pick<Settings, "title" | "note" | "stops">>, field?: string): void {
    const settings = { ...this.scene.settings, ...changed };
    if (JSON.stringify(settings) !== JSON.stringify(this.scene.settings))
      this.#edit([{ kind: "settings", settings }], field);
  }

  /** Edits the map on screen into `scene`. */
  replace(scene: Scene, view: View, field?: string): void {
    this.#edit([{ kind: "scene", scene, view }], field);
  }

  /** Shows another map, and changes neither. Undo brings the old one back. */
  open(document: MapDocument): void {
    this.commit();
    // After Back or Forward, Undo goes on with the edits of the map that is now on screen.
    if (document === this.#undo.at(-1)) this.undo();
    else if (document === this.#redo.at(-1)) this.redo();
    else if (document !== this.document) this.#record(this.#show(document));
  }

  /** As `open`, in passing: Undo does not know of it, so the old map must be brought back in this way. */
  visit(document: MapDocument): void {
    this.commit();
    if (document !== this.document) this.#show(document);
  }

  #putEnds(settings: Settings): void {
    if (settings !== this.scene.settings)
      this.#edit([{ kind: "settings", settings: this.examples.redrawn(settings) }]);
  }

  #record(entry: Entry): void {
    let total = 0;
    const kept = [...this.#undo, entry]
      .toReversed()
      .filter((older, age) => age < MAX_ENTRIES && (total += bytes(older)) <= MAX_BYTES);
    [this.#undo, this.#redo, this.#field] = [kept.toReversed(), [], undefined];
  }

  #edit(changes: Change[], field?: string, isChoice: boolean = false): void {
    this.document.isOwn ||= !isChoice;
    const isAlone = !this.#gesture;
    const gesture = (this.#gesture ??= []);
    if (gesture.length === 0) this.listener.beginning();
    for (const change of changes) {
      const inverse = this.#apply(change);
      // Putting back a whole scene undoes any that followed it.
      if (inverse.kind !== "scene" || gesture[0]?.kind !== "scene") gesture.unshift(inverse);
    }
    if (isAlone) this.commit(field);
  }

  #travel(from: Entry[], to: Entry[]): void {
    const entry = from.pop();
    if (!entry) return;
    this.endTyping();
    if (!Array.isArray(entry)) return void to.push(this.#show(entry));
    this.listener.beginning();
    to.push(entry.map((change) => this.#apply(change)).toReversed());
    this.listener.edited();
  }

  /** Returns the map that was on screen. */
  #show(document: MapDocument): MapDocument {
    const old = this.document;
    this.document = document;
    this.revision++;
    this.mapsShown++;
    this.listener.changed({ kind: "scene", scene: document.scene, view: "new" });
    return old;
  }

  /** Returns the change that undoes it. */
  #apply(change: Change): Change {
    const old = this.scene;
    let inverse: Change;
    if (change.kind === "cells") {
      const cells = hasCells(old.map) ? old.map.cells : new Uint8Array();
      inverse = { ...change, values: Uint8Array.from(change.nodes, (node) => cells[node] ?? FREE) };
      change.nodes.forEach((node, index) => (cells[node] = change.values[index] ?? FREE));
    } else if (change.kind === "settings") {
      inverse = { kind: "settings", settings: old.settings };
      this.document.scene = { ...old, settings: change.settings };
    } else {
      inverse = { ...change, scene: old };
      this.document.scene = change.scene;
    }
    if (change.kind !== "settings") this.revision++;
    if (change.kind === "scene" && change.view === "new") this.mapsShown++;
    this.listener.changed(change);
    return inverse;
  }
}
