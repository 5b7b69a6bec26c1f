/** Editing a graph, by hand and as text. The worker makes each change, so changes queue. */

import type { GraphEdit, SketchEdge } from "../../generated/types";
import type { AnyMap, Point } from "../engine/types";
import { describe } from "./files";
import type { Workbench } from "./workbench";

/** The text is read once typing pauses for this long. */
const PAUSE_MILLISECONDS = 250;

/** The edit that a node's or an edge's form would make. */
export type Form = Extract<GraphEdit, { kind: "setNode" | "setEdge" }>;

export class Drafting {
  form: Form | undefined;
  formError = "";
  /** An edge that is being drawn, and where the pointer has pulled it. */
  band: { from: number; to?: Point } | undefined;
  text = "";
  /** What is wrong with the text, or else what its reader had to interpret. */
  remarks = { lines: [] as string[], isError: false };
  #opened = "";
  /** The graph as the worker writes it. While that stays the same, so does the user's own text. */
  #written: string | undefined;
  /** The user's own text for each graph that the picture has moved on from, for Undo to bring back. */
  #earlier = new Map<string | undefined, Pick<Drafting, "text" | "remarks">>();
  /** The scene file that typing takes its places from, and the last map that typing made. */
  #placed = "";
  #typed: AnyMap | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** The map that the task under way is meant for. */
  #meant = 0;
  #drag: GraphEdit | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly bench: Workbench) {}

  /** Resolves once every edit so far is made. */
  get settled(): Promise<unknown> {
    return this.#queue;
  }

  /** A failure becomes a message. */
  edit(edit: GraphEdit): void {
    this.bench.attempt(this.#enqueue(() => this.#apply(edit)));
  }

  /** All the moves until `drop` are undone as one. Those that the worker is too slow for are skipped. */
  grab(): void {
    this.bench.attempt(this.#enqueue(() => this.bench.editor.begin()));
  }

  drag(node: number, at: Point): void {
    const isWaiting = this.#drag !== undefined;
    this.#drag = { kind: "moveNode", node, at };
    const move = async (): Promise<void> => {
      const latest = this.#drag;
      this.#drag = undefined;
      if (latest) await this.#apply(latest);
    };
    if (!isWaiting) this.bench.attempt(this.#enqueue(move));
  }

  drop(isKept: boolean): void {
    const { editor } = this.bench;
    this.bench.attempt(this.#enqueue(() => (isKept ? editor.commit() : editor.cancel())));
  }

  /** Begins an edge at `node`, or ends there the one that is begun and asks for its cost. */
  join(node: number): void {
    const from = this.band?.from;
    this.band = from === undefined ? { from: node } : undefined;
    this.bench.redraw();
    if (from === undefined || from === node) return;
    const add = async (): Promise<void> => {
      await this.#apply({ kind: "addEdge", from, to: node, isOneWay: this.bench.tool === "arrow" });
      await this.bench.frames.refresh();
      this.inspectEdge(this.#edges().length - 1);
    };
    this.bench.attempt(this.#enqueue(add));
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
    const shown = this.bench.frames.latest?.report.sketch?.nodes[node];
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
    const { form } = this;
    if (!form || JSON.stringify(form) === this.#opened) return this.dismiss();
    this.#enqueue(() => this.#apply(form)).then(
      () => this.dismiss(),
      (error: unknown) => {
        this.formError = describe(error);
        this.bench.redraw();
      },
    );
  }

  /** Closes the form, and lets go of an edge that is begun. */
  dismiss(): void {
    this.band = undefined;
    this.#show(undefined);
  }

  type(text: string): void {
    this.text = text;
    const read = async (): Promise<void> => {
      const { map } = this.bench.scene;
      if (map !== this.#typed && map.kind !== "grid") this.#placed = map.source;
      try {
        this.remarks = {
          lines: await this.#apply({ kind: "type", text, placed: this.#placed }),
          isError: false,
        };
        this.#typed = this.bench.scene.map;
        this.#written = await this.bench.engine.callFull((api) => api.typed());
      } catch (error) {
        this.remarks = { lines: [describe(error)], isError: true };
      }
      this.bench.redraw();
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#enqueue(read), PAUSE_MILLISECONDS);
  }

  /** Call this when the scene or the tab has changed, to keep the text in step with the picture. */
  follow(): void {
    const rewrite = async (): Promise<void> => {
      if (this.bench.tabs.shown !== "text") return;
      const written = await this.bench.engine.callFull((api) => api.typed());
      if (written === undefined || written === this.#written) return;
      clearTimeout(this.#timer);
      if (this.text !== this.#written)
        this.#earlier.set(this.#written, { text: this.text, remarks: this.remarks });
      Object.assign(
        this,
        this.#earlier.get(written) ?? { text: written, remarks: { lines: [], isError: false } },
      );
      this.#earlier.delete(written);
      this.#written = written;
      this.bench.redraw();
    };
    this.bench.attempt(this.#enqueue(rewrite));
  }

  #edges(): SketchEdge[] {
    return this.bench.frames.latest?.report.sketch?.edges ?? [];
  }

  #show(form: Form | undefined): void {
    [this.form, this.formError, this.#opened] = [form, "", JSON.stringify(form)];
    this.bench.redraw();
  }

  #enqueue<T>(task: () => T | Promise<T>): Promise<T> {
    const { mapsShown } = this.bench;
    const done = this.#queue.then(() => {
      this.#meant = mapsShown;
      return task();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Returns the reader's notes. */
  async #apply(edit: GraphEdit): Promise<string[]> {
    const { editor, engine } = this.bench;
    const before = editor.scene;
    const { scene, notes } = await engine.callFull(async (api) =>
      this.#meant === this.bench.mapsShown ? api.edited(edit) : { scene: before, notes: [] },
    );
    // Another map may have come in the meantime.
    if (editor.scene.map !== before.map || JSON.stringify(scene) === JSON.stringify(before))
      return notes;
    if (edit.kind === "removeNode")
      this.bench.announcement = `${this.bench.frames.latest?.report.sketch?.nodes[edit.node]?.name} is removed`;
    const isCosmetic = edit.kind === "moveNode" || edit.kind === "tidy";
    const settings = isCosmetic ? scene.settings : editor.examples.redrawn(scene.settings);
    editor.replace(
      { ...scene, settings },
      edit.kind === "type" || edit.kind === "tidy" ? "refit" : "keep",
    );
    return notes;
  }
}
