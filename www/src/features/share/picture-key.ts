/** The key to the colours of an exported picture. */

import { type Point, hasCells } from "../../engine/types";
import { TONES } from "../../render/markings";
import type { Colour, Palette } from "../../render/palette";
import type { AppState } from "../../state/app-state";
import { legendItemsOf } from "../../ui/panels/legend-items";

type State = Pick<AppState, "frames" | "scene" | "searches" | "viewport">;

type Swatch = { fill: Colour; edge: Colour } | { line: Colour; width: number; dashes?: number[] };
type Entry = [name: string, swatch: Swatch];

export function keyOf(app: State): Entry[] {
  const { isFound, hasReopened, hasOctree, hasPlane, isRaster, markings } = legendItemsOf(app);
  const { words } = app.searches;
  const hasBest = app.frames.all.some(
    ({ best, report }) => best.length > 0 || report.sketch?.edges.some(({ isBest }) => isBest),
  );
  const usual: [isShown: boolean, ...Entry][] = [
    [
      words.frontier !== "",
      words.frontier,
      { fill: isRaster ? "front" : "open", edge: "open-edge" },
    ],
    [hasReopened, "Reopened", { fill: "reopened", edge: "reopened-edge" }],
    [
      true,
      words.expanded,
      isRaster ? { line: "glow-far", width: 3 } : { fill: "closed-far", edge: "line" },
    ],
    [true, "This step", { fill: "paper", edge: "ink" }],
    [hasOctree, "Octree", { line: "octree", width: 2 }],
    [
      isFound,
      "Path",
      hasCells(app.scene.map) || app.scene.map.kind === "puzzle"
        ? { fill: "path", edge: "path-edge" }
        : { line: "route", width: 7 },
    ],
    [hasBest, "Cheapest path", { line: "best", width: 4, dashes: [4, 4] }],
    [hasPlane, "Off the plane", { line: "muted", width: 2, dashes: [3, 4] }],
  ];
  const own = markings.map(({ name, shape, tone }): Entry => {
    const colour = shape === "backward" ? "back-far" : shape === "fog" ? "fog" : TONES[tone];
    return shape === "line" || shape === "dashed"
      ? [name, { line: colour, width: 3, dashes: shape === "dashed" ? [5, 3] : [] }]
      : [name, { fill: colour, edge: colour }];
  });
  return [...usual.filter(([isShown]) => isShown).map(([, ...entry]) => entry), ...own];
}

/** It is 18 wide, and `y` is its middle. */
export function drawSwatch(
  context: OffscreenCanvasRenderingContext2D,
  palette: Palette,
  swatch: Swatch,
  [x, y]: Point,
): void {
  context.beginPath();
  if ("line" in swatch) {
    [context.strokeStyle, context.lineWidth] = [palette.css(swatch.line), swatch.width];
    context.moveTo(x - 2, y);
    context.lineTo(x + 20, y);
  } else {
    [context.strokeStyle, context.lineWidth] = [palette.css(swatch.edge), 2];
    context.fillStyle = palette.css(swatch.fill);
    context.roundRect(x, y - 9, 18, 18, 4);
    context.fill();
  }
  context.setLineDash(("dashes" in swatch && swatch.dashes) || []);
  context.stroke();
}
