/** Editing a graph. The worker makes each change, so changes queue. */

import type { GraphEdit, SketchEdge } from "../../generated/types";
import type { Point, Scene } from "../engine/types";
import { loadChunk, loaded } from "../base/chunk-loader";
import { describe } from "../base/files";
import type { Changes } from "../base/changes";
import { EarlyKeys, type Form } from "./early-keys";
import type { Editor } from "./editor";
import type { Engine } from "../engine/engine";
import type { Frames } from "./frames";
import type { Messages } from "./messages";

export interface GraphEditorListener {
  /** Whether an edge that is drawn now is an arrow. */
  isOneWay(): boolean;
  /** An edit has made a new map, and the one on screen stays as it is. */
  created(scene: Scene): void;
}

interface Needs {
  changes: Changes;
  editor: Editor;
  engine: Engine;
  frames: Frames;
  messages: Messages;
}

export class GraphEditor {
  form: Form | undefined;
  formError = "";
  /** An edge that is being drawn, and where the pointer has pulled it. */
  band: { from: number; to?: Point } | undefined;
  early = new EarlyKeys();
  /** The keys for the form of an edge that is still being added. */
  #held: string[] | undefined;
  #opened: string | undefined;
  #submitted: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** The map that the task under way is meant for. */
  #meant = 0;
  #drag: GraphEdit | undefined;
  #tasks = 0;

  constructor(
    private readonly app: Needs,
    private readonly listener: GraphEditorListener,
  ) {
    app.changes.watch(this, "form", "formError", "band");
  }

  /** Pulls the loose end of the edge that is being drawn. */
  pull(to: Point): void {
    this.band &&= { ...this.band, to };
  }

  /** Resolves once every edit so far is made. */
  get settled(): Promise<unknown> {
    return this.#queue;
  }

  /** Whether something that the user did or typed is not in the scene yet. */
  get isBehind(): boolean {
    return this.#tasks > 0 || this.#isFormChanged;
  }

  get #isFormChanged(): boolean {
    return JSON.stringify(this.form) !== this.#opened;
  }

  /** Nodes and edges are numbered anew by each edit, so it is found again by name when its turn comes. */
  remove(kind: "node" | "edge", index: number): void {
    const names = (): string[] => {
      const nodes = this.app.frames.latest?.report.sketch?.nodes.map(({ name }) => name) ?? [];
      const edge = ({ from, to, cost }: SketchEdge): string =>
        [nodes[from], nodes[to], cost].join("\n");
      return kind === "node" ? nodes : this.#edges().map(edge);
    };
    const name = names()[index] ?? "";
    const remove = async (): Promise<void> => {
      await this.app.frames.refresh();
      const now = names()[index] === name ? index : names().indexOf(name);
      if (now < 0) return;
      await this.apply(
        kind === "node" ? { kind: "removeNode", node: now } : { kind: "removeEdge", edge: now },
      );
      if (kind === "node") this.app.messages.announcement = `${name} is removed`;
    };
    this.app.messages.attempt(this.enqueue(remove));
  }

  /** A failure becomes a message. */
  edit(edit: GraphEdit): void {
    this.app.messages.attempt(this.enqueue(() => this.apply(edit)));
  }

  /** All the moves until `drop` are undone as one. Those that the worker is too slow for are skipped. */
  grab(): void {
    this.app.messages.attempt(this.enqueue(() => this.app.editor.begin()));
  }

  drag(node: number, at: Point): void {
    const isWaiting = this.#drag !== undefined;
    this.#drag = { kind: "moveNode", node, at };
    const move = async (): Promise<void> => {
      const latest = this.#drag;
      this.#drag = undefined;
      if (latest) await this.apply(latest);
    };
    if (!isWaiting) this.app.messages.attempt(this.enqueue(move));
  }

  drop(isKept: boolean): void {
    const { editor } = this.app;
    this.app.messages.attempt(this.enqueue(() => (isKept ? editor.commit() : editor.cancel())));
  }

  /** Begins an edge at `node`, or ends there the one that is begun and asks for its cost. */
  join(node: number): void {
    const from = this.band?.from;
    this.band = from === undefined ? { from: node } : undefined;
    if (from === undefined || from === node) return;
    const keys: string[] = (this.#held = []);
    const add = async (): Promise<void> => {
      await this.apply({ kind: "addEdge", from, to: node, isOneWay: this.listener.isOneWay() });
      await this.app.frames.refresh();
      if (keys.at(-1) === "Escape") return;
      this.inspectEdge(this.#edges().length - 1);
      const { form } = this;
      if (!form || keys.length === 0) return;
      for (const key of keys) if (key !== "Enter") this.early.type(form, key);
      // The user has pressed Enter, or has drawn the next edge.
      if (this.#held !== keys) await this.#make(form);
    };
    const release = (): void => {
      if (this.#held === keys) this.#held = undefined;
    };
    this.app.messages.attempt(this.enqueue(add).finally(release));
  }

  /** Takes a key that is meant for a form which is not on screen yet. Returns whether it did. */
  takeKey(key: string): boolean {
    const [{ form }, held] = [this, this.#held];
    if (!/^(.|Backspace|Tab|Enter|Escape)$/u.test(key)) return false;
    if (held) {
      held.push(key);
      if (key === "Enter" || key === "Escape") this.#held = undefined;
    } else if (!form || loaded.core || this.#submitted) return false;
    else if (key === "Enter") this.submit();
    else if (key === "Escape") this.dismiss();
    else this.early.type(form, key);
    return true;
  }

  /** As `join`, for the keyboard, which has no other way to an edge that is already there. */
  joinOrInspect(node: number): void {
    const from = this.band?.from;
    const edge = this.#edges().findIndex(
      (each) =>
        (each.from === from && each.to === node) ||
        (!each.isOneWay && each.from === node && each.to === from),
    );
    if (edge < 0) return this.join(node);
    this.band = undefined;
    this.inspectEdge(edge);
  }

  inspectNode(node: number): void {
    const shown = this.app.frames.latest?.report.sketch?.nodes[node];
    this.#show(shown && { kind: "setNode", node, name: shown.name, h: shown.givenH });
  }

  inspectEdge(edge: number): void {
    const shown = this.#edges()[edge];
    this.#show(
      shown && {
        kind: "setEdge",
        edge,
        cost: shown.cost,
        isOneWay: shown.isOneWay,
        isReversed: false,
      },
    );
  }

  /** Makes the form's change and closes it. If the change is refused, the form stays and says why. */
  submit(): void {
    const [{ form }, typed] = [this, JSON.stringify(this.form)];
    if (!form || !this.#isFormChanged) return this.#show(undefined);
    // A press outside the form and its loss of the focus both ask for this.
    if (typed === this.#submitted) return;
    this.#submitted = typed;
    void this.enqueue(() => this.#make(form));
  }

  async #make(form: Form): Promise<void> {
    try {
      await this.apply(form);
      if (this.form === form) this.#show(undefined);
    } catch (error) {
      this.formError = describe(error);
    }
  }

  /** The user has turned to something else. What they typed in the form counts. */
  finish(): void {
    this.band = this.#held = undefined;
    this.submit();
  }

  /** Closes the form without its change, and lets go of an edge that is begun. */
  dismiss(): void {
    this.band = undefined;
    this.#show(undefined);
  }

  #edges(): SketchEdge[] {
    return this.app.frames.latest?.report.sketch?.edges ?? [];
  }

  #show(form: Form | undefined): void {
    // The form comes with the core that makes its edit.
    if (form && !loaded.core)
      this.app.messages.attempt(loadChunk("core").then(() => this.app.changes.notify()));
    [this.form, this.formError, this.early] = [form, "", new EarlyKeys()];
    [this.#opened, this.#submitted] = [JSON.stringify(form), undefined];
  }

  enqueue<T>(task: () => T | Promise<T>): Promise<T> {
    const {
      editor: { mapsShown },
    } = this.app;
    this.#tasks++;
    const done = this.#queue.then(() => {
      this.#meant = mapsShown;
      return task();
    });
    this.#queue = done.catch(() => {}).finally(() => this.#tasks--);
    return done;
  }

  /** Call this only from a task of the queue. With `isNewMap`, the map on screen stays as it is. */
  async apply(edit: GraphEdit, isNewMap: boolean = false): Promise<void> {
    const { editor, engine } = this.app;
    const before = editor.scene;
    const { scene } = await engine.callFull(async (api) =>
      this.#meant === this.app.editor.mapsShown ? api.edited(edit) : { scene: before },
    );
    // Another map may have come in the meantime.
    if (editor.scene.map !== before.map || JSON.stringify(scene) === JSON.stringify(before)) return;
    const isCosmetic = edit.kind === "moveNode" || edit.kind === "tidy";
    const settings = isCosmetic ? scene.settings : editor.examples.redrawn(scene.settings);
    if (isNewMap) this.listener.created({ ...scene, settings });
    else if (edit.kind === "type") editor.replace({ ...scene, settings }, "refit", "graph");
    else editor.replace({ ...scene, settings }, edit.kind === "tidy" ? "refit" : "keep");
  }
}
