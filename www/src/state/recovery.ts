/** What a view does when a worker crashes, or a frame cannot be had. */

import { missingChunk } from "../base/chunk-loader";
import type { Scene } from "../engine/types";
import type { Editor } from "./editor";
import type { Frames } from "./frames";
import type { Messages } from "./messages";
import type { Tabs } from "./tabs";

interface Needs {
  editor: Editor;
  frames: Frames;
  messages: Messages;
  tabs: Tabs;
}

export class Recovery {
  #crashes = 0;
  /** The last scene of this map that had a frame. */
  #drawn: Scene | undefined;

  constructor(private readonly app: Needs) {}

  sceneDrawn(): void {
    this.#drawn = this.app.editor.scene;
  }

  sceneChanged(isAnotherMap: boolean): void {
    this.#crashes = 0;
    if (isAnotherMap) this.#drawn = undefined;
  }

  /** Without the full core, goes back to a tab and to searches that the small one has. */
  frameFailed(error: unknown): void {
    const [{ tabs, editor, frames, messages }, drawn] = [this.app, this.#drawn?.settings];
    if (missingChunk(error)) {
      const { settings } = editor.scene;
      if (drawn) editor.configure({ searches: drawn.searches, sensor: drawn.sensor });
      if (tabs.shown !== "list" && tabs.shown) tabs.show("list");
      else if (settings === editor.scene.settings) frames.discard();
    }
    messages.fail(error);
  }

  crashed(): void {
    const { frames, messages } = this.app;
    // The same search would probably crash again, so it is retried only once.
    const willRetry = this.#crashes++ === 0;
    const remedy = willRetry
      ? "It was started again."
      : "This device may lack the memory for a map so large.";
    messages.tell({
      lines: [`The search stopped unexpectedly, and your map is intact. ${remedy}`],
      isError: true,
    });
    if (willRetry) frames.invalidate();
    else frames.discard();
  }
}
