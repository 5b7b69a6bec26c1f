/** The whole core, built for speed. */

import packed from "../../generated/wasm/core_bg.wasm?gzip";
import { gunzip } from "../base/bytes";
import { shareWithPage } from "../engine/page-core";

export { default as SearchWorker } from "../engine/worker/full?worker&inline";
export const wasm = gunzip(packed)
  .then((bytes) => WebAssembly.compile(bytes))
  .then(shareWithPage);
