/** The stores of one view, and how a change in one reaches the others. None of them imports this. */

import type { Catalogue } from "../../generated/types";
import type { Changes } from "../base/changes";
import type { Engine } from "../engine/engine";
import type { Frame, Scene } from "../engine/types";
import { type Change, Editor } from "./editor";
import { Examples } from "./examples";
import { frameRequest } from "./frame-request";
import { Frames } from "./frames";
import { GraphEditor } from "./graph-editor";
import { GraphText } from "./graph-text";
import { Mode } from "./guided-mode";
import { Highlight } from "./highlight";
import { Linker } from "./linker";
import type { MapDocument } from "./map-document";
import type { MapKind, MapKinds } from "./map-kind";
import { MapOpener } from "./map-opener";
import { Messages } from "./messages";
import type { Options } from "./options";
import { Recovery } from "./recovery";
import type { MyMaps } from "./saved/my-maps";
import { SearchWorkers } from "./search-workers";
import { Searches } from "./searches";
import { Tabs } from "./tabs";
import { Timeline } from "./timeline";
import { Tools } from "./tools";
import { Viewport } from "./viewport";

/** What a view is given by whatever shows it. */
export interface Host {
  /** The first search's worker, which also reads and writes scenes. */
  engine: Engine;
  catalogue: Catalogue;
  kinds: MapKinds;
  changes: Changes;
  /** The view's own element, beside which a dialog goes. */
  root: HTMLElement;
  /** Only the whole app saves maps. */
  maps?: MyMaps;
  /** What the author of the page around it allows. */
  options: () => Options;
  /** A new frame is on screen. */
  shown?: (frame: Frame) => void;
}

export class AppState {
  readonly engine: Engine;
  readonly catalogue: Catalogue;
  readonly changes: Changes;
  readonly kinds: MapKinds;
  readonly root: HTMLElement;
  readonly maps: MyMaps | undefined;
  readonly messages: Messages;
  readonly mode: Mode;
  readonly editor: Editor;
  readonly workers: SearchWorkers;
  readonly frames: Frames;
  readonly timeline: Timeline;
  readonly searches: Searches;
  readonly highlight: Highlight;
  readonly graphEditor: GraphEditor;
  readonly graphText: GraphText;
  readonly tabs: Tabs;
  readonly tools: Tools;
  readonly viewport = new Viewport(this);
  readonly linker = new Linker(this);
  readonly opener = new MapOpener(this);
  readonly #recovery = new Recovery(this);

  constructor(host: Host, document: MapDocument) {
    const { engine, catalogue, changes } = host;
    [this.engine, this.catalogue, this.changes] = [engine, catalogue, changes];
    [this.kinds, this.root, this.maps] = [host.kinds, host.root, host.maps];
    this.messages = new Messages(changes);
    this.mode = new Mode(changes, host.options);
    this.editor = new Editor(document, new Examples(catalogue.examples), {
      beginning: () => this.timeline.holdEnd(),
      changed: (change) => this.#changed(change),
      edited: () => this.#edited(),
    });
    this.workers = new SearchWorkers(engine, {
      scene: () => this.scene,
      crashed: () => this.#recovery.crashed(),
      building: () => changes.notify(),
      failed: (error) => this.messages.fail(error),
    });
    this.frames = new Frames(
      () => this.#fetchFrames(),
      (frame) => this.#show().then(() => host.shown?.(frame)),
      (error) => this.#recovery.frameFailed(error),
    );
    this.timeline = new Timeline(this.frames);
    this.searches = new Searches(catalogue, this.editor, this.frames);
    this.highlight = new Highlight(this.frames);
    this.graphEditor = new GraphEditor(this, {
      isOneWay: () => this.tools.current === "arrow",
      created: (scene) => this.opener.create({ scene, notes: [] }),
    });
    this.graphText = new GraphText(this);
    this.tabs = new Tabs(this, () => this.graphText.follow());
    this.tools = new Tools(this);
    this.#changed({ kind: "scene", scene: document.scene, view: "new" });
  }

  get scene(): Scene {
    return this.editor.scene;
  }

  get kind(): MapKind {
    return this.kinds[this.scene.map.kind];
  }

  get options(): Options {
    return this.mode.options;
  }

  async #fetchFrames(): Promise<Frame[]> {
    if (this.viewport.world) await this.viewport.world.ready;
    return this.workers.frames((searchIndex) => frameRequest(this, searchIndex));
  }

  #show(): Promise<void> {
    // A file's notes have been read by now, and would cover the search.
    if (this.timeline.isPlaying && !this.messages.shown?.isError) this.messages.tell(undefined);
    this.#recovery.sceneDrawn();
    return this.changes.drawn();
  }

  #edited(): void {
    const { document } = this.editor;
    if (document.isOwn || document.editedAt) this.maps?.save(document);
    this.frames.invalidate();
    this.changes.notify();
  }

  #changed(change: Change): void {
    const { messages, frames, viewport } = this;
    const isAnother = change.kind === "scene" && change.view === "new";
    this.#recovery.sceneChanged(isAnother);
    if (messages.shown?.isError || isAnother) messages.tell(undefined);
    if (this.searches.isComparing) this.timeline.isFine = false;
    if (change.kind === "scene") {
      // Nodes are numbered by name, so any edit of a graph may renumber them.
      this.highlight.point(undefined);
      this.graphEditor.dismiss();
      if (isAnother) {
        frames.discard();
        viewport.suit(change.scene.map);
      }
      viewport.camera.setMap(change.scene.map, change.view === "keep");
      this.changes.notify();
    }
    frames.keep(this.scene.settings.searches.length);
    this.workers.send(change);
    frames.invalidate();
    if (change.kind !== "cells") this.graphText.follow();
  }
}
