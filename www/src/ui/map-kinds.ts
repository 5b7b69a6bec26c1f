/** The one table of the kinds of map: each one's camera, painter, pointer handler and tools. */

import { loaded } from "../base/chunk-loader";
import { graphPainter, gridPainter, puzzlePainter, worldPainter } from "../render/map-painters";
import type { MapKinds } from "../state/map-kind";
import { diagramPointer } from "./input/diagram-pointer";
import { gridPointer } from "./input/grid-pointer";
import { networkPointer } from "./input/network-pointer";

// Only the full core reads a world or a puzzle, so its chunk is there by now.
const PUZZLE = { painter: puzzlePainter, pointer: () => loaded.core?.puzzlePointer ?? gridPointer };

export const MAP_KINDS: MapKinds = {
  grid: {
    painter: gridPainter,
    pointer: () => gridPointer,
    tools: ["wall", "weight", "erase", "start", "goal", "pan"],
    isClearable: true,
  },
  diagram: {
    painter: graphPainter,
    pointer: () => diagramPointer,
    tools: ["move", "node", "edge", "arrow", "erase", "start", "goal"],
    isClearable: true,
    isDiagram: true,
    hasSteadyTrail: true,
  },
  network: {
    painter: graphPainter,
    pointer: () => networkPointer,
    tools: ["goal", "start", "pan"],
    hasOneGoal: true,
  },
  puzzle: { ...PUZZLE, tools: ["pan"] },
  dots: { ...PUZZLE, tools: ["dot", "wall", "erase", "start", "pan"] },
  world: {
    camera: (app, { world }) =>
      world && loaded.core ? new loaded.core.WorldCamera(app, world) : undefined,
    painter: worldPainter,
    pointer: () => loaded.core?.worldPointer ?? gridPointer,
    tools: ["wall", "erase", "start", "goal", "pan"],
    isClearable: true,
    hasOneGoal: true,
    hasSteadyTrail: true,
  },
};
