/** Draws small pictures of scenes, one after another, in a worker of its own. */

import { Engine } from "../engine/engine";
import type { Scene } from "../engine/types";
import { MapDocument } from "../model/map-document";
import { Workbench } from "../model/workbench";
import { Painter } from "./painter";

/** A workbench that nobody sees, and that saves nothing. */
export function offscreenBench(original: Workbench, engine: Engine, scene: Scene): Workbench {
  const host = { options: () => original.options, redraw: async () => {}, shown: () => {} };
  return new Workbench(engine, original.catalogue, new MapDocument(scene), host);
}

export class Previewer {
  readonly engine = new Engine();
  #bench: Workbench | undefined;

  constructor(private readonly original: Workbench) {}

  /** The canvas must be in the document, which gives it its colours. */
  async draw(scene: Scene, step: number, canvas: HTMLCanvasElement): Promise<void> {
    this.#bench?.editor.visit(new MapDocument(scene));
    const bench = (this.#bench ??= offscreenBench(this.original, this.engine, scene));
    bench.camera.setViewport(canvas.width, canvas.height, 1);
    bench.timeline.jump(step);
    await bench.frames.reach(step);
    new Painter(canvas, 0).draw(bench);
  }

  /** A data URL of the map alone, from the text of a scene file. */
  async picture(text: string, size: { width: number; height: number }): Promise<string> {
    const { scene } = await this.engine.call((api) => api.read(text));
    const stage = Object.assign(document.createElement("dialog"), { hidden: true });
    const canvas = stage.appendChild(Object.assign(document.createElement("canvas"), size));
    // The plainest search will do.
    const searches = [{ algorithm: "bfs", estimate: null }];
    const settings = { ...scene.settings, searches, sensor: null, changes: [] };
    this.original.library.root?.after(stage);
    await this.draw({ ...scene, settings }, 0, canvas).finally(() => stage.remove());
    return canvas.toDataURL("image/webp");
  }

  stop(): void {
    this.#bench?.timeline.stop();
    this.engine.stop();
  }
}
