/** Vite plugins that put binary files into scripts, as small as they go. */

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { compress } from "lzma1";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { ROOT } from "./run.ts";
import { hashOf } from "./site-files.ts";

function span(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
}

/** Any other letter comes from the system's font. */
const LETTERS = `${span(0x20, 0x7e)}×${span(0xdf, 0xef)}${span(0xf1, 0xf6)}${span(0xf8, 0xfc)}\u00a0·±’‘“”–−…`;

/** This takes longer than all the rest of the build, so its result is kept. */
function lzma(bytes: Buffer): Uint8Array {
  const kept = join(ROOT, "node_modules/.cache/wayfront", `${hashOf(bytes)}.lzma`);
  if (!existsSync(kept)) {
    const [packed, draft] = [compress(bytes, 9), `${kept}.${process.pid}`];
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(draft, packed);
    renameSync(draft, kept);
  }
  return readFileSync(kept);
}

const PACKERS: Record<string, (bytes: Buffer) => Uint8Array | Promise<Uint8Array>> = {
  base64: (bytes) => bytes,
  gzip: (bytes) => gzipSync(bytes, { level: 9 }),
  lzma,
  subset: (bytes) =>
    subsetFont(bytes, LETTERS, {
      targetFormat: "woff2",
      variationAxes: { wght: { min: 400, max: 760 } },
      // Kerning would take 3 kB of the first view.
      keepFeatures: ["tnum"],
      noHinting: true,
      dropTables: ["GPOS", "gasp", "prep"],
    }),
};

/** `import text from "file?gzip"` gives the file, packed in that way, in base64. */
export const packedFiles: Plugin = {
  name: "wayfront-packed-files",
  enforce: "pre",
  async load(id: string): Promise<string | undefined> {
    const [path = "", query = ""] = id.split("?");
    const packed = await PACKERS[query]?.(readFileSync(path));
    return packed && `export default "${Buffer.from(packed).toString("base64")}";`;
  },
};

/** lzma1 makes an encoder even to decode, which would cost the first view 9 kB. */
export const withoutEncoder: Plugin = {
  name: "wayfront-without-encoder",
  enforce: "pre",
  load: (id: string) => (/lzma1.lib.encoder\.js$/.test(id) ? "export class Encoder {}" : undefined),
};

/** The minifier leaves the indentation in HTML templates. No other text of ours spans lines. */
export const unindented: Plugin = {
  name: "wayfront-unindented",
  apply: "build",
  enforce: "pre",
  transform: (code: string, id: string) =>
    /www.src.*\.ts$/.test(id) && code.includes("html`") ? code.replace(/^ +/gm, "") : undefined,
};
