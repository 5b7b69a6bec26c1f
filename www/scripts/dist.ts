/** Writes `dist/`: the site, the element, the app in one file, the plugin, the deck and the library. */

import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { CHUNK_NAMES } from "../src/base/chunk-names";
import { START, singlePage } from "../src/features/share/single-page";
import { bundle, chunk, notices, portable } from "./bundle";
import { withoutEncoder } from "./inline";
import { manualFiles } from "./manual";
import { ROOT, run } from "./run";

/** In bytes, gzipped. */
const FIRST_VIEW_LIMIT = 330_000;
const FIRST_VIEW = ["index.html", "site.js"];
/** Pyodide fetches these, and imports its scripts. */
const PYTHON_DATA = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const PYTHON_SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"];

const dist = (path: string): string => join(ROOT, "dist", path);
const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");
const gzipped = (path: string): number => gzipSync(readFileSync(dist(path))).length;
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

const app = await chunk("app", "element/index.ts");
const smallCore = await chunk("small-core", "chunks/small-core.ts", {
  plugins: [withoutEncoder],
  resolve: {
    alias: [
      { find: /^.*generated\/wasm\/core$/, replacement: join(ROOT, "www/generated/small/core.js") },
    ],
  },
});
const parts = new Map<string, string>();
for (const name of CHUNK_NAMES) parts.set(name, await chunk(name, `chunks/${name}.ts`));
const server = await bundle("../scripts/serve.ts", "es", undefined, {
  build: { ssr: true },
  ssr: { noExternal: true },
});
const pyodide = (name: string): string => join(ROOT, "node_modules/pyodide", name);
const pythonWorker = await bundle("features/code/worker/python.ts", "es", undefined, {
  define: { PYTHON_BYTES: PYTHON_DATA.reduce((sum, name) => sum + statSync(pyodide(name)).size, 0) },
});
const page = read("index.html");

const files = {
  "index.html": page.replace(/<script type="module".*?>/, '<script defer src="site.js">'),
  "site.js": smallCore + app + START,
  ...Object.fromEntries([...parts].map(([name, script]) => [`parts/${name}.js`, script])),
  "wayfront.js": `${parts.get("core")}${parts.get("menus")}${app}${START}`,
  "wayfront.html": singlePage(page, [...parts.values(), app].join("")),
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
  "python/worker.js": pythonWorker,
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

rmSync(dist(""), { recursive: true, force: true });
for (const [path, text] of Object.entries(files)) {
  mkdirSync(dirname(dist(path)), { recursive: true });
  writeFileSync(dist(path), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
for (const [path, content] of manualFiles()) {
  mkdirSync(dirname(dist(`manual/${path}`)), { recursive: true });
  writeFileSync(dist(`manual/${path}`), content);
}
for (const name of [...PYTHON_DATA, ...PYTHON_SCRIPTS]) cpSync(pyodide(name), dist(`python/${name}`));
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
  "parts/core.js",
  "parts/import.js",
]) {
  console.log(`${kilobytes(gzipped(path))}  ${path}, gzipped`);
}
const firstView = FIRST_VIEW.reduce((sum, path) => sum + gzipped(path), 0);
console.log(
  `${kilobytes(firstView)}  the first view of the site, gzipped (limit ${FIRST_VIEW_LIMIT / 1000} kB)`,
);
if (firstView > FIRST_VIEW_LIMIT) {
  console.warn("The first view is over its limit. Move what it does not need into a chunk.");
}
