/** The searches on show: their algorithms, their estimates and their rules. */

import type { AlgorithmEntry, Catalogue, Entry } from "../../generated/types";
import { loaded } from "../base/chunk-loader";
import type { AnyMap } from "../engine/types";
import type { Editor } from "./editor";
import type { Frames } from "./frames";

export class Searches {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly editor: Editor,
    private readonly frames: Frames,
  ) {}

  get isComparing(): boolean {
    return this.editor.scene.settings.searches.length > 1;
  }

  get algorithms(): AlgorithmEntry[] {
    return this.editor.scene.settings.searches.flatMap(({ algorithm }) =>
      this.catalogue.algorithms.filter(({ id }) => id === algorithm),
    );
  }

  algorithm(searchIndex: number = 0): AlgorithmEntry {
    const entry = this.algorithms[searchIndex];
    if (!entry) throw new Error("a scene's algorithms are always in the catalogue");
    return entry;
  }

  estimates(map: AnyMap = this.editor.scene.map): Entry[] {
    return this.catalogue.estimates.filter(({ id }) => map.choices.estimates.includes(id));
  }

  /** The estimate in force. */
  estimate(searchIndex: number = 0): Entry | undefined {
    const { map, settings } = this.editor.scene;
    const chosen =
      this.frames.all[searchIndex]?.report.estimate ??
      settings.searches[searchIndex]?.estimate ??
      map.choices.estimate;
    return this.catalogue.estimates.find(({ id }) => id === chosen);
  }

  /** Whether a choice has a bearing on any search on show. */
  heeds(setting: AlgorithmEntry["settings"][number]): boolean {
    return this.algorithms.some(({ settings }) => settings.includes(setting));
  }

  /** All that the menus show which the scene does not tell, for them to be drawn again by. */
  get menuState(): string {
    const reports = this.frames.all.map(({ report }) => [
      report.estimate,
      report.space,
      report.misfits,
    ]);
    return String([reports, !loaded.core]);
  }
}
