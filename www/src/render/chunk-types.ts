/** What this layer uses of the chunks that are loaded on demand. */

import type { drawContours } from "./graph/contours";
import type { drawLabelBox, labelBoxSize } from "./graph/label-box";
import type { NetworkPainter } from "./graph/network";
import type { drawStreetNames } from "./graph/street-names";
import type { drawChecks } from "./grid/checks";
import type { drawMarkLines, drawMarkSpots } from "./markings";
import type { OverlayLayer } from "./overlay-layer";
import type { drawPuzzle } from "./puzzle";
import type { WorldPainter } from "./world/painter";
import type { sharedSolid } from "./world/solid/solid";

declare module "../base/chunk-loader" {
  interface CoreChunk {
    drawContours: typeof drawContours;
    drawLabelBox: typeof drawLabelBox;
    labelBoxSize: typeof labelBoxSize;
    NetworkPainter: typeof NetworkPainter;
    drawStreetNames: typeof drawStreetNames;
    drawChecks: typeof drawChecks;
    drawMarkLines: typeof drawMarkLines;
    drawMarkSpots: typeof drawMarkSpots;
    OverlayLayer: typeof OverlayLayer;
    drawPuzzle: typeof drawPuzzle;
    WorldPainter: typeof WorldPainter;
  }
  interface Chunks {
    solid: { sharedSolid: typeof sharedSolid };
  }
}
