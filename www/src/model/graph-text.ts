/** The Text tab. What is typed there is part of the scene, even while it has a fault. */

import type { GraphText as Shown } from "../../generated/types";
import type { AnyMap } from "../engine/types";
import type { Workbench } from "./workbench";

const NOTHING: Shown = { text: "", notes: [], fault: null };

export class GraphText {
  shown = NOTHING;
  /** While the field is on its way to the user, keys are no shortcuts. */
  wantsFocus = false;
  /** The newest text that the worker has yet to get. */
  #waiting: string | undefined;
  /** The scene file that typing takes its places from, and the last map that typing made. */
  #placed = "";
  #typed: AnyMap | undefined;

  constructor(private readonly bench: Workbench) {}

  /** Texts that the worker is too slow for are skipped. */
  type(text: string): void {
    const { bench } = this;
    [this.shown, this.#waiting] = [{ ...this.shown, text }, text];
    const read = async (): Promise<void> => {
      if (text !== this.#waiting) return;
      this.#waiting = undefined;
      const { map } = bench.scene;
      if (map !== this.#typed && map.kind !== "grid") this.#placed = map.source;
      await bench.drafting.apply({ kind: "type", text, placed: this.#placed });
      this.#typed = bench.scene.map;
    };
    bench.attempt(bench.drafting.enqueue(read));
  }

  /** Call this when the scene or the tab has changed, to keep the text in step with the picture. */
  follow(): void {
    const { bench } = this;
    const ask = async (): Promise<void> => {
      const shown = (await bench.engine.callFull((api) => api.graphText())) ?? NOTHING;
      if (this.#waiting !== undefined) return;
      // The scene has a line break for a field that was emptied.
      this.shown = this.shown.text || shown.text.trim() ? shown : { ...shown, text: "" };
      bench.redraw();
    };
    if (bench.tabs.shown === "text" || bench.scene.settings.typed)
      bench.attempt(bench.drafting.enqueue(ask));
    else this.shown = NOTHING;
  }
}
