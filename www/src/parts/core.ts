/** The whole core, built for speed, and the drawing that goes with it. */

import packed from "../../generated/wasm/core_bg.wasm?gzip";
import { gunzip } from "../bytes";

export { default as SearchWorker } from "../engine/worker/full?worker&inline";
export const wasm = gunzip(packed).then((bytes) => WebAssembly.compile(bytes));

// Only its frames have anything for these to draw.
export { drawContours } from "../map/graph/contours";
export { drawStreetNames } from "../map/graph/street-names";
export { drawChecks } from "../map/grid/checks";
export { drawMarkLines, drawMarkSpots } from "../map/markings";
