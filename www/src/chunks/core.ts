/** The drawing and the panels that are of use only with a larger core's frames, or its edits. */

import css from "./core.css?inline";

export const styles = css;

export { dragByKey } from "../ui/input/keyboard-drag";
export { dragLandmark, handleAt } from "../ui/input/landmark-pointer";
export { drawContours } from "../render/graph/contours";
export { drawLabelBox, labelBoxSize } from "../render/graph/label-box";
export { NetworkPainter } from "../render/graph/network";
export { drawStreetNames } from "../render/graph/street-names";
export { drawChecks } from "../render/grid/checks";
export { drawMarkLines, drawMarkSpots } from "../render/markings";
export { openFile, openOwn, openUrl } from "../state/reading";
export { paneFoot, paneHead } from "../ui/panels/comparison";
export { formulaFields } from "../ui/panels/formula";
export { building, credit, gauges, overlayMeaning } from "../ui/panels/further-overlays";
export { landmarkRule, streetRules } from "../ui/panels/further-rules";
export { results } from "../ui/panels/results";
export { check } from "../ui/panels/tabs/check";
export { distances } from "../ui/panels/tabs/distances";
export { text } from "../ui/panels/tabs/text";
export { trace } from "../ui/panels/tabs/trace";
export { tree } from "../ui/panels/tabs/tree";
export { TreeView } from "../ui/panels/tree-view";
export { worldBar } from "../ui/panels/world-bar";
export { WorldCamera } from "../state/world/camera";
export { pressWorldKey, worldPointer } from "../ui/input/world-pointer";
export { WorldPainter } from "../render/world/painter";
export { drawPuzzle } from "../render/puzzle";
export { puzzleViewer } from "../state/puzzle-viewer";
export { pressDotsKey, puzzlePointer } from "../ui/input/puzzle-pointer";
export { state } from "../ui/panels/tabs/state";
export { OverlayLayer } from "../render/overlay-layer";
export { treeCamera } from "../state/tree-camera";
export { focusInspector, inspector } from "../ui/panels/inspector";
