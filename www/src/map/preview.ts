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

  stop(): void {
    this.#bench?.timeline.stop();
    this.engine.stop();
  }
}
