/** From a file, or its address, to a scene. This comes with the full core, which does the reading. */

import { HEAD } from "../base/bytes";
import type { Engine } from "../engine/engine";
import type { Opened } from "../engine/types";
import { loadChunk } from "../base/chunk-loader";
import type { GuidedOpening } from "./source";
import { describe, readText } from "../base/files";

/** In bytes of a download. */
const CHECKED_EVERY = 1_000_000;
/** A download may take any time, but its server must not be silent for longer than this. */
const PATIENCE_SECONDS = 20;

/** Throws if the file cannot be read at all, or is too large. */
async function needsImporter(engine: Engine, name: string, blob: Blob): Promise<boolean> {
  const head = await readText(blob.slice(0, HEAD));
  return engine.callFull((api) => api.needsImporter(name, head, blob.size));
}

/** The flags are the command line's way to do what the preview does. */
export function withoutFlags(text: string): string {
  return text.replace(/ \(--[^)]*\)|, which --cost can pick/g, "");
}

/** Undefined unless the file is a scene or a lesson. Any other may need a preview. */
export async function openOwn(engine: Engine, file: File): Promise<GuidedOpening | undefined> {
  const head = await readText(file.slice(0, HEAD));
  const isOwn = await engine.callFull((api) => api.isOwnFile(file.name, head));
  return isOwn ? openPlain(engine, file) : undefined;
}

/** Undefined for a file that needs the importers. */
async function openPlain(engine: Engine, file: File): Promise<GuidedOpening | undefined> {
  try {
    if (await needsImporter(engine, file.name, file)) return undefined;
    const text = await readText(file);
    const opened = await engine
      .callFull((api) => api.open(text))
      .catch(async (error: unknown) => {
        if (!(error instanceof Error && error.name === "IsLesson")) throw error;
        return (await loadChunk("learn")).openLesson(engine, text);
      });
    return titled({ ...opened, notes: opened.notes.map(withoutFlags) }, file.name);
  } catch (cause) {
    throw blame(file.name, cause);
  }
}

/** Reads any file, with no questions asked. An error begins with its name. */
export async function openFile(engine: Engine, file: File): Promise<Opened> {
  return (await openPlain(engine, file)) ?? (await loadChunk("import")).convert(engine, [file]);
}

/** A scene that has no title gets its file's name. */
export function titled(opened: Opened, name: string): Opened {
  opened.scene.settings.title ||= name.replace(/(\.osm)?\.\w+$/i, "").slice(0, 200);
  return opened;
}

function blame(name: string, cause: unknown): Error {
  return new Error(name ? `${name}: ${describe(cause)}` : describe(cause), { cause });
}

export async function openUrl(
  engine: Engine,
  url: string,
  credentials?: RequestCredentials,
): Promise<Opened> {
  const name =
    url
      .replace(/[?#].*/s, "")
      .split("/")
      .pop() ?? url;
  const silence = new AbortController();
  const { signal } = silence;
  const patiently = async <T>(answer: T): Promise<Awaited<T>> => {
    const cause = new Error(
      `its server sent nothing for ${PATIENCE_SECONDS} seconds. Try again later.`,
    );
    const timer = setTimeout(() => silence.abort(cause), 1000 * PATIENCE_SECONDS);
    try {
      return await answer;
    } finally {
      clearTimeout(timer);
    }
  };
  const get = async (): Promise<File> => {
    const response = await patiently(fetch(url, { credentials, signal })).catch(() => {
      signal.throwIfAborted();
      throw new Error(
        `it could not be fetched from ${url}. Its server must be reachable, and must let other sites read it (CORS).`,
      );
    });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // A server may send more than it announces, or never stop.
    const [reader, pieces] = [response.body?.getReader(), [] as BlobPart[]];
    let unchecked = 0;
    try {
      for (let piece; (piece = (await patiently(reader?.read()))?.value);) {
        pieces.push(piece);
        if ((unchecked += piece.length) < CHECKED_EVERY) continue;
        // A blob of blobs copies nothing.
        const soFar = new Blob(pieces.splice(0));
        [pieces[0], unchecked] = [soFar, 0];
        await needsImporter(engine, name, soFar);
      }
    } finally {
      void reader?.cancel().catch(() => {});
    }
    return new File(pieces, name);
  };
  return openFile(
    engine,
    await get().catch((cause: unknown) => Promise.reject(blame(name, cause))),
  );
}
