/** All that the Share dialog knows. */

import type { Beside } from "../../../generated/export";
import type { Lesson } from "../../../generated/practice";
import { withEngine } from "../../engine/engine";
import { openUrl } from "../../state/reading";
import { TabbedDialog } from "../../ui/panels/tabbed-dialog";
import { Embedding } from "./embed-code";

export class Sharing extends TabbedDialog {
  tab: "link" | "embed" | "export" = "link";
  /** Empty while it is being made. */
  fragment = "";
  isCodeLarge = false;
  /** The address of the scene file, as it is typed. */
  file = "";
  readonly embedding = new Embedding();
  readonly look = new Set<"grey" | "blank" | "partial">();
  /** What slides and pictures have beside the map. */
  beside: Beside | undefined;
  /** What the last file leaves out. */
  warnings: string[] = [];

  get lesson(): Lesson | undefined {
    return this.app.mode.guide?.lesson;
  }

  get link(): string {
    return this.fragment && `${this.site.address}#${this.fragment}`;
  }

  get title(): string {
    return this.app.mode.guide?.title ?? this.app.scene.settings.title;
  }

  async refresh(): Promise<void> {
    const { scene } = this.app;
    this.change(() => (this.fragment = ""));
    const fragment = await this.app.linker.fragment();
    if (scene === this.app.scene) this.fragment = fragment;
    this.redraw();
  }

  /** The link names the file only once that is seen to hold this very scene. */
  async nameFile(): Promise<void> {
    const [{ app }, url] = [this, this.file.trim()];
    const isSame = await withEngine(async (engine) => {
      await engine.call((api) => api.packFile(url));
      const { scene } = await openUrl(engine, new URL(url, this.site.address).href, "omit");
      scene.settings.title = app.scene.settings.title && scene.settings.title;
      const packed = [scene, app.scene].map((each) => engine.call((api) => api.packScene(each)));
      return new Set(await Promise.all(packed)).size === 1;
    });
    if (!isSame)
      throw new Error("That file holds another scene. Save this one, and publish it again.");
    app.linker.nameFile(url);
    app.frames.invalidate();
    await this.refresh();
    this.tell("The link now names that file, until you change the scene.");
  }
}
