/** What the development server and every bundle share. `scripts/dist.ts` makes the bundles. */

import { defineConfig } from "vite";
import { packedFiles, unindented } from "./scripts/inline.ts";
import { ROOT } from "./scripts/run.ts";

export default defineConfig({
  root: ROOT,
  base: "./",
  appType: "mpa",
  publicDir: false,
  plugins: [packedFiles, unindented],
  // Only its templates are used, and the whole package would bring its element class along.
  resolve: { alias: [{ find: /^lit$/, replacement: "lit/html.js" }] },
  server: { watch: { ignored: ["**/target/**"] } },
  optimizeDeps: { entries: ["index.html", "www/src/chunks/*.ts"] },
  worker: { format: "iife" },
});
