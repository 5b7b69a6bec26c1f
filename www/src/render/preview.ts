/** Draws small pictures of scenes, one after another, in a worker of its own. */

import { Changes } from "../base/changes";
import { Engine } from "../engine/engine";
import type { Scene } from "../engine/types";
import { MapDocument } from "../state/map-document";
import { AppState } from "../state/app-state";
import { Painter } from "./painter";

/** A view that nobody sees, and that saves nothing. */
export function offscreenState(original: AppState, engine: Engine, scene: Scene): AppState {
  const { catalogue, kinds, root } = original;
  const [changes, options] = [new Changes(() => {}), () => original.options];
  return new AppState({ engine, catalogue, kinds, root, changes, options }, new MapDocument(scene));
}

export class Previewer {
  readonly engine = new Engine();
  #app: AppState | undefined;

  constructor(private readonly original: AppState) {}

  /** The canvas must be in the document, which gives it its colours. */
  async draw(scene: Scene, step: number, canvas: HTMLCanvasElement): Promise<void> {
    this.#app?.editor.visit(new MapDocument(scene));
    const app = (this.#app ??= offscreenState(this.original, this.engine, scene));
    app.viewport.camera.setViewport(canvas.width, canvas.height, 1);
    app.timeline.jump(step);
    await app.frames.reach(step);
    new Painter(canvas, 0).draw(app);
  }

  /** A data URL of the map alone, from the text of a scene file. */
  async picture(text: string, size: { width: number; height: number }): Promise<string> {
    const { scene } = await this.engine.call((api) => api.read(text));
    const stage = Object.assign(document.createElement("dialog"), { hidden: true });
    const canvas = stage.appendChild(Object.assign(document.createElement("canvas"), size));
    // The plainest search will do.
    const searches = [{ algorithm: "bfs", estimate: null }];
    const settings = { ...scene.settings, searches, sensor: null, changes: [] };
    this.original.root.after(stage);
    await this.draw({ ...scene, settings }, 0, canvas).finally(() => stage.remove());
    return canvas.toDataURL("image/webp");
  }

  stop(): void {
    this.#app?.timeline.stop();
    this.engine.stop();
  }
}
