/** Which tab is on show beside the map, and what that asks of the search. */

import type { Overlay, Panel } from "../../generated/types";
import type { Workbench } from "./workbench";

const TABS = ["list", "trace", "tree", "check", "text", "queries"] as const;
export type Tab = (typeof TABS)[number];

export class Tabs {
  overlay: Overlay = "faults";
  #chosen: Tab = "list";
  /** Whether the check was opened by the choice of a formula, and so closes with it. */
  #isForFormula = false;

  constructor(private readonly bench: Workbench) {}

  /** Those that apply to this map and this search. */
  get all(): Tab[] {
    const { scene, library, options, world } = this.bench;
    const [isDiagram, { hasTree, columns }] = [
      scene.map.kind === "diagram",
      this.bench.algorithm(),
    ];
    const applies = {
      list: true,
      trace: true,
      tree: isDiagram && hasTree,
      check: columns.some(([, name]) => name === "h") && !scene.settings.sensor && !world,
      text: isDiagram,
      queries: library.queries?.map === scene.map,
    };
    return TABS.filter((tab) => applies[tab] && (tab === "queries" || options.panels.has(tab)));
  }

  /** A comparison takes the place of the tabs. */
  get shown(): Tab | undefined {
    if (this.bench.isComparing) return undefined;
    const isOver =
      this.#isForFormula && this.bench.scene.settings.searches[0]?.estimate !== "formula";
    return this.all.includes(this.#chosen) && !isOver ? this.#chosen : (this.all[0] ?? "list");
  }

  show(tab: Tab, overlay: Overlay = this.overlay): void {
    this.#isForFormula &&= tab === this.shown && tab === "check";
    [this.#chosen, this.overlay] = [tab, overlay];
    this.bench.graphText.follow();
    this.bench.redraw();
    this.bench.frames.invalidate();
  }

  showCheckOfFormula(): void {
    this.show("check");
    this.#isForFormula = true;
  }

  /** What a search's frames must hold. */
  panel(lane: number): Panel {
    const { shown, overlay, bench } = this;
    if (bench.guide || shown === "text" || shown === "queries") return "list";
    if (shown === undefined) return { compare: { isTimed: lane === bench.frames.nextToTime } };
    return shown === "check" ? { check: { overlay } } : shown;
  }
}
