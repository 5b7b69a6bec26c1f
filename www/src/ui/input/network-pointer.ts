/** Moving the ends of a large graph. Only the worker knows which node is where. */

import type { Point } from "../../engine/types";
import { distance } from "../../render/graph/geometry";
import { SMALLEST_MARKER } from "../../render/marks";
import { type End, endsOf } from "../../state/ends";
import type { AppState } from "../../state/app-state";
import type { PointerHandler, Stroke } from "./pointer-handler";

type State = Pick<AppState, "editor" | "engine" | "messages" | "scene" | "viewport">;

/** A node is pointed at from this near, in pixels. */
const REACH = 14;

async function nearest(app: State, at: Point): Promise<number | undefined> {
  const {
    viewport: { camera },
    engine,
    scene,
  } = app;
  const node = await engine.call((api) => api.nearest(camera.placeAt(at), REACH / camera.scale));
  return app.scene.map === scene.map ? node : undefined;
}

function endAt(app: State, at: Point): End | undefined {
  return endsOf(app.scene.settings).findLast(([, node]) => {
    const place = app.viewport.placeOf(node);
    return place && distance(app.viewport.camera.locate(place), at) <= 1.5 * SMALLEST_MARKER;
  })?.[0];
}

export function dragEnd(app: State, end: End): Required<Stroke> {
  return dragToNodes(app, (node) => app.editor.moveEnd(end, node));
}

/** Hands `put` the node nearest to the pointer. Moves that the worker is too slow for are skipped. */
export function dragToNodes(app: State, put: (node: number) => void): Required<Stroke> {
  const {
    editor,
    viewport: { camera },
    engine,
    scene,
  } = app;
  let [latest, queue]: [Point | undefined, Promise<unknown>] = [undefined, Promise.resolve()];
  const enqueue = (task: () => unknown): void => app.messages.attempt((queue = queue.then(task)));
  const settle = async (): Promise<void> => {
    const at = latest;
    latest = undefined;
    const reach = Math.max(60, 3 * camera.pitch) / camera.scale;
    const node = at && (await engine.call((api) => api.snap(camera.placeAt(at), reach)));
    // By now an undo may have brought back another map, where the number means another node.
    if (node !== undefined && app.scene.map === scene.map) put(node);
  };
  editor.begin();
  return {
    move(_, to) {
      latest = to;
      enqueue(settle);
    },
    end: () => enqueue(() => editor.commit()),
    cancel: () => enqueue(() => editor.cancel()),
  };
}

export const networkPointer: PointerHandler = {
  hover(app, { searchIndex, canvas }, at) {
    const light = (node: number | undefined): void => {
      // The answer may come after the pointer has left.
      if (canvas.matches(":hover") || app.tools.current === "pan")
        app.highlight.point(node, { searchIndex });
    };
    if (app.workers.built === undefined) app.messages.attempt(nearest(app, at).then(light));
    return endAt(app, at) !== undefined ? "move" : app.tools.current === "pan" ? "grab" : "";
  },

  press(app, _, at, isErasing) {
    const grabbed = endAt(app, at);
    const tool = app.tools.current;
    const end = grabbed ?? (tool === "start" || tool === "goal" ? tool : undefined);
    if (end === undefined || isErasing) return undefined;
    const drag = dragEnd(app, end);
    if (grabbed === undefined) drag.move(at, at);
    return drag;
  },

  next: ({ engine }, node, direction) => engine.call((api) => api.toward(node, direction)),

  use({ catalogue, editor, tools: { current: tool, isAddingGoals } }, node) {
    if (isAddingGoals) editor.toggleGoal(node, catalogue.maxGoals);
    else if (tool === "start" || tool === "goal") editor.moveEnd(tool, node);
  },
};
