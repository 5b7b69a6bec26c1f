/** All that one view knows. The panels and the map read it, and act on it. */

import type { AlgorithmEntry, Catalogue, Entry, FrameRequest } from "../../generated/types";
import { type Engine, WorkerLost } from "../engine/engine";
import type { AnyMap, Frame, Scene } from "../engine/types";
import { Camera } from "../map/camera";
import type { MyMaps } from "../saved/my-maps";
import { loaded, missingPart } from "../shelf";
import type { Opening } from "../source";
import type { WorldCamera } from "../world/camera";
import { Drafting } from "./drafting";
import { type Change, Editor } from "./editor";
import { Examples } from "./examples";
import { describe } from "./files";
import { Frames } from "./frames";
import { GraphText } from "./graph-text";
import type { Guide } from "./guide";
import { Lanes } from "./lanes";
import { Lens } from "./lens";
import { Library } from "./library";
import { Linker } from "./linker";
import { MapDocument } from "./map-document";
import type { Options } from "./options";
import { Tabs } from "./tabs";
import { Timeline } from "./timeline";
import { TOOLS, TOOLS_FOR, type Tool } from "./tools";

/** How many rows of a list to fetch: what fits, and what one can scroll through. */
const ROWS = { moving: 14, still: 100 };

export interface Message {
  lines: string[];
  isError: boolean;
  /** The part that could not be loaded. The message is over once that is there. */
  part?: string;
  action?: [name: string, act: () => void];
}

/** The node that is lit up everywhere. */
export interface Pointed {
  node: number;
  /** Whether the keyboard put it there. */
  isCursor: boolean;
  /** The search whose story of it is told. */
  lane: number;
}

export interface Host {
  /** What the author of the page around it allows. */
  options(): Options;
  /** Something changed. Resolves once it is on screen. */
  redraw(): Promise<void>;
  /** A new frame is on screen. */
  shown(frame: Frame): void;
  /** Only the whole app saves maps. */
  maps?: MyMaps;
}

export class Workbench {
  readonly drafting = new Drafting(this);
  readonly graphText = new GraphText(this);
  readonly lens = new Lens(this);
  readonly tabs = new Tabs(this);
  readonly library = new Library(this);
  readonly linker = new Linker(this);
  readonly editor: Editor;
  readonly lanes: Lanes;
  readonly frames: Frames;
  readonly timeline: Timeline;
  weight = 5;
  pointed: Pointed | undefined;
  message: Message | undefined;
  /** What a screen reader is told of an action that has no words on screen. */
  announcement = "";
  /** While presenting, or on a phone that was sent a link, a stray click must not edit the map. Choosing a tool ends that. */
  isHandsOff = false;
  guide: Guide | undefined;
  /** Tells one map from the next, whatever the edits. What was begun on one must not land on another. */
  mapsShown = 0;
  /** The camera, while the map is a world. */
  world: WorldCamera | undefined;
  readonly #flat = new Camera();
  #tools: Partial<Record<AnyMap["kind"], Tool>> = {};
  #crashes = 0;
  /** The last scene of this map that had a frame. */
  #drawn: Scene | undefined;

  constructor(
    /** The first search's worker, which also reads and writes scenes. */
    readonly engine: Engine,
    readonly catalogue: Catalogue,
    document: MapDocument,
    private readonly host: Host,
  ) {
    this.lanes = new Lanes(engine, {
      scene: () => this.scene,
      crashed: () => this.#crashed(),
      building: () => this.redraw(),
      failed: (error) => this.fail(error),
    });
    this.frames = new Frames(
      async () => {
        if (this.world) await this.world.ready;
        return this.lanes.frames((lane) => this.#request(lane));
      },
      (frame) => {
        // A file's notes have been read by now, and would cover the search.
        if (this.timeline.isPlaying && !this.message?.isError) this.message = undefined;
        this.#drawn = this.scene;
        return host.redraw().then(() => host.shown(frame));
      },
      (error) => this.#frameFailed(error),
    );
    this.timeline = new Timeline(this.frames);
    this.editor = new Editor(document, new Examples(catalogue.examples), {
      beginning: () => this.timeline.holdEnd(),
      changed: (change) => this.#changed(change),
      edited: () => {
        const shown = this.editor.document;
        if (shown.isOwn || shown.editedAt) this.maps?.save(shown);
        this.frames.invalidate();
        this.redraw();
      },
    });
    this.#changed({ kind: "scene", scene: document.scene, view: "new" });
  }

  get maps(): MyMaps | undefined {
    return this.host.maps;
  }

  /** What the view is about: a lesson, a practice or a map. Edits and steps do not change it. */
  get subject(): object {
    return this.guide ?? this.editor.document;
  }

  get scene(): Scene {
    return this.editor.scene;
  }

  get camera(): Camera {
    return this.world ?? this.#flat;
  }

  get options(): Options {
    const options = this.host.options();
    if (!this.guide) return options;
    const controls = new Set([...options.controls].filter((control) => control !== "search"));
    return { ...options, controls, isEditable: false };
  }

  get isComparing(): boolean {
    return this.scene.settings.searches.length > 1;
  }

  /** The algorithm of each search on show. */
  get algorithms(): AlgorithmEntry[] {
    return this.scene.settings.searches.flatMap(({ algorithm }) =>
      this.catalogue.algorithms.filter(({ id }) => id === algorithm),
    );
  }

  algorithm(lane: number = 0): AlgorithmEntry {
    const entry = this.algorithms[lane];
    if (!entry) throw new Error("a scene's algorithms are always in the catalogue");
    return entry;
  }

  estimates(map: AnyMap = this.scene.map): Entry[] {
    const ids = map.kind === "grid" ? this.catalogue.gridEstimates : map.estimates;
    return this.catalogue.estimates.filter(({ id }) => ids.includes(id));
  }

  /** The estimate in force. */
  estimate(lane: number = 0): Entry | undefined {
    const { map, settings } = this.scene;
    const usual =
      map.kind === "grid" ? this.catalogue.bestEstimates[settings.diagonals ? 1 : 0] : map.estimate;
    const chosen =
      this.frames.all[lane]?.report.estimate ?? settings.searches[lane]?.estimate ?? usual;
    return this.catalogue.estimates.find(({ id }) => id === chosen);
  }

  /** Whether a choice has a bearing on any search on show. */
  heeds(knob: AlgorithmEntry["knobs"][number]): boolean {
    return this.algorithms.some(({ knobs }) => knobs.includes(knob));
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

  /** What a node of this map is called. */
  get noun(): string {
    return this.scene.map.kind === "grid" ? "cell" : "node";
  }

  get tool(): Tool {
    const { kind } = this.scene.map;
    if (!this.options.isEditable || this.isHandsOff) return "pan";
    return this.#tools[kind] ?? TOOLS_FOR[kind][0];
  }

  redraw(): void {
    void this.host.redraw();
  }

  async step(by: 1 | -1): Promise<void> {
    if (!this.message?.isError || this.message.part) this.message = undefined;
    await this.timeline.move(by);
    this.lens.followSearch();
  }

  point(node: number | undefined, { isCursor = false, lane = 0 } = {}): void {
    const pointed = node === undefined ? undefined : { node, isCursor, lane };
    if (JSON.stringify(pointed) === JSON.stringify(this.pointed)) return;
    this.pointed = pointed;
    this.frames.invalidate();
  }

  choose(tool: Tool, weight: number = this.weight): void {
    [this.#tools[this.scene.map.kind], this.weight] = [tool, weight];
    this.isHandsOff = false;
    this.announcement = `${TOOLS[tool].name} tool`;
    this.drafting.finish();
  }

  tell(message: Message | undefined): void {
    this.message = message;
    this.redraw();
  }

  tellNotes(lines: string[]): void {
    this.tell(lines.length > 0 ? { lines, isError: false } : undefined);
  }

  fail(error: unknown): void {
    if (WorkerLost.is(error)) return;
    this.tell({ lines: [describe(error)], isError: true, part: missingPart(error) });
  }

  /** For work that nobody waits for: an error becomes a message, and the scene stays. */
  attempt(work: Promise<unknown>): void {
    work.then(
      () => this.message?.part && this.redraw(),
      (error: unknown) => this.fail(error),
    );
  }

  /** Shows another map, from its first step unless it has a view. Nothing is saved by that. */
  adopt({ scene, notes, document, view }: Opening): void {
    this.guide?.leave();
    this.editor.open(document ?? new MapDocument(scene));
    this.camera.fit();
    this.timeline.jump(0);
    if (view) this.linker.restore(view);
    this.tellNotes(notes);
  }

  /** As `adopt`, for a map that the user has made or brought. It is saved at once. */
  create(opening: Opening): void {
    this.adopt(opening);
    this.maps?.save(this.editor.document);
  }

  #request(lane: number): FrameRequest {
    const { camera, timeline, isComparing } = this;
    const isMoving = timeline.isMoving || this.frames.latest?.report.isComplete === false;
    return {
      position: isComparing ? { ...timeline.position, part: null } : timeline.position,
      window: camera.window(isMoving),
      numbers: camera.isClose,
      trail: camera.isClose || !isMoving || /diagram|world/.test(this.scene.map.kind),
      cut: this.world?.cut,
      rows: isMoving ? ROWS.moving : ROWS.still,
      pointed: this.pointed?.node ?? null,
      panel: this.tabs.panel(lane),
    };
  }

  #changed(change: Change): void {
    this.#crashes = 0;
    const isAnother = change.kind === "scene" && change.view === "new";
    if (this.message?.isError || isAnother) this.message = undefined;
    if (this.isComparing) this.timeline.isFine = false;
    if (change.kind === "scene") {
      // Nodes are numbered by name, so any edit of a graph may renumber them.
      this.pointed = undefined;
      this.drafting.dismiss();
      if (isAnother) {
        this.mapsShown++;
        this.#drawn = undefined;
        this.frames.discard();
        this.#suitCamera(change.scene.map);
      }
      this.camera.setMap(change.scene.map, change.view === "keep");
    }
    this.frames.keep(this.scene.settings.searches.length);
    this.lanes.send(change);
    this.frames.invalidate();
    if (change.kind !== "cells") this.graphText.follow();
  }

  /** Only the full core reads a world, so its part is there by now. */
  #suitCamera(map: AnyMap): void {
    const [{ width, height, density }, shape] = [this.camera, map.kind !== "grid" && map.world];
    this.world = shape && loaded.core ? new loaded.core.WorldCamera(this, shape) : undefined;
    this.camera.setViewport(width, height, density);
  }

  /** Without the full core, goes back to a tab and to searches that the small one has. */
  #frameFailed(error: unknown): void {
    const [{ tabs, editor }, drawn] = [this, this.#drawn?.settings];
    if (missingPart(error)) {
      const { settings } = this.scene;
      if (drawn) editor.configure({ searches: drawn.searches, sensor: drawn.sensor });
      if (tabs.shown !== "list" && tabs.shown) tabs.show("list");
      else if (settings === this.scene.settings) this.frames.discard();
    }
    this.fail(error);
  }

  #crashed(): void {
    // The same search would probably crash again, so it is retried only once.
    const willRetry = this.#crashes++ === 0;
    const remedy = willRetry
      ? "It was started again."
      : "This device may lack the memory for a map so large.";
    this.tell({
      lines: [`The search stopped unexpectedly, and your map is intact. ${remedy}`],
      isError: true,
    });
    if (willRetry) this.frames.invalidate();
    else this.frames.discard();
  }
}
