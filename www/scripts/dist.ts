/** Writes `dist/`: the site, the element, the app in one file, the plugin, the deck and the library. */

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { CHUNK_NAMES } from "../src/base/chunk-names";
import { START, singlePage } from "../src/features/share/single-page";
import { bundle, chunk, notices, portable } from "./bundle";
import { withoutEncoder } from "./inline";
import { manualFiles } from "./manual";
import { ROOT, run } from "./run";
import { type Files, byPlainName, hashOf, hashesScript, partFiles } from "./site-files";

/** In bytes, gzipped. */
const FIRST_VIEW_LIMIT = 330_000;
/** Pyodide fetches these, and imports its scripts. */
const PYTHON_DATA = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const PYTHON_SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"];

const dist = (path: string): string => join(ROOT, "dist", path);
const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");
const gzipped = (path: string): number => gzipSync(readFileSync(dist(path))).length;
const withoutRemarks = (markup: string): string => markup.replace(/\/\*.*?\*\/|^ +/gm, "");
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

/** A lesser core is bundled from the same sources as the full one, with its own bindings in place of those. */
function lesserCore(name: "small" | "student"): Promise<string> {
  const replacement = join(ROOT, `www/generated/${name}/core.js`);
  return chunk(`${name}-core`, `chunks/${name}-core.ts`, {
    plugins: [withoutEncoder],
    resolve: { alias: [{ find: /^.*generated\/wasm\/core$/, replacement }] },
  });
}

async function pythonFiles(): Promise<Files> {
  const pyodide = (name: string): Buffer => readFileSync(join(ROOT, "node_modules/pyodide", name));
  const PYTHON_BYTES = PYTHON_DATA.reduce((sum, name) => sum + pyodide(name).length, 0);
  const define = { PYTHON_BYTES };
  const worker = await bundle("features/code/worker/python.ts", "es", undefined, { define });
  const copies = [...PYTHON_DATA, ...PYTHON_SCRIPTS].map((name) => [name, pyodide(name)] as const);
  return { "worker.js": worker, ...Object.fromEntries(copies) };
}

const parts = new Map<string, string>();
for (const name of CHUNK_NAMES) parts.set(name, await chunk(name, `chunks/${name}.ts`));
const allChunks = [...parts.values()].join("");
for (const name of ["small", "student"] as const) parts.set(`${name}-core`, await lesserCore(name));
const python = await pythonFiles();
const pythonHash = hashOf(...Object.values(python));
const [app, hashes] = [await chunk("app", "element/index.ts"), hashesScript(parts, pythonHash)];
const site = hashes + app + START + portable(await bundle("element/offline.ts", "iife"));
const siteName = `site.${hashOf(site)}.js`;
const server = await bundle("../scripts/serve.ts", "es", undefined, {
  build: { ssr: true },
  ssr: { noExternal: true },
});
const page = read("index.html");
const index = page.replace(/<script type="module".*?>/, `<script defer src="${siteName}">`);
const ofElement = ["core", "full-core", "menus"].map((name) => parts.get(name)).join("");

const files: Files = {
  "index.html": withoutRemarks(index),
  [siteName]: site,
  "site.js": site,
  ...partFiles(parts),
  ...Object.fromEntries(
    Object.entries(python).map(([name, file]) => [`python/${pythonHash}/${name}`, file]),
  ),
  "wayfront.js": ofElement + hashes + app + START,
  "wayfront.html": singlePage(page, allChunks + app),
  "wayfront-reveal.js": portable(
    await bundle("element/public/reveal/plugin.ts", "iife", "RevealWayfront"),
  ),
  "reveal.js": await bundle("element/public/reveal/plugin.ts", "es"),
  "library.js": await bundle("element/public/library.ts", "es", undefined, {
    build: {
      rolldownOptions: { external: ["./importers.js"], makeAbsoluteExternalsRelative: false },
    },
  }),
  "importers.js": await bundle("element/public/importers.ts", "es"),
  "serve.js": `#!/usr/bin/env node\n${server}`,
  "deck/index.html": read("www/deck/index.html"),
  "deck/reveal.js": read("node_modules/reveal.js/dist/reveal.js"),
  "deck/reveal.css": read("node_modules/reveal.js/dist/reveal.css"),
};
notices.add(
  "## The streets of Helsinki\n\n© OpenStreetMap contributors, under the Open Database Licence: https://www.openstreetmap.org/copyright",
);
notices.add(
  "## Pyodide\n\nThe folder `python` holds Pyodide, unchanged, under the Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide. It contains CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html",
);
notices.add(`## reveal.js\n\n${read("node_modules/reveal.js/LICENSE").trim()}`);

const named = byPlainName(Object.keys(files));
const SITE = { page: files["index.html"], files: named, version: hashOf(...Object.values(files)) };
files["sw.js"] = await bundle("element/service-worker.ts", "iife", undefined, { define: { SITE } });

rmSync(dist(""), { recursive: true, force: true });
for (const [path, text] of Object.entries(files)) {
  mkdirSync(dirname(dist(path)), { recursive: true });
  writeFileSync(dist(path), text, { mode: path === "serve.js" ? 0o755 : 0o644 });
}
for (const [path, content] of manualFiles()) {
  mkdirSync(dirname(dist(`manual/${path}`)), { recursive: true });
  writeFileSync(dist(`manual/${path}`), content);
}
writeFileSync(
  dist("licenses.md"),
  `# Licences of bundled work\n\n${[...notices].toSorted().join("\n\n")}\n`,
);
run("tsc", "--project", "www/tsconfig.public.json");
cpSync(join(ROOT, "www/generated/public/element/public"), dist("types"), { recursive: true });

for (const path of [
  "wayfront.js",
  "wayfront.html",
  "library.js",
  ...["full-core", "student-core", "import"].map((name) => named[`parts/${name}.js`] ?? ""),
]) {
  console.log(`${kilobytes(gzipped(path))}  ${path}, gzipped`);
}
const firstView = ["index.html", siteName, named["parts/small-core.js"] ?? ""].reduce(
  (sum, path) => sum + gzipped(path),
  0,
);
console.log(
  `${kilobytes(firstView)}  the first view of the site, gzipped (limit ${FIRST_VIEW_LIMIT / 1000} kB)`,
);
if (firstView > FIRST_VIEW_LIMIT) {
  console.warn("The first view is over its limit. Move what it does not need into a chunk.");
}
