/** Drawing a graph. */

import { type Point, hasCells } from "../../engine/types";
import { edgeAt, nodeAt } from "../../render/graph/arrangement";
import { covers, distance } from "../../render/graph/geometry";
import { type End, endsOf } from "../../state/ends";
import type { Painter } from "../../render/painter";
import type { AppState } from "../../state/app-state";
import type { PointerHandler, Stroke } from "./pointer-handler";
import { dragEnd, networkPointer } from "./network-pointer";

type State = Pick<AppState, "frames" | "graphEditor" | "viewport">;

/** A press that travels less than this many pixels is a click. */
const SLOP = 5;

function under(
  { arrangement }: Painter,
  at: Point,
): { end?: End | undefined; node?: number | undefined; edge?: number | undefined } {
  if (!arrangement) return {};
  const end = arrangement.markers.findLast((marker) => covers(marker, at))?.end;
  const node = nodeAt(arrangement, at);
  return { end, node, edge: node === undefined ? edgeAt(arrangement, at) : undefined };
}

function click(from: Point, act: () => void): Stroke {
  return { end: (at) => distance(from, at) < SLOP && act() };
}

/** A drag moves the node, and a click opens its form. */
function dragNode(
  { viewport: { camera }, graphEditor }: State,
  node: number,
  centre: Point,
  from: Point,
): Stroke {
  let isMoving = false;
  return {
    move(_, [x, y]) {
      if (!isMoving && distance(from, [x, y]) < SLOP) return;
      if (!isMoving) graphEditor.grab();
      isMoving = true;
      const within = (value: number, room: number): number => Math.max(0, Math.min(value, room));
      graphEditor.drag(
        node,
        camera.placeAt([
          within(centre[0] + x - from[0], camera.width),
          within(centre[1] + y - from[1], camera.height),
        ]),
      );
    },
    end: () => (isMoving ? graphEditor.drop(true) : graphEditor.inspectNode(node)),
    cancel: () => graphEditor.drop(false),
  };
}

/** An edge is a drag from node to node, or a click on each. */
function dragEdge(app: State, painter: Painter, node: number): Stroke {
  const { graphEditor } = app;
  graphEditor.join(node);
  return {
    move: (_, to) => graphEditor.pull(to),
    end(at) {
      const other = under(painter, at).node;
      if (!graphEditor.band || other === node) return;
      if (other === undefined) graphEditor.dismiss();
      else graphEditor.join(other);
    },
    cancel: () => graphEditor.dismiss(),
  };
}

/** Puts a node beside another, in view and as clear of the rest as can be, and takes the cursor there. */
async function addBeside(app: State, [x, y]: Point, spacing: number): Promise<void> {
  const nodes = (): Point[] => app.frames.latest?.report.sketch?.nodes.map(({ at }) => at) ?? [];
  const room = (at: Point): number =>
    Math.min(...nodes().map((other) => distance(at, other))) *
    (app.viewport.camera.shows(at) ? 2 : 1);
  const spots = Array.from({ length: 8 }, (_, turn): Point => {
    const angle = ((turn + 0.5) * Math.PI) / 4;
    return [x + 0.7 * spacing * Math.cos(angle), y + 0.7 * spacing * Math.sin(angle)];
  });
  const at = spots.reduce((best, spot) => (room(spot) > room(best) + 1e-6 ? spot : best));
  app.graphEditor.edit({ kind: "addNode", at });
  await app.graphEditor.settled;
  await app.frames.refresh();
  const gaps = nodes().map((other) => distance(at, other));
  if (gaps.length > 0) await app.viewport.reveal(gaps.indexOf(Math.min(...gaps)), true);
}

export const diagramPointer: PointerHandler = {
  onceOnly: ["node", "erase"],

  hover(app, painter, at) {
    const { end, node, edge } = under(painter, at);
    app.graphEditor.pull(at);
    app.highlight.point(node, { searchIndex: painter.searchIndex });
    if (end !== undefined) return "move";
    return node !== undefined || edge !== undefined
      ? "pointer"
      : app.tools.current === "node"
        ? ""
        : "grab";
  },

  press(app, painter, at, isErasing) {
    const {
      viewport: { camera },
      graphEditor,
    } = app;
    const tool = isErasing ? "erase" : app.tools.current;
    const { end, node, edge } = under(painter, at);
    if (tool === "erase") {
      if (node !== undefined) return click(at, () => graphEditor.remove("node", node));
      return edge === undefined ? undefined : click(at, () => graphEditor.remove("edge", edge));
    }
    if (app.tools.isAddingGoals) {
      const goal = endsOf(app.scene.settings).find(([each]) => each === end)?.[1] ?? node;
      return goal === undefined ? undefined : click(at, () => networkPointer.use(app, goal));
    }
    if (end !== undefined) return dragEnd(app, end);
    if (tool === "start" || tool === "goal") return networkPointer.press(app, painter, at, false);
    const card = node === undefined ? undefined : painter.arrangement?.cards.get(node);
    if (card && (tool === "edge" || tool === "arrow"))
      return dragEdge(app, painter, card.node.node);
    graphEditor.dismiss();
    if (card) return dragNode(app, card.node.node, card.centre, at);
    if (edge !== undefined) return click(at, () => graphEditor.inspectEdge(edge));
    return tool === "node"
      ? click(at, () => graphEditor.edit({ kind: "addNode", at: camera.placeAt(at) }))
      : undefined;
  },

  next: (app, node, direction) => networkPointer.next(app, node, direction),

  use(app, node) {
    const {
      graphEditor,
      tools: { current: tool },
      scene: { map },
    } = app;
    if (tool === "move") graphEditor.inspectNode(node);
    else if (tool === "edge" || tool === "arrow") graphEditor.joinOrInspect(node);
    else if (tool === "erase") graphEditor.remove("node", node);
    else if (tool === "node" && !hasCells(map))
      app.messages.attempt(addBeside(app, app.viewport.placeOf(node) ?? [0, 0], map.spacing));
    else networkPointer.use(app, node);
  },
};
