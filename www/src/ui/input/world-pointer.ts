/** Editing a world on its cutting plane, and the keys that only a world has. */

import { type Point, WALL, clamp, contains } from "../../engine/types";
import { type PointerHandler, undoable } from "./pointer-handler";
import { SMALLEST_MARKER } from "../../render/marks";
import { ENDS, type End } from "../../state/ends";
import type { AppState } from "../../state/app-state";
import type { WorldCamera } from "../../state/world/camera";
import { AXES, type Axis, voxelOf } from "../../state/world/plane";

type State = Pick<
  AppState,
  "editor" | "frames" | "highlight" | "messages" | "scene" | "tools" | "viewport"
>;

const KEY_PIXELS = 30;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function cellAt(world: WorldCamera, at: Point): Point {
  return world.flat.cellAt(world.onPlane(at));
}

function isOnGrid(world: WorldCamera, at: Point): boolean {
  return world.isOverPlane(at) && contains(world.plane.grid, cellAt(world, at));
}

/** An end that is off the plane can be taken by its shadow, and then comes onto it. */
function endAt({ scene }: State, world: WorldCamera, [x, y]: Point): End | undefined {
  return ENDS.findLast((end) => {
    const [across, down] = world.locate(world.plane.cellOf(scene.settings[end]));
    return (
      Math.max(Math.abs(across - x), Math.abs(down - y)) <=
      Math.max(world.flat.scale / 2, SMALLEST_MARKER)
    );
  });
}

function moveEnd(app: State, { plane }: WorldCamera, end: End, cell: Point): void {
  const node = plane.nodeAt(cell);
  if (plane.grid.cells[plane.indexOf(node)] !== WALL) return app.editor.moveEnd(end, node);
  const place = voxelOf(plane.shape.size, node).join(", ");
  app.messages.fail(new Error(`(${place}) is inside an obstacle, so the ${end} cannot go there.`));
}

export const worldPointer: PointerHandler = {
  hover(app, { searchIndex }, at) {
    const {
      viewport: { world },
    } = app;
    const isOn = world !== undefined && isOnGrid(world, at);
    app.highlight.point(isOn ? world.plane.nodeAt(cellAt(world, at)) : undefined, { searchIndex });
    return !isOn || app.tools.current === "pan" ? "grab" : endAt(app, world, at) ? "move" : "";
  },

  press(app, _, at, isErasing) {
    const {
      viewport: { world },
      tools: { current: tool },
    } = app;
    if (!world || tool === "pan" || !isOnGrid(world, at)) return undefined;
    const cell = (point: Point): Point => clamp(world.plane.grid, cellAt(world, point));
    const placed = isErasing ? undefined : ENDS.find((end) => end === tool);
    const end = placed ?? (isErasing ? undefined : endAt(app, world, at));
    if (end) {
      const stroke = undoable(app, (__, to) => moveEnd(app, world, end, cell(to)));
      if (placed) stroke.move?.(at, at);
      return stroke;
    }
    const show = (to: Point | undefined): void => {
      world.band = to && [cell(at), cell(to)];
    };
    show(at);
    return {
      move: (__, to) => show(to),
      cancel: () => show(undefined),
      end(to) {
        const corners: Point = [world.plane.nodeAt(cell(at)), world.plane.nodeAt(cell(to))];
        app.graphEditor.edit({ kind: "fill", corners, isBlocked: tool === "wall" && !isErasing });
        show(undefined);
      },
    };
  },

  async next({ viewport: { world } }, node, [across, down]) {
    if (!world) return undefined;
    if (world.layout === "space") world.layout = "both";
    world.aim = "plane";
    const [column, row] = world.plane.cellOf(node);
    return world.plane.nodeAt(clamp(world.plane.grid, [column + across, row + down]));
  },

  use(app, node) {
    const {
      viewport: { world },
      tools: { current: tool },
    } = app;
    if (world && (tool === "start" || tool === "goal"))
      moveEnd(app, world, tool, world.plane.cellOf(node));
    else if (tool !== "pan")
      app.graphEditor.edit({ kind: "fill", corners: [node, node], isBlocked: tool === "wall" });
  },
};

/** A cursor goes with the plane. */
export function movePlane(app: State, world: WorldCamera, axis: Axis, at: number): void {
  app.viewport.look(() => world.cutAt(axis, at));
  const {
    highlight: { pointed },
  } = app;
  app.highlight.point(
    pointed?.isCursor ? world.plane.nodeAt(world.plane.cellOf(pointed.node)) : undefined,
    { isCursor: true },
  );
}

/** The new plane goes through the cursor, or else the node of this step. */
export function turnPlane(app: State, world: WorldCamera, axis: Axis): void {
  const node =
    app.highlight.pointed?.node ?? app.frames.all[0]?.report.current ?? app.scene.settings.start;
  movePlane(app, world, axis, voxelOf(world.plane.shape.size, node)[axis]);
}

/** Returns whether the key was used. */
export function pressWorldKey(app: State, world: WorldCamera, event: KeyboardEvent): boolean {
  const [{ key, shiftKey, ctrlKey, metaKey, altKey }, { axis, at }] = [event, world.plane];
  const [across = 0, down = 0] = ARROWS[key] ?? [];
  const isSliding = ctrlKey || metaKey;
  if (altKey || (isSliding && !shiftKey)) return false;
  if (key in ARROWS && shiftKey && (isSliding || app.tools.current === "pan")) {
    world.aim = "space";
    app.viewport.look(() =>
      world[isSliding ? "pan" : "drag"](-across * KEY_PIXELS, -down * KEY_PIXELS),
    );
  } else if (down && !shiftKey) movePlane(app, world, axis, at - down);
  else if (/^x$/i.test(key) && !isSliding) turnPlane(app, world, AXES[axis + 1] ?? 0);
  else return false;
  return true;
}
