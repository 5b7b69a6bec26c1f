/** The first release kept one scene, and up to five more as "earlier work". Each becomes a saved map. */

import { fingerprint } from "../../base/fingerprint";
import { get, put, transact } from "./map-store";

interface Work {
  title?: string;
  text?: string;
  step?: number;
}

/** `migrated` lists what has been copied, so that a map which the user deletes stays deleted. */
async function copy(store: IDBObjectStore): Promise<void> {
  const last: Work = {
    title: await get(store, "title"),
    text: await get(store, "scene"),
    step: await get(store, "step"),
  };
  const all = [last, ...((await get<Work[]>(store, "earlier")) ?? [])];
  const migrated = (await get<string[]>(store, "migrated")) ?? [];
  for (const [age, { title = "", text, step = 0 }] of all.entries()) {
    const id = text && `first-${fingerprint(text)}`;
    if (!id || migrated.includes(id)) continue;
    put(store, {
      map: { id, title, editedAt: Date.now() - 1000 * age, version: id, step, tab: null },
      text,
    });
    migrated.push(id);
    store.put(migrated, "migrated");
  }
}

/** The old keys stay for an older Wayfront on the same host, unless there is no room for both. */
export function migrate(): Promise<void> {
  return transact("readwrite", copy).catch(() =>
    transact("readwrite", async (store) => {
      await copy(store);
      for (const key of ["scene", "earlier", "work"]) store.delete(key);
    }),
  );
}
