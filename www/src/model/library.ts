/** The ways to another map: examples, generators and files. */

import type { RoadRecipe } from "../../generated/types";
import type { AnyMap, Opened } from "../engine/types";
import { loadPart } from "../shelf";
import { openDefault, openSource } from "../source";
import { download, openPlain } from "./files";
import type { EarlierWork } from "./storage";
import type { Workbench } from "./workbench";

const BLANK_GRAPH = { wayfront: 1, graph: { edges: [], at: { S: [0, 0], G: [400, 0] } } };

export class Library {
  /** The seed on offer. It moves on, so that generating again gives another grid. */
  seed = 1;

  earlier: EarlierWork[] = [];
  /** The list of queries that came with a map, and its tab. */
  queries: { map: AnyMap; tab: () => unknown; stop: () => void } | undefined;
  /** The view's own element, beside which a dialog goes. */
  root: HTMLElement | undefined;

  constructor(private readonly bench: Workbench) {}

  offer(earlier: EarlierWork[]): void {
    if (earlier !== this.earlier) this.bench.redraw();
    this.earlier = earlier;
  }

  async openEarlier({ text }: EarlierWork): Promise<void> {
    this.bench.adopt(await this.bench.engine.call((api) => api.read(text)));
  }

  async openExample(id: string): Promise<void> {
    this.bench.adopt(await this.bench.engine.call((api) => api.example(id)));
  }

  /** With no files, this asks for a table to be pasted. */
  async openFiles(files: File[]): Promise<void> {
    const [{ bench }, [only, ...others]] = [this, files];
    const opened = only && others.length === 0 ? await openPlain(bench.engine, only) : undefined;
    if (opened) await (opened.begin?.(bench, opened) ?? bench.adopt(opened));
    else if (this.root) (await loadPart("import")).showImport(this.root, bench, files);
  }

  /** Changes who travels real streets, or what they cost. */
  async travel(profile?: string, measure?: string): Promise<void> {
    const { editor, engine, timeline } = this.bench;
    const { map } = editor.scene;
    const { scene } = await engine.callFull((api) => api.travelled(profile, measure));
    if (editor.scene.map !== map) return;
    timeline.pause();
    editor.replace({ ...scene, settings: editor.examples.asked(scene.settings) }, "refit");
  }

  async generateGrid(id: string, width: number, height: number, seed: number): Promise<void> {
    this.#carryOver(
      await this.bench.engine.callFull((api) => api.generate(id, width, height, seed)),
    );
    this.seed = (seed + 1) % 2 ** 32;
  }

  /** With only the costs changed, the places are the same, so the ends stay too. */
  async generateRoads(roads: RoadRecipe): Promise<void> {
    const { map, settings } = this.bench.scene;
    const isAlike =
      map.kind !== "grid" && map.recipe?.nodes === roads.nodes && map.recipe.seed === roads.seed;
    const ends = isAlike ? { start: settings.start, goal: settings.goal } : {};
    const title = `Roads, seed ${roads.seed}`;
    this.#carryOver(await openSource(this.bench.engine, { wayfront: 1, roads, title, ...ends }));
  }

  async openBlankGraph(): Promise<void> {
    this.#carryOver(await openSource(this.bench.engine, BLANK_GRAPH));
    this.bench.choose("node");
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
    const text = await this.bench.engine.save();
    download(
      this.bench.scene.settings.title,
      ".json",
      new Blob([text], { type: "application/json" }),
    );
  }

  /** The searches and their rules go on to the new map, with the estimates that it can have. */
  #carryOver({ scene: { map, settings }, notes }: Opened): void {
    const { searches: chosen, sensor, ...old } = this.bench.scene.settings;
    const { ties, goalTest, reopen, weight, formula, priority } = old;
    const kept = { ties, goalTest, reopen, weight, formula, priority };
    const possible = this.bench.estimates(map).map(({ id }) => id);
    const searches = chosen.map(({ algorithm, estimate }) => ({
      algorithm,
      estimate: possible.find((id) => id === estimate) ?? null,
    }));
    const robot = { sensor: map.kind === "grid" ? sensor : null };
    this.bench.adopt({
      scene: { map, settings: { ...settings, ...kept, ...robot, searches } },
      notes,
    });
  }
}
