/** The ways to another map: examples, blank maps and saved maps. */

import type { Catalogue } from "../../generated/types";
import { download } from "../base/files";
import { type Opened, hasCells, type Scene } from "../engine/types";
import type { Editor } from "./editor";
import type { Engine } from "../engine/engine";
import type { GraphEditor } from "./graph-editor";
import type { Linker } from "./linker";
import type { MyMaps } from "./saved/my-maps";
import type { Messages } from "./messages";
import type { Mode } from "./guided-mode";
import type { Searches } from "./searches";
import type { Timeline } from "./timeline";
import type { Tools } from "./tools";
import type { Viewport } from "./viewport";
import { LAST_COURSE, rulesOfCourse, underCourse } from "./courses";
import { cleared } from "./grid-edits";
import { MapDocument } from "./map-document";
import type { Opening } from "./opening";
import { changedRules, ruleValue } from "./rules";

const BLANK = {
  graph: { wayfront: 1, graph: { edges: [], at: { S: [0, 0], G: [400, 0] } } },
  grid: {
    wayfront: 1,
    grid: { rows: Array.from({ length: 9 }, () => ".".repeat(13)), moves: 4 },
    start: [2, 4],
    goal: [10, 4],
  },
};

interface Needs {
  catalogue: Catalogue;
  editor: Editor;
  engine: Engine;
  graphEditor: GraphEditor;
  linker: Linker;
  maps: MyMaps | undefined;
  messages: Messages;
  mode: Mode;
  scene: Scene;
  searches: Searches;
  timeline: Timeline;
  tools: Tools;
  viewport: Viewport;
}

export class MapOpener {
  /** The seed on offer. It moves on, so that generating again gives another grid. */
  seed = 1;

  constructor(private readonly app: Needs) {}

  /** Shows another map, from its first step unless it has a view. Nothing is saved by that. */
  adopt({ scene, notes, document, view }: Opening): void {
    const { mode, editor, viewport, timeline, linker, messages } = this.app;
    mode.guide?.leave();
    editor.open(document ?? new MapDocument(scene));
    viewport.camera.frame();
    timeline.jump(0);
    if (view) linker.restore(view);
    messages.tellNotes(notes);
  }

  /** As `adopt`, for a map that the user has made or brought. It is saved at once. */
  create(opening: Opening): void {
    this.adopt(opening);
    this.app.maps?.save(this.app.editor.document);
  }

  async openSaved(id: string): Promise<void> {
    const opening = await this.app.maps?.open(id);
    if (!opening) throw new Error("That map was deleted in another tab.");
    this.adopt(opening);
  }

  async openExample(id: string): Promise<void> {
    this.adopt(this.inCourse(await this.app.engine.call((api) => api.example(id))));
  }

  /** A map that names no course, under the one that the lecturer chose, or else that of the map on screen. */
  inCourse(opened: Opened): Opened {
    const { catalogue, mode, scene } = this.app;
    const course = (mode.options.isFull && LAST_COURSE.text) || ruleValue(scene.settings, "course");
    return { ...opened, scene: underCourse(catalogue, opened.scene, course) };
  }

  /** It is saved with its first edit. */
  async openBlank(kind: keyof typeof BLANK): Promise<void> {
    const { app } = this;
    const text = JSON.stringify(BLANK[kind]);
    const opened = this.carryOver(await app.engine.call((api) => api.read(text)));
    // A comparison would take the place of the Text tab.
    const { settings } = opened.scene;
    settings.searches.splice(1);
    const course = app.catalogue.courses.find(({ id }) => id === ruleValue(settings, "course"));
    if (kind === "graph" && !course?.ordersNeighbours && !ruleValue(settings, "neighbours"))
      settings.rules = changedRules(app.catalogue, settings, { neighbours: "natural" });
    // The new map is there to be drawn on.
    if (settings.picture === "tree") settings.picture = "both";
    this.adopt(opened);
    app.tools.choose(kind === "grid" ? "wall" : "node");
  }

  /** Begins a new map of the same kind and size, so that the drawing is not lost. */
  async clear(): Promise<void> {
    const [{ app }, { map, settings }] = [this, this.app.scene];
    if (hasCells(map)) {
      const scene = cleared(map, settings);
      if (scene) this.create({ scene, notes: [] });
    } else if (map.world) {
      const corners: [number, number] = [0, map.world.size.reduce((all, side) => all * side) - 1];
      const { graphEditor } = app;
      await graphEditor.enqueue(() =>
        graphEditor.apply({ kind: "fill", corners, isBlocked: false }, true),
      );
    } else await this.openBlank("graph");
  }

  async save(): Promise<void> {
    await this.app.graphEditor.settled;
    const text = await this.app.engine.write(this.app.scene);
    download(
      this.app.scene.settings.title,
      ".json",
      new Blob([text], { type: "application/json" }),
    );
  }

  /** The searches and their rules go on to the new map, with the estimates that it can have. */
  carryOver({ scene: { map, settings }, notes }: Opened): Opened {
    const { catalogue, scene } = this.app;
    const { searches: chosen, sensor, formula, priority } = scene.settings;
    const { picture } = scene.map.puzzle ? settings : scene.settings;
    const general = catalogue.rules.filter(({ isForOneMap }) => !isForOneMap);
    const values = Object.fromEntries(general.map(({ id }) => [id, ruleValue(scene.settings, id)]));
    if (map.kind !== scene.map.kind) {
      values.neighbours = undefined;
      const own = rulesOfCourse(catalogue, { map, settings }, values.course);
      if (values.course) values.repeats = ruleValue({ rules: own }, "repeats");
    }
    const kept = { rules: changedRules(catalogue, settings, values), formula, priority, picture };
    const possible = this.app.searches.estimates(map).map(({ id }) => id);
    const searches = chosen.map(({ algorithm, estimate }) => ({
      algorithm,
      estimate: possible.find((id) => id === estimate) ?? null,
    }));
    const robot = { sensor: hasCells(map) ? sensor : null };
    return this.inCourse({
      scene: { map, settings: { ...settings, ...kept, ...robot, searches } },
      notes,
    });
  }
}
