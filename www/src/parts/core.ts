/** The whole core, built for speed, and the drawing and the panels that go with it. */

import packed from "../../generated/wasm/core_bg.wasm?gzip";
import { gunzip } from "../bytes";
import css from "./core.css?inline";

export const styles = css;

export { default as SearchWorker } from "../engine/worker/full?worker&inline";
export const wasm = gunzip(packed).then((bytes) => WebAssembly.compile(bytes));

// These are of use only with its frames, or its edits.
export { carry } from "../input/carry";
export { dragLandmark, handleAt } from "../input/landmark-hand";
export { drawContours } from "../map/graph/contours";
export { NetworkPainter } from "../map/graph/network";
export { drawStreetNames } from "../map/graph/street-names";
export { drawChecks } from "../map/grid/checks";
export { drawMarkLines, drawMarkSpots } from "../map/markings";
export { openFile, openOwn, openUrl } from "../model/reading";
export { paneFoot, paneHead } from "../panels/comparison";
export { formulaFields } from "../panels/formula";
export { building, credit, gauges, overlayMeaning } from "../panels/further-overlays";
export { landmarkRule, streetRules } from "../panels/further-rules";
export { results } from "../panels/results";
export { check } from "../panels/tabs/check";
export { text } from "../panels/tabs/text";
export { trace } from "../panels/tabs/trace";
export { tree } from "../panels/tabs/tree";
export { worldBar } from "../world/bar";
export { WorldCamera } from "../world/camera";
export { pressWorldKey, worldHand } from "../world/hand";
export { WorldPainter } from "../world/painter";
