/** What a first view needs of the core, built for size. LZMA packs it a fifth smaller than gzip. */

import { decompress } from "lzma1";
import packed from "../../generated/small/core_bg.wasm?lzma";
import { fromBase64 } from "../base/bytes";
import { shareWithPage } from "../engine/page-core";

export { default as SearchWorker } from "../engine/worker/small?worker&inline";
export const wasm = WebAssembly.compile(decompress(fromBase64(packed))).then(shareWithPage);
