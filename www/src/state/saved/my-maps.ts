/** Saves each map that is made or edited, and opens it again. */

import type { Engine } from "../../engine/engine";
import { FIRST_VIEW, isLarge, sizeOf } from "../../engine/types";
import { MapDocument, randomId } from "../map-document";
import type { Opening } from "../opening";
import { type SavedMap, amendMap, listMaps, readMap, writeMap } from "./map-store";
import { migrate } from "./migration";

/** Writing a large map is slow, so it waits for a lull; a small one is written at once. */
const CELLS_PER_MILLISECOND_OF_DELAY = 20_000;
/** While playing, the step is written at most this often. */
const PLAYING_MILLISECONDS = 500;

export interface MyMapsListener {
  /** The list has changed, and perhaps the id of a map. */
  changed(): void;
  /** Another tab had changed the map, so this tab's edits are now a map of their own. */
  forked(): void;
  failed(document: MapDocument): void;
}

function summary({ id, scene, editedAt }: MapDocument): SavedMap {
  const { title } = scene.settings;
  return { id, title, editedAt, version: "", step: 0, tab: null, isLarge: isLarge(scene.map) };
}

export class MyMaps {
  /** The last edited first. One with no version could not be saved, and lasts only for this visit. */
  listed: SavedMap[] = [];
  /** The maps whose last edit the storage refused. */
  readonly unsaved = new Set<MapDocument>();
  readonly #saving = new Map<MapDocument, Promise<void>>();
  /** Those of this visit, for as long as Undo keeps them in memory. */
  readonly #documents = new Map<string, WeakRef<MapDocument>>();
  readonly #migrated = migrate().catch(() => {});
  #stored: SavedMap[] = [];
  #place = { id: "", step: 0, tab: null as string | null };
  #placeKeptAt = 0;

  constructor(
    private readonly engine: Engine,
    private readonly listener: MyMapsListener,
  ) {}

  get isSaving(): boolean {
    return this.#saving.size > 0;
  }

  /** Resolves once every edit so far is saved or refused. */
  get settled(): Promise<unknown> {
    return Promise.all(this.#saving.values());
  }

  /** Reads the list again, since another tab may have changed it. */
  async refresh(): Promise<void> {
    await this.#migrated;
    this.#list(await listMaps().catch(() => []));
  }

  /** Call this after each edit of `document`, and when the user has made it. */
  save(document: MapDocument): void {
    document.editedAt = Math.max(Date.now(), document.editedAt + 1);
    if (!this.#saving.has(document)) this.#saving.set(document, this.#catchUp(document));
  }

  /** Call this for the map on screen, to open it again where it was left. */
  visit(document: MapDocument, step: number, tab: string | null, isPlaying: boolean): void {
    const [{ id, version }, now] = [document, performance.now()];
    if (this.#documents.get(id)?.deref() !== document) this.#remember(document);
    if (!version || (isPlaying && now - this.#placeKeptAt < PLAYING_MILLISECONDS)) return;
    if (JSON.stringify({ id, step, tab }) === JSON.stringify(this.#place)) return;
    [this.#place, this.#placeKeptAt] = [{ id, step, tab }, now];
    amendMap(id, { step, tab }).catch(() => {});
  }

  /** The map of this id in its newest state, if it is saved or was open during this visit. */
  async open(id: string): Promise<(Opening & { document: MapDocument }) | undefined> {
    await this.#migrated;
    const known = this.#documents.get(id)?.deref();
    const stored = await readMap(id).catch(() => undefined);
    const view = { ...FIRST_VIEW, step: stored?.map.step ?? 0, tab: stored?.map.tab ?? null };
    const isAhead = known && (this.#saving.has(known) || this.unsaved.has(known));
    if (known && (isAhead || !stored || stored.map.version === known.version))
      return { scene: known.scene, notes: [], document: known, view };
    if (!stored) return undefined;
    const { scene } = await this.engine.call((api) => api.read(stored.text));
    const { version, editedAt } = stored.map;
    const document = Object.assign(new MapDocument(scene, id), { version, editedAt });
    this.#remember(document);
    return { scene, notes: [], document, view };
  }

  async openLatest(): Promise<Opening | undefined> {
    await this.refresh();
    return this.listed[0] && this.open(this.listed[0].id);
  }

  #remember(document: MapDocument): void {
    for (const [id, known] of this.#documents) if (!known.deref()) this.#documents.delete(id);
    this.#documents.set(document.id, new WeakRef(document));
  }

  #list(stored: SavedMap[]): void {
    const unsaved = [...this.unsaved].map(summary);
    const others = stored.filter(({ id }) => unsaved.every((map) => map.id !== id));
    this.#stored = stored;
    this.listed = [...unsaved, ...others].toSorted((a, b) => b.editedAt - a.editedAt);
    this.listener.changed();
  }

  async #catchUp(document: MapDocument): Promise<void> {
    try {
      for (let seen = 0; seen !== document.editedAt;) {
        seen = document.editedAt;
        const lull = Math.floor(sizeOf(document.scene.map) / CELLS_PER_MILLISECOND_OF_DELAY);
        if (lull > 0) await new Promise((resolve) => setTimeout(resolve, lull));
        if (seen === document.editedAt) await this.#write(document);
      }
    } catch {
      this.unsaved.add(document);
      this.#list(this.#stored);
      this.listener.failed(document);
    } finally {
      this.#saving.delete(document);
    }
  }

  async #write(document: MapDocument): Promise<void> {
    const place = this.#place.id === document.id ? this.#place : {};
    const map = { ...summary(document), ...place, version: randomId() };
    const text = await this.engine.write(document.scene);
    const written = await writeMap({ map, text }, document.version);
    const isForked = written.id !== document.id;
    if (isForked) this.#documents.delete(document.id);
    [document.id, document.version] = [written.id, written.version];
    this.#remember(document);
    this.unsaved.delete(document);
    this.#list([written, ...this.#stored.filter(({ id }) => id !== written.id)]);
    if (isForked) this.listener.forked();
  }
}
