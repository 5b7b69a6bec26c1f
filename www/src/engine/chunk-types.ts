/** What this layer uses of the chunks that are loaded on demand. */

/** The wasm is compiled once, however many workers run it. */
export interface Core {
  SearchWorker: new (options: { name: string }) => Worker;
  wasm: Promise<WebAssembly.Module>;
}

declare module "../base/chunk-loader" {
  interface CoreChunk extends Core {}
  interface Chunks {
    "small-core": Core;
    city: { plan: Uint8Array };
  }
}
