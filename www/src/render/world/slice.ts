/** Draws the cutting plane: a grid like any other, with the octree and the shadow of the path on it. */

import type { Frame } from "../../engine/types";
import { GridPainter } from "../grid/painter";
import type { GridStage } from "../grid/stage";
import { drawMarkLines } from "../markings";
import { endsOf } from "../../state/ends";
import { SMALLEST_MARKER, drawEnd } from "../marks";
import { type Detail, type Stage, fill, setFont, stroke } from "../stage";
import type { WorldCamera } from "../../state/world/camera";
import { AXIS_NAMES, type Plane, blocksOf } from "../../state/world/plane";

const FIELDS = 5;
const NO_LINE = new Int32Array();

/** The frame as if the plane were the whole map. */
function flatten(frame: Frame, plane: Plane): Frame {
  const { report } = frame;
  const own = (node: number | null): number | null =>
    plane.indexOf(node) < 0 ? null : plane.indexOf(node);
  const isNode = (at: number): boolean => at % FIELDS === 0 || at % FIELDS === FIELDS - 1;
  // A frame may be of the plane as it was a moment ago.
  const isCurrent = plane.has(frame.numbers[0] ?? 0);
  const numbers = frame.numbers
    .slice(0, isCurrent ? undefined : 0)
    .map((value, at) => (isNode(at) ? plane.indexOf(value) : value));
  const markings = report.markings.map((marking) => ({
    ...marking,
    // The shadow of a clear line of sight could cross a wall.
    marks: marking.marks
      .filter((pins) => pins.length === 1 || pins.every(({ node }) => plane.has(node)))
      .map((pins) => pins.map((pin) => ({ ...pin, at: plane.cellOf(pin.node) }))),
  }));
  const flat = {
    ...report,
    markings,
    current: own(report.current),
    neighbour: own(report.neighbour),
  };
  return { ...frame, numbers, route: NO_LINE, best: NO_LINE, report: flat };
}

function drawLeaves(stage: Stage, plane: Plane, leaves: Uint32Array): void {
  const { context, camera, palette } = stage;
  context.beginPath();
  for (const [low, high] of blocksOf(leaves)) {
    const [[left, top], [right, bottom]] = [
      camera.locate(plane.project(low)),
      camera.locate(plane.project(high)),
    ];
    context.rect(left, top, right - left, bottom - top);
  }
  stroke(stage, palette.css("octree", 0.6), 1);
}

/** What is off the plane is a grey, dashed shadow, since it may pass over this slice's walls. */
function drawRoute(stage: Stage, plane: Plane, { route, report }: Frame): void {
  const { context, camera, palette } = stage;
  const trace = (isOnPlane: boolean): void => {
    context.beginPath();
    route.forEach((node, index) => {
      const last = route[index - 1];
      const isDrawn = last !== undefined && (plane.has(last) && plane.has(node)) === isOnPlane;
      context[isDrawn ? "lineTo" : "moveTo"](...camera.locate(plane.cellOf(node)));
    });
  };
  const isFound = report.state.status === "found";
  trace(false);
  stroke(stage, palette.css("muted"), 2, [2, 6]);
  trace(true);
  stroke(stage, palette.css(isFound ? "route" : "ink"), Math.max(3, camera.scale * 0.1));
}

function drawName(stage: Stage, { axis, axes: [across, down], at }: Plane, height: number): void {
  const { context, camera, palette } = stage;
  const name = `${AXIS_NAMES[axis]} = ${at}: ${AXIS_NAMES[across]} across, ${AXIS_NAMES[down]} ${down === 2 ? "up" : "down"}`;
  setFont(stage, Math.max(camera.axisSize, stage.least), 620, "center");
  const width = context.measureText(name).width + 12;
  const bottom = camera.corner(camera.size)[1];
  const [x, y] = [camera.width / 2, Math.min(bottom + height, camera.height + height / 2)];
  context.fillStyle = palette.css("paper");
  context.fillRect(x - width / 2, y - height / 2, width, height);
  context.fillStyle = palette.css("muted");
  context.fillText(name, x, y);
}

export class SlicePainter {
  readonly #grid = new GridPainter();
  #last: { plane: Plane; revision: number } | undefined;

  /** `whole` has the plane's camera, and the world's frame and settings. */
  draw(whole: Stage, { plane, cells, band, nameRoom }: WorldCamera): Detail {
    const { context, camera, palette, frame, settings } = whole;
    const revision = (this.#last?.revision ?? 0) + Number(this.#last?.plane !== plane);
    this.#last = { plane, revision };
    const [start, goal, pointed] = [
      plane.indexOf(settings.start),
      plane.indexOf(settings.goal),
      plane.indexOf(whole.pointed),
    ];
    const stage: GridStage = {
      ...whole,
      grid: plane.grid,
      rowName: plane.turned,
      frame: frame && flatten(frame, plane),
      settings: { ...settings, start, goal: goal < 0 ? -2 : goal },
      pointed: pointed < 0 ? undefined : pointed,
    };
    const detail = this.#grid.draw(stage, String(revision), () => {
      if (frame && cells !== "none") drawLeaves(stage, plane, frame.leaves);
      if (frame) drawRoute(stage, plane, frame);
      drawMarkLines(stage, camera.scale);
      context.globalAlpha = 0.35;
      for (const [end, node] of endsOf(settings).filter(([, each]) => !plane.has(each)))
        drawEnd(
          stage,
          end,
          camera.locate(plane.cellOf(node)),
          Math.max(SMALLEST_MARKER, camera.scale / 4),
        );
      context.globalAlpha = 1;
      if (!band) return;
      const [[x, y], [toX, toY]] = band;
      context.beginPath();
      context.rect(
        ...camera.corner([Math.min(x, toX), Math.min(y, toY)]),
        (Math.abs(toX - x) + 1) * camera.scale,
        (Math.abs(toY - y) + 1) * camera.scale,
      );
      fill(stage, palette.css("lit", 0.3));
      stroke(stage, palette.css("lit"), 2);
    });
    drawName(stage, plane, nameRoom);
    return detail;
  }
}
