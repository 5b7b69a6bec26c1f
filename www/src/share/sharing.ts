/** All that the Share dialog knows. */

import { withEngine } from "../engine/engine";
import { openUrl } from "../model/reading";
import { Desk } from "../panels/desk";
import { Embedding } from "./embed-code";

export class Sharing extends Desk {
  tab: "link" | "embed" | "export" = "link";
  /** Empty while it is being made. */
  fragment = "";
  isCodeLarge = false;
  /** The address of the scene file, as it is typed. */
  file = "";
  readonly embedding = new Embedding();
  readonly look = new Set<"grey" | "blank" | "partial">();

  get link(): string {
    return this.fragment && `${this.site.address}#${this.fragment}`;
  }

  get title(): string {
    return this.bench.guide?.title ?? this.bench.scene.settings.title;
  }

  async refresh(): Promise<void> {
    const { scene } = this.bench;
    this.change(() => (this.fragment = ""));
    const fragment = await this.bench.linker.fragment();
    if (scene === this.bench.scene) this.fragment = fragment;
    this.redraw();
  }

  /** The link names the file only once that is seen to hold this very scene. */
  async nameFile(): Promise<void> {
    const [{ bench }, url] = [this, this.file.trim()];
    const isSame = await withEngine(async (engine) => {
      await engine.call((api) => api.packFile(url));
      const { scene } = await openUrl(engine, new URL(url, this.site.address).href, "omit");
      scene.settings.title = bench.scene.settings.title && scene.settings.title;
      const packed = [scene, bench.scene].map((each) => engine.call((api) => api.packScene(each)));
      return new Set(await Promise.all(packed)).size === 1;
    });
    if (!isSame)
      throw new Error("That file holds another scene. Save this one, and publish it again.");
    bench.linker.nameFile(url);
    bench.frames.invalidate();
    await this.refresh();
    this.tell("The link now names that file, until you change the scene.");
  }
}
