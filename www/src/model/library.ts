/** The ways to another map: examples, generators and files. */

import type { RoadRecipe } from "../../generated/types";
import type { AnyMap, Opened } from "../engine/types";
import { loadPart } from "../shelf";
import { openDefault, openSource } from "../source";
import { download } from "./files";
import { cleared } from "./grid-edits";
import type { Workbench } from "./workbench";

const BLANK = {
  graph: { wayfront: 1, graph: { edges: [], at: { S: [0, 0], G: [400, 0] } } },
  grid: {
    wayfront: 1,
    grid: { rows: Array.from({ length: 9 }, () => ".".repeat(13)), moves: 4 },
    start: [2, 4],
    goal: [10, 4],
  },
};

export class Library {
  /** The seed on offer. It moves on, so that generating again gives another grid. */
  seed = 1;

  /** The list of queries that came with a map, and its tab. */
  queries: { map: AnyMap; tab: () => unknown; stop: () => void } | undefined;
  /** The view's own element, beside which a dialog goes. */
  root: HTMLElement | undefined;

  constructor(private readonly bench: Workbench) {}

  async openSaved(id: string): Promise<void> {
    const opening = await this.bench.maps?.open(id);
    if (!opening) throw new Error("That map was deleted in another tab.");
    this.bench.adopt(opening);
  }

  async openExample(id: string): Promise<void> {
    this.bench.adopt(await this.bench.engine.call((api) => api.example(id)));
  }

  /** With no files, this asks for a text to be pasted. */
  async openFiles(files: File[]): Promise<void> {
    const [{ bench }, [only, ...others]] = [this, files];
    const { openOwn } = await loadPart("core");
    const opened = only && others.length === 0 ? await openOwn(bench.engine, only) : undefined;
    if (opened) await (opened.begin?.(bench, opened) ?? bench.create(opened));
    else if (this.root) (await loadPart("import")).showImport(this.root, bench, files);
  }

  /** Changes who travels real streets, or what they cost. */
  async travel(profile?: string, measure?: string): Promise<void> {
    const { editor, engine, timeline } = this.bench;
    const { map } = editor.scene;
    const { scene, notes } = await engine.callFull((api) => api.travelled(profile, measure));
    if (editor.scene.map !== map) return;
    timeline.pause();
    editor.replace({ ...scene, settings: editor.examples.asked(scene.settings) }, "refit");
    this.bench.tellNotes(notes);
  }

  async generateGrid(id: string, width: number, height: number, seed: number): Promise<void> {
    const generated = await this.bench.engine.callFull((api) =>
      api.generate(id, width, height, seed),
    );
    this.bench.create(this.#carryOver(generated));
    this.seed = (seed + 1) % 2 ** 32;
  }

  /** With only the costs changed, the places are the same, so the ends stay too. */
  async generateRoads(roads: RoadRecipe): Promise<void> {
    const { map, settings } = this.bench.scene;
    const isAlike =
      map.kind !== "grid" && map.recipe?.nodes === roads.nodes && map.recipe.seed === roads.seed;
    const ends = isAlike ? { start: settings.start, goal: settings.goal } : {};
    const title = `Roads, seed ${roads.seed}`;
    const generated = await openSource(this.bench.engine, { wayfront: 1, roads, title, ...ends });
    this.bench.create(this.#carryOver(generated));
  }

  /** It is saved with its first edit. */
  async openBlank(kind: keyof typeof BLANK): Promise<void> {
    const { bench } = this;
    const text = JSON.stringify(BLANK[kind]);
    const opened = this.#carryOver(await bench.engine.call((api) => api.read(text)));
    // A comparison would take the place of the Text tab.
    opened.scene.settings.searches.splice(1);
    bench.adopt(opened);
    bench.choose(kind === "grid" ? "wall" : "node");
  }

  /** Begins a new map of the same kind and size, so that the drawing is not lost. */
  async clear(): Promise<void> {
    const [{ bench }, { map, settings }] = [this, this.bench.scene];
    if (map.kind === "grid") {
      const scene = cleared(map, settings);
      if (scene) bench.create({ scene, notes: [] });
    } else if (map.world) {
      const corners: [number, number] = [0, map.world.size.reduce((all, side) => all * side) - 1];
      const { drafting } = bench;
      await drafting.enqueue(() =>
        drafting.apply({ kind: "fill", corners, isBlocked: false }, true),
      );
    } else await this.openBlank("graph");
  }

  /** Gives up the road map that is being built, for the scene before it. */
  async cancel(): Promise<void> {
    const { lanes, editor, engine } = this.bench;
    const [{ map }, isFirst] = [editor.scene, lanes.isFirstBuilding];
    lanes.stop();
    if (!isFirst) return editor.configure({ searches: editor.scene.settings.searches.slice(0, 1) });
    while (editor.canUndo && editor.scene.map === map) editor.undo();
    if (editor.scene.map !== map) return;
    // With no scene to go back to, the new worker must not be handed this one.
    const { scene } = engine;
    engine.scene = () => undefined;
    this.bench.adopt(await openDefault(engine).finally(() => (engine.scene = scene)));
  }

  async save(): Promise<void> {
    await this.bench.drafting.settled;
    const text = await this.bench.engine.write(this.bench.scene);
    download(
      this.bench.scene.settings.title,
      ".json",
      new Blob([text], { type: "application/json" }),
    );
  }

  /** The searches and their rules go on to the new map, with the estimates that it can have. */
  #carryOver({ scene: { map, settings }, notes }: Opened): Opened {
    const { searches: chosen, sensor, ...old } = this.bench.scene.settings;
    const { ties, goalTest, reopen, weight, formula, priority } = old;
    const kept = { ties, goalTest, reopen, weight, formula, priority };
    const possible = this.bench.estimates(map).map(({ id }) => id);
    const searches = chosen.map(({ algorithm, estimate }) => ({
      algorithm,
      estimate: possible.find((id) => id === estimate) ?? null,
    }));
    const robot = { sensor: map.kind === "grid" ? sensor : null };
    return { scene: { map, settings: { ...settings, ...kept, ...robot, searches } }, notes };
  }
}
