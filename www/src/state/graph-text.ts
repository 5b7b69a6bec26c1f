/** The Text tab. What is typed there is part of the scene, even while it has a fault. */

import type { GraphText as Shown } from "../../generated/types";
import { type AnyMap, hasCells, type Scene } from "../engine/types";
import type { Changes } from "../base/changes";
import type { Engine } from "../engine/engine";
import type { GraphEditor } from "./graph-editor";
import type { Messages } from "./messages";
import type { Tabs } from "./tabs";

const NOTHING: Shown = { text: "", notes: [], fault: null };

interface Needs {
  changes: Changes;
  engine: Engine;
  graphEditor: GraphEditor;
  messages: Messages;
  scene: Scene;
  tabs: Tabs;
}

export class GraphText {
  shown = NOTHING;
  /** While the field is on its way to the user, keys are no shortcuts. */
  wantsFocus = false;
  /** The newest text that the worker has yet to get. */
  #waiting: string | undefined;
  /** The scene file that typing takes its places from, and the last map that typing made. */
  #placed = "";
  #typed: AnyMap | undefined;

  constructor(private readonly app: Needs) {
    app.changes.watch(this, "shown", "wantsFocus");
  }

  /** Texts that the worker is too slow for are skipped. */
  type(text: string): void {
    const { app } = this;
    [this.shown, this.#waiting] = [{ ...this.shown, text }, text];
    const read = async (): Promise<void> => {
      if (text !== this.#waiting) return;
      this.#waiting = undefined;
      const { map } = app.scene;
      if (map !== this.#typed && !hasCells(map)) this.#placed = map.source;
      await app.graphEditor.apply({ kind: "type", text, placed: this.#placed });
      this.#typed = app.scene.map;
    };
    app.messages.attempt(app.graphEditor.enqueue(read));
  }

  /** Call this when the scene or the tab has changed, to keep the text in step with the picture. */
  follow(): void {
    const { app } = this;
    const ask = async (): Promise<void> => {
      const shown = (await app.engine.callFull((api) => api.graphText())) ?? NOTHING;
      if (this.#waiting !== undefined) return;
      // The scene has a line break for a field that was emptied.
      this.shown = this.shown.text || shown.text.trim() ? shown : { ...shown, text: "" };
    };
    if (app.tabs.shown === "text" || app.scene.settings.typed)
      app.messages.attempt(app.graphEditor.enqueue(ask));
    else this.shown = NOTHING;
  }
}
