/** The link of what is on screen. The scene's part is costly, so it is made once for each edit. */

import type { LinkView } from "../../generated/link";
import type { Overlay } from "../../generated/types";
import { withEngine } from "../engine/engine";
import { type Scene, isLarge } from "../engine/types";
import type { Workbench } from "./workbench";

const OVERLAYS: Overlay[] = ["faults", "h", "error", "contours"];

export class Linker {
  #packed: { scene: Scene; revision: number; text: Promise<string> } | undefined;

  constructor(private readonly bench: Workbench) {}

  /** Whether the scene's part is of the scene as it now is. */
  get isCurrent(): boolean {
    const { scene, revision } = this.bench.editor;
    return this.#packed?.scene === scene && this.#packed.revision === revision;
  }

  get view(): LinkView {
    const { timeline, tabs, camera } = this.bench;
    const { shown: tab = "list", overlay } = tabs;
    return {
      step: timeline.destination,
      isFine: timeline.isFine,
      part: timeline.isGliding ? null : timeline.position.part,
      tab: tab === "list" ? null : tab,
      overlay: tab === "check" ? overlay : null,
      area: camera.area ?? null,
      world: this.bench.world?.viewpoint,
    };
  }

  /** A tab or an overlay of a later version gives way to the usual one. */
  restore({ step, isFine, part, tab, overlay, area, world }: LinkView): void {
    const { bench } = this;
    bench.tabs.show(
      bench.tabs.all.find((id) => id === tab) ?? "list",
      OVERLAYS.find((id) => id === overlay),
    );
    if (bench.world) bench.world.viewpoint = world;
    bench.camera.frame(area ?? undefined);
    bench.timeline.setFine(isFine && !bench.isComparing);
    bench.timeline.jump(step, bench.timeline.isFine ? part : null);
  }

  /** Until the next edit, the link names this file and does not hold the scene. */
  nameFile(url: string): void {
    this.#keep(this.bench.engine.call((api) => api.packFile(url)));
  }

  /** What follows the # of the link. A whole one names no file, since there may be no network. */
  async fragment(isWhole: boolean = false): Promise<string> {
    const { engine, guide } = this.bench;
    const view = guide?.view ?? this.view;
    const packed = await (guide?.pack?.(isWhole) ?? this.#pack(isWhole));
    return engine.call((api) => api.fragment(packed, view));
  }

  async #pack(isWhole: boolean): Promise<string> {
    const { engine, scene } = this.bench;
    const pack = (packer: typeof engine): Promise<string> =>
      packer.call((api) => api.packScene(scene));
    if (isWhole) return withEngine(pack);
    if (!this.isCurrent) this.#keep(isLarge(scene.map) ? withEngine(pack) : pack(engine));
    return this.#packed?.text ?? "";
  }

  #keep(text: Promise<string>): void {
    const { scene, revision } = this.bench.editor;
    const packed = (this.#packed = { scene, revision, text });
    text.catch(() => this.#packed === packed && (this.#packed = undefined));
  }
}
