/** A core on the page's own thread, for geometry that drawing cannot wait for. */

import { edgeLines, initSync, placeCosts } from "../../generated/wasm/core";
import { loaded } from "../base/chunk-loader";

/** The first core to be compiled serves every view of the page. */
export function shareWithPage(module: WebAssembly.Module): WebAssembly.Module {
  if (!loaded.routing) {
    initSync({ module });
    loaded.routing = { edgeLines, placeCosts };
  }
  return module;
}
