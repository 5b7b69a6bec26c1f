/** The link of what is on screen. The scene's part is costly, so it is made once for each edit. */

import type { LinkView } from "../../generated/link";
import { loaded } from "../base/chunk-loader";
import type { Overlay } from "../../generated/types";
import { withEngine, type Engine } from "../engine/engine";
import { type Scene, isLarge } from "../engine/types";
import type { Editor } from "./editor";
import type { Frames } from "./frames";
import type { Mode } from "./guided-mode";
import type { Searches } from "./searches";
import type { Tabs } from "./tabs";
import type { Timeline } from "./timeline";
import type { Viewport } from "./viewport";

const OVERLAYS: Overlay[] = ["faults", "h", "error", "contours"];

interface Needs {
  editor: Editor;
  engine: Engine;
  frames: Frames;
  mode: Mode;
  scene: Scene;
  searches: Searches;
  tabs: Tabs;
  timeline: Timeline;
  viewport: Viewport;
}

export class Linker {
  #packed: { scene: Scene; revision: number; text: Promise<string> } | undefined;

  constructor(private readonly app: Needs) {}

  /** Whether the scene's part is of the scene as it now is. */
  get isCurrent(): boolean {
    const { scene, revision } = this.app.editor;
    return this.#packed?.scene === scene && this.#packed.revision === revision;
  }

  get view(): LinkView {
    const {
      timeline,
      tabs,
      viewport: { camera },
    } = this.app;
    const { usual, shown: tab = usual, overlay } = tabs;
    return {
      step: timeline.destination,
      isFine: timeline.isFine,
      part: timeline.isGliding ? null : timeline.position.part,
      tab: tab === usual ? null : tab,
      overlay:
        tab === "check" ? overlay : this.app.frames.all[0]?.report.tree?.census ? "afar" : null,
      area: camera.area ?? null,
      world: this.app.viewport.world?.viewpoint,
    };
  }

  /** A tab or an overlay of a later version gives way to the usual one. */
  restore({ step, isFine, part, tab, overlay, area, world }: LinkView): void {
    const { app } = this;
    app.tabs.show(
      app.tabs.all.find((id) => id === tab) ?? app.tabs.usual,
      OVERLAYS.find((id) => id === overlay),
    );
    const tree = loaded.core?.treeCamera(app.viewport, 0);
    if (tree) tree.isAfar = overlay === "afar";
    if (app.viewport.world) app.viewport.world.viewpoint = world;
    app.viewport.camera.frame(area ?? undefined);
    app.timeline.setFine(isFine && !app.searches.isComparing);
    app.timeline.jump(step, app.timeline.isFine ? part : null);
  }

  /** Until the next edit, the link names this file and does not hold the scene. */
  nameFile(url: string): void {
    this.#keep(this.app.engine.call((api) => api.packFile(url)));
  }

  /** What follows the # of the link. A whole one names no file, since there may be no network. */
  async fragment(isWhole: boolean = false): Promise<string> {
    const {
      engine,
      mode: { guide },
    } = this.app;
    const view = guide?.view ?? this.view;
    const packed = await (guide?.pack?.(isWhole) ?? this.#pack(isWhole));
    return engine.call((api) => api.fragment(packed, view));
  }

  async #pack(isWhole: boolean): Promise<string> {
    const { engine, scene } = this.app;
    const pack = (packer: typeof engine): Promise<string> =>
      packer.call((api) => api.packScene(scene));
    if (isWhole) return withEngine(pack);
    if (!this.isCurrent) this.#keep(isLarge(scene.map) ? withEngine(pack) : pack(engine));
    return this.#packed?.text ?? "";
  }

  #keep(text: Promise<string>): void {
    const { scene, revision } = this.app.editor;
    const packed = (this.#packed = { scene, revision, text });
    text.catch(() => this.#packed === packed && (this.#packed = undefined));
  }
}
