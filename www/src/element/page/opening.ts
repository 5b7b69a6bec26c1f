/** Which map the whole app opens, for an entry of the browser's history. */

import type { Engine } from "../../engine/engine";
import { fingerprint } from "../../base/fingerprint";
import { describe } from "../../base/files";
import { LAST_COURSE, underCourse } from "../../state/courses";
import { MapDocument } from "../../state/map-document";
import type { PagePlayer } from "./page-player";
import type { MyMaps } from "../../state/saved/my-maps";
import { missingChunk } from "../../base/chunk-loader";
import { type GuidedOpening, isPractice, openLink, openMarkup } from "../../state/source";
import { openDefault } from "../../state/opening";
import type { Entry } from "./address";

function isGuided(opening: GuidedOpening): boolean {
  return opening.begin !== undefined || isPractice(opening);
}

/** The first example, under the course that was chosen on an earlier visit. */
async function openFirst(engine: Engine): Promise<GuidedOpening> {
  const opened = await openDefault(engine);
  const catalogue = await engine.call((api) => api.catalogue());
  return { ...opened, scene: underCourse(catalogue, opened.scene, LAST_COURSE.text) };
}

/** A map that cannot be read stays in My maps, and must not keep the page from opening. */
function orDefault(
  engine: Engine,
  saved: Promise<GuidedOpening | undefined>,
): Promise<GuidedOpening | undefined> {
  return saved.catch(async (error: unknown) => {
    if (missingChunk(error)) throw error;
    const notes = [`Your saved map could not be opened: ${describe(error)}`];
    return { ...(await openDefault(engine)), notes };
  });
}

/** A file from "Save as a web page" cannot change, so the edits of its map are a saved map. */
async function openOwn(player: PagePlayer, maps: MyMaps): Promise<GuidedOpening | undefined> {
  const original = await openMarkup(player.engine, player.element);
  const link = player.element.getAttribute("link");
  if (!original || link === null || isGuided(original)) return original;
  const id = `file-${fingerprint(link)}`;
  const edited = await maps.open(id);
  if (!edited?.document.editedAt)
    return { ...original, document: new MapDocument(original.scene, id) };
  return {
    ...edited,
    notes: [
      "This is the file’s map with your changes. They are saved in this browser, and not in the file.",
    ],
    action: ["Open the original", () => player.app.opener.adopt(original)],
  };
}

export async function openEntry(
  player: PagePlayer,
  maps: MyMaps,
  fragment: string,
  entry: Partial<Entry> | null,
): Promise<GuidedOpening | undefined> {
  const { engine } = player;
  const id = entry?.isGuided && fragment ? undefined : entry?.map;
  const saved = id ? await orDefault(engine, maps.open(id)) : undefined;
  // The page may have been left before the last edit was stored, or the storage may be full.
  const isBehind =
    (saved?.document?.editedAt ?? Infinity) < (entry?.editedAt ?? 0) && fragment !== "";
  if (saved && !isBehind) return { ...saved, view: (saved.document && entry?.view) ?? saved.view };
  const opening = await (fragment ? openLink(engine, `#${fragment}`) : openOwn(player, maps));
  if (!opening) {
    const latest = (await orDefault(engine, maps.openLatest())) ?? (await openFirst(engine));
    return id
      ? { ...latest, notes: ["The map that was here is not in My maps any more."] }
      : latest;
  }
  const document = opening.document ?? new MapDocument(opening.scene, id);
  if (isGuided(opening)) document.standsFor = entry?.map ?? "";
  else if (isBehind) maps.save(document);
  return { ...opening, document, isSent: !entry };
}
