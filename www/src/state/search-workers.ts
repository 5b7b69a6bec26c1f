/** A worker for each search on show. All have the same map, and follow the same edits. */

import type { FrameRequest, Settings } from "../../generated/types";
import { Engine } from "../engine/engine";
import type { Frame, Scene } from "../engine/types";
import type { Change } from "./editor";

export interface WorkersListener {
  scene(): Scene;
  crashed(): void;
  /** A worker has got further with a road map. */
  building(): void;
  failed(error: unknown): void;
}

/** The first worker keeps the whole list of searches, since it writes the scene file. */
function settingsFor(searchIndex: number, settings: Settings): Settings {
  return searchIndex === 0
    ? settings
    : { ...settings, searches: settings.searches.slice(searchIndex, searchIndex + 1) };
}

export class SearchWorkers {
  #engines: Engine[] = [];
  #built = new Map<Engine, number>();

  constructor(
    first: Engine,
    private readonly listener: WorkersListener,
  ) {
    this.#add(first);
  }

  /** How far the slowest worker is with a road map, from 0 to 1, while any is building one. */
  get built(): number | undefined {
    return this.#built.size > 0 ? Math.min(...this.#built.values()) : undefined;
  }

  /** Whether the map itself is being built, and not only a copy for another search. */
  get isFirstBuilding(): boolean {
    return this.#engines.slice(0, 1).some((engine) => this.#built.has(engine));
  }

  get engines(): readonly Engine[] {
    return this.#engines;
  }

  send(change: Change): void {
    const count = this.listener.scene().settings.searches.length;
    for (const spare of this.#engines.splice(count)) this.#stop(spare);
    while (this.#engines.length < count) this.#add(new Engine());
    this.#engines.forEach((engine, searchIndex) => {
      if (change.kind === "scene" && this.#built.has(engine)) this.#stop(engine);
      if (change.kind === "scene") engine.suitMap();
      // A worker that has yet to start will fetch the scene by itself.
      if (!engine.isRunning) return;
      const sent = engine.call((api) => {
        if (change.kind === "cells") return api.paint(change.nodes, change.values);
        if (change.kind === "settings")
          return api.configure(settingsFor(searchIndex, change.settings));
        return api.load({
          ...change.scene,
          settings: settingsFor(searchIndex, change.scene.settings),
        });
      });
      sent.catch((error: unknown) => this.listener.failed(error));
    });
  }

  frames(request: (searchIndex: number) => FrameRequest): Promise<Frame[]> {
    return Promise.all(
      this.#engines.map(async (engine, searchIndex) => {
        const frame = await engine.call((api) => api.frame(request(searchIndex)));
        this.#built.delete(engine);
        return frame;
      }),
    );
  }

  /** This is also the only way to interrupt a worker that is building. */
  stop(): void {
    for (const engine of this.#engines) this.#stop(engine);
  }

  #stop(engine: Engine): void {
    engine.stop();
    this.#built.delete(engine);
  }

  #add(engine: Engine): void {
    const searchIndex = this.#engines.push(engine) - 1;
    engine.scene = () => {
      const { map, settings } = this.listener.scene();
      return { map, settings: settingsFor(searchIndex, settings) };
    };
    engine.onCrash = () => {
      this.#built.delete(engine);
      this.listener.crashed();
    };
    engine.onProgress = ({ built }) => {
      this.#built.set(engine, built);
      this.listener.building();
    };
  }
}
