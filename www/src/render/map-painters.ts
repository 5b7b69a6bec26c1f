/** How each kind of map is drawn. Each function makes the painter of one canvas, with its caches. */

import type { Pin } from "../../generated/types";
import { loaded } from "../base/chunk-loader";
import { hasCells } from "../engine/types";
import type { AppState } from "../state/app-state";
import { type Arrangement, arrange } from "./graph/arrangement";
import type { Box } from "./graph/geometry";
import type { NetworkPainter } from "./graph/network";
import { drawBand, drawSketch } from "./graph/sketch";
import { GridPainter } from "./grid/painter";
import type { Detail, Stage } from "./stage";
import type { WorldPainter } from "./world/painter";

type State = Pick<AppState, "editor" | "frames" | "graphEditor" | "kind" | "scene" | "viewport">;

export interface Painted {
  detail: Detail;
  /** Where the nodes and edges are, if they were drawn one by one. */
  arrangement?: Arrangement;
  /** Where a mark on a node goes, unless the marks are drawn already. */
  boxOf?: (pin: Pin) => Box | undefined;
}

export type MapPainter = (stage: Stage, app: State) => Painted;

declare module "../state/map-kind" {
  interface MapKind {
    painter: () => MapPainter;
  }
}

function squares({ camera }: Stage, side: number): Painted["boxOf"] {
  return ({ at }) => ({ centre: camera.locate(at), width: side, height: side });
}

export function gridPainter(): MapPainter {
  const painter = new GridPainter();
  return (stage, { scene: { map }, editor }) => {
    if (!hasCells(map)) return { detail: "none" };
    const changed = stage.frame?.report.changed ?? [];
    const cells = changed.length > 0 ? map.cells.slice() : map.cells;
    for (const [node, value] of changed) cells[node] = value;
    const detail = painter.draw(
      { ...stage, grid: { ...map, cells } },
      String([editor.revision, changed]),
    );
    return { detail, boxOf: squares(stage, stage.camera.scale) };
  };
}

export function graphPainter(): MapPainter {
  let network: NetworkPainter | undefined;
  return (stage, { scene: { map }, kind: { isDiagram = false }, graphEditor }) => {
    const sketch = stage.frame?.report.sketch;
    if (!sketch) {
      if (!isDiagram && loaded.core) (network ??= new loaded.core.NetworkPainter()).draw(stage);
      return { detail: "none", boxOf: squares(stage, 0) };
    }
    const arrangement = arrange(stage, sketch, isDiagram);
    drawBand(stage, arrangement, graphEditor.band);
    if (stage.overlay === "contours") loaded.core?.drawContours(stage, arrangement);
    loaded.core?.drawMarkLines(stage, 5 * arrangement.size);
    drawSketch(stage, arrangement);
    if (map.streets) loaded.core?.drawStreetNames(stage, arrangement);
    return {
      detail: arrangement.detail,
      arrangement,
      boxOf: ({ node }) => arrangement.cards.get(node),
    };
  };
}

export function worldPainter(): MapPainter {
  let painter: WorldPainter | undefined;
  return (stage, { viewport: { world } }) => ({
    detail:
      world && loaded.core
        ? (painter ??= new loaded.core.WorldPainter()).draw(stage, world)
        : "none",
  });
}

export function puzzlePainter(): MapPainter {
  return (stage, { frames }) => {
    loaded.core?.drawPuzzle(stage, frames);
    return { detail: "main" };
  };
}
