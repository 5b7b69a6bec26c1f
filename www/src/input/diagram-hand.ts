/** Drawing a graph. */

import type { Point } from "../engine/types";
import { edgeAt, nodeAt } from "../map/graph/arrangement";
import { covers, distance } from "../map/graph/geometry";
import { ENDS, type End } from "../map/marks";
import type { Painter } from "../map/painter";
import type { Workbench } from "../model/workbench";
import type { Hand, Stroke } from "./hand";
import { dragEnd, networkHand } from "./network-hand";

/** A press that travels less than this many pixels is a click. */
const SLOP = 5;

function under(
  { arrangement }: Painter,
  at: Point,
): { end?: End | undefined; node?: number | undefined; edge?: number | undefined } {
  if (!arrangement) return {};
  const end = ENDS[arrangement.markers.findLastIndex((marker) => covers(marker, at))];
  const node = nodeAt(arrangement, at);
  return { end, node, edge: node === undefined ? edgeAt(arrangement, at) : undefined };
}

function click(from: Point, act: () => void): Stroke {
  return { end: (at) => distance(from, at) < SLOP && act() };
}

/** A drag moves the node, and a click opens its form. */
function dragNode(
  { camera, drafting }: Workbench,
  node: number,
  centre: Point,
  from: Point,
): Stroke {
  let isMoving = false;
  return {
    move(_, [x, y]) {
      if (!isMoving && distance(from, [x, y]) < SLOP) return;
      if (!isMoving) drafting.grab();
      isMoving = true;
      const within = (value: number, room: number): number => Math.max(0, Math.min(value, room));
      drafting.drag(
        node,
        camera.placeAt([
          within(centre[0] + x - from[0], camera.width),
          within(centre[1] + y - from[1], camera.height),
        ]),
      );
    },
    end: () => (isMoving ? drafting.drop(true) : drafting.inspectNode(node)),
    cancel: () => drafting.drop(false),
  };
}

/** An edge is a drag from node to node, or a click on each. */
function dragEdge(bench: Workbench, painter: Painter, node: number): Stroke {
  const { drafting } = bench;
  drafting.join(node);
  return {
    move(_, to) {
      if (drafting.band) drafting.band.to = to;
      bench.redraw();
    },
    end(at) {
      const other = under(painter, at).node;
      if (!drafting.band || other === node) return;
      if (other === undefined) drafting.dismiss();
      else drafting.join(other);
    },
    cancel: () => drafting.dismiss(),
  };
}

/** Puts a node beside another, in view and as clear of the rest as can be, and takes the cursor there. */
async function addBeside(bench: Workbench, [x, y]: Point, spacing: number): Promise<void> {
  const nodes = (): Point[] => bench.frames.latest?.report.sketch?.nodes.map(({ at }) => at) ?? [];
  const room = (at: Point): number =>
    Math.min(...nodes().map((other) => distance(at, other))) * (bench.camera.shows(at) ? 2 : 1);
  const spots = Array.from({ length: 8 }, (_, turn): Point => {
    const angle = ((turn + 0.5) * Math.PI) / 4;
    return [x + 0.7 * spacing * Math.cos(angle), y + 0.7 * spacing * Math.sin(angle)];
  });
  const at = spots.reduce((best, spot) => (room(spot) > room(best) + 1e-6 ? spot : best));
  bench.drafting.edit({ kind: "addNode", at });
  await bench.drafting.settled;
  await bench.frames.refresh();
  const gaps = nodes().map((other) => distance(at, other));
  if (gaps.length > 0) await bench.lens.reveal(gaps.indexOf(Math.min(...gaps)), true);
}

export const diagramHand: Hand = {
  onceOnly: ["node", "erase"],

  hover(bench, painter, at) {
    const { end, node, edge } = under(painter, at);
    if (bench.drafting.band) {
      bench.drafting.band.to = at;
      bench.redraw();
    }
    bench.point(node, { lane: painter.lane });
    if (end) return "move";
    return node !== undefined || edge !== undefined
      ? "pointer"
      : bench.tool === "node"
        ? ""
        : "grab";
  },

  press(bench, painter, at, isErasing) {
    const { camera, drafting } = bench;
    const tool = isErasing ? "erase" : bench.tool;
    const { end, node, edge } = under(painter, at);
    if (tool === "erase") {
      if (node !== undefined) return click(at, () => drafting.remove("node", node));
      return edge === undefined ? undefined : click(at, () => drafting.remove("edge", edge));
    }
    if (end) return dragEnd(bench, end);
    if (tool === "start" || tool === "goal") return networkHand.press(bench, painter, at, false);
    const card = node === undefined ? undefined : painter.arrangement?.cards.get(node);
    if (card && (tool === "edge" || tool === "arrow"))
      return dragEdge(bench, painter, card.node.node);
    drafting.dismiss();
    if (card) return dragNode(bench, card.node.node, card.centre, at);
    if (edge !== undefined) return click(at, () => drafting.inspectEdge(edge));
    return tool === "node"
      ? click(at, () => drafting.edit({ kind: "addNode", at: camera.placeAt(at) }))
      : undefined;
  },

  next: (bench, node, direction) => networkHand.next(bench, node, direction),

  use(bench, node) {
    const {
      drafting,
      tool,
      scene: { map },
    } = bench;
    if (tool === "move") drafting.inspectNode(node);
    else if (tool === "edge" || tool === "arrow") drafting.joinOrInspect(node);
    else if (tool === "erase") drafting.remove("node", node);
    else if (tool === "node" && map.kind !== "grid")
      bench.attempt(addBeside(bench, bench.lens.placeOf(node) ?? [0, 0], map.spacing));
    else networkHand.use(bench, node);
  },
};
