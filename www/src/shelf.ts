/**
 * The parts that a first view does without. Each is a classic script, since nothing else loads
 * from a file, and it leaves a function on the shelf. A saved page holds those functions' text.
 */

import type { Core } from "./engine/engine";
import type * as City from "./parts/city";
import type * as Full from "./parts/core";
import type * as Help from "./parts/help";
import type * as Import from "./parts/import";
import type * as Learn from "./parts/learn";
import type * as Maps from "./parts/maps";
import type * as Office from "./parts/office";
import type * as Share from "./parts/share";
import type * as Solid from "./parts/solid";

interface Parts {
  core: typeof Full;
  "small-core": Core;
  share: typeof Share;
  office: typeof Office;
  import: typeof Import;
  city: typeof City;
  help: typeof Help;
  learn: typeof Learn;
  maps: typeof Maps;
  solid: typeof Solid;
}

type Maker<T> = (() => T) & { made?: T };
type Makers = { [Name in keyof Parts]?: Maker<Parts[Name]> };

declare global {
  var wayfrontParts:
    (Makers & { app?: () => void; folder?: string; loaded?: Partial<Parts> }) | undefined;
}

const shelf = (globalThis.wayfrontParts ??= {});
const makers: Makers = shelf;
const fetches = new Map<string, Promise<unknown>>();

const script = document.currentScript;
shelf.folder ??= script instanceof HTMLScriptElement && script.src ? script.src : document.baseURI;

export function hasPart(name: string): boolean {
  return import.meta.env.DEV || name in makers;
}

/** The part whose failure to load is the cause of `error`, if that is its cause. */
export function missingPart(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "part" in error ? String(error.part) : missingPart(error.cause);
}

function fetchPart(name: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const src = new URL(`parts/${name}.js`, shelf.folder).href;
    const tag = Object.assign(document.createElement("script"), { src });
    tag.addEventListener("load", resolve);
    tag.addEventListener("error", () => {
      fetches.delete(name);
      tag.remove();
      const words = `A part of Wayfront could not be loaded from ${src}. Check the connection, and try again.`;
      reject(Object.assign(new Error(words), { part: name }));
    });
    document.head.append(tag);
  });
}

async function makerOf<Name extends keyof Parts>(name: Name): Promise<Maker<Parts[Name]>> {
  if (!(name in makers)) {
    if (!fetches.has(name)) fetches.set(name, fetchPart(name));
    await fetches.get(name);
  }
  const maker: Maker<Parts[Name]> | undefined = makers[name];
  if (!maker) throw new Error(`parts/${name}.js is not of this Wayfront`);
  return maker;
}

/** The parts that are ready. They share it, since each has its own copy of this module. */
export const loaded: Partial<Parts> = (shelf.loaded ??= {});

export async function loadPart<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  if (import.meta.env.DEV)
    return (loaded[name] = await import(/* @vite-ignore */ `/www/src/parts/${name}.ts`));
  const maker = await makerOf(name);
  return (loaded[name] = maker.made ??= maker());
}

/** A script that puts the whole app on the shelf of another page. */
export async function reciteParts(): Promise<string> {
  const names = [
    "core",
    "share",
    "office",
    "import",
    "city",
    "help",
    "learn",
    "maps",
    "solid",
  ] as const;
  const texts = await Promise.all(
    names.map(async (name) => `${name}:${String(await makerOf(name))}`),
  );
  return `globalThis.wayfrontParts={${texts.join(",")},app:${String(shelf.app)}};`;
}
