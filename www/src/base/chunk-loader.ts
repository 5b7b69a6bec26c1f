/**
 * The chunks of code that a first view does without. Each is a classic script in `parts/`, since
 * nothing else loads from a file, and it registers a function. A saved page holds those functions' text.
 */

import { CHUNK_NAMES } from "./chunk-names";

/** What each chunk exports. Every layer adds what it uses, in its `chunk-types.ts`. */
export interface Chunks {
  core: CoreChunk;
}

/** What each layer keeps beside the larger cores. */
export interface CoreChunk {
  /** CSS. */
  styles: string;
}

type Maker<T> = (() => T) & { made?: T };
type Makers = { [Name in keyof Chunks]?: Maker<Chunks[Name]> };

interface Preferences {
  /** For a student who has followed a link: the core that is enough, or a lesson that can begin on the small one. */
  core?: "student" | "lesson";
}

/** What the chunks share, since each has its own copy of this module. */
interface Registry extends Makers {
  app?: () => void;
  folder?: string;
  /** The build gives the hash that is in each part's name. */
  hashes?: Record<string, string>;
  loaded?: Partial<Chunks>;
  fetches?: Map<string, Promise<unknown>>;
  preferences?: Preferences;
}

declare global {
  var wayfrontParts: Registry | undefined;
}

const registry = (globalThis.wayfrontParts ??= {});
const makers: Makers = registry;
const fetches = (registry.fetches ??= new Map());
export const preferences: Preferences = (registry.preferences ??= {});

const script = document.currentScript;
registry.folder ??=
  script instanceof HTMLScriptElement && script.src ? script.src : document.baseURI;

export function hasChunk(name: string): boolean {
  return import.meta.env.DEV || name in makers;
}

/** The chunk whose failure to load is the cause of `error`, if that is its cause. */
export function missingChunk(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "chunk" in error ? String(error.chunk) : missingChunk(error.cause);
}

/** The address of one of the site's own files. */
export function siteFile(path: string): URL {
  return new URL(path, registry.folder);
}

export function hashOf(name: string): string {
  return registry.hashes?.[name] ?? "";
}

function fetchChunk(name: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const src = siteFile(`parts/${name}.${hashOf(name)}.js`).href;
    const tag = Object.assign(document.createElement("script"), { src });
    // A host may send some other file in place of a missing one.
    const settle = (): void => {
      if (name in makers) return resolve(name);
      fetches.delete(name);
      tag.remove();
      const words = `A part of Wayfront could not be loaded from ${src}. Check the connection, and try again. If Wayfront has been updated, reload the page.`;
      reject(Object.assign(new Error(words), { chunk: name }));
    };
    for (const type of ["load", "error"]) tag.addEventListener(type, settle);
    document.head.append(tag);
  });
}

async function makerOf<Name extends keyof Chunks>(name: Name): Promise<Maker<Chunks[Name]>> {
  if (!(name in makers)) {
    if (!fetches.has(name)) fetches.set(name, fetchChunk(name));
    await fetches.get(name);
  }
  const maker: Maker<Chunks[Name]> | undefined = makers[name];
  if (!maker) throw new Error(`the part “${name}” is not of this Wayfront`);
  return maker;
}

/** The chunks that are ready. */
export const loaded: Partial<Chunks> = (registry.loaded ??= {});

export async function loadChunk<Name extends keyof Chunks>(name: Name): Promise<Chunks[Name]> {
  if (import.meta.env.DEV)
    return (loaded[name] = await import(/* @vite-ignore */ `/www/src/chunks/${name}.ts`));
  const maker = await makerOf(name);
  return (loaded[name] = maker.made ??= maker());
}

/** A script that puts the whole app in another page. */
export async function chunksAsScript(): Promise<string> {
  const texts = await Promise.all(
    CHUNK_NAMES.map(async (name) => `"${name}":${String(await makerOf(name))}`),
  );
  return `globalThis.wayfrontParts={${texts.join(",")},app:${String(registry.app)}};`;
}
