/** The names of the site's files. A hash of its content is in the name of each part, so an old page never runs a new one. */

import { createHash } from "node:crypto";

export type Files = Record<string, string | Buffer>;

/** These were released with no hash in their names. */
const RELEASED_PARTS = /^(core|menus|share|office|import|city|help|learn|maps|solid|experiment)$/;

export function hashOf(...contents: (string | Buffer)[]): string {
  const hash = contents.reduce((sum, content) => sum.update(content), createHash("sha256"));
  return hash.digest("hex").slice(0, 10);
}

/** Under its old name, a part serves a page that loads it by hand, and refuses a page of another version. */
function underReleasedName(name: string, script: string): string {
  const fits = `!globalThis.wayfrontParts?.app||wayfrontParts.hashes?.${name}==="${hashOf(script)}"`;
  return `if(${fits})${script}`;
}

export function partFiles(parts: Map<string, string>): Files {
  const files: Files = {};
  for (const [name, script] of parts) {
    files[`parts/${name}.${hashOf(script)}.js`] = script;
    if (RELEASED_PARTS.test(name)) files[`parts/${name}.js`] = underReleasedName(name, script);
  }
  return files;
}

/** A script that tells the app the hash of each part, and that of Python's folder. */
export function hashesScript(parts: Map<string, string>, python: string): string {
  const hashes = Object.fromEntries([...parts].map(([name, script]) => [name, hashOf(script)]));
  return `(globalThis.wayfrontParts??={}).hashes??=${JSON.stringify({ ...hashes, python })};`;
}

/** Each path, by what it is called without its hash. Where both exist, the hashed one counts. */
export function byPlainName(paths: string[]): Record<string, string> {
  const named = paths.map(
    (path) => [path.replace(/[./][0-9a-f]{10}(?=\.js$|\/)/, ""), path] as const,
  );
  return Object.fromEntries(named.toSorted(([, one], [, other]) => one.length - other.length));
}
