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

const TABS = ["state", "list", "distances", "trace", "tree", "check", "text", "queries"] as const;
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
  /** Until the user chooses one, it is the usual one. */
  chosen: Tab | undefined;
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

  /** Whether the search has a table of distances, or one in its place. */
  get hasTable(): boolean {
    const { scene, searches } = this.app;
    const isTreeSearch = /^(path|none)$/.test(searches.rule("repeats") ?? "");
    return scene.map.choices.hasNames && !searches.algorithm().needsGoal && !isTreeSearch;
  }

  /** The table comes first where it is the answer, and in a puzzle the state. */
  get usual(): Tab {
    const { scene, searches } = this.app;
    if (scene.map.puzzle) return "state";
    return this.hasTable && (searches.isTabular || !scene.settings.hasGoal) ? "distances" : "list";
  }

  /** Those that apply to this map and this search. */
  get all(): Tab[] {
    const { scene, options, viewport, searches, kind } = this.app;
    const [{ isDiagram }, { columns }] = [kind, searches.algorithm()];
    const applies = {
      state: scene.map.puzzle,
      list: true,
      distances: this.hasTable,
      trace: !searches.isTabular,
      tree: searches.algorithm().id !== "floyd-warshall",
      check:
        columns.some(([, name]) => name === "h") &&
        !scene.settings.sensor &&
        !viewport.world &&
        !scene.map.choices.hasNegativeEdge,
      text: isDiagram || scene.map.kind === "puzzle",
      queries: this.queries?.map === scene.map,
    };
    // An author who asks for the frontier gets the table that takes its place too.
    const isAsked = (tab: Tab): boolean =>
      tab === "queries" ||
      options.panels.has(tab) ||
      (tab === this.usual && options.panels.has("list"));
    return [...new Set([this.usual, ...TABS])].filter((tab) => applies[tab] && isAsked(tab));
  }

  /** A comparison takes the place of the tabs. */
  get shown(): Tab | undefined {
    if (this.app.searches.isComparing) return undefined;
    const isOver =
      this.#isForFormula && this.app.scene.settings.searches[0]?.estimate !== "formula";
    const { all } = this;
    return all.find((tab) => tab === this.chosen && !isOver) ?? all[0] ?? "list";
  }

  /** Whether the search tree is on show, in its tab or as a main picture. */
  get hasTree(): boolean {
    const { mode, scene } = this.app;
    return scene.settings.picture !== "map" || (this.shown === "tree" && !mode.guide);
  }

  show(tab: Tab, overlay: Overlay = this.overlay): void {
    this.#isForFormula &&= tab === this.shown && tab === "check";
    [this.chosen, this.overlay] = [tab === this.usual ? undefined : tab, overlay];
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
    if (app.mode.guide) return this.usual === "distances" ? "distances" : "list";
    if (shown === "state" || shown === "text" || shown === "queries") return "list";
    if (shown === undefined) return { compare: { isTimed: searchIndex === app.frames.nextToTime } };
    return shown === "check" ? { check: { overlay } } : shown;
  }
}
