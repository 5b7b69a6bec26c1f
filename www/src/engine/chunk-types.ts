/** What this layer uses of the chunks that are loaded on demand. */

import type { edgeLines, placeCosts } from "../../generated/wasm/core";

/** The wasm is compiled once, however many workers run it. */
export interface Core {
  SearchWorker: new (options: { name: string }) => Worker;
  wasm: Promise<WebAssembly.Module>;
}

declare module "../base/chunk-loader" {
  interface Chunks {
    "small-core": Core;
    "student-core": Core;
    "full-core": Core;
    /** No script of its own: the first core to be compiled supplies it. */
    routing: { edgeLines: typeof edgeLines; placeCosts: typeof placeCosts };
    city: { plan: Uint8Array };
  }
}
