/** What lessons, practice and homework need of the core, built for size. */

import { decompress } from "lzma1";
import packed from "../../generated/student/core_bg.wasm?lzma";
import { fromBase64 } from "../base/bytes";
import { shareWithPage } from "../engine/page-core";

export { default as SearchWorker } from "../engine/worker/student?worker&inline";
export const wasm = WebAssembly.compile(decompress(fromBase64(packed))).then(shareWithPage);
