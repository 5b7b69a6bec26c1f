/** Which tab is on show beside the map, and what that asks of the search. */

import type { AnyMap, Scene } from "../engine/types";
import type { Overlay, Panel } from "../../generated/types";
import type { Changes } from "../base/changes";
import type { Frames } from "./frames";
import type { MapKind } from "./map-kind";
import type { Mode } from "./guided-mode";
import type { Options } from "./options";
import type { Searches } from "./searches";
import type { Viewport } from "./viewport";

const TABS = ["list", "trace", "tree", "check", "text", "queries"] as const;
export type Tab = (typeof TABS)[number];

interface Needs {
  changes: Changes;
  frames: Frames;
  kind: MapKind;
  mode: Mode;
  options: Options;
  scene: Scene;
  searches: Searches;
  viewport: Viewport;
}

export class Tabs {
  overlay: Overlay = "faults";
  chosen: Tab = "list";
  /** Whether the check was opened by the choice of a formula, and so closes with it. */
  #isForFormula = false;

  /** The list of queries that came with a map, and its tab. */
  queries: { map: AnyMap; tab: () => unknown; stop: () => void } | undefined;

  constructor(
    private readonly app: Needs,
    private readonly onShow: () => void,
  ) {
    app.changes.watch(this, "overlay", "chosen", "queries");
  }

  /** Those that apply to this map and this search. */
  get all(): Tab[] {
    const { scene, options, viewport, searches, kind } = this.app;
    const [{ isDiagram }, { columns }] = [kind, searches.algorithm()];
    const applies = {
      list: true,
      trace: true,
      tree: true,
      check: columns.some(([, name]) => name === "h") && !scene.settings.sensor && !viewport.world,
      text: isDiagram,
      queries: this.queries?.map === scene.map,
    };
    return TABS.filter((tab) => applies[tab] && (tab === "queries" || options.panels.has(tab)));
  }

  /** A comparison takes the place of the tabs. */
  get shown(): Tab | undefined {
    if (this.app.searches.isComparing) return undefined;
    const isOver =
      this.#isForFormula && this.app.scene.settings.searches[0]?.estimate !== "formula";
    return this.all.includes(this.chosen) && !isOver ? this.chosen : (this.all[0] ?? "list");
  }

  /** Whether the search tree is on show, in its tab or as a main picture. */
  get hasTree(): boolean {
    const { mode, scene } = this.app;
    return scene.settings.picture !== "map" || (this.shown === "tree" && !mode.guide);
  }

  show(tab: Tab, overlay: Overlay = this.overlay): void {
    this.#isForFormula &&= tab === this.shown && tab === "check";
    [this.chosen, this.overlay] = [tab, overlay];
    this.onShow();
    this.app.frames.invalidate();
  }

  /** Gives the map's queries a tab, and stops the solving of any earlier ones. */
  setQueries(queries: Tabs["queries"]): void {
    this.queries?.stop();
    this.queries = queries;
  }

  showCheckOfFormula(): void {
    this.show("check");
    this.#isForFormula = true;
  }

  /** What a search's frames must hold. */
  panel(searchIndex: number): Panel {
    const { shown, overlay, app } = this;
    if (app.mode.guide || shown === "text" || shown === "queries") return "list";
    if (shown === undefined) return { compare: { isTimed: searchIndex === app.frames.nextToTime } };
    return shown === "check" ? { check: { overlay } } : shown;
  }
}
