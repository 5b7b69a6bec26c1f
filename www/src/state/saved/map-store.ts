/**
 * The saved maps, in IndexedDB. Each is the text of a scene file, so it is versioned as those are.
 * Every method is one transaction, which is what keeps two tabs from writing over each other.
 */

import { createStore, promisifyRequest } from "idb-keyval";
import { randomId } from "../map-document";

/** What a list shows of a map. */
export interface SavedMap {
  id: string;
  title: string;
  editedAt: number;
  /** Every write gives it a new one. */
  version: string;
  /** Where it was left. */
  step: number;
  tab: string | null;
  /** Whether drawing it takes long. */
  isLarge?: boolean;
  /** A data URL, and the version and the theme that it shows. */
  picture?: { url: string; of: string };
}

export interface StoredMap {
  map: SavedMap;
  text: string;
}

const use = createStore("wayfront", "page");

/** Resolves once all that `act` wrote is stored. */
export async function transact<T>(
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  return use(mode, async (store) => {
    const [result] = await Promise.all([act(store), promisifyRequest(store.transaction)]);
    return result;
  });
}

export function get<T>(store: IDBObjectStore, key: string): Promise<T | undefined> {
  return promisifyRequest(store.get(key));
}

export function put(store: IDBObjectStore, { map, text }: StoredMap): void {
  store.put(map, `map:${map.id}`);
  store.put(text, `scene:${map.id}`);
}

async function getWhole(store: IDBObjectStore, id: string): Promise<StoredMap | undefined> {
  const map = await get<SavedMap>(store, `map:${id}`);
  return map && { map, text: (await get<string>(store, `scene:${id}`)) ?? "" };
}

export function listMaps(): Promise<SavedMap[]> {
  return transact("readonly", (store) =>
    promisifyRequest<SavedMap[]>(store.getAll(IDBKeyRange.bound("map:", "map;"))),
  );
}

export function readMap(id: string): Promise<StoredMap | undefined> {
  return transact("readonly", (store) => getWhole(store, id));
}

/** Replaces only the version `base`. If the stored map is another, this becomes a new map beside it. */
export function writeMap({ map, text }: StoredMap, base?: string): Promise<SavedMap> {
  return transact("readwrite", async (store) => {
    const old = await get<SavedMap>(store, `map:${map.id}`);
    const written = old && old.version !== base ? { ...map, id: randomId() } : { ...old, ...map };
    put(store, { map: written, text });
    return written;
  });
}

/** Changes what is kept beside a map's scene, if the map is there. */
export function amendMap(
  id: string,
  changed: Partial<Pick<SavedMap, "step" | "tab" | "picture">>,
): Promise<void> {
  return transact("readwrite", async (store) => {
    const old = await get<SavedMap>(store, `map:${id}`);
    if (old) store.put({ ...old, ...changed }, `map:${id}`);
  });
}

/** Returns what was there, for Undo. */
export function removeMap(id: string): Promise<StoredMap | undefined> {
  return transact("readwrite", async (store) => {
    const old = await getWhole(store, id);
    for (const kind of ["map", "scene"]) store.delete(`${kind}:${id}`);
    return old;
  });
}
