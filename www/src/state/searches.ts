/** The searches on show: their algorithms, their estimates and their rules. */

import type { AlgorithmEntry, Catalogue, Entry, RuleChoice, Setup } from "../../generated/types";
import { loaded } from "../base/chunk-loader";
import type { AnyMap } from "../engine/types";
import type { Editor } from "./editor";
import type { Frames } from "./frames";
import { ruleValue } from "./rules";

const USUAL_WORDS = {
  frontier: "Frontier",
  expanded: "Expanded",
  parent: "Parent",
  entry: "",
  dijkstra: "Dijkstra",
};

/** The family of the algorithms whose answer is a table. */
export const TABULAR = 4;

export class Searches {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly editor: Editor,
    private readonly frames: Frames,
  ) {}

  get isComparing(): boolean {
    return this.editor.scene.settings.searches.length > 1;
  }

  get isTabular(): boolean {
    return this.algorithm().family === TABULAR;
  }

  /** They are in the words of the course, once a frame has brought those. */
  get algorithms(): AlgorithmEntry[] {
    return this.editor.scene.settings.searches.flatMap(({ algorithm }, searchIndex) => {
      const worded = this.setup(searchIndex)?.algorithm;
      if (worded?.id === algorithm) return [worded];
      return this.catalogue.algorithms.filter(({ id }) => id === algorithm);
    });
  }

  /** The rules that bear on any search on show. One on which they differ has no value. */
  get rules(): RuleChoice[] {
    const all = this.frames.all.flatMap(({ setup }) => setup.rules);
    return this.catalogue.rules.flatMap(({ id }) => {
      const [first, ...others] = all.filter((rule) => rule.id === id);
      const isShared = others.every(({ value }) => value === first?.value);
      return first ? [isShared ? first : { ...first, value: null }] : [];
    });
  }

  /** The course's words for the terms that the page writes itself. */
  get words(): Setup["words"] {
    return this.setup()?.words ?? USUAL_WORDS;
  }

  get courseName(): string | undefined {
    const id = ruleValue(this.editor.scene.settings, "course");
    return this.catalogue.courses.find((course) => course.id === id)?.name;
  }

  setup(searchIndex: number = 0): Setup | undefined {
    return this.frames.all[searchIndex]?.setup;
  }

  /** The value of a rule that is in force. */
  rule(id: string): string | undefined {
    return this.rules.find((rule) => rule.id === id)?.value ?? undefined;
  }

  algorithm(searchIndex: number = 0): AlgorithmEntry {
    const entry = this.algorithms[searchIndex];
    if (!entry) throw new Error("a scene's algorithms are always in the catalogue");
    return entry;
  }

  estimates(map: AnyMap = this.editor.scene.map): Entry[] {
    return (
      map.puzzle?.estimates ??
      this.catalogue.estimates.filter(({ id }) => map.choices.estimates.includes(id))
    );
  }

  /** The estimate in force. */
  estimate(searchIndex: number = 0): Entry | undefined {
    const { map, settings } = this.editor.scene;
    const chosen =
      this.frames.all[searchIndex]?.report.estimate ??
      settings.searches[searchIndex]?.estimate ??
      map.choices.estimate;
    return (map.puzzle ?? this.catalogue).estimates.find(({ id }) => id === chosen);
  }

  /** Whether a choice has a bearing on any search on show. */
  heeds(setting: AlgorithmEntry["settings"][number]): boolean {
    return this.algorithms.some(({ settings }) => settings.includes(setting));
  }

  /** All that the menus show which the scene does not tell, for them to be drawn again by. */
  get menuState(): string {
    const reports = this.frames.all.map(({ report, setup }) => [
      setup.algorithm.name,
      setup.rules.map(({ id, title, value, options }) => [id, title, value, options.length]),
      report.estimate,
      report.space,
      report.misfits,
    ]);
    return String([reports, !loaded.core, !loaded.menus]);
  }
}
