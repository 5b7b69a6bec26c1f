/** Turns one entry point into one script. */

import { join } from "node:path";
import { type InlineConfig, build, mergeConfig } from "vite";
import shared from "../vite.config";
import { ROOT } from "./run";

const LICENSES = "licenses.md";

/** The notice of each package that is in any bundle so far. */
export const notices = new Set<string>();

/** An IIFE leaves what it exports in the variable `name`. */
export async function bundle(
  entry: string,
  format: "iife" | "es",
  name: string = "part",
  more: InlineConfig = {},
): Promise<string> {
  const own: InlineConfig = {
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      lib: { entry: join(ROOT, "www/src", entry), name, formats: [format] },
      license: { fileName: LICENSES },
      rolldownOptions: { output: { codeSplitting: false, comments: false } },
    },
  };
  const built = [await build(mergeConfig(mergeConfig(shared, own), more))].flat();
  const files = built.flatMap((result) => ("output" in result ? result.output : []));
  const licenses = files.find(({ fileName }) => fileName === LICENSES);
  if (licenses?.type === "asset") {
    for (const notice of String(licenses.source)
      .split(/^(?=## )/m)
      .slice(1))
      notices.add(notice.trim());
  }
  return files.map((file) => (file.type === "chunk" ? file.code : "")).join("");
}

/** The script then means the same under any character set, and inside a <script> element. */
export function portable(script: string): string {
  const escape = (text: string): string => `\\u${text.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return script.replace(/<(?=\/?script|!--)|[^\t\n -~]/gi, escape);
}

/** A script that registers a chunk, as `src/base/chunk-loader.ts` expects to find it. */
export async function chunk(name: string, entry: string, more?: InlineConfig): Promise<string> {
  const code = portable(await bundle(entry, "iife", "part", more));
  const maker = `function(){"use strict";var part;${code}\nreturn part}`;
  return `(globalThis.wayfrontParts??={})[${JSON.stringify(name)}]??=${maker};\n`;
}
